import { depthAtHome } from "../../engine/flag/field.ts";
import type { Point } from "../../engine/flag/geometry.ts";
import { Referee, type Ruling } from "../../engine/flag/referee.ts";
import { runnerOf, toUnits } from "../../engine/flag/stadium.ts";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { type BySide, SIDES, sideName } from "../../engine/team.ts";
import type { HostRoom } from "../../hosts/room-api.ts";
import { lineUp, lockOrUnlock, type Piece, put } from "./piece.ts";
import { Scenery } from "./scenery.ts";

const PAN_TICKS = TICKS_PER_SECOND / 2;

/** One round on the host: it shows the discs to the referee, and carries out his rulings. */
export class Round {
  readonly referee: Referee;
  readonly #scenery: Scenery;
  #ticksToPan = PAN_TICKS;

  constructor(host: HostRoom, flags: BySide<Point>, pieces: readonly Piece[]) {
    this.referee = new Referee(flags);
    this.#scenery = new Scenery(host);
    lineUp(pieces);
    for (const side of SIDES) this.#scenery.plantFlag(side, flags[sideName(side)]);
    this.#scenery.startClock();
  }

  judge(pieces: readonly Piece[], ticks: number): Ruling[] {
    const { referee } = this;
    const rulings = referee.look(pieces.map(runnerOf), ticks);
    for (const ruling of rulings) this.#setScenery(ruling);
    const placed = new Map(rulings.flatMap((ruling) => ("at" in ruling ? [[ruling.id, ruling.at]] : [])));
    const walkers = pieces.filter(({ id }) => referee.mustWalk(id));
    this.#scenery.brake(walkers.map(({ id, disc }) => (placed.has(id) ? toUnits(placed.get(id) as Point) : disc)));
    for (const piece of pieces) {
      const place = placed.get(piece.id);
      lockOrUnlock(piece, referee, place);
      if (place && !referee.isJailed(piece.id)) put(piece, place);
    }
    this.#showAction(pieces, ticks);
    return rulings;
  }

  #setScenery(ruling: Ruling): void {
    if (ruling.kind === "take") this.#scenery.liftGuard(ruling.flag);
    if (ruling.kind === "return") this.#scenery.plantFlag(ruling.flag, this.referee.flags[sideName(ruling.flag)]);
    if (ruling.kind === "score") this.#scenery.score(ruling.side);
  }

  #showAction(pieces: readonly Piece[], ticks: number): void {
    const carriers = SIDES.flatMap((flag) => {
      const carrier = pieces.find(({ id }) => id === this.referee.carrierOf(flag));
      if (carrier) this.#scenery.holdFlagOver(flag, carrier.disc);
      return carrier ?? [];
    });
    this.#ticksToPan -= ticks;
    if (this.#ticksToPan > 0) return;
    this.#ticksToPan = PAN_TICKS;
    const raiders = pieces.filter(({ id }) => !this.referee.isJailed(id)).sort((a, b) => depthOf(a) - depthOf(b));
    const [star] = [...carriers, ...raiders];
    if (star) this.#scenery.panTo(star.disc);
  }
}

const depthOf = (piece: Piece): number => depthAtHome(piece.side, runnerOf(piece).position);
