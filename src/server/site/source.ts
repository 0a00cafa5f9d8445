// What the site reads from. Anyone may ask it for anything, so what is dear or wanted by many pages is kept a while.
import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { Clock } from "../../storage/clock.ts";
import { type LeagueReport, leagueIds, readLeagueReport } from "../../storage/league.ts";
import type { Overview, ReplayInfo, Store, StoredMatch } from "../../storage/store.ts";
import { Turns } from "../../storage/turns.ts";
import { Recent } from "./recent.ts";

export const FRESH_MS = 2000;
/** A league is read from all its matches. */
const LEAGUES = { ms: 10_000, count: 100 };
/** As many as a store keeps, so that going through them all again and again redacts none twice. */
const REPLAYS = { ms: 3_600_000, count: 100 };
const LATEST_MATCHES = 8;

/** The calls that change nothing, and that tell of no role, ban or log entry. */
export type PublicStore = Pick<
  Store,
  | "overview"
  | "playerByPublicId"
  | "findPlayers"
  | "history"
  | "leaderboard"
  | "rank"
  | "matches"
  | "match"
  | "dataUnder"
  | "replays"
  | "replay"
>;

export interface Contents extends Overview {
  /** The one that began last comes first. */
  leagues: string[];
  replays: ReplayInfo[];
  latest: StoredMatch[];
}

export class Source {
  readonly store: PublicStore;
  readonly #contents: Recent<Contents>;
  readonly #leagues: Recent<LeagueReport | null>;
  readonly #replays: Recent<Uint8Array<ArrayBuffer> | null>;
  readonly #redactions = new Turns();

  constructor(store: PublicStore, clock: Clock) {
    this.store = store;
    this.#contents = new Recent(clock, { ms: FRESH_MS, count: 1 });
    this.#leagues = new Recent(clock, LEAGUES);
    this.#replays = new Recent(clock, REPLAYS);
  }

  contents(): Promise<Contents> {
    const { store } = this;
    return this.#contents.get("", async () => {
      const [overview, leagues, replays, latest] = await Promise.all([
        store.overview(),
        leagueIds(store),
        store.replays(),
        store.matches(LATEST_MATCHES),
      ]);
      return { ...overview, leagues, replays, latest };
    });
  }

  async league(id: string): Promise<LeagueReport | null> {
    const { leagues } = await this.contents();
    return leagues.includes(id) ? this.#leagues.get(id, () => readLeagueReport(this.store, id)) : null;
  }

  /** With no chat. One that cannot be read cannot be cleaned, and so is not handed out. */
  async replay(matchId: string, period: number): Promise<Uint8Array<ArrayBuffer> | null> {
    const kept = (await this.contents()).replays.find((it) => it.matchId === matchId && it.period === period);
    const redact = async (): Promise<Uint8Array<ArrayBuffer> | null> => {
      const bytes = await this.store.replay(matchId, period);
      return bytes && redactedInWorker(bytes);
    };
    return kept ? this.#replays.get(JSON.stringify(kept), () => this.#redactions.take(redact)) : null;
  }
}

/** A long replay takes a second, for which no page must wait. */
async function redactedInWorker(workerData: Uint8Array): Promise<Uint8Array<ArrayBuffer> | null> {
  const worker = new Worker(createRequire(import.meta.url).resolve("#redact-worker"), { workerData, execArgv: [] });
  const [redacted] = await once(worker, "message");
  return redacted;
}
