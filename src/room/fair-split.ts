import { BLUE, RED, type Side } from "../engine/team.ts";

interface Contender {
  skill: { mu: number };
  wish: Side | null;
}

/** Dearer than any difference in skill, so that wishes are kept whenever they can be. */
const BROKEN_WISH = 1e6;

/**
 * Red's players in the split whose win chance is nearest a half. The uncertainty is the same for every split,
 * so that is the one with the closest sums of `mu`. Trying all 705,432 splits of 11 a side takes milliseconds.
 */
export function fairestSplit<T extends Contender>(players: readonly T[], redSeats: number): T[] {
  const skills = Float64Array.from(players, ({ skill }) => skill.mu);
  const costOn = (side: Side): number[] => players.map(({ wish }) => (wish && wish !== side ? BROKEN_WISH : 0));
  const [costOnRed, costOnBlue] = [costOn(RED), costOn(BLUE)];
  let best = { cost: Infinity, redBits: 0 };

  const search = (next: number, seatsLeft: number, lead: number, wishCost: number, redBits: number): void => {
    if (seatsLeft < 0 || seatsLeft > players.length - next || wishCost >= best.cost) return;
    if (next === players.length) {
      if (wishCost + Math.abs(lead) < best.cost) best = { cost: wishCost + Math.abs(lead), redBits };
      return;
    }
    search(next + 1, seatsLeft - 1, lead + skills[next], wishCost + costOnRed[next], redBits | (1 << next));
    search(next + 1, seatsLeft, lead - skills[next], wishCost + costOnBlue[next], redBits);
  };
  search(0, redSeats, 0, 0, 0);
  return players.filter((_, place) => best.redBits & (1 << place));
}
