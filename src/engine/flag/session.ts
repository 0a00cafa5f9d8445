import { TICKS_PER_SECOND } from "../football/scoreboard.ts";
import { BLUE, type BySide, opponentOf, RED, type Side, sideName } from "../team.ts";
import type { Vector } from "../vector.ts";
import { FlagGame, type FlagRules, lineUp } from "./flag-game.ts";
import { placementFault } from "./placement.ts";
import {
  BAD_PLACEMENTS,
  type Fault,
  type LastWord,
  type PlayerState,
  parseRequest,
  type Reply,
  type Request,
  type SessionPhase,
} from "./protocol.ts";
import { isRunning } from "./referee.ts";

export interface Connections {
  reply(to: Side, reply: Reply): void;
  close(lastWord: LastWord): void;
}

const OK: Reply = { type: "ok" };

/** One pair of team programs, from placing their flags to the end. Every `now` is in milliseconds. */
export class FlagSession {
  readonly #rules: FlagRules;
  readonly #connections: Connections;
  readonly #flags: BySide<Vector | null> = { red: null, blue: null };
  #game: FlagGame | null = null;
  #startedAt = 0;
  #hasEnded = false;

  constructor(rules: FlagRules, connections: Connections) {
    this.#rules = rules;
    this.#connections = connections;
  }

  get phase(): SessionPhase {
    if (this.#hasEnded) return "ended";
    return this.#game ? "playing" : "placing";
  }

  receive(side: Side, text: string, now: number): void {
    this.advance(now);
    if (this.#hasEnded) return;
    const request = parseRequest(text);
    const answer = "reason" in request ? request : this.#answer(side, request, now);
    if ("deed" in answer) this.abort(side, answer);
    else this.#connections.reply(side, answer);
  }

  /** Plays the ticks that are due. */
  advance(now: number): void {
    const game = this.#game;
    if (!game || this.#hasEnded) return;
    const due = Math.floor(((now - this.#startedAt) * TICKS_PER_SECOND) / 1000);
    while (game.ticks < due && !game.isOver) game.step();
    if (!game.isOver) return;
    const { red, blue } = game.score;
    const winner = red === blue ? null : sideName(red > blue ? RED : BLUE);
    this.#end({ type: "end", time: this.#time, score: game.score, winner });
  }

  abort(culprit: Side, { reason, deed }: Fault): void {
    if (!this.#hasEnded) this.#end({ type: "error", reason, message: `The ${sideName(culprit)} team ${deed}.` });
  }

  get #time(): number {
    return Math.round(((this.#game?.ticks ?? 0) * 1000) / TICKS_PER_SECOND);
  }

  #end(lastWord: LastWord): void {
    this.#hasEnded = true;
    this.#connections.close(lastWord);
  }

  #answer(side: Side, request: Request, now: number): Reply | Fault {
    switch (request.type) {
      case "placeFlag":
        return this.#place(side, { x: request.x, y: request.y }, now);
      case "steer":
        return this.#steer(side, request);
      case "getState":
        return this.#stateFor(side);
    }
  }

  #place(side: Side, flag: Vector, now: number): Reply | Fault {
    if (this.#flags[sideName(side)]) return { reason: "secondPlacement", deed: "has already placed its flag" };
    const reason = placementFault(side, flag);
    if (reason) return { reason, deed: BAD_PLACEMENTS[reason] };
    this.#flags[sideName(side)] = flag;
    const { red, blue } = this.#flags;
    if (red && blue) {
      this.#game = new FlagGame({ red, blue }, this.#rules);
      this.#startedAt = now;
    }
    return OK;
  }

  #steer(side: Side, { player, dx, dy, run }: Extract<Request, { type: "steer" }>): Reply | Fault {
    if (!this.#game) return { reason: "wrongState", deed: "steered a player before both flags were placed" };
    const team = this.#game.players.filter((member) => member.side === side);
    if (player >= team.length)
      return { reason: "badField", deed: `steered player ${player}, but its last player is ${team.length - 1}` };
    this.#game.steer(team[player].id, { heading: { x: dx, y: dy }, run });
    return OK;
  }

  #stateFor(side: Side): Reply {
    return {
      type: "state",
      phase: this.phase,
      time: this.#time,
      score: { red: 0, blue: 0, ...this.#game?.score },
      flags: this.#game ? this.#flags : { ...this.#flags, [sideName(opponentOf(side))]: null },
      players: { red: this.#teamState(RED), blue: this.#teamState(BLUE) },
    };
  }

  #teamState(side: Side): PlayerState[] {
    const referee = this.#game?.referee;
    return (this.#game?.players ?? lineUp(this.#rules.teamSize))
      .filter((player) => player.side === side)
      .map((player) => ({
        x: player.position.x,
        y: player.position.y,
        vx: player.velocity.x,
        vy: player.velocity.y,
        running: isRunning(player),
        mustWalk: referee?.mustWalk(player.id) ?? false,
        jailed: referee?.isJailed(player.id) ?? false,
        hasFlag: referee?.carrierOf(opponentOf(side)) === player.id,
      }));
  }
}
