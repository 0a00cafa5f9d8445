import { bearing, DEGREE, dot, minus, plus, polar, type Vector, wrapped } from "../engine/vector.ts";
import { LANDMARKS, LINE_NORMALS } from "./landmarks.ts";
import { type Equation, leastSquares } from "./least-squares.ts";
import type { Sighting } from "./message.ts";

/** The server rounds a landmark's direction to a degree, and its distance by 1% and then to 0.1 m. */
const ROUNDING = { direction: DEGREE, share: 0.01, metres: 0.1 };
/** How far a heading that no line confirms is trusted. */
const VAGUE_GAZE = 20 * DEGREE;

export interface Pose {
  readonly position: Vector;
  /** Where the head points. */
  readonly gaze: number;
}

interface Fix {
  readonly landmark: Vector;
  readonly seen: Sighting;
}

/** Where one look puts the player. What it leaves open is taken from the guess. */
export function locate(sightings: readonly Sighting[], guess: Pose): Pose {
  const fixes = sightings.flatMap((seen) => {
    const landmark = LANDMARKS.get(seen.name.join(" "));
    return landmark ? [{ landmark, seen }] : [];
  });
  const byLine = gazeByLine(sightings);
  const gaze = wrapped(byLine ?? gazeByLandmarks(fixes) ?? guess.gaze);
  if (fixes.length === 0) return { position: guess.position, gaze };
  const closest = fixes.reduce((a, b) => (b.seen.distance < a.seen.distance ? b : a));
  const position = minus(closest.landmark, offsetOf(closest.seen, gaze));
  return refined({ position, gaze }, fixes, byLine === undefined ? VAGUE_GAZE : ROUNDING.direction);
}

/** From outside the pitch he sees two lines, and it is the farther that he sees from its inner side. */
function gazeByLine(sightings: readonly Sighting[]): number | undefined {
  const [line] = sightings.filter(({ name }) => name[0] === "l").sort((a, b) => b.distance - a.distance);
  const normal = line && LINE_NORMALS.get(line.name.join(" "));
  return normal === undefined ? undefined : normal - line.direction + (line.direction < 0 ? -Math.PI : Math.PI) / 2;
}

/** Compares the way from the leftmost landmark to the rightmost as it looks and as it is. */
function gazeByLandmarks(fixes: readonly Fix[]): number | undefined {
  if (fixes.length < 2) return undefined;
  const sorted = fixes.toSorted((a, b) => a.seen.direction - b.seen.direction);
  const [left, right] = [sorted[0], sorted[sorted.length - 1]];
  return bearing(left.landmark, right.landmark) - bearing(offsetOf(left.seen, 0), offsetOf(right.seen, 0));
}

/** Shifts and turns a rough pose so that it best fits every distance and direction, each within its own rounding. */
function refined({ position, gaze }: Pose, fixes: readonly Fix[], gazeError: number): Pose {
  const equations = fixes.flatMap(({ landmark, seen }): Equation[] => {
    const along = polar(1, gaze + seen.direction);
    const across = { x: -along.y, y: along.x };
    const miss = minus(minus(landmark, position), offsetOf(seen, gaze));
    const error = (share: number): number => Math.hypot(share * seen.distance, ROUNDING.metres);
    return [
      { factors: [along.x, along.y, 0], value: dot(miss, along), error: error(ROUNDING.share) },
      { factors: [across.x, across.y, seen.distance], value: dot(miss, across), error: error(ROUNDING.direction) },
    ];
  });
  const [x, y, turn] = leastSquares([...equations, { factors: [0, 0, 1], value: 0, error: gazeError }]);
  return { position: plus(position, { x, y }), gaze: wrapped(gaze + turn) };
}

export const offsetOf = ({ distance, direction }: Sighting, gaze: number): Vector => polar(distance, gaze + direction);

/** Relative to the player's own; absent when the thing is too far away to tell. */
export function velocityOf({ distance, direction, change }: Sighting, gaze: number): Vector | undefined {
  const line = gaze + direction;
  return change && plus(polar(change.distance, line), polar(change.direction * distance, line + Math.PI / 2));
}
