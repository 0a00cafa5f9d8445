// The export of a community that has played for years, made piece by piece.

import { seededRandom } from "../../src/engine/random.ts";
import { BLUE, RED } from "../../src/engine/team.ts";
import { line, match, NOON, nthAuth } from "./matches.ts";

const REGULARS = 500;
const MATCH_MS = 240_000;

/** Five of the six are passing through, and stay for a few matches. The sixth is a regular. */
function pastMatch(n, players, matches) {
  const random = seededRandom(n);
  const upTo = (most) => Math.floor(random() * (most + 1));
  const first = Math.floor((n * players) / matches);
  const visitors = [0, 1, 2, 3, 4].map((offset) => (first + offset) % players);
  const numbers = [...new Set([...visitors, upTo(Math.min(REGULARS, players) - 1)])];
  const winner = upTo(1) ? RED : BLUE;
  const lines = numbers.map((player, seat) => {
    const side = (seat + n) % 2 ? RED : BLUE;
    const counts = { goals: upTo(2), assists: upTo(1), shots: upTo(5), passes: upTo(12), saves: upTo(3) };
    const earned = { ...counts, playtime: 100 + upTo(200) };
    return line(`Player ${player}`, side, side === winner ? "win" : "loss", { auth: nthAuth(player), earned });
  });
  const endedAt = NOON - (matches - n) * MATCH_MS;
  return {
    ...match(`past-${n}`, { endedAt, winner, lines, shots: Array(4).fill(match("").shots[0]) }),
    order: endedAt,
    origin: "years",
    skills: lines.map(() => [15 + 20 * random(), 3 + 5 * random()]),
    ratingChanges: lines.map(({ auth }) => ({ auth, before: 1000, after: 950 + upTo(100), placementLeft: 0 })),
  };
}

function* list(name, count, itemOf) {
  yield `,\n"${name}":[`;
  for (let n = 0; n < count; n++) yield `${n > 0 ? "," : ""}\n${JSON.stringify(itemOf(n))}`;
  yield "]";
}

/** To the byte what a store that has imported it exports. */
export function* largeExport(players, matches) {
  const byAuth = Array.from({ length: players }, (_, n) => `${nthAuth(n)}Player ${n}`).sort();
  yield '{"format":"touchline","version":2';
  yield* list("players", players, (n) => ({ auth: byAuth[n].slice(0, 43), name: byAuth[n].slice(43), seenAt: NOON }));
  yield* list("matches", matches, (n) => pastMatch(n, players, matches));
  for (const name of ["data", "roles", "bans", "lifts", "amendments"]) yield* list(name, 0);
  yield "}\n";
}
