import * as v from "valibot";
import { definePlugin, plainText } from "../../room/plugin.ts";

const KEPT_LINES = 100;
export const MAX_SAID_LENGTH = 300;

export interface ChatLine {
  id: number;
  at: number;
  /** Null for what was said from the panel. */
  name: string | null;
  text: string;
}

/**
 * Lets a panel read the public chat and speak in it. The lines are kept only in memory.
 * It must be the first feature, because one that shows a line by itself keeps it from those after.
 */
export const remoteChat = definePlugin({
  name: "remote chat",
  setup(room) {
    const lines: ChatLine[] = [];
    let count = 0;
    function keep(name: string | null, text: string): void {
      lines.push({ id: ++count, at: room.clock.now(), name, text });
      if (lines.length > KEPT_LINES) lines.shift();
    }

    room.on("publicChat", ({ player, text }) => keep(player.label, text));
    room.request({ name: "chat", input: v.unknown(), run: () => lines });
    room.request({
      name: "say",
      input: v.pipe(
        v.string(),
        v.maxLength(MAX_SAID_LENGTH, `A line may have ${MAX_SAID_LENGTH} characters.`),
        v.transform(plainText),
        v.nonEmpty("There is nothing to say."),
      ),
      run(text, by) {
        room.say(`📣 ${text}`, { tone: "alert" });
        room.record(by, "say", "", text);
        keep(null, text);
      },
    });
  },
});
