import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { DEFAULT_STORAGE_NAME } from "./browser/page-keys.ts";
import type { Clock } from "./clock.ts";
import { LedgerStore } from "./ledger-store.ts";
import { Refusal } from "./notices.ts";
import { Database, DatabaseError } from "./sql/database.ts";
import { OutboxFolder } from "./sql/outbox.ts";
import { SqlBackend } from "./sql/sql-backend.ts";
import type { Store } from "./store.ts";

export const DEFAULT_DATABASE = "touchline.sqlite";

/** With no game to keep smooth, a transaction takes this many players. */
const COMMAND_BATCH = 2000;

export interface SqlStoreOptions {
  clock: Clock;
  /** Hears the text of each notice, once the store is open. */
  warn?(message: string): void;
  /** The folder where writes wait. By default it lies beside an SQLite file, or in the working directory. */
  outbox?: string;
  /** For a program with no room in it: it needs the database at once, makes no outbox, and may hold the thread. */
  isCommand?: boolean;
  /** A command that serves pages: it must go on answering while another program writes. */
  isServing?: boolean;
  /** Lets a database that was emptied start again, with the roles and bans that were last seen in it. */
  isRestoring?: boolean;
}

/**
 * A store in an SQLite file or at a postgres:// URL. While the database is unreachable, writes wait
 * on disk, roles and sanctions are the last seen, and the other reads reject at once.
 */
export async function openSqlStore(target: string, options: SqlStoreOptions): Promise<Store> {
  const { clock, warn, isCommand, isServing, isRestoring } = options;
  const database = new Database(target, isServing ? "reads" : isCommand ? "all" : "nothing");
  const outbox = new OutboxFolder(options.outbox ?? outboxFolder(database));
  const lastSeen = await outbox.lastSeen();
  const store = new LedgerStore({
    backend: new SqlBackend(database),
    clock,
    newId: randomUUID,
    name: DEFAULT_STORAGE_NAME,
    outbox,
    waitingReplays: outbox,
    lastSeen,
    remember: isCommand && !lastSeen ? undefined : (seen) => outbox.remember(seen),
    isRemote: true,
    batch: isCommand ? COMMAND_BATCH : undefined,
  });
  const refuseEmpty = (): void => {
    throw new Refusal(
      `The database ${database.label} is empty, but it held a store when a room last used it. Put your backup ` +
        `in its place, or bring in an export with "touchline stats import", which also puts the roles and bans ` +
        `back. To start with nothing, delete the folder ${outbox.path}.`,
    );
  };
  const canWait = (error: Error): boolean => !isCommand && error instanceof DatabaseError && !error.isLasting;
  try {
    if (!isCommand) await outbox.tidy();
    await store.start(isRestoring ? undefined : refuseEmpty, canWait);
  } catch (error) {
    await database.close();
    throw error;
  }
  store.onNotice(({ text }) => warn?.(text));
  return store;
}

const outboxFolder = ({ isPostgres, label }: Database): string =>
  isPostgres ? join("touchline-outbox", encodeURIComponent(label.slice("postgres://".length))) : `${label}.outbox`;
