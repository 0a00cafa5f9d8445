import { deflateSync, inflateSync } from "fflate";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { defaultStadium } from "../../src/engine/stadium/default-stadiums.ts";
import { parseStadium } from "../../src/engine/stadium/parse-stadium.ts";
import { createSimulatedHost } from "../../src/hosts/simulated/index.ts";
import {
  analyseReplay,
  ReplayError,
  ReplayPlayer,
  readReplay,
  redactReplay,
  stadiumOfRecording,
} from "../../src/replay/index.ts";
import { officialHost } from "../support/official-host/index.ts";
import { momentsOf, recordEvening } from "../support/recorded-evening.ts";
import { widened } from "../support/runs.ts";
import { sharedFiles } from "../support/shared-files.ts";
import { smallPitch } from "../support/small-pitch.ts";

const { bytes, moments } = await recordEvening(await officialHost(), 2, { turns: 150 });
const body = inflateSync(bytes.subarray(12));

const fileOf = (unpacked, header = bytes.subarray(0, 12)) =>
  Buffer.concat([header, deflateSync(unpacked, { level: 1 })]);
const withHeader = (at, value) => {
  const changed = Buffer.from(bytes);
  changed.writeUInt32BE(value, at);
  return changed;
};
const withEvents = (event, count) =>
  fileOf(Buffer.concat([body, Buffer.alloc(event.length * count, Buffer.from(event))]));

describe("a file that cannot be played is refused with the cause", () => {
  it.each([
    ["an empty file", () => new Uint8Array(), "The file is empty"],
    ["a web page", () => Buffer.from("<!doctype html><title>404</title>"), "not a Haxball replay"],
    ["the Flash game's format", () => withHeader(4, 0x48425250), "old Flash game"],
    ["another version", () => withHeader(4, 4), "of version 4"],
    ["a header alone", () => bytes.subarray(0, 12), "cut off before any play"],
    ["half a header", () => bytes.subarray(0, 6), "cut off before any play"],
    ["the start of the room", () => bytes.subarray(0, 60), "cut off before any play"],
    ["years of play", () => withHeader(8, 2 ** 32 - 1), "more than 24 hours"],
    ["fewer frames than its events", () => withHeader(8, 1), "events go on after its end"],
    ["what is not deflate", () => Buffer.concat([bytes.subarray(0, 12), Buffer.alloc(99, 255)]), "does not unpack"],
    ["a bomb", () => fileOf(new Uint8Array(65 * 2 ** 20)), "more than 64 MB"],
    ["a bomb of a stadium", () => withEvents([0, 0, 0, 11, ...stadiumBomb()], 1), "a stadium in it is too large"],
    ["an unknown event", () => withEvents([0, 0, 0, 99], 1), "unknown kind 99"],
    ["half an event", () => withEvents([0, 0, 0, 3], 1), "last event is incomplete"],
    ["endless games", () => withEvents([0, 0, 0, 8, 0, 0, 0, 7], 3000), "more than 2000 games"],
  ])("%s", (_, make, cause) => {
    const file = make();
    expect(() => readReplay(file)).toThrow(
      expect.objectContaining({ name: "ReplayError", message: expect.stringContaining(cause) }),
    );
  });
});

it.each([0.5, 0.9, 0.999])("a file cut to %d of its size gives what it holds, and says so", (share) => {
  const cut = bytes.subarray(0, Math.floor(share * bytes.length));
  const played = momentsOf(readReplay(cut));
  expect(played.length).toBeGreaterThan((share / 3) * moments.length);
  expect(played).toEqual(moments.slice(0, played.length));
  expect(analyseReplay(cut)).toMatchObject({ isCutOff: true, warnings: [expect.stringContaining("cut off")] });
});

it("says what it takes when it is given a path", () => {
  expect(() => analyseReplay("final.hbr2")).toThrow("read the file first");
});

it("reads an ArrayBuffer, and a file with something after its end", () => {
  expect(readReplay(Uint8Array.from([...bytes, 13, 10]).buffer)).toEqual(readReplay(bytes));
});

it("a damaged file is played or refused, and nothing else", { timeout: widened(60_000) }, () => {
  const random = seededRandom(17);
  const upTo = (count) => Math.floor(random() * count);
  const spoil = (original) => {
    const copy = Array.from(original);
    for (let left = 1 + upTo(3); left > 0; left--) {
      // The room at the start is small, and has the most to go wrong.
      const at = upTo(random() < 0.5 ? 1500 : copy.length);
      copy.splice(at, random() < 0.9 ? 1 : upTo(9), [0, 255, 127, upTo(256)][upTo(4)]);
    }
    return Uint8Array.from(copy);
  };
  const outcomes = { played: 0, refused: 0 };
  for (let run = 0; run < widened(400); run++) {
    const file = run % 4 === 0 ? spoil(bytes) : fileOf(spoil(body));
    try {
      const replay = readReplay(file);
      JSON.stringify(analyseReplay(replay));
      if (run % 5 === 0) new ReplayPlayer(readReplay(redactReplay(file))).seek(upTo(replay.frames));
      outcomes.played++;
    } catch (error) {
      if (!(error instanceof ReplayError)) throw new Error(`Run ${run}`, { cause: error });
      outcomes.refused++;
    }
  }
  expect(Math.min(outcomes.played, outcomes.refused)).toBeGreaterThan(80);
});

describe.each([
  ["official", officialHost],
  ["simulated", createSimulatedHost],
])("the stadium in a recording of the %s host", (_, createHost) => {
  it("is the one that was loaded", async () => {
    const host = await createHost();
    const room = host.HBInit({});
    const recorded = async (load) => {
      load();
      await host.seconds(0);
      room.startRecording();
      const stadium = stadiumOfRecording(room.stopRecording());
      return stadium;
    };
    expect(await recorded(() => room.setDefaultStadium("Big Hockey"))).toEqual(defaultStadium("Big Hockey"));
    // A recording makes a bias of -0 into 0, and a colour into 32 bits.
    const plain = (stadium) =>
      JSON.parse(JSON.stringify(stadium, (key, value) => (key === "color" ? value | 0 : value)));
    for (const { name, text } of [{ text: smallPitch() }, ...sharedFiles("stadiums", ".hbs")]) {
      expect(plain(await recorded(() => room.setCustomStadium(text))), name).toEqual(plain(parseStadium(text)));
    }
  });
});

/** A megabyte of zeros, packed, after its length. */
function stadiumBomb() {
  const packed = deflateSync(new Uint8Array(2 ** 20));
  return [packed.length >> 8, packed.length & 255, ...packed];
}
