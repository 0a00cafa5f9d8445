import { BLUE, RED } from "../team.ts";
import { CollisionFlags } from "./collision-flags.ts";
import { curvedByCotangent, curvedByDegrees } from "./curve.ts";
import { type HbsValue, parseHbs } from "./hbs-value.ts";
import {
  type Background,
  type ClientSettings,
  DEFAULT_BALL,
  DEFAULT_DISC,
  DEFAULT_PLAYER_PHYSICS,
  DEFAULT_SURFACE,
  type DiscProperties,
  type Goal,
  GRASS_COLOR,
  type Joint,
  lengthOf,
  type Plane,
  type PlayerPhysics,
  type Point,
  type Segment,
  type Stadium,
  type Surface,
  type Vertex,
} from "./stadium.ts";

/** The game sends each list's length in one byte. */
const MAX_ENTRIES = 255;
/** For the lists whose length the host forgets to check. */
const MAX_UNCHECKED_ENTRIES = 10_000;

/** Reads the text of an `.hbs` file. Throws a `StadiumError`, naming the place and the cause, where the host would refuse. */
export function parseStadium(text: string): Stadium {
  const file = parseHbs(text);
  const entries = (key: string, limit = MAX_ENTRIES): HbsValue[] => readEntries(file, key, limit);
  const ball = readBall(file.field("ballPhysics"));
  const discs = [...ball, ...entries("discs", MAX_ENTRIES - ball.length).map((disc) => readDisc(disc, DEFAULT_DISC))];
  if (discs.length === 0) file.field("ballPhysics").refuse('is "disc0", but there are no discs');
  const vertexes = entries("vertexes").map(readVertex);
  return {
    name: file.field("name").text(),
    width: file.field("width").number(),
    height: file.field("height").number(),
    spawnDistance: file.field("spawnDistance").number(200),
    kickOffReset: file.field("kickOffReset").is("full") ? "full" : "partial",
    bg: readBackground(file.field("bg")),
    vertexes,
    segments: entries("segments").map((segment) => readSegment(segment, vertexes)),
    planes: entries("planes").map(readPlane),
    goals: entries("goals").map(readGoal),
    discs,
    joints: entries("joints", MAX_UNCHECKED_ENTRIES).flatMap((joint) => readJoint(joint, discs) ?? []),
    redSpawnPoints: entries("redSpawnPoints", MAX_UNCHECKED_ENTRIES).map((point) => readPoint(point, 0)),
    blueSpawnPoints: entries("blueSpawnPoints", MAX_UNCHECKED_ENTRIES).map((point) => readPoint(point, 0)),
    playerPhysics: readPlayerPhysics(file.field("playerPhysics")),
    client: readClientSettings(file),
  };
}

function readEntries(file: HbsValue, key: string, limit: number): HbsValue[] {
  const entries = file.field(key).items();
  if (entries.length > limit) file.field(key).refuse(`has ${entries.length} entries; the limit is ${limit}`);
  return entries.map((entry) => entry.withTraitFrom(file.field("traits")));
}

function readClientSettings(file: HbsValue): ClientSettings {
  return {
    maxViewWidth: file.field("maxViewWidth").number(0),
    cameraFollow: file.field("cameraFollow").is("player") ? "player" : "ball",
    canBeStored: file.field("canBeStored").boolean(true),
  };
}

function readBackground(bg: HbsValue): Background {
  const type = bg.field("type").raw;
  return {
    type: type === "grass" || type === "hockey" ? type : "none",
    width: bg.field("width").number(0),
    height: bg.field("height").number(0),
    kickOffRadius: readRadius(bg.field("kickOffRadius"), 0),
    cornerRadius: readRadius(bg.field("cornerRadius"), 0),
    goalLine: bg.field("goalLine").number(0),
    color: bg.field("color").color(GRASS_COLOR),
  };
}

function readRadius(value: HbsValue, fallback: number): number {
  const radius = value.number(fallback);
  return radius < 0 ? value.refuse(`must not be negative, but is ${radius}`) : radius;
}

function readPoint(pair: HbsValue, fallback?: number): Point {
  return { x: pair.field(0).number(fallback), y: pair.field(1).number(fallback) };
}

function readUncheckedPoint(pair: HbsValue): Point {
  return pair.isMissing ? { x: 0, y: 0 } : { x: pair.field(0).asNumber(), y: pair.field(1).asNumber() };
}

function readSurface(entry: HbsValue): Surface {
  return {
    bCoef: entry.field("bCoef").number(DEFAULT_SURFACE.bCoef),
    cMask: entry.field("cMask").flags(DEFAULT_SURFACE.cMask),
    cGroup: entry.field("cGroup").flags(DEFAULT_SURFACE.cGroup),
  };
}

function readVertex(entry: HbsValue): Vertex {
  return { x: entry.field("x").number(), y: entry.field("y").number(), ...readSurface(entry) };
}

function readSegment(entry: HbsValue, vertexes: readonly Vertex[]): Segment {
  const readEnd = (key: string): Point => {
    const { x, y } = vertexes[entry.field(key).indexInto(vertexes, "vertexes")];
    return { x, y };
  };
  const straight = {
    from: readEnd("v0"),
    to: readEnd("v1"),
    arc: null,
    bias: entry.field("bias").number(0),
    vis: entry.field("vis").boolean(true),
    color: entry.field("color").color(0),
    ...readSurface(entry),
  };
  const curveF = entry.field("curveF");
  if (!curveF.isMissing) return curvedByCotangent(straight, curveF.number());
  return curvedByDegrees(straight, entry.field("curve").number(0));
}

function readPlane(entry: HbsValue): Plane {
  const { x, y } = readPoint(entry.field("normal").list(), 0);
  const length = lengthOf(x, y);
  return { normal: { x: x / length, y: y / length }, dist: entry.field("dist").number(), ...readSurface(entry) };
}

function readGoal(entry: HbsValue): Goal {
  const team = entry.field("team");
  if (team.raw !== "red" && team.raw !== "blue") team.refuse('must be "red" or "blue"');
  return {
    p0: readUncheckedPoint(entry.field("p0").list()),
    p1: readUncheckedPoint(entry.field("p1").list()),
    team: team.raw === "red" ? RED : BLUE,
  };
}

function readBall(physics: HbsValue): DiscProperties[] {
  if (physics.is("disc0")) return [];
  if (physics.isMissing) return [DEFAULT_BALL];
  const ball = readDisc(physics, DEFAULT_BALL);
  return [{ ...ball, cGroup: ball.cGroup | CollisionFlags.kick | CollisionFlags.score }];
}

function readDisc(entry: HbsValue, defaults: DiscProperties): DiscProperties {
  const speed = readUncheckedPoint(entry.field("speed"));
  const gravity = readUncheckedPoint(entry.field("gravity"));
  return {
    ...readUncheckedPoint(entry.field("pos")),
    xspeed: speed.x,
    yspeed: speed.y,
    xgravity: gravity.x,
    ygravity: gravity.y,
    radius: entry.field("radius").number(defaults.radius),
    bCoeff: entry.field("bCoef").number(defaults.bCoeff),
    invMass: entry.field("invMass").number(defaults.invMass),
    damping: entry.field("damping").number(defaults.damping),
    color: entry.field("color").color(defaults.color),
    cMask: entry.field("cMask").flags(defaults.cMask),
    cGroup: entry.field("cGroup").flags(defaults.cGroup),
  };
}

/** Null for a joint that lacks an end, which the host accepts and then ignores. */
function readJoint(entry: HbsValue, discs: readonly DiscProperties[]): Joint | null {
  const [d0, d1] = [entry.field("d0"), entry.field("d1")].map((end) =>
    end.isMissing ? null : end.indexInto(discs, "discs"),
  );
  const range = readLengthRange(entry.field("length"));
  const strength = readStrength(entry.field("strength"));
  const color = entry.field("color").color(0);
  if (d0 === null || d1 === null) return null;
  const apart = lengthOf(discs[d0].x - discs[d1].x, discs[d0].y - discs[d1].y);
  const [minLength, maxLength] = range ?? [apart, apart];
  return { d0, d1, minLength, maxLength, strength, color };
}

function readLengthRange(length: HbsValue): [number, number] | null {
  if (length.isMissing) return null;
  if (!Array.isArray(length.raw)) return [length.number(), length.number()];
  return [length.field(0).number(), length.field(1).number()];
}

function readStrength(value: HbsValue): Joint["strength"] {
  const strength = value.is("rigid") ? Infinity : value.number(Infinity);
  return Number.isFinite(strength) ? strength : "rigid";
}

function readPlayerPhysics(physics: HbsValue): PlayerPhysics {
  const defaults = DEFAULT_PLAYER_PHYSICS;
  if (physics.isMissing) return defaults;
  const gravity = physics.field("gravity");
  return {
    radius: readRadius(physics.field("radius"), defaults.radius),
    bCoef: physics.field("bCoef").number(defaults.bCoef),
    invMass: physics.field("invMass").number(defaults.invMass),
    damping: physics.field("damping").number(defaults.damping),
    gravity: gravity.isMissing ? defaults.gravity : readPoint(gravity),
    cGroup: physics.field("cGroup").flags(defaults.cGroup),
    acceleration: physics.field("acceleration").number(defaults.acceleration),
    kickingAcceleration: physics.field("kickingAcceleration").number(defaults.kickingAcceleration),
    kickingDamping: physics.field("kickingDamping").number(defaults.kickingDamping),
    kickStrength: physics.field("kickStrength").number(defaults.kickStrength),
    kickback: physics.field("kickback").number(defaults.kickback),
  };
}
