import * as v from "valibot";
import { definePlugin, fileStamp, logLine, notList } from "../../room/plugin.ts";
import { Webhook } from "./webhook.ts";

const webhookUrl = v.optional(v.union([v.literal(""), v.pipe(v.string(), v.trim(), v.url(), v.regex(/^https?:/i))]));

/** Match reports with their replays, the moderation log and the room's link, each to the webhook given for it. */
export const discord = definePlugin({
  name: "discord",
  settings: {
    discord: {
      default: {},
      takes: '{ reports: "https://…", moderation: "https://…", link: "https://…" }: webhook URLs, each optional',
      schema: v.pipe(notList, v.strictObject({ reports: webhookUrl, moderation: webhookUrl, link: webhookUrl })),
    },
  },
  setup(room) {
    const { clock, fetch, log } = room;
    const { roomName, discord: urls } = room.settings;
    const surroundings = { clock, fetch, warn: (message: string) => log.warn(message) };
    // A URL that is given twice is still one webhook, with one order and one rate limit.
    const webhooks = new Map<string | undefined, Webhook>();
    for (const url of Object.values(urls)) if (url) webhooks.set(url, new Webhook(url, surroundings, roomName));
    const [reports, moderation, links] = [urls.reports, urls.moderation, urls.link].map((url) => webhooks.get(url));
    /** Several rooms may post to one channel. */
    const named = (text: string): string => `[${roomName}] ${text}`;
    let postedLink: string | null = null;

    room.on("link", ({ link }) => {
      if (link !== postedLink) links?.post({ title: roomName, text: "", link });
      postedLink = link;
    });
    room.on("log", (entry) => moderation?.post({ text: named(logLine(entry)) }));
    // Other alerts stay in the room: they can name the server's files and its database.
    room.on(
      "alert",
      ({ code, text }) => code === "dropped" && moderation?.post({ text: named(room.readerFor()(text)) }),
    );
    room.on("staffCall", (call) => {
      call.isPassedOn ||= moderation !== undefined;
    });
    room.on("matchReport", ({ record, report, replays }) => {
      const [title, ...details] = room.readerFor()(report).split("\n");
      const nameOf = (period: number): string =>
        `${fileStamp(record.endedAt)}${replays.length > 1 ? `-${period + 1}` : ""}.hbr2`;
      const files = replays.flatMap((bytes, period) => (bytes ? { name: nameOf(period), bytes } : []));
      reports?.post({ title: named(title), text: details.join("\n"), files });
    });
    room.onClose(() => Promise.all([...webhooks.values()].map((webhook) => webhook.flush())));
  },
});
