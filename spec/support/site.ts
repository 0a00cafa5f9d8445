// A small community with something on every page of the site, and with all that the site must keep to itself.
import { BLUE, RED } from "../../src/engine/team.ts";
import { publicIdOf } from "../../src/stats/amendments.ts";
import { authOf, line, logEntry, match, nthMatch, sanction } from "./matches.ts";
import { recordMatch } from "./recorded-match.ts";

export const SCRIPT = "<script>alert(1)</script>";
export const FORMULA = "=1+1";
export const ODD_ID = '"><img src=x>/?#%';
/** Of the players with those two names. Every auth here ends in a run of underscores. */
export const AUTHS = { script: authOf("script"), formula: authOf("formula") };

export const pathOf = (auth) => `/players/${publicIdOf(auth)}`;

/** 30 matches among "Player 0" to "Player 11", and then the league match `ODD_ID`, which `SCRIPT` wins 7–0. */
export async function fillCommunity(store, now) {
  for (let n = 0; n < 30; n++) await store.commitMatch({ ...nthMatch(n), endedAt: now - (40 - n) * 1000 });
  const league = {
    "started/cup <b>": now,
    "league/cup <b>/settings/rules": { name: "Cup <b>", halfMinutes: 5, timeouts: 1, rounds: 1 },
    "league/cup <b>/settings/club/a": { name: SCRIPT, kit: null },
    "league/cup <b>/settings/club/b": { name: FORMULA, kit: null },
    "league/cup <b>/settings/club/c": { name: "Calm FC", kit: null },
    [`league/cup <b>/settings/player/${AUTHS.script}`]: { club: "a", name: SCRIPT },
    [`league/cup <b>/settings/player/${authOf("absent")}`]: { club: "c", name: "" },
  };
  for (const [key, value] of Object.entries(league)) await store.setData("league", key, value);
  await store.commitMatch(
    match(ODD_ID, {
      endedAt: now,
      stadium: SCRIPT,
      score: { red: 7, blue: 0 },
      redPossession: 0.64,
      lines: [
        line(SCRIPT, RED, "win", { auth: AUTHS.script, earned: { goals: 7, longShots: 2, mvps: 1, playtime: 180 } }),
        line(FORMULA, BLUE, "loss", { auth: AUTHS.formula, earned: { saves: 1, playtime: 180 } }),
      ],
      shots: [
        { x: 300, y: -12, side: RED, name: `</title>${SCRIPT}`, scored: true },
        { x: -200, y: 80, side: BLUE, name: FORMULA, scored: false },
      ],
      set: "league:cup <b>",
      notes: { league: { home: "a", away: "b", leg: 1, isKnockout: false }, plugin: "a secret" },
    }),
  );
  await store.saveReplay(ODD_ID, await recordMatch([SCRIPT, FORMULA], { seconds: 12 }));
  await store.changeAccess({ impose: sanction("ban", { auth: AUTHS.formula, reason: "a secret", at: now }) });
  await store.appendLog(logEntry("entry", { detail: "a secret", at: now }));
}
