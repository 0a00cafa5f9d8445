import { TICKS_PER_SECOND } from "../engine/football/scoreboard.ts";
import { extentOf, lengthOf, type Point, type Stadium } from "../engine/stadium/stadium.ts";
import { RED, SIDES, type Side } from "../engine/team.ts";
import { distance, dot, minus, scaled } from "../engine/vector.ts";
import type { Body } from "./pitch-view.ts";

export const TICKS_A_SAMPLE = 10;
/** Nobody runs this far between two samples, in units: a script has moved him. */
const LONGEST_RUN = 10 * TICKS_A_SAMPLE;
const GRID = { columns: 32, rows: 16 };

/** The game has no scale of its own. */
export const UNITS_A_KM = 10_000;

/** Of a speed in units a tick. */
export const kmAnHourOf = (speed: number): number => Math.round((speed * TICKS_PER_SECOND * 3600) / UNITS_A_KM);

/** Where one player, or the ball, has been. */
export class Track {
  /** In units. */
  distance = 0;
  /** Of each of these, how many samples. */
  readonly thirds = [0, 0, 0];
  readonly cells = new Int32Array(GRID.columns * GRID.rows);
  /** Red's less blue's: his side is the one that he was on for longer. */
  samplesForRed = 0;
  lastX = NaN;
  lastY = NaN;

  get seconds(): number {
    return secondsOfSamples(this.thirds[0] + this.thirds[1] + this.thirds[2]);
  }

  /** From red's goal to blue's. */
  get secondsInThirds(): number[] {
    return this.thirds.map(secondsOfSamples);
  }

  /** Seconds in each cell, row by row from the top left. */
  get heatMap(): number[][] {
    const rows: number[][] = [];
    for (let cell = 0; cell < this.cells.length; cell++) {
      if (cell % GRID.columns === 0) rows.push([]);
      rows[rows.length - 1].push(secondsOfSamples(this.cells[cell]));
    }
    return rows;
  }
}

/** To a hundredth. */
export const secondsOf = (ticks: number): number => Math.round((100 * ticks) / TICKS_PER_SECOND) / 100;

const secondsOfSamples = (samples: number): number => secondsOf(samples * TICKS_A_SAMPLE);

/** Samples where everyone is in one game. */
export class Movement {
  readonly ball = new Track();
  /** By player id. */
  readonly players = new Map<number, Track>();
  /** Half the size of what the heat maps cover. */
  readonly extent: Point;
  readonly #redGoal: Point;
  /** A point's offset from red's goal, times this, is how many thirds of the way it lies to blue's. */
  readonly #thirdsAUnit: Point;

  constructor(stadium: Stadium) {
    this.extent = extentOf(stadium);
    const [redGoal, blueGoal] = endsOf(stadium, this.extent);
    const length = minus(blueGoal, redGoal);
    this.#redGoal = redGoal;
    this.#thirdsAUnit = scaled(length, 3 / dot(length, length));
  }

  /** Call every `TICKS_A_SAMPLE` ticks while the clock runs. */
  sample(ball: Point, players: readonly Body[]): void {
    this.#follow(this.ball, ball);
    for (const { playerId, side, disc } of players) {
      const track = this.players.get(playerId) ?? this.#addTrack(playerId);
      track.samplesForRed += side === RED ? 1 : -1;
      this.#follow(track, disc);
    }
  }

  /** Going back for a kick-off is not running. */
  positionsReset(): void {
    for (const track of [this.ball, ...this.players.values()]) track.lastX = NaN;
  }

  #addTrack(playerId: number): Track {
    const track = new Track();
    this.players.set(playerId, track);
    return track;
  }

  #follow(track: Track, { x, y }: Point): void {
    const run = lengthOf(x - track.lastX, y - track.lastY);
    if (run < LONGEST_RUN) track.distance += run;
    track.lastX = x;
    track.lastY = y;
    const third = (x - this.#redGoal.x) * this.#thirdsAUnit.x + (y - this.#redGoal.y) * this.#thirdsAUnit.y;
    track.thirds[placeAmong(3, third)]++;
    const column = placeAmong(GRID.columns, (x / this.extent.x + 1) * 0.5 * GRID.columns);
    const row = placeAmong(GRID.rows, (y / this.extent.y + 1) * 0.5 * GRID.rows);
    track.cells[row * GRID.columns + column]++;
  }
}

const placeAmong = (count: number, value: number): number => (value >= count ? count - 1 : value > 0 ? value | 0 : 0);

/** The middle of each side's goals. With no goals, red is taken to defend the left. */
function endsOf({ goals }: Stadium, extent: Point): Point[] {
  const middleOf = (side: Side): Point => {
    const posts = goals.flatMap(({ team, p0, p1 }) => (team === side ? [p0, p1] : []));
    const mean = (axis: keyof Point): number => posts.reduce((sum, post) => sum + post[axis], 0) / posts.length;
    return { x: mean("x"), y: mean("y") };
  };
  const [red, blue] = SIDES.map(middleOf);
  return distance(red, blue) > 0 ? [red, blue] : [-extent.x, extent.x].map((x) => ({ x, y: 0 }));
}
