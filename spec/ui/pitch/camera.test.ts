import { expect, test } from "vitest";
import { defaultStadium, parseStadium } from "../../../src/engine/index.ts";
import { extentOf } from "../../../src/engine/stadium/stadium.ts";
import { closeView, onScreen, pointAt, wholeView } from "../../../src/ui/pitch/camera.ts";

const viewport = { x: 0, y: 0, width: 760, height: 400 };
const stadiumOf = (parts) => parseStadium(JSON.stringify({ name: "Test", bg: {}, ...parts }));
const vast = stadiumOf({ width: 3000, height: 1000 });

test.each([
  ["its own size", { width: 400, height: 200 }, { x: 400, y: 200 }],
  ["a pitch larger than that", { width: 400, height: 200, bg: { width: 500, height: 100 } }, { x: 500, y: 200 }],
  ["only walls", { vertexes: [{ x: -700, y: 250 }] }, { x: 700, y: 250 }],
  ["nothing at all", {}, { x: 100, y: 100 }],
])("a stadium with %s has an extent", (_name, parts, extent) => {
  expect(extentOf(stadiumOf(parts))).toEqual(extent);
});

test("the canvas's corner is the stadium's, when their shapes agree", () => {
  const camera = wholeView(stadiumOf({ width: 1520, height: 800 }), viewport);
  expect(pointAt(camera, { x: 760, y: 0 })).toEqual({ x: 1520, y: -800 });
});

test.each([
  ["shows the largest default stadium whole", defaultStadium("Huge"), { x: 600, y: 0, isYou: true }, undefined],
  ["shows a spectator everything", vast, { x: 600, y: 0, isYou: false }, undefined],
  ["follows you over a vast one", vast, { x: 600, y: -90, isYou: true }, { x: 600, y: -90 }],
  ["stops at its edge", vast, { x: 2990, y: -990, isYou: true }, { x: 2240, y: -600 }],
  ["keeps you in view beyond its edge", vast, { x: 5000, y: 10, isYou: true }, { x: 4240, y: 10 }],
])("the camera %s", (_name, stadium, figure, centre) => {
  expect(closeView({ stadium, figures: [figure] }, viewport)?.centre).toEqual(centre);
});

test.each([
  ["in view has its own size", { x: 100, y: 0, radius: 30 }, { x: 430, y: 200, radius: 15 }],
  ["that would be a speck is enlarged", { x: 0, y: 100, radius: 4 }, { x: 380, y: 250, radius: 8 }],
  ["out of view waits at the edge", { x: -900, y: 0, radius: 30 }, { x: 8, y: 200, radius: 8 }],
])("a disc %s", (_name, disc, shown) => {
  expect(onScreen(wholeView(stadiumOf({ width: 760, height: 400 }), viewport), disc, 8)).toEqual(shown);
});
