import { DEGREE } from "../../engine/vector.ts";
import { type Camera, closeView, extentOf, type Viewport, wholeView } from "./camera.ts";
import { drawDiscs, drawStadium, groundColor, outline, type Pen, traceDisc } from "./draw-stadium.ts";
import { type Cone, cssColor, type Figure, type Scene } from "./scene.ts";

const NAME_PIXELS = 11;
/** Below this radius, in pixels, names would hide the game. */
const LEAST_NAMED_RADIUS = 6;
const MAP = { share: 0.22, margin: 8, dotPixels: 2.5 };
const CONE_LENGTH = 4000;

/** Returns the camera that it used, by which the mouse is placed on the pitch. */
export function drawScene(pen: Pen, scene: Scene, viewport: Viewport): Camera {
  const close = closeView(scene, viewport);
  const camera = close ?? wholeView(scene.stadium, viewport);
  lookThrough(pen, camera, scene, () => {
    if (scene.cone) drawCone(pen, scene.cone);
    for (const figure of scene.figures) writeName(pen, figure, camera.scale);
    for (const figure of scene.figures) drawFigure(pen, figure);
    drawDiscs(pen, scene);
  });
  if (close) drawMap(pen, scene, viewport);
  return camera;
}

function lookThrough(pen: Pen, { viewport, centre, scale }: Camera, scene: Scene, drawOnGround: () => void): void {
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
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  drawStadium(pen, scene);
  drawOnGround();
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

function drawFigure(pen: Pen, figure: Figure): void {
  const { x, y, radius, kit, mark, isKicking, isYou, isGuess } = figure;
  if (isYou) {
    traceDisc(pen, figure, radius * 1.6);
    outline(pen, "#ffffffa0");
  }
  traceDisc(pen, figure, radius, isGuess);
  pen.fillStyle = kit.colors.length > 1 ? stripesOf(pen, figure) : cssColor(kit.colors[0] ?? 0);
  pen.fill();
  outline(pen, isKicking ? "#ffffff" : undefined);
  pen.font = `bold ${radius}px system-ui, sans-serif`;
  pen.fillStyle = cssColor(kit.textColor);
  pen.fillText(mark, x, y + radius / 16, 1.6 * radius);
}

function stripesOf(pen: Pen, { x, y, radius, kit: { angle, colors } }: Figure): CanvasGradient {
  const [dx, dy] = [radius * Math.cos(angle * DEGREE), radius * Math.sin(angle * DEGREE)];
  const stripes = pen.createLinearGradient(x - dx, y - dy, x + dx, y + dy);
  for (const [place, color] of colors.entries()) {
    for (const edge of [place, place + 1]) stripes.addColorStop(edge / colors.length, cssColor(color));
  }
  return stripes;
}

function writeName(pen: Pen, { x, y, radius, name }: Figure, scale: number): void {
  if (radius * scale < LEAST_NAMED_RADIUS) return;
  pen.font = `${NAME_PIXELS / scale}px system-ui, sans-serif`;
  pen.fillStyle = "#ffffff";
  pen.fillText(name, x, y + radius * 1.6 + (0.7 * NAME_PIXELS) / scale);
}

function drawMap(pen: Pen, scene: Scene, whole: Viewport): void {
  const extent = extentOf(scene.stadium);
  const fit = (MAP.share * whole.width) / Math.max(extent.x, 2 * extent.y);
  const [width, height] = [fit * extent.x, fit * extent.y];
  const viewport = { x: whole.width - width - MAP.margin, y: MAP.margin, width, height };
  const camera = wholeView(scene.stadium, viewport);
  lookThrough(pen, camera, scene, () => {
    drawDiscs(pen, scene, MAP.dotPixels / camera.scale);
    for (const figure of scene.figures) {
      traceDisc(pen, figure, MAP.dotPixels / camera.scale);
      pen.fillStyle = figure.isYou ? "#ffffff" : cssColor(figure.kit.colors[0] ?? 0);
      pen.fill();
    }
  });
  pen.beginPath();
  pen.rect(viewport.x, viewport.y, width, height);
  outline(pen);
}
