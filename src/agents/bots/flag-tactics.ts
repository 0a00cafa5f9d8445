// What a flag player should do next, in metres and seconds.
import { CENTRE, depthAtHome, FIELD, TUNING } from "../../engine/flag/field.ts";
import { distanceToBox } from "../../engine/flag/geometry.ts";
import type { Runner } from "../../engine/flag/referee.ts";
import { RUNNING_FACTOR, STOP_DISTANCE } from "../../engine/flag/running.ts";
import type { Random } from "../../engine/random.ts";
import { opponentOf, RED, sideName } from "../../engine/team.ts";
import { bearing, DEGREE, distance, dot, minus, nearest, plus, polar, type Vector } from "../../engine/vector.ts";
import type { FlagPlayer, FlagScene } from "./flag-scene.ts";

interface Intent {
  goal: Vector;
  run: boolean;
}

/** The share of a team that stays at home while nobody has come over. */
const GUARD_SHARE = 0.7;
/** How far from his flag a guard waits. */
const POST_DISTANCE = 45;
/** From this close a guard goes for the tag, and no longer bars the way. */
const POUNCE_DISTANCE = 10;
/** A raider this near the flag leaves the prisoners for later. */
const TEMPTING_DISTANCE = 40;
const FORESIGHT_SECONDS = 0.7;
const STRIDE = RUNNING_FACTOR * TUNING.walkingSpeed * FORESIGHT_SECONDS;
/** The detour that he accepts to be one metre less near an enemy, or less far off the field. */
const DETOUR = 3;
const HEADINGS = Array.from({ length: 16 }, (_, step) => polar(1, step * 22.5 * DEGREE));

const isHome = ({ side, position }: Runner): boolean => depthAtHome(side, position) > 0;
const soon = ({ position, velocity }: Runner, seconds: number): Vector => plus(position, velocity, seconds);
const wayHome = ({ side, position }: Runner): Vector => ({
  x: CENTRE.x + (side === RED ? -STRIDE : STRIDE),
  y: position.y,
});

/** One look at the field. Team-mates reason alike, so they share out the jobs without a word. */
export class FlagTactics {
  readonly #self: FlagPlayer;
  readonly #flags: FlagScene["flags"];
  readonly #mates: FlagPlayer[];
  readonly #prisoners: FlagPlayer[];
  readonly #enemies: FlagPlayer[];
  readonly #intruders: FlagPlayer[];

  constructor(self: FlagPlayer, { flags, players }: FlagScene) {
    this.#self = self;
    this.#flags = flags;
    this.#mates = players.filter(({ side, isJailed }) => side === self.side && !isJailed);
    this.#prisoners = players.filter(({ side, isJailed }) => side === self.side && isJailed);
    this.#enemies = players.filter(({ side, isJailed }) => side !== self.side && !isJailed);
    this.#intruders = this.#enemies.filter((enemy) => !isHome(enemy));
  }

  /** `berth` is how far he likes to keep from enemies when he is in their half. */
  intent(berth: number, random: Random): Intent {
    const self = this.#self;
    if (self.isJailed) return { goal: CENTRE, run: false };
    const guards = this.#guards();
    const goal = guards.includes(self) ? this.#guard(guards) : this.#dodge(this.#raid(guards), berth, random);
    return { goal, run: this.#isSafeToRun(goal) };
  }

  #guards(): Runner[] {
    const wanted = Math.max(this.#intruders.length, Math.floor(this.#mates.length * GUARD_SHARE));
    return this.#mates
      .filter(isHome)
      .sort((a, b) => depthAtHome(b.side, b.position) - depthAtHome(a.side, a.position))
      .slice(0, wanted);
  }

  #guard(guards: Runner[]): Vector {
    const flag = this.#flags[sideName(this.#self.side)];
    const carrier = this.#enemies.find(({ hasFlag }) => hasFlag);
    if (carrier) return this.#bar(carrier, wayHome(carrier));
    const mark = this.#markAmong(guards, flag);
    if (mark) return this.#bar(mark, flag);
    return plus(flag, polar(POST_DISTANCE, bearing(flag, nearest(this.#enemies, flag)?.position ?? CENTRE)));
  }

  /** Each intruder, the most dangerous first, falls to the nearest guard who is still free. Spare guards double up. */
  #markAmong(guards: Runner[], flag: Vector): Runner | undefined {
    let free = guards;
    const byDanger = this.#intruders.toSorted((a, b) => distance(a.position, flag) - distance(b.position, flag));
    for (const intruder of byDanger) {
      const marker = nearest(free, intruder.position);
      if (marker === this.#self) return intruder;
      free = free.filter((guard) => guard !== marker);
    }
    return nearest(this.#intruders, this.#self.position);
  }

  /** Nobody is caught from behind, so a guard gets between the intruder and where he is going. */
  #bar(intruder: Runner, destination: Vector): Vector {
    const gap = distance(this.#self.position, intruder.position);
    const next = soon(intruder, Math.min(gap / STRIDE, 1) * FORESIGHT_SECONDS);
    if (gap < POUNCE_DISTANCE) return next;
    return plus(next, polar(Math.min(0.9 * gap, distance(next, destination)), bearing(next, destination)));
  }

  #raid(guards: Runner[]): Vector {
    const self = this.#self;
    const flag = this.#flags[sideName(opponentOf(self.side))];
    if (self.hasFlag) return wayHome(self);
    const prisoner = nearest(this.#prisoners, self.position);
    if (!prisoner) return flag;
    if (this.#mates.some(({ hasFlag }) => hasFlag)) return prisoner.position;
    const raiders = this.#mates.filter((mate) => !guards.includes(mate));
    const isRescuer = nearest(raiders, prisoner.position) === self && distance(self.position, flag) > TEMPTING_DISTANCE;
    return isRescuer ? prisoner.position : flag;
  }

  /** The best next stride. A little chance keeps him from pushing at a tree for ever, and from being easy to read. */
  #dodge(goal: Vector, berth: number, random: Random): Vector {
    const { position, side } = this.#self;
    if (distance(position, goal) < STRIDE / 2) return goal;
    const dangerAt = (spot: Vector): number =>
      this.#enemies.reduce(
        (sum, enemy) => sum + Math.max(berth - distance(spot, soon(enemy, FORESIGHT_SECONDS / 2)), 0),
        0,
      );
    const strides = HEADINGS.map((heading) => {
      const spot = plus(position, heading, STRIDE);
      const trouble = distanceToBox(FIELD, spot) + (depthAtHome(side, spot) < 0 ? dangerAt(spot) : 0);
      return { spot, cost: distance(spot, goal) + DETOUR * (trouble + random()) };
    });
    return strides.reduce((best, stride) => (stride.cost < best.cost ? stride : best)).spot;
  }

  #isSafeToRun(goal: Vector): boolean {
    const self = this.#self;
    return this.#enemies.every((enemy) => {
      const isBehind = dot(minus(goal, self.position), minus(enemy.position, self.position)) < 0;
      const gaps = [0, FORESIGHT_SECONDS / 2].map((seconds) => distance(soon(self, seconds), soon(enemy, seconds)));
      return isBehind || Math.min(...gaps) > STOP_DISTANCE + TUNING.playerRadius;
    });
  }
}
