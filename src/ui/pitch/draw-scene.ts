import { FLAG_STADIUM_NAME, FlagDisc } from "../../engine/flag/stadium.ts";
import { extentOf } from "../../engine/stadium/stadium.ts";
import { SIDES } from "../../engine/team.ts";
import { clamp, DEGREE } from "../../engine/vector.ts";
import { type Camera, closeView, onScreen, type Viewport, wholeView } from "./camera.ts";
import { drawDisc, drawStadium, groundColor, outline, type Pen, traceDisc } from "./draw-stadium.ts";
import { type Cone, cssColor, type Figure, type Scene } from "./scene.ts";

const NAME_PIXELS = 11;
/** A player's least radius in pixels, however far out the camera is. It grows with the canvas. */
const LEAST_RADIUS = { share: 0.01, from: 5, to: 9 };
const LEAST_MARKED_RADIUS = 7;
const MAP = { share: 0.22, margin: 8, dotPixels: 3 };
/** From the foot of its pole. */
const PENNANT = [
  [0, 0],
  [0, 2.4],
  [1.7, 1.7],
  [0, 1],
];
const CONE_LENGTH = 4000;
/** Sets a dark disc off from a dark ground. */
const HALO = "#ffffff70";

/** Fills the canvas. Returns the camera that it used, by which the mouse is placed on the pitch. */
export function drawScene(pen: Pen, scene: Scene): Camera {
  const viewport = { x: 0, y: 0, width: pen.canvas.clientWidth, height: pen.canvas.clientHeight };
  const close = closeView(scene, viewport);
  const camera = close ?? wholeView(scene.stadium, viewport);
  pen.save();
  drawGround(pen, scene, camera);
  if (close) drawMap(pen, scene, viewport);
  drawFigures(pen, scene.figures, camera);
  drawBall(pen, scene, camera, leastRadiusIn(viewport) / 2);
  drawFlags(pen, scene, camera, leastRadiusIn(viewport));
  pen.restore();
  return camera;
}

const leastRadiusIn = ({ width }: Viewport): number =>
  clamp(LEAST_RADIUS.share * width, LEAST_RADIUS.from, LEAST_RADIUS.to);

export function drawFigures(pen: Pen, figures: readonly Figure[], camera: Camera): void {
  const shown = figures.map((figure) => onScreen(camera, figure, leastRadiusIn(camera.viewport)));
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  writeNames(pen, shown, camera.viewport);
  for (const figure of shown) drawFigure(pen, figure);
}

function drawGround(pen: Pen, scene: Scene, { viewport, centre, scale }: Camera): void {
  const { x, y, width, height } = viewport;
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  pen.fillStyle = groundColor(scene.stadium.bg);
  pen.fillRect(x, y, width, height);
  pen.translate(x + width / 2, y + height / 2);
  pen.scale(scale, scale);
  pen.translate(-centre.x, -centre.y);
  drawStadium(pen, scene);
  if (scene.cone) drawCone(pen, scene.cone);
  pen.restore();
}

/** Shades what he cannot see. */
function drawCone(pen: Pen, { x, y, heading, angle }: Cone): void {
  pen.beginPath();
  pen.moveTo(x, y);
  pen.arc(x, y, CONE_LENGTH, heading + angle / 2, heading - angle / 2);
  pen.fillStyle = "#00000047";
  pen.fill();
}

/** A stadium that is played without a ball gives it no radius. */
function drawBall(pen: Pen, { discs: [ball] }: Scene, camera: Camera, leastRadius: number): void {
  if (!(ball?.radius > 0)) return;
  const shown = onScreen(camera, ball, leastRadius);
  traceDisc(pen, shown, shown.radius + 1.5, shown.isGuess);
  outline(pen, HALO, 1);
  drawDisc(pen, shown);
}

/** In the game a flag is a small disc, which waits backstage until it is planted. */
function drawFlags(pen: Pen, { stadium, discs }: Scene, camera: Camera, size: number): void {
  if (stadium.name !== FLAG_STADIUM_NAME) return;
  for (const flag of SIDES.map((side) => discs[FlagDisc.flagOf(side)])) {
    if (!flag || Math.abs(flag.y) > stadium.height) continue;
    const { x, y } = onScreen(camera, flag, size);
    pen.beginPath();
    for (const [right, up] of PENNANT) pen.lineTo(x + right * size, y - up * size);
    pen.fillStyle = cssColor(flag.color);
    pen.fill();
    outline(pen, "#ffffff", size / 6);
  }
}

function drawFigure(pen: Pen, figure: Figure): void {
  const { x, y, radius, kit, mark, isKicking, isYou, isGuess } = figure;
  traceDisc(pen, figure, isYou ? radius * 1.6 : radius + 1.5, isGuess);
  outline(pen, HALO, isYou ? 2 : 1);
  traceDisc(pen, figure, radius, isGuess);
  pen.fillStyle = kit.colors.length > 1 ? stripesOf(pen, figure) : cssColor(kit.colors[0] ?? 0);
  pen.fill();
  outline(pen, isKicking ? "#ffffff" : undefined, Math.min(2, radius / 4));
  pen.font = `bold ${radius}px system-ui, sans-serif`;
  pen.fillStyle = cssColor(kit.textColor);
  if (mark && radius >= LEAST_MARKED_RADIUS) pen.fillText(mark, x, y + radius / 16, 1.6 * radius);
}

function stripesOf(pen: Pen, { x, y, radius, kit: { angle, colors } }: Figure): CanvasGradient {
  const [dx, dy] = [radius * Math.cos(angle * DEGREE), radius * Math.sin(angle * DEGREE)];
  const stripes = pen.createLinearGradient(x - dx, y - dy, x + dx, y + dy);
  for (const [place, color] of colors.entries()) {
    for (const edge of [place, place + 1]) stripes.addColorStop(edge / colors.length, cssColor(color));
  }
  return stripes;
}

/** A name stays on the canvas, and near its player. It is left out only where other names take all the room. */
function writeNames(pen: Pen, figures: Figure[], view: Viewport): void {
  const written: { x: number; y: number; half: number }[] = [];
  Object.assign(pen, {
    globalAlpha: 1,
    fillStyle: "#ffffff",
    strokeStyle: "#000000a0",
    lineWidth: 2.5,
    lineJoin: "round",
  });
  pen.font = `${NAME_PIXELS}px system-ui, sans-serif`;
  for (const figure of figures) {
    const half = pen.measureText(figure.name).width / 2 + 2;
    const gap = figure.radius * 1.6 + 0.7 * NAME_PIXELS;
    const x = clamp(figure.x, view.x + half, view.x + view.width - half);
    const isFree = (y: number): boolean =>
      Math.abs(y - view.y - view.height / 2) < (view.height - NAME_PIXELS) / 2 &&
      written.every((it) => Math.abs(it.x - x) >= it.half + half || Math.abs(it.y - y) >= NAME_PIXELS);
    const y = [figure.y + gap, figure.y - gap, figure.y + gap + NAME_PIXELS + 1].find(isFree);
    if (y === undefined) continue;
    written.push({ x, y, half });
    pen.strokeText(figure.name, x, y);
    pen.fillText(figure.name, x, y);
  }
}

function drawMap(pen: Pen, scene: Scene, whole: Viewport): void {
  const extent = extentOf(scene.stadium);
  const fit = (MAP.share * whole.width) / Math.max(extent.x, 2 * extent.y);
  const [width, height] = [fit * extent.x, fit * extent.y];
  const viewport = { x: whole.width - width - MAP.margin, y: MAP.margin, width, height };
  const camera = wholeView(scene.stadium, viewport);
  drawGround(pen, { ...scene, cone: null }, camera);
  pen.beginPath();
  pen.rect(viewport.x, viewport.y, width, height);
  outline(pen, HALO, 1);
  for (const figure of scene.figures) drawFigure(pen, onScreen(camera, figure, MAP.dotPixels));
  drawBall(pen, scene, camera, MAP.dotPixels);
  drawFlags(pen, scene, camera, MAP.dotPixels);
}
