import { BLUE, RED, type Side } from "../../engine/team.ts";

interface Contender {
  skill: { mu: number };
  wish: Side | null;
}

interface Group<T> {
  members: T[];
  skill: number;
}

const skillOf = (players: readonly Contender[]): number => players.reduce((sum, { skill }) => sum + skill.mu, 0);

/**
 * Red's players in the split whose win chance is nearest a half, once every wish that has a seat is granted.
 * The uncertainty is the same for every split, so that is the one with the closest sums of `mu`.
 * The split in which `formerSide` plays together again is chosen only if there is no other.
 */
export function fairestSplit<T extends Contender>(
  players: readonly T[],
  redSeats: number,
  formerSide: readonly T[] = [],
): T[] {
  const wishing = (side: Side, seats: number): T[] => players.filter(({ wish }) => wish === side).slice(0, seats);
  const [red, blue] = [wishing(RED, redSeats), wishing(BLUE, players.length - redSeats)];
  const free = players.filter((player) => !red.includes(player) && !blue.includes(player));
  const isRepeat = (group: readonly T[]): boolean => {
    const isAsBefore = (player: T): boolean =>
      (red.includes(player) || group.includes(player)) === formerSide.includes(player);
    return players.every(isAsBefore) || !players.some(isAsBefore);
  };
  const [wanted, size] = [skillOf(players) / 2 - skillOf(red), redSeats - red.length];
  return [...red, ...(groupNearest(wanted, free, size, isRepeat) ?? groupNearest(wanted, free, size) ?? [])];
}

/** Pairs up the groups from each half of the players: 4,096 of them at 11 a side, in place of 705,432 splits. */
function groupNearest<T extends Contender>(
  wanted: number,
  players: readonly T[],
  size: number,
  isBarred: (group: readonly T[]) => boolean = () => false,
): T[] | null {
  const half = players.length >> 1;
  const [firsts, seconds] = [groupsBySize(players.slice(0, half)), groupsBySize(players.slice(half))];
  let best = { gap: Infinity, members: null as T[] | null };
  const consider = (first?: Group<T>, second?: Group<T>): void => {
    if (!first || !second) return;
    const gap = Math.abs(first.skill + second.skill - wanted);
    if (gap >= best.gap) return;
    const members = [...first.members, ...second.members];
    if (!isBarred(members)) best = { gap, members };
  };
  for (const [firstSize, rising] of firsts.entries()) {
    const falling = seconds[size - firstSize]?.toReversed() ?? [];
    for (let low = 0, high = 0; low < rising.length && high < falling.length; ) {
      // If this pair is barred, the next best is beside it.
      consider(rising[low], falling[high]);
      consider(rising[low + 1], falling[high]);
      consider(rising[low], falling[high + 1]);
      if (rising[low].skill + falling[high].skill < wanted) low++;
      else high++;
    }
  }
  return best.members;
}

/** Every group that these players can form, weakest first within each size. */
function groupsBySize<T extends Contender>(players: readonly T[]): Group<T>[][] {
  const groups: Group<T>[] = [{ members: [], skill: 0 }];
  for (const player of players) {
    groups.push(
      ...groups.map(({ members, skill }) => ({ members: [...members, player], skill: skill + player.skill.mu })),
    );
  }
  groups.sort((a, b) => a.skill - b.skill);
  return Array.from({ length: players.length + 1 }, (_, size) =>
    groups.filter(({ members }) => members.length === size),
  );
}
