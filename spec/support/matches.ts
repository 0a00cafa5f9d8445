import { seededRandom, shuffled } from "../../src/engine/random.ts";
import { BLUE, RED } from "../../src/engine/team.ts";

/** A Wednesday. */
export const NOON = Date.UTC(2026, 5, 10, 12);
export const WEEK = 7 * 86_400_000;

/** A 43-character auth that starts with the name. */
export const authOf = (name) => `${name}`.padEnd(43, "_");

/** Distinct 43-character auths in no order, as real ones come. */
export const nthAuth = (n) => authOf(`${(Math.imul(n + 1, 2654435761) >>> 0).toString(36)}-${n}-`);

export const line = (name, side, result, more = {}) => ({
  auth: authOf(name),
  name,
  side,
  result,
  rated: true,
  earned: {},
  ...more,
});

/** Ann beats Bob 1–0, unless `more` says otherwise. */
export const match = (id, more = {}) => ({
  id,
  endedAt: NOON,
  sport: "football",
  stadium: "Classic",
  seconds: 180,
  score: { red: 1, blue: 0 },
  winner: RED,
  forfeit: false,
  rated: true,
  redPossession: 0.5,
  lines: [
    line("Ann", RED, "win", { earned: { goals: 1, playtime: 180 } }),
    line("Bob", BLUE, "loss", { earned: { playtime: 180 } }),
  ],
  shots: [{ x: 300, y: -12.5, side: RED, name: "Ann", scored: true }],
  pitch: { width: 370, height: 170 },
  ...more,
});

/** The nth of a seeded run of 3v3 matches among so many players. */
export function nthMatch(n, players = 12) {
  const random = seededRandom(n);
  const first = Math.floor(random() * players);
  const lines = shuffled([0, 1, 2, 3, 4, 5], random).map((offset, seat) => {
    const player = (first + offset) % players;
    const earned = { goals: Math.floor(random() * 3), assists: Math.floor(random() * 2), playtime: 180 };
    return line(`Player ${player}`, seat < 3 ? RED : BLUE, seat < 3 ? "win" : "loss", {
      auth: nthAuth(player),
      earned,
    });
  });
  return match(`match-${n}`, { endedAt: NOON + n * 1000, lines });
}

export const haxbotRecord = (playerName, games, more = {}) =>
  JSON.stringify({ playerName, games, wins: games >> 1, winrate: "50%", playtime: games * 170, ...more });

/** HaxBot's localStorage with so many players. The nth has 1 + n % 500 games and n % 997 goals. */
export function haxbotDump(players, from = 0) {
  const entries = Array.from({ length: players }, (_, place) => {
    const n = from + place;
    const record = haxbotRecord(`Player ${n}`, 1 + (n % 500), {
      goals: n % 997,
      assists: n % 89,
      CS: n % 7,
      ownGoals: n % 3,
    });
    return `"${nthAuth(n)}":${JSON.stringify(record)}`;
  });
  return `{${entries.join(",")}}`;
}

export const sanction = (id, more = {}) => ({
  id,
  kind: "ban",
  auth: authOf("Eve"),
  address: "hash-of-an-address",
  name: "Eve",
  reason: "spam",
  by: "Ann",
  byRole: 2,
  at: NOON,
  until: null,
  ...more,
});

export const logEntry = (id, more = {}) => ({
  id,
  at: NOON,
  by: "Ann",
  action: "kick",
  target: "Eve",
  detail: "",
  ...more,
});
