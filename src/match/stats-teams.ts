import { BLUE, type BySide, RED, type Side, sideName } from "../engine/team.ts";
import type { Player } from "../room/player.ts";
import type { Earned } from "../stats/counters.ts";
import type { MatchLine, MatchRecord, Result } from "../stats/match-record.ts";
import type { RatingChange, Store } from "../storage/store.ts";

/** A game and its result go to those who played at least this share of it. */
const SHARE_FOR_A_GAME = 1 / 4;
const MVP_POINTS = { goals: 3, assists: 2, saves: 1, ownGoals: -2 } as const;

/** One person's part, over every connection that he had. */
interface Part {
  player: Player;
  seconds: BySide<number>;
  lastSide: Side;
  earned: MatchLine["earned"];
  defeated: boolean;
  movedAcross: boolean;
}

export type MatchFacts = Omit<MatchRecord, "winner" | "rated" | "lines">;

/** One match's tally for both sides. Players are named by their ids on the host, present or not. */
export class statsTeams {
  readonly #parts = new Map<string, Part>();
  readonly #partsById = new Map<number, Part>();
  readonly keepers: BySide<string | null> = { red: null, blue: null };
  #isGameMax: boolean;
  #winner: Side | null = null;
  #record: MatchRecord | null = null;

  constructor(isGameMax: boolean) {
    this.#isGameMax = isGameMax;
  }

  /** Whether the match is rated. */
  get isGameMax(): boolean {
    return this.#isGameMax;
  }

  setFalseIsGameMax(): void {
    this.#isGameMax = false;
  }

  /** Enters a player on a side. If he was here before, under any id, his part goes on. */
  addPlayer(player: Player, side: Side): void {
    const fresh = { seconds: { red: 0, blue: 0 }, earned: {}, defeated: false, movedAcross: false };
    const part = Object.assign(this.#parts.get(player.identity) ?? fresh, { player, lastSide: side });
    this.#parts.set(player.identity, part);
    this.#partsById.set(player.id, part);
  }

  lastSideOf(player: Player): Side | null {
    return this.#parts.get(player.identity)?.lastSide ?? null;
  }

  /** His last side, if the clock ever ran while he was on the pitch. */
  sidePlayedBy(player: Player): Side | null {
    const part = this.#parts.get(player.identity);
    return part && part.seconds.red + part.seconds.blue > 0 ? part.lastSide : null;
  }

  labelOf(id: number | null): string | null {
    return id === null ? null : this.#partOf(id).player.label;
  }

  addPlaytime(id: number, seconds: number): void {
    const part = this.#partOf(id);
    part.seconds[sideName(part.lastSide)] += seconds;
  }

  add(id: number, counter: Earned, amount = 1): void {
    const { earned } = this.#partOf(id);
    earned[counter] = (earned[counter] ?? 0) + amount;
  }

  addAll(id: number, amounts: MatchLine["earned"]): void {
    for (const [counter, amount] of Object.entries(amounts)) this.add(id, counter as Earned, amount);
  }

  addGoalTo(id: number): void {
    this.add(id, "goals");
  }

  addAsisTo(id: number): void {
    this.add(id, "assists");
  }

  addKeeper(id: number, side: Side, keptCleanSheet: boolean): void {
    this.keepers[sideName(side)] = this.labelOf(id);
    if (keptCleanSheet) this.add(id, "cleanSheets");
  }

  addVictoryTo(side: Side): void {
    this.#winner = side;
  }

  /** A loss for this player, whatever his side goes on to do. */
  addDefeatTo(id: number): void {
    this.#partOf(id).defeated = true;
  }

  /** The room put him on the other side, so this match cannot cost him a loss or move his rating. */
  markMovedAcross(id: number): void {
    this.#partOf(id).movedAcross = true;
  }

  /** Closes the tally: everyone gets his game and his result, and the best player the MVP. */
  addMatch(facts: MatchFacts): MatchRecord {
    const lines = [...this.#parts.values()].map((part) => this.#lineOf(part, facts));
    const mvp = mostValuable(lines, this.#winner);
    if (mvp) mvp.earned.mvps = 1;
    this.#record = {
      ...facts,
      seconds: Math.round(facts.seconds),
      winner: this.#winner,
      rated: this.#isGameMax,
      lines,
    };
    return this.#record;
  }

  storeData(store: Pick<Store, "commitMatch">): Promise<RatingChange[]> {
    if (!this.#record) throw new Error("The match is still open: call addMatch before storeData.");
    return store.commitMatch(this.#record);
  }

  #partOf(id: number): Part {
    const part = this.#partsById.get(id);
    if (!part) throw new RangeError(`Player ${id} has no part in this match: call addPlayer first.`);
    return part;
  }

  #lineOf(part: Part, { sport, seconds }: MatchFacts): MatchLine {
    const { red, blue } = part.seconds;
    const side = red === blue ? part.lastSide : red > blue ? RED : BLUE;
    const result = this.#resultOf(part, side, red + blue >= seconds * SHARE_FOR_A_GAME);
    return {
      auth: part.player.auth,
      name: part.player.name,
      side,
      result,
      rated: result !== null && (part.defeated || !part.movedAcross),
      earned: { ...part.earned, [sport === "flag" ? "flagPlaytime" : "playtime"]: Math.round(red + blue) },
    };
  }

  #resultOf({ defeated, movedAcross }: Part, side: Side, playedEnough: boolean): Result | null {
    if (defeated) return "loss";
    if (!playedEnough) return null;
    if (this.#winner === null) return "draw";
    if (this.#winner === side) return "win";
    return movedAcross ? null : "loss";
  }
}

const pointsOf = ({ earned }: MatchLine): number =>
  Object.entries(MVP_POINTS).reduce((sum, [counter, points]) => sum + points * (earned[counter as Earned] ?? 0), 0);

function mostValuable(lines: readonly MatchLine[], winner: Side | null): MatchLine | undefined {
  return lines
    .filter((line) => pointsOf(line) > 0)
    .sort((a, b) => pointsOf(b) - pointsOf(a) || Number(b.side === winner) - Number(a.side === winner))[0];
}
