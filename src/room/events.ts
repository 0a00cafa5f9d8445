import type { BySide, Side, Team } from "../engine/team.ts";
import type { MatchRecord } from "../stats/match-record.ts";
import type { LogEntry } from "../storage/access.ts";
import type { PlayerSummary, RatingChange } from "../storage/store.ts";
import { isText, type Text } from "./chat/texts.ts";
import type { Field } from "./field.ts";
import type { Game, GamePlan, Match, Outcome } from "./match/game.ts";
import type { Actor, Player } from "./player.ts";

export interface Line {
  player: Player;
  text: string;
}

export interface Departure {
  player: Player;
  /** "replaced" is by his own newer connection. */
  cause: "left" | "kicked" | "banned" | "replaced";
  /** Who removed him; null if he left, or if a rule of the room did it. */
  by: Actor | null;
  reason: string;
  /** The host did it first, for a button or a script, and the room only follows. */
  isByButton: boolean;
}

export interface Move {
  player: Player;
  team: Team;
  by: Actor;
}

export interface Touch {
  /** Null for a bot. */
  player: Player | null;
  /** The player's, or a bot's negative one. */
  id: number;
  team: Side;
  isKick: boolean;
  /** The ball's place, and its speed in units a tick. */
  x: number;
  y: number;
  speed: number;
}

export interface Goal {
  team: Side;
  /** Null for a bot, or if nobody touched the ball. */
  scorer: Player | null;
  assist: Player | null;
  isOwnGoal: boolean;
  /** Units a tick. */
  speed: number;
}

/** Something that the host or the staff should know of. */
export interface Alert {
  /** For programs; the text is for people. */
  code: string;
  text: Text;
}

/** What happens in a room. A feature adds events of its own by merging into this interface. */
export interface RoomEvents {
  link: { link: string };
  /**
   * Someone asks to come in. Return a text to turn him away with it.
   * Set `isBlocked` too, and the host itself refuses his address until `host.clearBan(player.id)`.
   */
  admit: { player: Player; isBlocked: boolean };
  join: { player: Player; cause: "joined" | "replaced" };
  leave: Departure;
  /** Staff or a plugin want to move him, by a drag or a command. Return a text to refuse it. */
  move: Move;
  moved: Move;
  /** He went away, or came back. */
  away: { player: Player; isAway: boolean };
  /** He pressed or released a key on the pitch, or typed a line. */
  activity: { player: Player; isKey: boolean };
  /** A line that may answer a question of yours, even from a muted player. Return false to take it. */
  answer: Line;
  /** Words that are about to reach others, on any channel. Return a text to stop them and tell him why. */
  speak: Line;
  /** Public chat. Return false to hide it. */
  chat: Line;
  /** Public chat that nobody has hidden. Return false if you show it yourself. */
  publicChat: Line;

  /**
   * A game is being planned: the chance to change its stadium. It may come several times for one game.
   * `fieldFor` gives the stadium that the room would choose for so many players a side.
   */
  plan: { plan: GamePlan; fieldFor(perSide: number): Field | null };
  /** A game on the host: practice, a match, or one period of a match. */
  gameStart: { game: Game };
  gameStop: { game: Game };
  pause: { isPaused: boolean; by: Player | null };
  /** Before each tick's physics, sixty times a second: keep it cheap. */
  tick: { game: Game };
  touch: Touch;
  kick: { player: Player; team: Side };
  goal: Goal;

  /** At its kick-off; for a match of several periods, when it is opened. */
  matchStart: { match: Match };
  /** The last moment to add a stat. `outcome` is null if the match counts for nothing. */
  matchEnd: { match: Match; outcome: Outcome | null; winner: Side | null; score: BySide<number> };
  /** The match is in the store, if it counts, and the room has heard the report. */
  matchReport: { record: MatchRecord; report: Text; ratingChanges: RatingChange[]; replays: (Uint8Array | null)[] };
  /** A player is about to be told his new rating. What you push to `notes` joins that line. */
  newRating: { player: Player; change: RatingChange; notes: Text[] };
  /** `!me` is about to show a player. Push to `headline`, which has his name and rating, or to the `lines` below. */
  playerCard: { summary: PlayerSummary; headline: Text[]; lines: Text[] };
  /** Raise it to dress a team: in a kit's name, a kit as the `kits` setting takes it, or null for the plain colour. */
  dress: { team: Side; kit: unknown };

  log: LogEntry;
  alert: Alert;
  /** A player has called for the staff, and it is in the log. Set `isPassedOn` if the log reaches them through you. */
  staffCall: { isPassedOn: boolean };
}

export type EventName = keyof RoomEvents;

type Listener = (event: never) => unknown;

/** Listeners hear an event in the order that they were added. Each comes already guarded. */
export class Events {
  /** A list is replaced, never changed, so a listener may add or remove others while it runs. */
  readonly #listeners = new Map<string, readonly Listener[]>();
  /** So that a tick that nobody hears costs nothing. */
  hasTickListeners = false;

  on<Name extends EventName>(name: Name, listener: (event: RoomEvents[Name]) => unknown): () => void {
    const setListeners = (listeners: readonly Listener[]): void => {
      this.#listeners.set(name, listeners);
      this.hasTickListeners = this.#of("tick").length > 0;
    };
    setListeners([...this.#of(name), listener]);
    return () => setListeners(this.#of(name).filter((it) => it !== listener));
  }

  emit<Name extends EventName>(name: Name, event: RoomEvents[Name]): void {
    for (const listener of this.#of(name)) listener(event as never);
  }

  /** Stops at the first listener that returns false. */
  allows<Name extends EventName>(name: Name, event: RoomEvents[Name]): boolean {
    return this.#of(name).every((listener) => listener(event as never) !== false);
  }

  /** Stops at the first listener that returns a text. */
  refusal<Name extends EventName>(name: Name, event: RoomEvents[Name]): Text | null {
    for (const listener of this.#of(name)) {
      const answer = listener(event as never);
      if (isText(answer)) return answer;
    }
    return null;
  }

  #of(name: string): readonly Listener[] {
    return this.#listeners.get(name) ?? NOBODY;
  }
}

const NOBODY: readonly Listener[] = [];
