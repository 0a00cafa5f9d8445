import { expect, test } from "vitest";
import { playersCalled } from "../../src/storage/search.ts";
import { authOf, line, match } from "../support/matches.ts";
import { testRoom } from "../support/room.ts";

const NAMES = ["Big Bo", "big_bo", "@home", "Bea", "Bea (#4)", "Beatriz"];
const authAt = (place) => authOf(`auth${place}`);

test.each([
  ["@Big_Bo", ["Big Bo", "big_bo"]],
  ["@home", ["@home"]],
  ["@@home", ["@home"]],
  ["bea", ["Bea", "Bea (#4)"]],
  ["Bea (#4)", ["Bea (#4)"]],
  [authAt(0), ["Big Bo"]],
  [`@${authAt(0)}`, ["Big Bo"]],
  [authOf("unknown"), [""]],
  ["Big", []],
  ["@", []],
])("%j means the stored players %j", async (typed, names) => {
  const { store } = await testRoom();
  const lines = NAMES.map((name, place) => line(name, 1 + (place % 2), null, { auth: authAt(place) }));
  await store.commitMatch(match("a", { lines, rated: false }));
  expect((await playersCalled(store, typed)).map(({ name }) => name).sort()).toEqual(names);
});
