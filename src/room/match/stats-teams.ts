import { BLUE, type BySide, RED, type Side, sideName } from "../../engine/team.ts";
import { checkGrowth, MAX_TOTAL } from "../../stats/counters.ts";
import type { MatchLine, MatchRecord, Result } from "../../stats/match-record.ts";
import type { RatingChange, Store } from "../../storage/store.ts";
import { savedName } from "../names.ts";
import type { Player } from "../player.ts";

/** A substitute has the game and its result if he played at least this share of it. */
const SHARE_FOR_A_GAME = 1 / 4;
/** Whoever was on for less than this, did nothing and went again was never part of the match. */
const SECONDS_OF_A_VISIT = 5;
const MVP_POINTS = { goals: 3, assists: 2, saves: 1, ownGoals: -2 } as const;

/** Where a player stands with the rules of results. */
export interface Standing {
  /** He was on the pitch at kick-off. */
  isStarter: boolean;
  isRated: boolean;
  isOnPitch: boolean;
  /** His result, whatever his side goes on to do. */
  verdict: "loss" | "none" | null;
  mayWin: boolean;
  /** His side was a man short for long, so that a loss costs him half. */
  wasShortHanded: boolean;
}

/** One person's part, over every connection that he had. */
interface Participant extends Standing {
  auth: string | null;
  name: string;
  seconds: BySide<number>;
  lastSide: Side;
  earned: MatchLine["earned"];
}

/** The time that a person or a bot has kept one side's goal. */
interface Keeping {
  /** Null for a bot. */
  identity: string | null;
  name: string;
  side: Side;
  seconds: number;
}

export interface SavedTally {
  participants: [identity: string, person: Participant][];
  keeping: Keeping[];
}

export type MatchFacts = Omit<MatchRecord, "winner" | "rated" | "lines">;

/** One match's tally for both sides. Players are named by their ids on the host, present or not. */
export class statsTeams {
  readonly #participants = new Map<string, Participant>();
  readonly #players = new Map<number, Player>();
  readonly #bots = new Map<string, MatchLine>();
  readonly #keeping: Keeping[] = [];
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

  /** The names of those who have kept goal longest. */
  get keepers(): BySide<string | null> {
    return { red: this.#keeperOf(RED)?.name ?? null, blue: this.#keeperOf(BLUE)?.name ?? null };
  }

  save(): SavedTally {
    return structuredClone({ participants: [...this.#participants], keeping: this.#keeping });
  }

  /** Takes up a saved tally, with nobody on the pitch. Ids are the old host's, so a player must be added again. */
  restore(saved: SavedTally): void {
    const { participants, keeping } = structuredClone(saved);
    for (const [identity, person] of participants) this.#participants.set(identity, { ...person, isOnPitch: false });
    this.#keeping.push(...keeping);
  }

  /** Makes this empty tally the same as another, ids included. */
  copy(original: statsTeams): void {
    this.restore(original.save());
    for (const [id, player] of original.#players) this.#players.set(id, player);
  }

  setFalseIsGameMax(): void {
    this.#isGameMax = false;
  }

  /** Enters a player on a side. If he was here before, under any id, his part goes on. */
  addPlayer(player: Player, side: Side): Standing {
    const { id, identity, auth } = player;
    const person = Object.assign(this.#participants.get(identity) ?? newParticipant(), {
      auth,
      name: savedName(player),
      lastSide: side,
    });
    this.#participants.set(identity, person);
    this.#players.set(id, player);
    return person;
  }

  /** A bot is named in the report, and earns nothing. */
  addBot(name: string, side: Side): void {
    this.#bots.set(`${side} ${name}`, { auth: null, name, side, result: null, rated: false, earned: {}, isBot: true });
  }

  /** Whether a person has had a part under this id. */
  has(id: number): boolean {
    return this.#players.has(id);
  }

  /** His last side, if the clock ever ran while he was on the pitch, or if he was there at kick-off. */
  sidePlayedBy(player: Player): Side | null {
    const person = this.#participants.get(player.identity);
    return person && (person.isStarter || person.seconds.red + person.seconds.blue > 0) ? person.lastSide : null;
  }

  addPlaytime(id: number, seconds: number): void {
    const person = this.#participant(id);
    person.seconds[sideName(person.lastSide)] += seconds;
  }

  /** The id may be a bot's. */
  addKeeping(id: number, name: string, side: Side, seconds: number): void {
    const identity = this.#players.get(id)?.identity ?? null;
    const known = this.#keeping.find((it) => it.side === side && (it.identity ?? it.name) === (identity ?? name));
    if (known) known.seconds += seconds;
    else this.#keeping.push({ identity, name, side, seconds });
  }

  add(id: number, stat: string, amount = 1): void {
    earn(this.#participant(id), stat, amount);
  }

  addToKeeper(side: Side, stat: string): void {
    const person = this.#participants.get(this.#keeperOf(side)?.identity ?? "");
    if (person) earn(person, stat, 1);
  }

  addAll(id: number, amounts: Readonly<Partial<Record<string, number>>>): void {
    for (const [stat, amount = 0] of Object.entries(amounts)) this.add(id, stat, amount);
  }

  addGoalTo(id: number): void {
    this.add(id, "goals");
  }

  addAsisTo(id: number): void {
    this.add(id, "assists");
  }

  addVictoryTo(side: Side): void {
    if (side !== RED && side !== BLUE) throw new RangeError(`A side is 1 (red) or 2 (blue), not ${side}.`);
    this.#winner = side;
  }

  /** A loss for this player, whatever his side goes on to do. */
  addDefeatTo(id: number): void {
    this.#participant(id).verdict = "loss";
  }

  /** Closes the tally: everyone gets his game and his result, and the best player the MVP. */
  addMatch(facts: MatchFacts): MatchRecord {
    // A name may have been marked since its bearer left the pitch.
    for (const [id, player] of this.#players) this.#participant(id).name = savedName(player);
    const lines = [...this.#participants.values()].flatMap((person) => {
      const line = this.#lineOf(person, facts);
      return line.result === null && wasVisit(person) ? [] : line;
    });
    const mvp = mostValuable(lines, this.#winner);
    if (mvp) mvp.earned.mvps = 1;
    this.#record = {
      ...facts,
      seconds: Math.round(facts.seconds),
      winner: this.#winner,
      rated: this.#isGameMax,
      lines: [...lines, ...this.#bots.values()],
    };
    return this.#record;
  }

  storeData(store: Pick<Store, "commitMatch">): Promise<RatingChange[]> {
    if (!this.#record) throw new Error("The match is still open: call addMatch before storeData.");
    return store.commitMatch(this.#record);
  }

  #keeperOf(side: Side): Keeping | undefined {
    return this.#keeping.filter((it) => it.side === side).sort((a, b) => b.seconds - a.seconds)[0];
  }

  #participant(id: number): Participant {
    const person = this.#participants.get(this.#players.get(id)?.identity ?? "");
    if (!person) throw new RangeError(`Player ${id} has no part in this match: call addPlayer first.`);
    return person;
  }

  #lineOf(person: Participant, { sport, seconds }: MatchFacts): MatchLine {
    const { red, blue } = person.seconds;
    const longerSide = red > blue ? RED : BLUE;
    const side = person.isStarter || red === blue ? person.lastSide : longerSide;
    const played = red + blue;
    const hasGame = person.isStarter || (played > 0 && played >= seconds * SHARE_FOR_A_GAME);
    const result = this.#resultOf(person, side, hasGame);
    return {
      auth: person.auth,
      name: person.name,
      side,
      result,
      rated: result !== null && person.isRated,
      earned: { ...person.earned, [sport === "football" ? "playtime" : `${sport}Playtime`]: Math.round(played) },
      ...(person.isStarter && { isStarter: true }),
      ...(result === "loss" && person.verdict === null && person.wasShortHanded && { lossShare: 0.5 }),
    };
  }

  #resultOf({ verdict, mayWin }: Participant, side: Side, hasGame: boolean): Result | null {
    if (verdict === "loss") return "loss";
    if (verdict === "none" || !hasGame) return null;
    if (this.#winner === null) return "draw";
    if (this.#winner !== side) return "loss";
    return mayWin ? "win" : null;
  }
}

/** What the store would refuse must not get in, or everyone's match would be lost with it. */
function earn({ earned }: Participant, stat: string, amount: number): void {
  checkGrowth(stat, amount);
  earned[stat] = Math.min(MAX_TOTAL, (earned[stat] ?? 0) + amount);
}

const newParticipant = (): Omit<Participant, "auth" | "name" | "lastSide"> => ({
  seconds: { red: 0, blue: 0 },
  earned: {},
  isStarter: false,
  isRated: true,
  isOnPitch: true,
  verdict: null,
  mayWin: true,
  wasShortHanded: false,
});

const wasVisit = ({ isStarter, isOnPitch, seconds, earned }: Participant): boolean =>
  !isStarter && !isOnPitch && seconds.red + seconds.blue < SECONDS_OF_A_VISIT && Object.keys(earned).length === 0;

const pointsOf = ({ earned }: MatchLine): number =>
  Object.entries(MVP_POINTS).reduce((sum, [stat, points]) => sum + points * (earned[stat] ?? 0), 0);

function mostValuable(lines: readonly MatchLine[], winner: Side | null): MatchLine | undefined {
  return lines
    .filter((line) => pointsOf(line) > 0)
    .sort((a, b) => pointsOf(b) - pointsOf(a) || Number(b.side === winner) - Number(a.side === winner))[0];
}
