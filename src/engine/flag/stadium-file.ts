import { TICKS_PER_SECOND } from "../football/scoreboard.ts";
import { BLUE, RED, SIDES, type Side, sideName } from "../team.ts";
import type { Vector } from "../vector.ts";
import { CENTRE, FIELD, jailOf, MOST_A_SIDE, startOf, TREES, TUNING } from "./field.ts";
import { RUNNING_FACTOR } from "./running.ts";
import { BACKSTAGE, FLAG_STADIUM_NAME, FlagDisc, goalLineFor, PRISONER, toUnits, UNITS_A_METRE } from "./stadium.ts";

const HALF = { width: CENTRE.x * UNITS_A_METRE, height: CENTRE.y * UNITS_A_METRE };
const COLORS = { red: "E56E56", blue: "5689E5", tree: "2F5B2A" };
/** Brighter than the players, who are hardly bigger. */
const FLAG_COLORS = { red: "FF1010", blue: "1040FF" };

/** The text of the `.hbs` file. */
export function flagStadiumText(): string {
  const walls = [...SIDES.flatMap(jailWalls), kickOffBarrier()];
  return JSON.stringify({
    name: FLAG_STADIUM_NAME,
    width: HALF.width + 40,
    height: HALF.height + 40,
    bg: { type: "grass", ...HALF },
    cameraFollow: "player",
    canBeStored: false,
    kickOffReset: "full",
    ballPhysics: "disc0",
    playerPhysics: playerPhysics(),
    discs: discs(),
    vertexes: walls.flatMap(({ ends }) => ends.map((end) => ({ ...toUnits(end), cMask: [] }))),
    segments: walls.map(({ ends: _, ...wall }, index) => ({ v0: 2 * index, v1: 2 * index + 1, bCoef: 0, ...wall })),
    planes: [-1, 1].flatMap((sign) => [
      { normal: [sign, 0], dist: -HALF.width },
      { normal: [0, sign], dist: -HALF.height },
    ]),
    goals: [goalOf("blue", goalLineFor(RED)), goalOf("red", goalLineFor(BLUE))],
    redSpawnPoints: spawnPoints(RED),
    blueSpawnPoints: spawnPoints(BLUE),
  });
}

const pairOf = ({ x, y }: Vector): number[] => [x, y];

function playerPhysics(): object {
  const { damping, walkingSpeed, playerRadius } = TUNING;
  const acceleration = ((walkingSpeed * UNITS_A_METRE) / TICKS_PER_SECOND) * (1 - damping);
  return {
    radius: playerRadius * UNITS_A_METRE,
    bCoef: 0,
    damping,
    acceleration,
    kickingDamping: damping,
    kickingAcceleration: RUNNING_FACTOR * acceleration,
    kickStrength: 0,
  };
}

/** In the order of `FlagDisc`. */
function discs(): object[] {
  const hidden = { pos: pairOf(BACKSTAGE), radius: 0, color: "transparent", invMass: 0, cMask: [], cGroup: [] };
  return [
    { ...hidden, pos: [0, 0] },
    { ...hidden, cGroup: ["score"] },
    ...SIDES.map((side) => ({
      ...hidden,
      radius: TUNING.guardRadius * UNITS_A_METRE,
      cGroup: ["wall"],
      cMask: [sideName(side)],
    })),
    ...FlagDisc.brakes.map(() => ({ ...hidden, cGroup: ["kick"] })),
    ...TREES.map(treeDisc),
    ...SIDES.map((side) => ({
      ...hidden,
      radius: 1.2 * UNITS_A_METRE,
      color: FLAG_COLORS[sideName(side)],
      damping: 1,
    })),
  ];
}

function treeDisc(tree: Vector): object {
  const radius = TUNING.treeRadius * UNITS_A_METRE;
  return { pos: pairOf(toUnits(tree)), radius, color: COLORS.tree, invMass: 0, cGroup: ["wall"] };
}

interface Wall {
  ends: [Vector, Vector];
  cMask: string[];
  cGroup?: string[];
  color?: string;
  vis?: boolean;
}

function jailWalls(side: Side): Wall[] {
  const { left, right, bottom, top } = jailOf(side);
  const x = side === RED ? right : left;
  const roof: Wall["ends"] = [
    { x: left, y: top },
    { x: right, y: top },
  ];
  const front: Wall["ends"] = [
    { x, y: bottom },
    { x, y: top },
  ];
  return [roof, front].map((ends) => ({ ends, cMask: [PRISONER], color: COLORS[sideName(side)] }));
}

/** Keeps both teams at home while the flags are being placed. */
function kickOffBarrier(): Wall {
  const ends: Wall["ends"] = [
    { x: CENTRE.x, y: FIELD.bottom },
    { x: CENTRE.x, y: FIELD.top },
  ];
  return { ends, cMask: ["red", "blue"], cGroup: ["redKO", "blueKO"], vis: false };
}

const goalOf = (team: string, x: number): object => ({ team, p0: [x, BACKSTAGE.y - 10], p1: [x, BACKSTAGE.y + 10] });

const spawnPoints = (side: Side): number[][] =>
  Array.from({ length: MOST_A_SIDE }, (_, seat) => pairOf(toUnits(startOf(side, seat))));
