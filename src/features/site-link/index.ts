import * as v from "valibot";
import { defineMessages, definePlugin } from "../../room/plugin.ts";
import { publicIdOf } from "../../stats/amendments.ts";

/** Leaves room for a player's path in one line of chat. */
const MAX_URL_LENGTH = 100;

const messages = defineMessages("site", {
  page: { en: "More: {link}", es: "Más: {link}", pt: "Mais: {link}", tr: "Devamı: {link}" },
});

export const playerPath = (auth: string): string => `/players/${publicIdOf(auth)}`;

/** Every player reads it, so it may hold no password. */
const siteUrl = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(MAX_URL_LENGTH),
  v.regex(/^https?:\/\//i),
  v.url(),
  v.transform((given) => new URL(given)),
  v.check(({ href, origin }) => href === `${origin}/`),
  v.transform(({ origin }) => origin),
);

/** Adds the link of a player's page on the public site to `!me`. */
export const siteLink = definePlugin({
  name: "siteLink",
  messages,
  settings: {
    siteUrl: {
      default: null,
      takes: 'an address with no path, such as "https://stats.example.org", or null',
      schema: v.nullable(siteUrl),
      control: { kind: "text", max: MAX_URL_LENGTH },
    },
  },
  setup(room) {
    const { siteUrl } = room.settings;
    if (!siteUrl) return;
    room.on("playerCard", ({ summary, lines }) => {
      lines.push(messages.page({ link: siteUrl + playerPath(summary.auth) }));
    });
  },
});
