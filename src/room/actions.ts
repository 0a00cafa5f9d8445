import { opponentOf, type Side, SPECTATORS, sideName, type Team } from "../engine/team.ts";
import { ADMIN, type LogEntry, MODERATOR } from "../storage/access.ts";
import { needsRole } from "./chat/commands.ts";
import type { Text } from "./chat/texts.ts";
import type { Outcome } from "./match/game.ts";
import type { LiveMatch } from "./match/live-match.ts";
import type { Scheduler } from "./match/scheduler.ts";
import type { Membership, Removal } from "./membership.ts";
import { messages } from "./messages.ts";
import type { Parts } from "./parts.ts";
import { type Actor, Player } from "./player.ts";
import type { Seating } from "./seats/seating.ts";

/** Why it was not done; null if it was. */
export type Refusal = Text | null;

/** Nobody acts against an equal or higher role. */
export const outranked = (by: Actor, target: Actor): Refusal =>
  target.authorization >= by.authorization ? messages.outranked({ name: target.label }) : null;

interface ButtonPresser extends Actor {
  player: Player;
}

/** Whoever can press the game's own buttons acts as an admin at least, even if the flag came from the console. */
export const atTheButtons = (player: Player): ButtonPresser => ({
  player,
  label: player.label,
  authorization: Math.max(player.authorization, ADMIN),
});

export const playerBehind = (by: Actor | null): Player | null =>
  by instanceof Player ? by : ((by as ButtonPresser | null)?.player ?? null);

const staffOnly = (by: Actor): Refusal => (by.authorization < MODERATOR ? needsRole(MODERATOR) : null);

/**
 * What staff do to players and matches. Chat, the game's buttons, the panel and plugins all come here,
 * so that the same right is checked, the same results follow and the same line is logged.
 */
export class Actions {
  readonly #parts: Parts;
  readonly #seating: Seating;
  readonly #scheduler: Scheduler;
  readonly #membership: Membership;

  constructor(parts: Parts, seating: Seating, scheduler: Scheduler, membership: Membership) {
    this.#parts = parts;
    this.#seating = seating;
    this.#scheduler = scheduler;
    this.#membership = membership;
  }

  /** Notes who did what, in the store and the console. */
  record(by: Actor | string, action: string, target = "", detail = ""): void {
    const { store, log, events, guard, clock, newId } = this.#parts;
    const entry = { id: newId(), at: clock.now(), by: typeof by === "string" ? by : by.label, action, target, detail };
    log.info(logLine(entry));
    events.emit("log", entry);
    guard.watch(store.appendLog(entry), "log");
  }

  move(by: Actor, player: Player, team: Team): Refusal {
    const isSelf = playerBehind(by) === player;
    // Where the staff make the teams, a move is no sanction: the referee seats the owner too.
    const refusal = staffOnly(by) ?? (isSelf || this.#seating.isManual ? null : outranked(by, player));
    if (refusal) return refusal;
    const { lineUp, events, refresh } = this.#parts;
    const from = lineUp.teamOf(player.id);
    if (from === null || (from === team && team !== SPECTATORS)) return null;
    const objection = events.refusal("move", { player, team, by });
    if (objection) return objection;
    if (isSelf || from !== SPECTATORS || team === SPECTATORS) this.#endIfLosing(by, player);
    const unfair = this.#whyUnfair(player, team, isSelf);
    if (unfair) return unfair;

    if (team !== SPECTATORS) this.#noteChangeOfSides(by, player, team);
    else if (isSelf) this.#seating.queue.rest(player);
    else this.#noteRemoval(by, player);
    this.#seating.place(player, team);
    this.record(by, "move", player.label, team === SPECTATORS ? "spec" : sideName(team));
    events.emit("moved", { player, team, by });
    refresh();
    return null;
  }

  kick(by: Actor, player: Player, reason = ""): Refusal {
    const refusal = staffOnly(by) ?? outranked(by, player);
    if (refusal) return refusal;
    this.remove(player, reason || messages.kickedBy({ name: by.label }), { cause: "kicked", by });
    this.record(by, "kick", player.label, reason);
    return null;
  }

  /** Takes a player out of the room with no check and no log, for a caller that has done both. */
  remove(player: Player, reason: Text, removal: Removal): void {
    this.noteExit(player, removal);
    this.#membership.remove(player, reason, removal);
  }

  /** He is about to be out of the room. If no staff did it rightfully, he keeps his side's result. */
  noteExit(player: Player, { cause, by }: Removal): void {
    if (cause === "left") return;
    if (by) this.#endIfLosing(by, player);
    // The game lets an admin kick himself, which is only leaving.
    if (playerBehind(by) === player) this.#seating.queue.rest(player);
    else if (by) this.#noteRemoval(by, player, !outranked(by, player));
    else this.#scheduler.match?.attendance.excuse(player);
  }

  /** Going away is a player's own act, even when a rule sends him: off the pitch for long, he has quit. */
  setAway(player: Player, isAway: boolean): void {
    if (isAway) this.#seating.queue.rest(player);
    this.#seating.queue.setAway(player, isAway);
  }

  /** Stops the game. It counts for nothing, unless that would spare `by` a loss or he is its referee. */
  stop(by: Actor): Refusal {
    const refusal = staffOnly(by);
    if (refusal) return refusal;
    const { match, game } = this.#scheduler;
    this.#scheduler.noteStopByStaff();
    if (match && this.#isReferee(by, match)) {
      this.record(by, "stop", "", `the ${match.hasPeriods ? "period" : "match"} ends at its score`);
      game?.finish();
    } else {
      this.#scheduler.end(match && this.#judgeStop(by, "stop", match));
    }
    return null;
  }

  restart(by: Actor, action = "rr"): Refusal {
    const { match } = this.#scheduler;
    const refusal = match?.hasPeriods ? messages.noRestart() : staffOnly(by);
    if (refusal) return refusal;
    if (!match) this.record(by, action);
    this.#scheduler.restart(match && this.#judgeStop(by, action, match));
    return null;
  }

  /** How a match ends that he cuts short. It goes into the log too. */
  #judgeStop(by: Actor, action: string, match: LiveMatch): Outcome | null {
    const player = playerBehind(by);
    const loss = player && match.lossAwaiting(player);
    const { red, blue } = match.score;
    this.record(
      by,
      action,
      "",
      loss ? `he was losing, so the match ends ${red}–${blue}` : "the match counts for nothing",
    );
    return loss;
  }

  /** With manual teams, Stop is the whistle of someone who is not playing. Between periods nothing is lost by it. */
  #isReferee(by: Actor, { hasPeriods, terms, isWorthKeeping, attendance }: LiveMatch): boolean {
    const player = playerBehind(by);
    return hasPeriods || (terms.isManual && isWorthKeeping && !(player && attendance.sideOf(player)));
  }

  /** Staff who are losing end the match if they move themselves or take off an opponent, even one who has stepped out. */
  #endIfLosing(by: Actor, target: Player): void {
    const [staff, match] = [playerBehind(by), this.#scheduler.match];
    if (!staff || !match?.lossAwaiting(staff) || this.#seating.isManual) return;
    const { attendance } = match;
    const isPlaying =
      this.#parts.lineUp.teamOf(target.id) || (attendance.isStarter(target) && attendance.stakeOf(target));
    if (staff === target || (isPlaying && attendance.sideOf(staff) !== attendance.sideOf(target))) this.stop(by);
  }

  /** A rated match keeps its sides and their size, and staff rest like anyone else. */
  #whyUnfair(player: Player, team: Team, isSelf: boolean): Refusal {
    const { match } = this.#scheduler;
    if (team === SPECTATORS || !match || match.terms.isManual) return null;
    if (isSelf && this.#seating.queue.isResting(player)) return messages.resting();
    if (!match.isRated) return null;
    const side = match.attendance.sideOf(player);
    if (side !== null && side !== team) return messages.nobodyAcross();
    return this.#parts.lineUp.freeSeats(team) === 0 ? messages.sideFull() : null;
  }

  /** A detour over the spectators is a change of sides too. */
  #noteChangeOfSides(by: Actor, player: Player, team: Side): void {
    const [staff, match] = [playerBehind(by), this.#scheduler.match];
    if (!match || match.attendance.sideOf(player) !== opponentOf(match.sideOf(team))) return;
    if (staff && staff !== player) match.attendance.noteRemoval(staff, player, match.leader);
    match.attendance.denyResult(player);
  }

  #noteRemoval(by: Actor, player: Player, isRightful = true): void {
    const [staff, match] = [playerBehind(by), this.#scheduler.match];
    if (!match || match.terms.isManual || !this.#parts.lineUp.teamOf(player.id)) return;
    if (staff) match.attendance.noteRemoval(staff, player, match.leader);
    if (isRightful) match.attendance.denyResult(player);
    else match.attendance.excuse(player);
  }
}

export const logLine = ({ by, action, target, detail }: Omit<LogEntry, "id" | "at">): string =>
  `${by}: ${action} ${target}`.trim() + (detail && ` (${detail})`);
