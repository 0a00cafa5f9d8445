import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { List_of_players, Player } from "../../src/index.ts";

const role = fc.integer({ min: 0, max: 3 });
const noRole = fc.oneof(fc.integer(), fc.double()).filter((level) => ![0, 1, 2, 3].includes(level));
const given = fc.record({ id: fc.nat(), auth: fc.option(fc.string()), name: fc.string(), authorization: role });
const make = ({ id, auth, name, authorization }) => new Player(id, auth, name, authorization);
const fieldsOf = ({ id, auth, name, authorization, afk }) => ({ id, auth, name, authorization, afk });
const holds = (...args) => fc.assert(fc.property(...args));

describe("Player", () => {
  test("keeps what it is given, and is not away", () =>
    holds(given, (fields) => {
      expect(fieldsOf(make(fields))).toEqual({ ...fields, afk: false });
    }));

  test("invertAFK changes afk alone", () =>
    holds(given, fc.nat(5), (fields, times) => {
      const player = make(fields);
      for (let done = 0; done < times; done++) player.invertAFK();
      expect(fieldsOf(player)).toEqual({ ...fields, afk: times % 2 === 1 });
    }));

  test("setting the authorization changes it alone", () =>
    holds(given, role, (fields, authorization) => {
      const player = make(fields);
      player.authorization = authorization;
      expect(fieldsOf(player)).toEqual({ ...fields, authorization, afk: false });
    }));

  test("an authorization outside 0 to 3 throws, in the constructor too, and changes nothing", () =>
    holds(given, noRole, (fields, authorization) => {
      const player = make(fields);
      expect(() => Object.assign(player, { authorization })).toThrow(RangeError);
      expect(player.authorization).toBe(fields.authorization);
      expect(() => make({ ...fields, authorization })).toThrow(RangeError);
    }));
});

describe("List_of_players", () => {
  const people = fc.uniqueArray(given, { selector: ({ id }) => id, minLength: 1 }).map((all) => all.map(make));
  const listOf = (players) => {
    const list = new List_of_players();
    for (const player of players) list.addPlayer(player);
    return list;
  };

  test("starts empty", () => expect(new List_of_players().list).toEqual([]));

  test("keeps players in order and finds each by id", () =>
    holds(people, (players) => {
      const list = listOf(players);
      expect(list.list).toEqual(players);
      for (const player of players) expect(list.getPlayerByID(player.id)).toBe(player);
      expect(list.getPlayerByID(-1)).toBeNull();
    }));

  test("removePlayerByID removes that player alone", () =>
    holds(people, fc.nat(), (players, place) => {
      const list = listOf(players);
      const gone = players[place % players.length];
      list.removePlayerByID(gone.id);
      expect(list.list).toEqual(players.filter((player) => player !== gone));
    }));

  test("an id that is taken throws and changes nothing", () =>
    holds(people, (players) => {
      const list = listOf(players);
      expect(() => list.addPlayer(new Player(players[0].id, null, "Twin", 0))).toThrow(/already/);
      expect(list.getPlayerByID(players[0].id)).toBe(players[0]);
    }));
});
