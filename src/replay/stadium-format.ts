// A stadium as a recording holds it: a default one by its number, any other whole.
import { curvedByCotangent } from "../engine/stadium/curve.ts";
import { DEFAULT_STADIUM_NAMES, defaultStadium, isDefaultStadium } from "../engine/stadium/default-stadiums.ts";
import type {
  Background,
  ClientSettings,
  DiscProperties,
  Goal,
  Joint,
  Plane,
  PlayerPhysics,
  Point,
  Segment,
  Stadium,
  Surface,
  Vertex,
} from "../engine/stadium/stadium.ts";
import { isSamePoint } from "../engine/stadium/stadium.ts";
import { BLUE, RED, type Side } from "../engine/team.ts";
import { type Codec, damaged, f64, flag, i32, listOf, mapped, name, oneOf, record, u8, u16 } from "./bytes.ts";

const CUSTOM = 255;
/** The bits that say which of a segment's optional fields follow, and whether it is drawn. */
const Has = { bias: 1, curve: 2, color: 4, vis: 8 };

export const side: Codec<Side> = mapped(u8, (team) => (team === BLUE ? BLUE : RED), Number);

export const disc = record<DiscProperties>({
  x: f64,
  y: f64,
  xspeed: f64,
  yspeed: f64,
  xgravity: f64,
  ygravity: f64,
  radius: f64,
  bCoeff: f64,
  invMass: f64,
  damping: f64,
  color: i32,
  cMask: i32,
  cGroup: i32,
});

const point = record<Point>({ x: f64, y: f64 });
const SURFACE = { bCoef: f64, cMask: i32, cGroup: i32 };
const surface = record<Surface>(SURFACE);

const head = record({
  name,
  bg: record<Background>({
    type: oneOf(i32, ["none", "grass", "hockey"]),
    width: f64,
    height: f64,
    kickOffRadius: f64,
    cornerRadius: f64,
    goalLine: f64,
    color: i32,
  }),
  width: f64,
  height: f64,
  spawnDistance: f64,
  playerPhysics: record<PlayerPhysics>({
    bCoef: f64,
    invMass: f64,
    damping: f64,
    acceleration: f64,
    kickingAcceleration: f64,
    kickingDamping: f64,
    kickStrength: f64,
    gravity: point,
    cGroup: i32,
    radius: f64,
    kickback: f64,
  }),
  client: record<ClientSettings>({ maxViewWidth: u16, cameraFollow: oneOf(u8, ["ball", "player"]), canBeStored: flag }),
  kickOffReset: oneOf(u8, ["partial", "full"]),
  vertexes: listOf(record<Vertex>({ x: f64, y: f64, ...SURFACE })),
});

const strength = mapped<number, Joint["strength"]>(
  f64,
  (value) => (Number.isFinite(value) ? value : "rigid"),
  (value) => (value === "rigid" ? Infinity : value),
);

const tail = record({
  planes: listOf(record<Plane>({ normal: point, dist: f64, ...SURFACE })),
  goals: listOf(record<Goal>({ p0: point, p1: point, team: side })),
  discs: listOf(disc),
  joints: listOf(record<Joint>({ d0: u8, d1: u8, minLength: f64, maxLength: f64, strength, color: i32 })),
  redSpawnPoints: listOf(point),
  blueSpawnPoints: listOf(point),
});

const segmentAmong = (vertexes: readonly Vertex[]): Codec<Segment> => ({
  read(reader) {
    const has = reader.u8();
    const [from, to] = [vertexes[reader.u8()], vertexes[reader.u8()]];
    if (!from || !to) throw damaged("a wall of its stadium has no end");
    const bias = has & Has.bias ? f64.read(reader) : 0;
    const curveF = has & Has.curve ? f64.read(reader) : Infinity;
    const color = has & Has.color ? i32.read(reader) : 0;
    const { bCoef, cMask, cGroup } = surface.read(reader);
    const ends = { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } };
    const vis = (has & Has.vis) !== 0;
    return curvedByCotangent({ ...ends, arc: null, bias, vis, color, bCoef, cMask, cGroup }, curveF);
  },
  write(writer, segment) {
    const { from, to, bias, arc, color, vis } = segment;
    writer.u8((bias ? Has.bias : 0) | (arc ? Has.curve : 0) | (color ? Has.color : 0) | (vis ? Has.vis : 0));
    for (const end of [from, to]) writer.u8(vertexes.findIndex((vertex) => isSamePoint(vertex, end)));
    if (bias) f64.write(writer, bias);
    if (arc) f64.write(writer, arc.curveF);
    if (color) i32.write(writer, color);
    surface.write(writer, segment);
  },
});

export const stadium: Codec<Stadium> = {
  read(reader) {
    const number = reader.u8();
    if (number !== CUSTOM) {
      if (number >= DEFAULT_STADIUM_NAMES.length) throw damaged(`there is no default stadium ${number}`);
      return defaultStadium(DEFAULT_STADIUM_NAMES[number]);
    }
    const start = head.read(reader);
    const segments = listOf(segmentAmong(start.vertexes)).read(reader);
    const rest = tail.read(reader);
    if (rest.discs.length === 0) throw damaged("its stadium has no ball");
    return { ...start, segments, ...rest };
  },
  write(writer, value) {
    const isDefault = isDefaultStadium(value);
    writer.u8(isDefault ? DEFAULT_STADIUM_NAMES.indexOf(value.name) : CUSTOM);
    if (isDefault) return;
    head.write(writer, value);
    listOf(segmentAmong(value.vertexes)).write(writer, value.segments);
    tail.write(writer, value);
  },
};
