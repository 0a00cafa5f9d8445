import type { Access, AccessChange } from "../access.ts";
import type { Cancel, Clock } from "../clock.ts";
import type { RatingChange } from "../store.ts";
import { changedAccess, storeOn } from "../store-on.ts";
import { Turns } from "../turns.ts";
import type { LastSeen, Outbox, Write } from "./outbox.ts";
import type { SqlBackend } from "./sql-backend.ts";

/** How often the outbox is delivered, and other rooms' roles and sanctions are fetched. */
export const ROUND_MS = 2000;

/** How long the room waits for the database, before it goes on with what is safe on disk. */
export const PATIENCE_MS = 3000;

export interface CourierParts {
  backend: SqlBackend;
  outbox: Outbox;
  clock: Clock;
  warn(message: string): void;
}

/** Carries a room's writes to the database by way of the outbox, and brings back what other rooms changed. */
export class Courier {
  readonly #parts: CourierParts;
  readonly #deliveries = new Turns();
  readonly #underWay = new Set<Promise<unknown>>();
  #seen: LastSeen;
  #outage: Error | null;
  #ownChanges = { begun: 0, ended: 0 };
  #cancelRound: Cancel | null = () => {};

  /** @param outage Why the database could not be prepared, if it could not. */
  constructor(parts: CourierParts, seen: LastSeen, outage: Error | null) {
    this.#parts = parts;
    this.#seen = seen;
    this.#outage = outage;
  }

  /** Why the database is unreachable, or null while it answers. */
  get outage(): Error | null {
    return this.#outage;
  }

  async start(): Promise<void> {
    if (!this.#outage) await this.#sync();
    this.#scheduleRound();
  }

  /** Resolves when the write is safe: with its rating changes, if the database took it in good time. */
  send(write: Write): Promise<RatingChange[]> {
    const sending = this.#send(write).finally(() => this.#underWay.delete(sending));
    this.#underWay.add(sending);
    return sending;
  }

  async changeAccess(change: AccessChange): Promise<void> {
    this.#ownChanges.begun++;
    const access = changedAccess(this.#seen.access, change, this.#parts.clock.now());
    await Promise.all([this.send({ change }), this.#remember(access)]).finally(() => this.#ownChanges.ended++);
  }

  /** The database's, or during an outage the last seen, with this room's changes since. */
  async access(): Promise<Access> {
    if (!this.#outage) await this.#patiently(this.#sync(), undefined);
    return this.#seen.access;
  }

  async stop(): Promise<void> {
    this.#cancelRound?.();
    this.#cancelRound = null;
    await Promise.allSettled(this.#underWay);
    await (this.#outage ? this.#sync() : this.#deliveries.finished());
  }

  async #send(write: Write): Promise<RatingChange[]> {
    const { outbox, warn } = this.#parts;
    const name = outbox.nextName();
    const deliver = async (): Promise<RatingChange[]> => {
      await this.#deliverWaiting((other) => other < name);
      return this.#deliver(name, write);
    };
    try {
      await outbox.add(name, write);
    } catch (error) {
      warn(`The outbox cannot be written, so this goes straight to the database: ${(error as Error).message}`);
      return this.#deliveries.take(deliver);
    }
    return this.#outage ? [] : this.#patiently(this.#attempt(deliver, []), []);
  }

  #scheduleRound(): void {
    this.#cancelRound &&= this.#parts.clock.after(ROUND_MS, () => void this.#sync().then(() => this.#scheduleRound()));
  }

  #sync(): Promise<void> {
    return this.#attempt(async () => {
      const { backend, warn } = this.#parts;
      const { ended } = this.#ownChanges;
      if (this.#outage) await backend.prepare();
      await this.#deliverWaiting(() => true);
      if (this.#outage) warn("The database is back, and has the results that waited for it.");
      this.#outage = null;
      const access = await backend.access();
      // What was fetched may lack a change that this room made meanwhile.
      if (this.#ownChanges.begun !== ended || JSON.stringify(access) === JSON.stringify(this.#seen.access)) return;
      await this.#remember(access);
      for (const listener of backend.accessListeners) listener();
    }, undefined);
  }

  async #remember(access: Access): Promise<void> {
    this.#seen = { ...this.#seen, access };
    const { outbox, warn } = this.#parts;
    await outbox.remember(this.#seen).catch(({ message }) => warn(`The outbox cannot be written: ${message}`));
  }

  async #deliverWaiting(isDue: (name: string) => boolean): Promise<void> {
    const { outbox } = this.#parts;
    for (const name of (await outbox.names()).filter(isDue)) {
      const write = await outbox.read(name);
      if (write) await this.#deliver(name, write);
    }
  }

  /** Harmless to repeat: a match and a log entry go by their ids, and a change of access leaves a receipt. */
  async #deliver(name: string, write: Write): Promise<RatingChange[]> {
    const { backend, outbox, clock } = this.#parts;
    const changes = "match" in write ? await storeOn(backend, clock).commitMatch(write.match) : [];
    if ("entry" in write) await backend.appendLog(write.entry);
    if ("change" in write) {
      await backend.transactOnce(name, { access: true }, (draft) => {
        draft.savedAccess = changedAccess(draft.access, write.change, clock.now());
      });
    }
    await outbox.remove(name);
    return changes;
  }

  #attempt<T>(work: () => Promise<T>, otherwise: T): Promise<T> {
    return this.#deliveries.take(work).catch((error: Error) => {
      if (!this.#outage) this.#parts.warn(outageNotice(error));
      this.#outage = error;
      return otherwise;
    });
  }

  #patiently<T>(work: Promise<T>, otherwise: T): Promise<T> {
    return new Promise((resolve) => {
      const cancel = this.#parts.clock.after(PATIENCE_MS, () => resolve(otherwise));
      void work.then(resolve).finally(cancel);
    });
  }
}

export const outageNotice = ({ message }: Error): string =>
  `${message.replace(/\.?$/, ".")} The room plays on, and its results wait on disk.`;
