import { depthAtHome, TUNING } from "../../engine/flag/field.ts";
import { Referee, type Ruling } from "../../engine/flag/referee.ts";
import { restingAt, runnerOf, UNITS_A_METRE } from "../../engine/flag/stadium.ts";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { type BySide, SIDES, sideName } from "../../engine/team.ts";
import { distance, type Vector } from "../../engine/vector.ts";
import type { HostRoom } from "../../room/plugin.ts";
import { lineUp, lockOrUnlock, type Piece, put } from "./piece.ts";
import { Scenery } from "./scenery.ts";

const PAN_TICKS = TICKS_PER_SECOND / 2;
/** Two players who have collided are this near, in units, with a little to spare for rounding. */
const CONTACT = 2 * TUNING.playerRadius * UNITS_A_METRE + 0.5;

/** One round on the host. The referee watches every tick, but no call lands until the batch is over. */
export class Round {
  readonly referee: Referee;
  readonly #scenery: Scenery;
  readonly #rulings: Ruling[] = [];
  /** Where players have been ruled to stand. What their discs do in the rest of the batch never happened. */
  readonly #places = new Map<number, Vector>();
  /** Players whom such a disc then ran into, as they were just before. That never happened either. */
  readonly #shoved = new Map<number, Piece["disc"]>();
  #lastSeen: readonly Piece[] = [];
  #ticksToPan = PAN_TICKS;

  constructor(host: HostRoom, flags: BySide<Vector>, pieces: readonly Piece[]) {
    this.referee = new Referee(flags);
    this.#scenery = new Scenery(host);
    lineUp(pieces);
    for (const side of SIDES) this.#scenery.plantFlag(side, flags[sideName(side)]);
    this.#scenery.startClock();
  }

  watch(pieces: readonly Piece[], ticks: number): void {
    this.#ticksToPan -= ticks;
    this.#noteShoves(pieces);
    for (const ruling of this.referee.look(this.#asRuled(pieces).map(runnerOf), ticks)) {
      this.#rulings.push(ruling);
      if ("at" in ruling) this.#places.set(ruling.id, ruling.at);
    }
  }

  seatsChanged(pieces: readonly Piece[]): void {
    this.#rulings.push(...this.referee.seatsChanged(pieces.map(runnerOf)));
  }

  /** Those made since the last call. */
  takeRulings(): Ruling[] {
    return this.#rulings.splice(0);
  }

  /** Carries out the new rulings, and returns them. */
  enforce(piecesOnHost: readonly Piece[]): Ruling[] {
    const { referee } = this;
    const pieces = this.#asRuled(piecesOnHost);
    const rulings = this.takeRulings();
    for (const ruling of rulings) this.#setScenery(ruling);
    // A long batch can outlast the second that he has to walk, and his key is still down.
    const walkers = pieces.filter(({ id }) => referee.mustWalk(id) || this.#places.has(id));
    this.#scenery.brake(walkers.map(({ disc }) => disc));
    for (const piece of pieces) {
      const place = this.#places.get(piece.id);
      const { x, y, xspeed, yspeed } = piece.disc;
      if (this.#shoved.has(piece.id)) piece.change({ x, y, xspeed, yspeed });
      lockOrUnlock(piece, referee, place);
      if (place && !referee.isJailed(piece.id)) put(piece, place);
    }
    this.#places.clear();
    this.#shoved.clear();
    this.#showAction(pieces);
    return rulings;
  }

  #noteShoves(pieces: readonly Piece[]): void {
    const isAstray = ({ id }: Piece): boolean => this.#places.has(id) || this.#shoved.has(id);
    for (const stray of pieces.filter(isAstray)) {
      for (const piece of pieces) {
        if (isAstray(piece) || distance(piece.disc, stray.disc) > CONTACT) continue;
        const before = this.#lastSeen.find(({ id }) => id === piece.id) ?? piece;
        this.#shoved.set(piece.id, before.disc);
      }
    }
    this.#lastSeen = pieces;
  }

  #asRuled(pieces: readonly Piece[]): Piece[] {
    return pieces.map((piece) => {
      const place = this.#places.get(piece.id);
      const disc = place ? { ...piece.disc, ...restingAt(place) } : this.#shoved.get(piece.id);
      return disc ? { ...piece, disc } : piece;
    });
  }

  #setScenery(ruling: Ruling): void {
    if (ruling.kind === "take") this.#scenery.liftGuard(ruling.flag);
    if (ruling.kind === "return") this.#scenery.plantFlag(ruling.flag, this.referee.flags[sideName(ruling.flag)]);
    if (ruling.kind === "score") this.#scenery.score(ruling.side);
  }

  #showAction(pieces: readonly Piece[]): void {
    const carriers = SIDES.flatMap((flag) => {
      const carrier = pieces.find(({ id }) => id === this.referee.carrierOf(flag));
      if (carrier) this.#scenery.holdFlagOver(flag, carrier.disc);
      return carrier ?? [];
    });
    if (this.#ticksToPan > 0) return;
    this.#ticksToPan = PAN_TICKS;
    const raiders = pieces.filter(({ id }) => !this.referee.isJailed(id)).sort((a, b) => depthOf(a) - depthOf(b));
    const [star] = [...carriers, ...raiders];
    if (star) this.#scenery.panTo(star.disc);
  }
}

const depthOf = (piece: Piece): number => depthAtHome(piece.side, runnerOf(piece).position);
