import { LEVELS, type Level } from "../agents/bots/levels.ts";
import { BOT_NAMES } from "../agents/bots/names.ts";
import { type Random, seededRandom, shuffled } from "../engine/random.ts";
import { FEATURES } from "../features/index.ts";
import { authOf } from "../hosts/simulated/identity.ts";
import { seatBot } from "../hosts/simulated/seated-bots.ts";
import { createSimulatedHost, type SimulatedHost } from "../hosts/simulated/simulated-host.ts";
import { openRoom } from "../room/open-room.ts";
import { parseSettings, type Settings } from "../room/settings.ts";
import { openMemoryStore } from "../storage/memory-store.ts";
import type { PlayerSummary, Store, StoredMatch } from "../storage/store.ts";

/** Two sides play while a third waits, so that the queue has work to do. */
const TEAMS_PRESENT = 3;

export interface SimulationPlan extends Pick<Settings, "teamSize" | "teams" | "mode"> {
  seed: number;
}

export type BotSummary = PlayerSummary & { level: Level };

/** The real room on the simulated host, with bots for players. Everything in it follows from the seed. */
export class SimulatedRoom {
  readonly #host: SimulatedHost;
  readonly #store: Store;
  readonly #levels = new Map<string, Level>();
  readonly #errors: string[] = [];
  #lastMatchId: string | undefined;

  private constructor(host: SimulatedHost, store: Store) {
    this.#host = host;
    this.#store = store;
  }

  static async open({ seed, ...choices }: SimulationPlan): Promise<SimulatedRoom> {
    const host = createSimulatedHost();
    const clock = host.roomClock;
    const store = await openMemoryStore(clock);
    const room = new SimulatedRoom(host, store);
    const random = seededRandom(seed);
    let ids = 0;
    await openRoom({
      features: FEATURES,
      settings: parseSettings(FEATURES, { ...choices, maxPlayers: BOT_NAMES.length }),
      HBInit: host.HBInit,
      store,
      clock,
      stopwatch: clock.now,
      random,
      newId: () => `${seed}-${++ids}`,
      fetch: () => Promise.reject(new Error("A simulated room has no network")),
      log: { info() {}, warn() {}, error: (message) => room.#errors.push(message) },
    });
    await room.#invite(TEAMS_PRESENT * choices.teamSize, random);
    return room;
  }

  /** Plays on until the room has saved another match. */
  async playMatch(): Promise<StoredMatch> {
    while (true) {
      await this.#host.seconds(1);
      const [fault] = [...this.#errors, ...this.#host.log, ...this.#host.clock.errors];
      if (fault) throw new Error(`The room failed: ${fault}`);
      const [match] = await this.#store.matches(1);
      if (match?.id === this.#lastMatchId) continue;
      this.#lastMatchId = match.id;
      return match;
    }
  }

  /** The stats of all who have played. */
  async summaries(): Promise<BotSummary[]> {
    const summaries = [...this.#levels].map(async ([auth, level]) => {
      const summary = await this.#store.player(auth);
      return summary ? [{ ...summary, level }] : [];
    });
    return (await Promise.all(summaries)).flat();
  }

  async #invite(count: number, random: Random): Promise<void> {
    const cast = BOT_NAMES.slice(0, count).map((name, place) => ({ name, level: LEVELS[place % LEVELS.length] }));
    for (const { name, level } of shuffled(cast, random)) {
      seatBot(this.#host, await this.#host.join(name), level, random);
      this.#levels.set(authOf(name), level);
    }
  }
}
