import { randomUUID } from "node:crypto";
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { platform } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { padded } from "../backend.ts";
import { entriesOfFormat1 } from "../entries.ts";
import { Order, readStored, StoredAccess } from "../format.ts";
import type { LastSeen } from "../migration.ts";
import type { WaitingReplays } from "../replays.ts";
import { Turns } from "../turns.ts";
import type { Outbox } from "../write-queue.ts";

const StoredLastSeen = v.union([
  v.object({ salt: v.string(), entries: v.array(v.object({ key: v.string(), at: Order, value: v.unknown() })) }),
  v.pipe(
    v.object({ salt: v.string(), access: StoredAccess }),
    v.transform(({ salt, access }) => ({ salt, entries: entriesOfFormat1(access) })),
  ),
]);

const LAST_SEEN = "last-seen.json";
const LETTER = /^\d{16}-[\w-]+\.json$/;
const REPLAY = /^(\d{16})-(.+)\.hbr2$/;
const DRAFT = ".tmp";

/** Writes that the database has yet to take, a file each, and what the room last saw of it. */
export class OutboxFolder implements Outbox, WaitingReplays {
  readonly #turns = new Turns();

  constructor(readonly path: string) {}

  /** Deletes the halves of files that a killed room left. A room that is writing one just now tries again. */
  async tidy(): Promise<void> {
    for (const name of await this.#all()) if (name.endsWith(DRAFT)) await this.remove(name);
  }

  async names(): Promise<string[]> {
    return (await this.#all()).filter((name) => LETTER.test(name));
  }

  read(name: string): Promise<string | undefined> {
    return unlessMissing(readFile(join(this.path, name), "utf8"));
  }

  /** Whole or absent, and on the disk before it resolves. */
  add(name: string, content: string | Uint8Array): Promise<void> {
    return this.#turns.take(async () => {
      await mkdir(this.path, { recursive: true, mode: 0o700 });
      const draft = join(this.path, randomUUID() + DRAFT);
      try {
        await writeFile(draft, content, { mode: 0o600, flush: true });
        await rename(draft, join(this.path, name));
      } finally {
        await rm(draft, { force: true });
      }
      await syncFolder(this.path);
    });
  }

  remove(name: string): Promise<void> {
    return rm(join(this.path, name), { force: true });
  }

  async setAside(name: string): Promise<string> {
    const path = join(this.path, name);
    await unlessMissing(rename(path, `${path}.set-aside`));
    return `${path}.set-aside`;
  }

  addReplay(key: string, replay: Uint8Array, date: number): Promise<void> {
    return this.add(`${padded(Math.floor(date))}-${encodeURIComponent(key)}.hbr2`, replay);
  }

  async deliverReplays(save: (key: string, replay: Uint8Array, date: number) => Promise<void>): Promise<void> {
    for (const name of (await this.#all().catch(() => [])).sort()) {
      const [, date, key] = REPLAY.exec(name) ?? [];
      const replay = key && (await unlessMissing(readFile(join(this.path, name))));
      if (replay) await save(decodeURIComponent(key), replay, Number(date)).then(() => this.remove(name));
    }
  }

  async lastSeen(): Promise<LastSeen | undefined> {
    return readStored(StoredLastSeen, await this.read(LAST_SEEN));
  }

  remember({ salt, entries }: LastSeen): Promise<void> {
    return this.add(LAST_SEEN, JSON.stringify({ salt, entries }));
  }

  async #all(): Promise<string[]> {
    return (await unlessMissing(readdir(this.path))) ?? [];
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
