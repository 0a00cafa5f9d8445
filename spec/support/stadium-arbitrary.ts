// Stadium files for fast-check: small and crowded, so that everything in them gets hit.
import fc from "fast-check";
import { CollisionFlags } from "../../src/engine/index.ts";

/** Uniform, as `fc.double` is not, and often round, so that discs meet walls and each other exactly. */
const between = (min, max) =>
  fc.oneof(
    fc.noBias(fc.integer({ min: 0, max: 9973 })).map((step) => min + ((max - min) * step) / 9973),
    fc.noBias(fc.integer({ min: 0, max: 20 })).map((step) => min + ((max - min) * step) / 20),
  );
const mostly = (usual, ...odd) => fc.oneof({ weight: 9, arbitrary: usual }, fc.constantFrom(...odd));
const pair = (size) => fc.tuple(between(-size, size), between(-size, size));
const some = (model, requiredKeys = []) => fc.record(model, { requiredKeys, noNullPrototype: true });
const list = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: "max" });

const flags = fc.subarray(Object.keys(CollisionFlags));
const masks = { cMask: flags, cGroup: flags };
const surface = { bCoef: between(-0.5, 1.5), ...masks, trait: fc.constantFrom("soft", "unknown") };

const disc = some(
  {
    pos: pair(200),
    speed: pair(8),
    gravity: pair(0.1),
    radius: mostly(between(1, 30), 0, -8, 90),
    invMass: mostly(between(0.1, 3), 0, 0, 1e-300, -0.01),
    damping: mostly(between(0.9, 1), 0, 1.02),
    color: fc.constantFrom("ff0000", "transparent", [1, 2, 3]),
    ...surface,
  },
  ["pos"],
);

const segment = (vertexCount) =>
  some(
    {
      v0: fc.nat(vertexCount - 1),
      v1: fc.nat(vertexCount - 1),
      curve: mostly(between(-360, 360), 9.99, 10, 180, -180, 340),
      curveF: fc.oneof(fc.constant(null), mostly(between(-5, 5), 0, 1e9, -1e3, 1e17, Infinity)),
      bias: mostly(between(-40, 40), 0, 500),
      ...surface,
    },
    ["v0", "v1"],
  );

const joint = (discCount) =>
  some(
    {
      d0: fc.nat(discCount - 1),
      d1: fc.nat(discCount - 1),
      length: fc.oneof(between(0, 150), fc.tuple(between(0, 100), between(0, 250))),
      strength: fc.oneof(fc.constant("rigid"), between(0, 0.02)),
    },
    ["d0", "d1"],
  );

const playerPhysics = some({
  radius: between(0, 30),
  bCoef: between(0, 1.2),
  invMass: between(0.1, 2),
  damping: between(0.9, 1),
  acceleration: between(0, 0.6),
  kickingAcceleration: between(0, 0.6),
  kickingDamping: between(0.9, 1),
  kickStrength: between(-2, 40),
  kickback: between(-1, 4),
  gravity: pair(0.05),
  cGroup: flags,
});

const slantedPlane = some({ normal: pair(1), dist: between(-260, -120), ...surface }, ["normal", "dist"]);
const BOX = [0, 1, 2, 3].map((side) => ({ normal: [[1, 0, -1, 0][side], [0, 1, 0, -1][side]], dist: -250 }));

export const stadiumFile = fc
  .tuple(fc.integer({ min: 2, max: 14 }), fc.integer({ min: 1, max: 7 }))
  .chain(([vertexCount, discCount]) =>
    fc.record(
      {
        name: fc.constant("Generated"),
        width: fc.constant(240),
        height: fc.constant(240),
        bg: fc.constant({}),
        traits: some({ soft: some({ bCoef: between(0, 0.5), bias: between(-9, 9), radius: between(2, 9), ...masks }) }),
        spawnDistance: fc.option(between(20, 200)),
        kickOffReset: fc.constantFrom("partial", "full"),
        ballPhysics: fc.option(fc.oneof(disc, fc.constant("disc0")), { freq: 3 }),
        playerPhysics: fc.option(playerPhysics),
        vertexes: list(
          some({ x: between(-250, 250), y: between(-250, 250), ...surface }, ["x", "y"]),
          vertexCount,
          vertexCount,
        ),
        segments: list(segment(vertexCount), 0, 12),
        planes: list(slantedPlane, 0, 3).map((planes) => [...planes, ...BOX]),
        goals: list(fc.record({ p0: pair(250), p1: pair(250), team: fc.constantFrom("red", "blue") }), 0, 3),
        discs: list(disc, discCount, discCount),
        joints: list(joint(discCount), 0, 4),
        redSpawnPoints: list(pair(200), 0, 2),
        blueSpawnPoints: list(pair(200), 0, 2),
      },
      { noNullPrototype: true },
    ),
  );

/** Changes for `setDiscProperties`. */
export const discChanges = some({
  x: between(-240, 240),
  y: between(-240, 240),
  xspeed: between(-70, 70),
  yspeed: between(-70, 70),
  xgravity: between(-0.2, 0.2),
  ygravity: between(-0.2, 0.2),
  radius: between(-5, 70),
  bCoeff: between(0, 1.5),
  invMass: mostly(between(0.1, 3), 0),
  damping: between(0.8, 1),
  cMask: fc.noBias(fc.integer()),
  cGroup: fc.noBias(fc.integer()),
});
