import { showMessage } from "../chat/show-message.ts";
import { shuffled } from "../engine/random.ts";
import { BLUE, opponentOf, RED, SIDES, type Side, SPECTATORS, sideName, type Team } from "../engine/team.ts";
import { Draft } from "./draft.ts";
import { fairestSplit } from "./fair-split.ts";
import type { LiveGame } from "./live-game.ts";
import type { Player } from "./player.ts";
import type { Room } from "./room.ts";
import { Rotation } from "./rotation.ts";

export type SeatRefusal = "sideFull" | "wouldBeUneven" | "ratedMatch" | "pickOpen";

/** Every rule that changes the line-up. It only ever edits the `GameRoom`; the host is brought in line afterwards. */
export class Seating {
  draft: Draft | null = null;
  readonly #room: Room;
  readonly #rotation: Rotation;
  /** Above one only while an admin's own arrangement lasts. */
  #allowedGap = 1;
  #arrangedByHand = false;

  constructor(room: Room) {
    this.#room = room;
    this.#rotation = new Rotation(room);
  }

  get isPicking(): boolean {
    return this.draft?.isOpen ?? false;
  }

  /** Fills free seats and evens the sides. Returns those who were moved across. */
  arrange(): number[] {
    const { lineUp, choices, cycle, isAway } = this.#room;
    if (!cycle.game && lineUp.max_players !== choices.teamSize) this.#resize();
    if (lineUp.seated.length < 2) this.#arrangedByHand = false;
    this.draft?.advance();
    if (this.isPicking) return [];
    const movedAcross = lineUp.movePlayerIfNeeded(isAway, this.#allowedGap);
    this.#allowedGap = Math.max(1, lineUp.gap);
    for (const player of cycle.match ? this.#room.players.getPlayersByID(movedAcross) : []) {
      showMessage(this.#room, (m) => m.teams.movedAcross(player.label));
    }
    return movedAcross;
  }

  /** The last word before a game starts. */
  finalise(): void {
    const { lineUp, choices, players, isAway } = this.#room;
    this.closeDraft();
    if (SIDES.some((side) => lineUp.sizeOf(side) === 0)) lineUp.movePlayerIfNeeded(isAway);
    const seated = players.getPlayersByID(lineUp.seated);
    if (!this.#arrangedByHand) {
      if (choices.teams === "balanced") this.#setSides(seated, fairestSplit(seated, lineUp.sizeOf(RED)));
      for (const player of seated) this.#grantWish(player);
    }
    for (const player of seated) player.wish = null;
  }

  /** A game that counted for nothing leaves the sides as they are. */
  gameEnded({ outcome, match }: LiveGame): void {
    if (outcome) {
      this.#rotation.turn(outcome.winner, match.tally);
      this.#resize();
    }
    if (this.#room.choices.teams === "picks") this.draft = new Draft(this.#room);
  }

  closeDraft(): void {
    this.draft?.close();
    this.draft = null;
  }

  /** Someone is ready to play. If he left this match a moment ago, his own seat is the first choice. */
  welcome(player: Player): void {
    const { lineUp, cycle } = this.#room;
    if (player.afk) player.invertAFK();
    lineUp.movePlayer(player.id, SPECTATORS);
    const side = cycle.match?.sideLeftBy(player);
    if (side) this.#reclaimSeat(player, side);
    this.#room.refresh();
  }

  sendAway(player: Player): void {
    if (!player.afk) player.invertAFK();
    player.wish = null;
    this.#room.lineUp.movePlayer(player.id, SPECTATORS);
    this.#room.refresh();
  }

  /** Moves him at once, or holds his wish for the next match and says why. */
  request(player: Player, side: Side): SeatRefusal | null {
    if (player.afk) this.welcome(player);
    const refusal = this.#room.lineUp.teamOf(player.id) === side ? null : this.#refusal(player, side);
    player.wish = refusal ? side : null;
    if (!refusal) this.#room.lineUp.movePlayer(player.id, side);
    return refusal;
  }

  /** A moderator's move, which stands until the match is over even if it leaves the sides uneven. */
  place(player: Player, team: Team): void {
    const { lineUp } = this.#room;
    if (team === SPECTATORS) {
      this.sendAway(player);
      showMessage(this.#room, (m) => m.teams.nowAway, { to: player });
      return;
    }
    if (player.afk) player.invertAFK();
    lineUp.movePlayer(player.id, team);
    this.#allowedGap = Math.max(1, lineUp.gap);
    this.#arrangedByHand = true;
  }

  swapSides(): void {
    const { players, lineUp } = this.#room;
    this.#setSidesByHand(players.getPlayersByID(lineUp.blue));
  }

  shuffleSides(): void {
    const { players, lineUp, random } = this.#room;
    const half = Math.ceil(lineUp.seated.length / 2);
    this.#setSidesByHand(shuffled(players.getPlayersByID(lineUp.seated), random).slice(0, half));
  }

  /** An opponent who was moved across meanwhile goes home, or the next to come back would land on the wrong side. */
  #reclaimSeat(player: Player, side: Side): void {
    const { lineUp, cycle } = this.#room;
    const [standIn, home] = [cycle.match?.standInOn(side), opponentOf(side)];
    if (standIn && lineUp.freeSeats(home) > 0 && lineUp.sizeOf(home) <= lineUp.sizeOf(side)) {
      lineUp.movePlayer(standIn.id, home);
    }
    if (this.#refusal(player, side) === null) lineUp.movePlayer(player.id, side);
  }

  #setSidesByHand(red: readonly Player[]): void {
    this.#setSides(this.#room.players.getPlayersByID(this.#room.lineUp.seated), red);
    this.#arrangedByHand = true;
  }

  #setSides(seated: readonly Player[], red: readonly Player[]): void {
    for (const player of seated) this.#room.lineUp.movePlayer(player.id, red.includes(player) ? RED : BLUE);
  }

  #resize(): void {
    const { lineUp, choices } = this.#room;
    lineUp.max_players = choices.teamSize;
    lineUp.trimSides();
    this.#allowedGap = 1;
    this.#arrangedByHand = false;
  }

  #refusal(player: Player, side: Side): SeatRefusal | null {
    const { lineUp, cycle } = this.#room;
    const otherSide = opponentOf(side);
    const opponentsLeft = lineUp.sizeOf(otherSide) - Number(lineUp.teamOf(player.id) === otherSide);
    const tally = cycle.match?.tally;
    if (tally?.isGameMax && tally.lastSideOf(player) === otherSide) return "ratedMatch";
    if (this.isPicking) return "pickOpen";
    if (lineUp.freeSeats(side) === 0) return "sideFull";
    return lineUp.sizeOf(side) > opponentsLeft ? "wouldBeUneven" : null;
  }

  #grantWish(player: Player): void {
    const { lineUp } = this.#room;
    const { wish } = player;
    if (wish === null || lineUp.teamOf(player.id) === wish) return;
    if (this.#refusal(player, wish) !== null) {
      const movable = this.#room.playersOn(wish).filter((it) => it.wish !== wish && !this.#rotation.protects(it));
      const partner = movable.find((it) => it.wish !== null) ?? movable.at(-1);
      if (!partner) {
        showMessage(this.#room, (m) => m.teams.wishDenied(m.sides[sideName(wish)]), { to: player });
        return;
      }
      lineUp.movePlayer(partner.id, opponentOf(wish));
    }
    lineUp.movePlayer(player.id, wish);
  }
}
