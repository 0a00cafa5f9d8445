import * as v from "valibot";
import { definePlugin, fileStamp, logLine, notList } from "../../room/plugin.ts";
import { Webhook } from "./webhook.ts";

const webhookUrl = v.optional(v.union([v.literal(""), v.pipe(v.string(), v.trim(), v.url(), v.regex(/^https?:/i))]));

/** Match reports with their replays, and the moderation log, each to a webhook of its own. */
export const discord = definePlugin({
  name: "discord",
  settings: {
    discord: {
      default: {},
      takes: '{ reports: "https://…", moderation: "https://…" }: webhook URLs, each optional',
      schema: v.pipe(notList, v.strictObject({ reports: webhookUrl, moderation: webhookUrl })),
    },
  },
  setup(room) {
    const { clock, fetch, log, settings } = room;
    const [reports, moderation] = [settings.discord.reports, settings.discord.moderation].map((url) =>
      url ? new Webhook(url, { clock, fetch, warn: (message) => log.warn(message) }) : null,
    );
    room.on("log", (entry) => moderation?.post({ text: logLine(entry) }));
    room.on("staffCall", (call) => {
      call.isPassedOn ||= moderation !== null;
    });
    room.on("matchReport", ({ record, report, replays: [replay] }) => {
      const [title, ...details] = room.readerFor()(report).split("\n");
      const file = replay ? { name: `${fileStamp(record.endedAt)}.hbr2`, bytes: replay } : undefined;
      reports?.post({ title, text: details.join("\n"), file });
    });
    room.onClose(() => Promise.all([reports?.flush(), moderation?.flush()]));
  },
});
