import { randomUUID } from "node:crypto";
import { mkdir, open, readdir, readFile, rename, rm } from "node:fs/promises";
import { platform } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import type { Clock } from "../clock.ts";
import { Change, FinishedMatch, readStored, StoredAccess, StoredLogEntry, VERSION } from "../format.ts";
import { setAsideNotice } from "../notices.ts";
import { Turns } from "../turns.ts";

const Write = v.union([
  v.object({ match: FinishedMatch }),
  v.object({ change: Change }),
  v.object({ entry: StoredLogEntry }),
]);
export type Write = v.InferOutput<typeof Write>;

const Letter = v.object({ version: v.literal(VERSION), write: Write });

/** What a room needs of the database to start without it. */
const LastSeen = v.object({ salt: v.string(), access: StoredAccess });
export type LastSeen = v.InferOutput<typeof LastSeen>;

const LAST_SEEN = "last-seen.json";
const LETTER = /^\d{16}-[\w-]+\.json$/;

/** Writes that the database has yet to take, a file each. Rooms may share the folder, and deliver each other's. */
export class Outbox {
  readonly #folder: string;
  readonly #clock: Pick<Clock, "now">;
  readonly #warn: (message: string) => void;
  readonly #turns = new Turns();
  #lastNumber = 0;

  constructor(folder: string, clock: Pick<Clock, "now">, warn: (message: string) => void) {
    this.#folder = folder;
    this.#clock = clock;
    this.#warn = warn;
  }

  async create(): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    this.#lastNumber = Number.parseInt((await this.names()).at(-1) ?? "0", 10);
  }

  /** A name that sorts after all before it, even if the clock is set back. */
  nextName(): string {
    this.#lastNumber = Math.max(this.#lastNumber + 1, Math.floor(this.#clock.now()));
    return `${String(this.#lastNumber).padStart(16, "0")}-${randomUUID()}.json`;
  }

  add(name: string, write: Write): Promise<void> {
    return this.#save(name, { version: VERSION, write });
  }

  /** Oldest first. */
  async names(): Promise<string[]> {
    return ((await unlessMissing(readdir(this.#folder))) ?? []).filter((name) => LETTER.test(name)).sort();
  }

  /** Undefined if another room has delivered it meanwhile, or if it cannot be read and is now set aside. */
  async read(name: string): Promise<Write | undefined> {
    const path = join(this.#folder, name);
    const text = await unlessMissing(readFile(path, "utf8"));
    const letter = readStored(Letter, text);
    if (letter || text === undefined) return letter?.write;
    await unlessMissing(rename(path, `${path}.set-aside`));
    this.#warn(setAsideNotice([`${path}.set-aside`], "the outbox"));
    return undefined;
  }

  remove(name: string): Promise<void> {
    return rm(join(this.#folder, name), { force: true });
  }

  async lastSeen(): Promise<LastSeen | undefined> {
    return readStored(LastSeen, await unlessMissing(readFile(join(this.#folder, LAST_SEEN), "utf8")));
  }

  remember(seen: LastSeen): Promise<void> {
    return this.#save(LAST_SEEN, seen);
  }

  /** Whole or absent, and on the disk before it resolves. */
  #save(name: string, value: unknown): Promise<void> {
    return this.#turns.take(async () => {
      const draft = join(this.#folder, `${randomUUID()}.tmp`);
      const file = await open(draft, "w", 0o600);
      try {
        await file.writeFile(JSON.stringify(value));
        await file.sync();
      } finally {
        await file.close();
      }
      await rename(draft, join(this.#folder, name));
      await syncFolder(this.#folder);
    });
  }
}

/** A new name outlasts a power cut only once its folder is synced. Windows cannot do that. */
async function syncFolder(path: string): Promise<void> {
  if (platform() === "win32") return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

async function unlessMissing<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}
