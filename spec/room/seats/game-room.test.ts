import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GameRoom } from "../../../src/index.ts";

const LISTS = ["spect", "red", "blue"];
const id = fc.integer({ min: 1, max: 20 });
const team = fc.constantFrom(0, 1, 2);

/** Any reachable room, sides over the limit included. */
const anyRoom = fc
  .tuple(fc.integer({ min: 1, max: 5 }), fc.array(fc.tuple(id, team), { maxLength: 30, size: "max" }))
  .map(([size, moves]) => {
    const room = new GameRoom(size);
    for (const move of moves) room.movePlayer(...move);
    return room;
  });

const listsOf = ({ spect, red, blue }) => ({ spect, red, blue });
const without = (room, gone) => Object.fromEntries(LISTS.map((list) => [list, room[list].filter((it) => it !== gone)]));
const holds = (...args) => fc.assert(fc.property(...args), { numRuns: 300 });

test("a new room is empty and keeps its limit", () =>
  holds(fc.integer(), (size) => {
    const room = new GameRoom(size);
    expect({ ...listsOf(room), size: room.max_players }).toEqual({ spect: [], red: [], blue: [], size });
  }));

test("isGameMax holds exactly when both sides are full", () =>
  holds(anyRoom, (room) => {
    expect(room.isGameMax()).toBe(room.red.length === room.max_players && room.blue.length === room.max_players);
  }));

describe("addPlayer", () => {
  test("appends to the smaller side, to red when level, and to the spectators when that side has no seat", () =>
    holds(anyRoom, (room) => {
      const before = listsOf(room);
      const smaller = before.red.length <= before.blue.length ? "red" : "blue";
      const list = before[smaller].length < room.max_players ? smaller : "spect";
      room.addPlayer(99);
      expect(listsOf(room)).toEqual({ ...before, [list]: [...before[list], 99] });
    }));

  test("throws for an id that is in any list, and changes nothing", () =>
    holds(anyRoom, id, team, (room, present, where) => {
      room.movePlayer(present, where);
      const before = listsOf(room);
      expect(() => room.addPlayer(present)).toThrow(/already/);
      expect(listsOf(room)).toEqual(before);
    }));
});

test("deletePlayer removes that id and keeps every order", () =>
  holds(anyRoom, id, (room, gone) => {
    const expected = without(room, gone);
    room.deletePlayer(gone);
    expect(listsOf(room)).toEqual(expected);
  }));

test("teamOf finds an id exactly when a list holds it", () =>
  holds(anyRoom, id, (room, sought) => {
    const list = LISTS.findIndex((name) => room[name].includes(sought));
    expect(room.teamOf(sought)).toBe(list === -1 ? null : list);
  }));

describe("movePlayer", () => {
  test("deletes the id everywhere, then appends it to the team", () =>
    holds(anyRoom, id, team, (room, moved, to) => {
      const rest = without(room, moved);
      room.movePlayer(moved, to);
      expect(listsOf(room)).toEqual({ ...rest, [LISTS[to]]: [...rest[LISTS[to]], moved] });
    }));

  const noTeam = fc
    .oneof(fc.integer(), fc.double(), fc.constantFrom("1", null))
    .filter((it) => ![0, 1, 2].includes(it));
  test("throws for anything but 0, 1 and 2, and changes nothing", () =>
    holds(anyRoom, id, noTeam, (room, moved, to) => {
      const before = listsOf(room);
      expect(() => room.movePlayer(moved, to)).toThrow(RangeError);
      expect(listsOf(room)).toEqual(before);
    }));
});

describe("movePlayerIfNeeded", () => {
  test("keeps everyone once, evens the sides, and seats the front of the queue but nobody who is away", () =>
    holds(anyRoom, fc.uniqueArray(id), (room, away) => {
      const before = listsOf(room);
      const waiting = before.spect.filter((it) => !away.includes(it));
      room.movePlayerIfNeeded((it) => away.includes(it));
      const stillWaiting = room.spect.filter((it) => !away.includes(it));
      expect(Object.values(listsOf(room)).flat().sort()).toEqual(Object.values(before).flat().sort());
      expect(Math.abs(room.red.length - room.blue.length)).toBeLessThanOrEqual(1);
      expect(stillWaiting).toEqual(waiting.slice(waiting.length - stillWaiting.length));
      expect(room.spect.filter((it) => away.includes(it))).toEqual(before.spect.filter((it) => away.includes(it)));
      if (stillWaiting.length > 0)
        expect(Math.min(room.red.length, room.blue.length)).toBeGreaterThanOrEqual(room.max_players);
    }));

  test("moves the newest across", () => {
    const room = new GameRoom(4);
    for (const player of [1, 2, 3, 4]) room.movePlayer(player, 1);
    expect(room.movePlayerIfNeeded()).toEqual([4, 3]);
    expect(listsOf(room)).toEqual({ spect: [], red: [1, 2], blue: [4, 3] });
  });
});

test("movePlayerIfNeeded returns when asked for a gap that an odd number cannot have", () => {
  const room = new GameRoom(3);
  for (const id of [1, 2, 3]) room.addPlayer(id);
  expect([room.movePlayerIfNeeded(() => false, 0), room.gap]).toEqual([[], 1]);
});
