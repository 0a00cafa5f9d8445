import { inflateSync } from "fflate";
import { expect, it } from "vitest";
import { EventCursor, NEVER } from "../../src/replay/events.ts";
import { readReplay } from "../../src/replay/recording.ts";
import { redactReplay } from "../../src/replay/redact.ts";
import { officialHost } from "../support/official-host/index.ts";
import { momentsOf, recordEvening } from "../support/recorded-evening.ts";

const textIn = (bytes) => Buffer.from(inflateSync(bytes.subarray(12))).toString("latin1");

function kicksIn({ events }) {
  let count = 0;
  for (const cursor = new EventCursor(events); cursor.frame !== NEVER; ) {
    const { type, by, reason } = cursor.next();
    if (type === "leave" && (by !== 0 || reason !== null)) count++;
  }
  return count;
}

it.each([4, 5])("keeps the play of evening %d, and shows no kick", async (seed) => {
  const { bytes, moments } = await recordEvening(await officialHost(), seed);
  const redacted = readReplay(redactReplay(bytes));
  expect(momentsOf(redacted)).toEqual(moments);
  expect(kicksIn(readReplay(bytes))).toBeGreaterThan(0);
  expect([kicksIn(redacted), redacted.room.name]).toEqual([0, ""]);
  expect(redacted.markers).toEqual(readReplay(bytes).markers);
});

it("leaves no trace of what was said, or of a renamed player", async () => {
  const host = await officialHost();
  const room = host.HBInit({ noPlayer: true });
  const early = await host.join("Early");
  early.setAvatar("e@");
  await host.seconds(1);
  room.startRecording();
  const [late, other] = [await host.join("Late"), await host.join("Other")];
  late.setAvatar("l@");
  room.setPlayerAvatar(late.id, "s@");
  other.say("a secret");
  room.sendAnnouncement("a notice");
  await host.seconds(1);
  room.kickPlayer(other.id, "a reason", false);
  await host.seconds(1);
  const bytes = room.stopRecording();

  const traces = ["Early", "Late", "e@", "l@", "s@", "a secret", "a notice", "a reason", "Other", "Erased"];
  const found = (file) => traces.filter((trace) => textIn(file).includes(trace));
  expect(found(bytes)).toEqual(traces.slice(0, -1));
  expect(found(redactReplay(bytes, new Map(["Early", "Late"].map((name) => [name, "Erased"]))))).toEqual(
    traces.slice(-2),
  );
});
