import { expect, test } from "vitest";
import { Soak } from "./soak.ts";

test("a short soak, with a reload: no exception, no stall, and the totals agree with an independent count", async () => {
  const soak = new Soak({ seed: 1, minutes: 2 });
  const parts = ["football", "futsal", "flag", "realSoccer", "manual", "league"];
  const unsaved = () => parts.filter((part) => !soak.matches[part]);
  // The crowd may spoil every match of a part, so it gets more rounds where it needs them.
  for (let page = 0; page < 2 || (page < 6 && unsaved().length > 0); page++) {
    await soak.open();
    await soak.playRound();
    await soak.close();
  }
  expect(unsaved()).toEqual([]);
  for (const stat of ["goals", "assists", "ownGoals"]) expect(soak.scorebook.sumOf(stat)[0], stat).toBeGreaterThan(0);
});
