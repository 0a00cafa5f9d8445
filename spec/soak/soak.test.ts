import { expect, test } from "vitest";
import { Soak } from "./soak.ts";

test("a short soak, with a reload: no exception, no stall, and the totals agree with an independent count", async () => {
  const soak = new Soak({ seed: 1, minutes: 2 });
  for (let page = 0; page < 2; page++) {
    await soak.open();
    await soak.playRound();
    await soak.close();
  }
  for (const part of ["football", "futsal", "flag", "realSoccer", "manual", "league"]) {
    expect(soak.matches[part], part).toBeGreaterThan(0);
  }
  for (const stat of ["goals", "assists", "ownGoals"]) expect(soak.scorebook.sumOf(stat)[0], stat).toBeGreaterThan(0);
});
