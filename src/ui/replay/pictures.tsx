// Heat maps, shots and passes, drawn on the stadium where the game was played.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Point, Stadium } from "../../engine/stadium/stadium.ts";
import { BLUE, RED, type Side } from "../../engine/team.ts";
import type { GameReport, PlayerReport } from "../../replay/report.ts";
import { visibleName } from "../../room/names.ts";
import { type Camera, onScreen } from "../pitch/camera.ts";
import { sharpPen } from "../pitch/canvas.ts";
import { drawFigures, drawScene } from "../pitch/draw-scene.ts";
import { outline, type Pen, traceDisc } from "../pitch/draw-stadium.ts";
import { cssColor, type Figure } from "../pitch/scene.ts";

const COLORS = { [RED]: 0xff8f7d, [BLUE]: 0x8ab4ff };
/** Dims the stadium, so that what is drawn on it stands out whatever its colours. */
const VEIL = "#0e141aa0";
/** A kick-off spot or a goal mouth holds far more than any other cell, so full heat is this quantile. */
const HOTTEST_QUANTILE = 0.97;
const WIDEST_PASS_PIXELS = 9;

type Draw = (pen: Pen, camera: Camera) => void;

interface Props {
  title: JSX.Element | string;
  stadium: Stadium;
  draw: Draw;
}

export function Picture({ title, stadium, draw }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const pen = sharpPen(element);
      const camera = drawScene(pen, { stadium, discs: [], figures: [] });
      pen.fillStyle = VEIL;
      pen.fillRect(0, 0, element.clientWidth, element.clientHeight);
      draw(pen, camera);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [stadium, draw]);
  return (
    <figure>
      <canvas ref={canvas} />
      <figcaption>{title}</figcaption>
    </figure>
  );
}

const pixelOf = (camera: Camera, { x, y }: Point): Point => onScreen(camera, { x, y, radius: 0 }, 0);

/** One pixel a cell, which the browser smooths as it stretches them. */
export const heat =
  (cells: number[][], [x, y]: GameReport["extent"]): Draw =>
  (pen, camera) => {
    const values = cells.flat();
    const visited = values.filter(Boolean).sort((a, b) => a - b);
    const hottest = visited[Math.floor(HOTTEST_QUANTILE * visited.length)] ?? 1;
    const pixels = values.flatMap((value) => {
      const share = Math.min(value / hottest, 1);
      return [255, 225 - 165 * share, 60, 215 * share ** 0.85];
    });
    const small = new OffscreenCanvas(cells[0].length, cells.length);
    small.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), small.width), 0, 0);
    const corner = pixelOf(camera, { x: -x, y: -y });
    pen.imageSmoothingQuality = "high";
    pen.drawImage(small, corner.x, corner.y, 2 * x * camera.scale, 2 * y * camera.scale);
  };

export const shots =
  (game: GameReport): Draw =>
  (pen, camera) => {
    for (const shot of game.shots.toSorted((a, b) => +a.scored - +b.scored)) {
      pen.fillStyle = cssColor(COLORS[shot.team]);
      traceDisc(pen, pixelOf(camera, shot), shot.scored ? 6 : 4);
      if (shot.scored) pen.fill();
      outline(pen, shot.scored ? "#ffffff" : pen.fillStyle, 1.5);
    }
  };

/** Each player stands where he was on average, and a line is as wide as its passes, both ways, are many. */
export const passes =
  (game: GameReport, side: Side): Draw =>
  (pen, camera) => {
    const players = game.players.filter(({ team, seconds }) => team === side && seconds > 0);
    const figures = players.map((player) => figureOf(player, game.extent));
    const countOf = (a: PlayerReport, b: PlayerReport): number =>
      game.passes.find(({ from, to }) => from.id === a.id && to.id === b.id)?.count ?? 0;
    const lines = players.flatMap((a, place) =>
      players
        .slice(0, place)
        .map((b, other) => ({ ends: [figures[place], figures[other]], count: countOf(a, b) + countOf(b, a) })),
    );
    const most = Math.max(...lines.map(({ count }) => count));
    for (const { ends, count } of lines.filter((line) => line.count > 0)) {
      pen.beginPath();
      for (const { x, y } of ends.map((end) => pixelOf(camera, end))) pen.lineTo(x, y);
      outline(pen, `${cssColor(COLORS[side])}a0`, (WIDEST_PASS_PIXELS * count) / most);
    }
    drawFigures(pen, figures, camera);
  };

function figureOf({ name, team, heatMap }: PlayerReport, [width, height]: GameReport["extent"]): Figure {
  const sum = { x: 0, y: 0, seconds: 0 };
  for (const [row, cells] of heatMap.entries()) {
    for (const [column, seconds] of cells.entries()) {
      sum.x += seconds * width * ((2 * column + 1) / cells.length - 1);
      sum.y += seconds * height * ((2 * row + 1) / heatMap.length - 1);
      sum.seconds += seconds;
    }
  }
  const kit = { angle: 0, textColor: 0, colors: [COLORS[team]] };
  return { x: sum.x / sum.seconds, y: sum.y / sum.seconds, radius: 0, kit, name: visibleName(name) };
}
