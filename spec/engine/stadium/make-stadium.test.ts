import { expect, it } from "vitest";
import { DEFAULT_STADIUM_NAMES, defaultStadium, parseStadium } from "../../../src/engine/index.ts";
import { makeStadium } from "../../../src/engine/stadium/make-stadium.ts";
import { sharedFiles } from "../../support/shared-files.ts";
import { smallPitch } from "../../support/small-pitch.ts";

/** Reading makes a plane's normal of length 1 again, which may change its last digit. */
const plain = (stadium) =>
  JSON.parse(
    JSON.stringify(stadium, (key, value) => (key === "normal" ? [value.x, value.y].map((n) => +n.toFixed(12)) : value)),
  );

const JOINED = { discs: [{ pos: [9, 9], color: "transparent" }], joints: [{ d0: 0, d1: 1, strength: 0.5 }] };

it.each([{ name: "a small pitch", text: smallPitch(JOINED) }, ...sharedFiles("stadiums", ".hbs")])(
  "$name reads back the same",
  ({ text }) => {
    const stadium = parseStadium(text);
    expect(plain(parseStadium(makeStadium(stadium)))).toEqual(plain(stadium));
  },
);

it.each(DEFAULT_STADIUM_NAMES)("%s reads back with no new corner that anything meets", (name) => {
  const read = parseStadium(makeStadium(defaultStadium(name)));
  expect(plain({ ...read, vertexes: read.vertexes.filter(({ cMask }) => cMask) })).toEqual(plain(defaultStadium(name)));
});
