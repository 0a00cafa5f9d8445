import { join } from "node:path";
import { DEFAULT_STORAGE_NAME } from "./browser/page-keys.ts";
import type { Clock } from "./clock.ts";
import { Change, checked, FinishedMatch, StoredLogEntry } from "./format.ts";
import { Courier, type CourierParts, outageNotice } from "./sql/courier.ts";
import { Database, DatabaseError } from "./sql/database.ts";
import { Outbox } from "./sql/outbox.ts";
import { SqlBackend } from "./sql/sql-backend.ts";
import type { Store } from "./store.ts";
import { storeOn } from "./store-on.ts";
import { exportText } from "./transfer/export.ts";
import { importText } from "./transfer/import.ts";

export const DEFAULT_DATABASE = "touchline.sqlite";

export interface SqlStoreOptions {
  clock: Clock;
  /** Hears of outages and of records set aside, once the store is open. */
  warn(message: string): void;
  /** The folder where writes wait. By default it lies beside an SQLite file, or in the working directory. */
  outbox?: string;
}

/**
 * A room's store in an SQLite file or at a postgres:// URL. While the database is unreachable, writes wait
 * on disk, roles and sanctions are the last seen, and the other reads reject at once.
 */
export async function openSqlStore(target: string, options: SqlStoreOptions): Promise<Store> {
  const { clock } = options;
  const notices: string[] = [];
  let hear = (message: string): void => void notices.push(message);
  const warn = (message: string): void => hear(message);
  const database = new Database(target);
  const backend = new SqlBackend(database, clock, warn);
  const outbox = new Outbox(options.outbox ?? outboxFolder(database), clock, warn);
  try {
    const { courier, salt } = await startCourier({ backend, outbox, clock, warn });
    hear = options.warn;
    return { ...storeThrough(courier, backend, clock), salt, notices };
  } catch (error) {
    await database.close();
    throw error;
  }
}

const outboxFolder = ({ isPostgres, label }: Database): string =>
  isPostgres ? join("touchline-outbox", encodeURIComponent(label.slice("postgres://".length))) : `${label}.outbox`;

async function startCourier(parts: CourierParts): Promise<{ courier: Courier; salt: string }> {
  const { backend, outbox, warn } = parts;
  let seen = await outbox.lastSeen();
  let outage: DatabaseError | null = null;
  try {
    seen = { salt: await backend.prepare(), access: await backend.access() };
  } catch (error) {
    if (!seen || !(error instanceof DatabaseError) || error.isLasting) throw error;
    outage = error;
    warn(outageNotice(error));
  }
  await outbox.create();
  await outbox.remember(seen);
  const courier = new Courier(parts, seen, outage);
  await courier.start();
  return { courier, salt: seen.salt };
}

function storeThrough(courier: Courier, backend: SqlBackend, clock: Clock): Omit<Store, "salt" | "notices"> {
  const core = storeOn(backend, clock);
  const running = new Set<Promise<unknown>>();
  const direct =
    <Args extends unknown[], T>(call: (...args: Args) => Promise<T>) =>
    (...args: Args): Promise<T> => {
      if (courier.outage) return Promise.reject(courier.outage);
      const result = call(...args).finally(() => running.delete(result));
      running.add(result);
      return result;
    };
  /** A visit and a replay are not worth a place on the disk. */
  const unlessDown = (work: Promise<void>): Promise<void> =>
    work.catch((error) => {
      if (error !== courier.outage && !(error instanceof DatabaseError)) throw error;
    });
  return {
    commitMatch: async (match) => courier.send({ match: checked(FinishedMatch, match, "The match") }),
    changeAccess: async (change) => courier.changeAccess(checked(Change, change, "The change of access")),
    appendLog: async (entry) => void (await courier.send({ entry: checked(StoredLogEntry, entry, "The log entry") })),
    access: () => courier.access(),
    onAccessChange: core.onAccessChange,
    noteVisit: (auth, name) => unlessDown(direct(core.noteVisit)(auth, name)),
    saveReplay: (matchId, replay) => unlessDown(direct(core.saveReplay)(matchId, replay)),
    player: direct(core.player),
    findPlayers: direct(core.findPlayers),
    playerCount: direct(core.playerCount),
    leaderboard: direct(core.leaderboard),
    rank: direct(core.rank),
    matches: direct(core.matches),
    log: direct(core.log),
    replays: direct(core.replays),
    replay: direct(core.replay),
    exportStats: direct(() => exportText(backend)),
    importStats: direct((text, options) => importText(backend, DEFAULT_STORAGE_NAME, text, options)),
    async close() {
      await Promise.allSettled([courier.stop(), ...running]);
      await core.close();
    },
  };
}
