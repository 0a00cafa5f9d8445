import { BLUE, RED } from "../../engine/team.ts";
import { checkedField, type Field, isSameField } from "../field.ts";
import type { Fields } from "../fields.ts";
import type { Parts } from "../parts.ts";
import type { Seating } from "../seats/seating.ts";
import type { SeatLimits } from "../seats/substitutions.ts";
import type { GamePlan, Limits, Mode } from "./game.ts";
import type { LiveMatch } from "./live-match.ts";

/** What is played when the chosen mode's plugin has been removed. */
const BARE_MODE: Mode = { sport: "football" };

type PlannerParts = Pick<Parts, "host" | "lineUp" | "settings" | "choices" | "events">;

/** What the next game is: its mode, players, stadium and limits. A `match` is the one that it will be a period of. */
export class Planner {
  readonly modes = new Map<string, Mode>();
  /** Those of the host's menu. No call returns them between games, so these are the last that were seen. */
  hostLimits: Limits;
  readonly #parts: PlannerParts;
  readonly #seating: Seating;
  readonly #fields: Fields;

  constructor(parts: PlannerParts, seating: Seating, fields: Fields) {
    this.#parts = parts;
    this.#seating = seating;
    this.#fields = fields;
    this.hostLimits = { goals: parts.settings.scoreLimit, seconds: parts.settings.timeLimit * 60, allowsDraw: false };
  }

  /** Left out, it is the one that staff have chosen. */
  modeCalled(name = this.#parts.choices.mode): Mode {
    return this.modes.get(name) ?? BARE_MODE;
  }

  /** Settles the line-up too: only the stadium tells whether a bot can play, and so whether the odd player must wait. */
  plan(match: LiveMatch | null): GamePlan {
    if (this.#seating.isManual) return this.#draft(match);
    this.#seating.closePicks();
    const plan = this.#draft(match);
    const isBenched = this.seatLimitsOf(plan).oddPlayer === "waits" && this.#seating.benchOddPlayer();
    this.#seating.splitSides();
    return isBenched ? this.#draft(match) : plan;
  }

  /** A stadium holds no more than it was chosen for. */
  seatLimitsOf({ mode, field, wantsBot }: GamePlan): SeatLimits {
    const { lineUp, settings } = this.#parts;
    const chosen = this.#fieldFor(mode, this.#largerSide);
    let perSide = Math.min(this.#largerSide, lineUp.max_players);
    while (perSide < lineUp.max_players && isSameField(this.#fieldFor(mode, perSide + 1), chosen)) perSide++;
    return { perSide, oddPlayer: wantsBot && !field?.botDiscs?.length ? "waits" : settings.oddPlayer };
  }

  /** The host takes a stadium and limits only between games. */
  prepareHost({ field, limits }: GamePlan): void {
    this.#fields.load(field);
    if (limits) this.#setHostLimits({ ...limits, seconds: 0 });
  }

  needsPreparing({ field, limits }: GamePlan): boolean {
    return limits !== null || !this.#fields.isLoaded(field);
  }

  /** Call during a game that the host itself times. */
  noteHostLimits(): void {
    const scores = this.#parts.host.getScores();
    if (scores) this.hostLimits = { goals: scores.scoreLimit, seconds: scores.timeLimit, allowsDraw: false };
  }

  restoreHostLimits(): void {
    this.#setHostLimits(this.hostLimits);
  }

  #draft(match: LiveMatch | null): GamePlan {
    const { lineUp, settings, events } = this.#parts;
    const mode = this.modeCalled(match?.terms.mode);
    const isPractice = !match && lineUp.sizeOf(lineUp.smallerSide) === 0;
    const isRated = lineUp.isGameMax() && mode.sport === "football";
    const wantsBot = settings.oddPlayer === "bot" && !isPractice && !isRated && !this.#seating.isManual;
    const fieldFor = (perSide: number): Field | null => this.#fieldFor(mode, perSide, match?.periods[0]?.stadium);
    let field = fieldFor(match ? lineUp.max_players : this.#largerSide);
    const plan: GamePlan = {
      mode,
      isPractice,
      wantsBot,
      limits: null,
      get field() {
        return field;
      },
      set field(given) {
        field = checkedField(given);
      },
    };
    events.emit("plan", { plan, fieldFor });
    return plan;
  }

  get #largerSide(): number {
    return Math.max(this.#parts.lineUp.sizeOf(RED), this.#parts.lineUp.sizeOf(BLUE));
  }

  /** A match goes on where it began, also in a room that has been opened afresh. */
  #fieldFor(mode: Mode, perSide: number, begunOn?: string): Field | null {
    const [begun] = (begunOn && this.#fields.library.family(begunOn)) || [];
    const usual = this.#fields.due(perSide);
    const due = begun && begun.field.stadium.name !== usual?.stadium.name ? begun.field : usual;
    return mode.field ? mode.field(due) : due;
  }

  #setHostLimits({ goals, seconds }: Limits): void {
    this.#parts.host.setScoreLimit(goals);
    this.#parts.host.setTimeLimit(seconds / 60);
  }
}
