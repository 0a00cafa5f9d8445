import JSON5 from "json5";
import { sideName } from "../team.ts";
import { CollisionFlags, type Masks } from "./collision-flags.ts";
import { type Color, type DiscProperties, isSamePoint, type Point, type Stadium, TRANSPARENT } from "./stadium.ts";

/** The `.hbs` text of a stadium, for one that has none: a default one, or one that was read from a recording. */
export function makeStadium(stadium: Stadium): string {
  const { name, width, height, spawnDistance, kickOffReset, bg, playerPhysics, client } = stadium;
  const vertexes = [...stadium.vertexes];

  /** A default stadium's walls may end where there is no corner to meet. */
  function vertexAt(end: Point): number {
    const place = vertexes.findIndex((vertex) => isSamePoint(vertex, end));
    return place >= 0 ? place : vertexes.push({ ...end, bCoef: 1, cMask: 0, cGroup: 0 }) - 1;
  }

  const segments = stadium.segments.map(({ from, to, arc, color, ...rest }) => ({
    ...withFlagNames(rest),
    v0: vertexAt(from),
    v1: vertexAt(to),
    curveF: arc?.curveF,
    color: colorText(color),
  }));
  return JSON5.stringify({
    ...{ name, width, height, spawnDistance, kickOffReset, ...client },
    bg: { ...bg, color: colorText(bg.color) },
    playerPhysics: { ...playerPhysics, gravity: pair(playerPhysics.gravity), cGroup: flagNames(playerPhysics.cGroup) },
    ballPhysics: "disc0",
    vertexes: vertexes.map(withFlagNames),
    segments,
    planes: stadium.planes.map((plane) => ({ ...withFlagNames(plane), normal: pair(plane.normal) })),
    goals: stadium.goals.map(({ p0, p1, team }) => ({ p0: pair(p0), p1: pair(p1), team: sideName(team) })),
    discs: stadium.discs.map(makeDisc),
    // A file cannot join a disc to a player's, as a recording can.
    joints: stadium.joints
      .filter(({ d0, d1 }) => Math.max(d0, d1) < stadium.discs.length)
      .map(({ minLength, maxLength, color, ...rest }) => ({
        ...rest,
        length: [minLength, maxLength],
        color: colorText(color),
      })),
    redSpawnPoints: stadium.redSpawnPoints.map(pair),
    blueSpawnPoints: stadium.blueSpawnPoints.map(pair),
  });
}

const makeDisc = ({ x, y, xspeed, yspeed, xgravity, ygravity, bCoeff, color, ...rest }: DiscProperties): object => ({
  ...withFlagNames(rest),
  pos: [x, y],
  speed: [xspeed, yspeed],
  gravity: [xgravity, ygravity],
  bCoef: bCoeff,
  color: colorText(color),
});

const pair = ({ x, y }: Point): number[] => [x, y];

const colorText = (color: Color): string =>
  color === TRANSPARENT ? "transparent" : (color >>> 0).toString(16).padStart(6, "0");

const flagNames = (mask: number): string[] =>
  Object.entries(CollisionFlags).flatMap(([name, flag]) => ((mask & flag) === flag ? name : []));

const withFlagNames = (part: Masks): object => ({
  ...part,
  cMask: flagNames(part.cMask),
  cGroup: flagNames(part.cGroup),
});
