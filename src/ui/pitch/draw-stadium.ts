import {
  type Background,
  type Color,
  GRASS_COLOR,
  type Point,
  type Segment,
  TRANSPARENT,
} from "../../engine/stadium/stadium.ts";
import { bearing } from "../../engine/vector.ts";
import { cssColor, type Scene } from "./scene.ts";

export type Pen = CanvasRenderingContext2D;

const LINE_WIDTH = 3;
const STRIPES_A_HALF = 6;
const GUESS_OPACITY = 0.4;
const Paint = { lawn: "#3f7a4b", rink: "#4a525c", line: "#d9f0d2", stripe: "#ffffff0d", outline: "#0b0f13" };

/** Our lawn is darker than the game's, so that it sits well on a dark page. */
export function groundColor({ type, color }: Background): string {
  if (type === "hockey" || isTransparent(color)) return Paint.rink;
  return color === GRASS_COLOR ? Paint.lawn : cssColor(color);
}

/** Everything but the ball and the players, which nothing may hide. */
export function drawStadium(pen: Pen, { stadium, discs }: Scene): void {
  pen.lineWidth = LINE_WIDTH;
  if (stadium.bg.type !== "none") drawMarkings(pen, stadium.bg);
  for (const segment of stadium.segments) if (segment.vis) drawSegment(pen, segment);
  for (const { d0, d1, color } of stadium.joints) {
    const [from, to] = [discs[d0], discs[d1]];
    if (from && to) drawSegment(pen, { from, to, color, arc: null });
  }
  for (const disc of discs.slice(1)) drawDisc(pen, disc);
}

function drawMarkings(pen: Pen, { type, width, height, cornerRadius, kickOffRadius, goalLine }: Background): void {
  pen.save();
  pen.beginPath();
  pen.roundRect(-width, -height, 2 * width, 2 * height, Math.max(0, cornerRadius));
  pen.strokeStyle = Paint.line;
  pen.stroke();
  if (cornerRadius > 0) pen.clip();
  pen.fillStyle = Paint.stripe;
  for (let stripe = -STRIPES_A_HALF; type === "grass" && stripe < STRIPES_A_HALF; stripe += 2) {
    pen.fillRect((stripe * width) / STRIPES_A_HALF, -height, width / STRIPES_A_HALF, 2 * height);
  }
  pen.beginPath();
  pen.arc(0, 0, Math.abs(kickOffRadius), 0, 2 * Math.PI);
  for (const x of type === "hockey" ? [0, goalLine - width, width - goalLine] : [0]) {
    pen.moveTo(x, -height);
    pen.lineTo(x, height);
  }
  pen.stroke();
  pen.restore();
}

function drawSegment(pen: Pen, { from, to, arc, color }: Pick<Segment, "from" | "to" | "arc" | "color">): void {
  if (isTransparent(color)) return;
  pen.beginPath();
  if (arc) pen.arc(arc.center.x, arc.center.y, arc.radius, bearing(arc.center, from), bearing(arc.center, to));
  else for (const { x, y } of [from, to]) pen.lineTo(x, y);
  pen.strokeStyle = cssColor(color);
  pen.stroke();
}

/** The game keeps a colour in 32 bits, so "FFFFFFFF" is the same as "transparent". */
const isTransparent = (color: Color): boolean => (color | 0) === TRANSPARENT;

export function drawDisc(pen: Pen, disc: Scene["discs"][number]): void {
  if (!(disc.radius > 0)) return;
  traceDisc(pen, disc, disc.radius, disc.isGuess);
  pen.fillStyle = cssColor(disc.color);
  if (!isTransparent(disc.color)) pen.fill();
  outline(pen);
}

export function traceDisc(pen: Pen, { x, y }: Point, radius: number, isGuess = false): void {
  pen.globalAlpha = isGuess ? GUESS_OPACITY : 1;
  pen.beginPath();
  pen.arc(x, y, Math.abs(radius), 0, 2 * Math.PI);
}

export function outline(pen: Pen, color = Paint.outline, width = 2): void {
  pen.lineWidth = width;
  pen.strokeStyle = color;
  pen.stroke();
}
