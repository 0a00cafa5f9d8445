import type { Ruling } from "../../engine/flag/referee.ts";
import { opponentOf, type Side, sideName } from "../../engine/team.ts";
import { type Game, type PluginRoom, RateLimiter, type Stat, scoreAt, sideText, type Text } from "../../room/plugin.ts";
import { messages } from "./messages.ts";
import type { Piece } from "./piece.ts";

/** For news of the jails, and again for news of the flags. What does not fit is dropped: the field shows it anyway. */
const MOST_LINES = { count: 2, seconds: 5 };

export type FlagStats = Record<"capture" | "tag" | "release", Stat>;

type JailRuling = Extract<Ruling, { kind: "tag" | "release" }>;

/** Tells the room what the referee rules, and credits it. Nothing that players can repeat is told or counted without end. */
export class Commentary {
  readonly #room: PluginRoom;
  readonly #game: Game;
  readonly #stats: FlagStats;
  readonly #lines: RateLimiter;
  /** Whom each player has tagged, and whom he has freed, in this round. */
  readonly #prisonersBy = new Map<string, Set<number>>();
  /** Who carried the flag home, from the ruling until the host has shown the point. */
  #capturer: number | null = null;

  constructor(room: PluginRoom, game: Game, stats: FlagStats) {
    this.#room = room;
    this.#game = game;
    this.#stats = stats;
    this.#lines = new RateLimiter(room.clock, MOST_LINES);
  }

  note(ruling: Ruling, pieces: readonly Piece[]): void {
    switch (ruling.kind) {
      case "tag":
      case "release":
        if (this.#isFirst(ruling, pieces)) this.#noteJail(ruling);
        break;
      case "take": {
        const text = messages.taken({ by: this.#nameOf(ruling.by), flag: flagText(ruling.flag) });
        if (this.#lines.take("flags")) this.#room.say(text, { tone: sideName(opponentOf(ruling.flag)) });
        break;
      }
      case "return":
        if (this.#lines.take("flags")) this.#room.say(messages.returned({ flag: flagText(ruling.flag) }));
        break;
      case "score":
        this.#capturer = ruling.by;
    }
  }

  /** The host has shown the point, and the round is over. */
  point(side: Side): void {
    const by = this.#capturer;
    const score = scoreAt(this.#game.match?.score ?? this.#game.scores);
    const text =
      by === null
        ? messages.allJailed({ side: sideText(opponentOf(side)), score })
        : messages.captured({ by: this.#nameOf(by), score });
    this.#credit("capture", by);
    this.#room.say(text, { tone: sideName(side) });
    this.#prisonersBy.clear();
  }

  /** Each prisoner counts once a round, and no more count than his side has players: a rejoin gives him a new id. */
  #isFirst({ kind, by, id }: JailRuling, pieces: readonly Piece[]): boolean {
    const key = `${kind} ${by}`;
    const prisoners = this.#prisonersBy.get(key) ?? new Set();
    const side = pieces.find((piece) => piece.id === id)?.side;
    if (prisoners.has(id) || prisoners.size >= pieces.filter((piece) => piece.side === side).length) return false;
    this.#prisonersBy.set(key, prisoners.add(id));
    return true;
  }

  #noteJail({ kind, by, id }: JailRuling): void {
    this.#credit(kind, by);
    if (this.#lines.take("jails")) this.#room.say(messages[kind]({ by: this.#nameOf(by), name: this.#nameOf(id) }));
  }

  /** A bot earns nothing. */
  #credit(stat: keyof FlagStats, id: number | null): void {
    const player = this.#game.playerOf(id);
    if (player) this.#stats[stat].add(player);
  }

  #nameOf(id: number): string {
    return this.#game.nameOf(id) ?? "";
  }
}

const flagText = (side: Side): Text => messages[`${sideName(side)}Flag`]();
