import type { Runner } from "../../engine/flag/referee.ts";
import {
  BACKSTAGE,
  FLAG_HEIGHT,
  FlagDisc,
  isLockedUp,
  type PlayerDisc,
  runnerOf,
  toMetres,
} from "../../engine/flag/stadium.ts";
import { type BySide, opponentOf, SIDES, type Side } from "../../engine/team.ts";
import { nearest, type Vector } from "../../engine/vector.ts";

/** The flag stadium as any player's screen shows it, in the stadium's units. */
export interface FlagSnapshot {
  players: readonly PlayerDisc[];
  /** The place of one of the stadium's own discs. */
  disc(index: number): Vector;
}

export interface FlagPlayer extends Runner {
  isJailed: boolean;
  hasFlag: boolean;
}

/** What a bot makes of it, in metres. */
export interface FlagScene {
  flags: BySide<Vector>;
  players: FlagPlayer[];
}

const isBackstage = ({ y }: Vector): boolean => y === BACKSTAGE.y;

/** Null until the flags are out. */
export function sceneOf({ players, disc }: FlagSnapshot): FlagScene | null {
  const flags = SIDES.map((side) => disc(FlagDisc.flagOf(side)));
  if (flags.some(isBackstage)) return null;
  const carrierOf = (flag: Side): number | undefined => {
    if (!isBackstage(disc(FlagDisc.guardOf(flag)))) return undefined;
    const { x, y } = disc(FlagDisc.flagOf(flag));
    const raiders = players.filter(({ side }) => side === opponentOf(flag)).map(runnerOf);
    return nearest(raiders, toMetres({ x, y: y + FLAG_HEIGHT }))?.id;
  };
  const carriers = SIDES.map(carrierOf);
  const [red, blue] = flags.map(toMetres);
  return {
    flags: { red, blue },
    players: players.map((player) => {
      const { id, side, position, velocity } = runnerOf(player);
      return { id, side, position, velocity, isJailed: isLockedUp(player), hasFlag: carriers.includes(id) };
    }),
  };
}
