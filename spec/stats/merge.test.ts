import fc from "fast-check";
import { expect, it } from "vitest";
import { creditMatch } from "../../src/stats/match-credit.ts";
import { merged } from "../../src/stats/merge.ts";
import { summaryOf } from "../../src/stats/summary.ts";
import { line, match, NOON } from "../support/matches.ts";

const room = fc.nat(2);
const step = fc.oneof(fc.record({ plays: room }), fc.record({ imports: room, copy: fc.nat() }));

it("counts every match once, whichever old or new copies three stores import from each other", () => {
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    const [records, copies] = [[], []];
    const play = (store) => {
      const ledger = {
        origin: `store ${store}`,
        player: () => records[store],
        savePlayer: (record) => copies.push(Object.assign(records, { [store]: record })[store]),
      };
      creditMatch(match("a", { endedAt: NOON + copies.length, lines: [line("Ann", 1, "win")] }), ledger);
    };
    for (const store of [0, 1, 2]) play(store);
    for (const { plays, imports, copy } of steps) {
      if (plays !== undefined) play(plays);
      else records[imports] = merged(records[imports], copies[copy % copies.length]);
    }
    const [forwards, backwards] = [records.reduce(merged), records.reduceRight(merged)];
    expect([summaryOf(forwards).games, summaryOf(backwards).games]).toEqual([copies.length, copies.length]);
    for (const copy of copies) expect(merged(forwards, copy)).toBe(forwards);
  });
  fc.assert(property, { seed: 1 });
});
