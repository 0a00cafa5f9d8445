import * as v from "valibot";
import type { PluginRoom } from "../../room/plugin.ts";

const RETRY_MS = 30_000;

/** Under his auth. `until` is in milliseconds since 1970, or null for good. */
const StoredVip = v.object({ name: v.string(), until: v.nullable(v.number()) });

export type Vip = v.InferOutput<typeof StoredVip> & { auth: string };

/** The store's VIPs, held in memory because a join must be judged at once. One whose time is up is never deleted. */
export class VipList {
  readonly #room: PluginRoom;
  #all: Vip[] = [];
  #changeCount = 0;

  constructor(room: PluginRoom) {
    this.#room = room;
    room.data.onChange(() => this.reload());
  }

  get current(): Vip[] {
    return this.#all.filter(({ until }) => until === null || until > this.#room.clock.now());
  }

  has(auth: string | null): boolean {
    return this.current.some((vip) => vip.auth === auth);
  }

  minutesLeft({ until }: Vip): number | null {
    return until === null ? null : Math.ceil((until - this.#room.clock.now()) / 60_000);
  }

  add({ auth, name }: Omit<Vip, "until">, minutes: number | null): void {
    this.#set(auth, { name, until: minutes === null ? null : this.#room.clock.now() + minutes * 60_000 });
  }

  remove(auth: string): void {
    this.#set(auth, null);
  }

  /** While the database is down, the room goes on with those that it knows. */
  async reload(): Promise<void> {
    const { data, clock } = this.#room;
    const changeCount = this.#changeCount;
    try {
      const stored = await Promise.all((await data.keys()).map(async (auth) => ({ auth, vip: await data.get(auth) })));
      if (changeCount !== this.#changeCount) return await this.reload();
      this.#all = stored.flatMap(({ auth, vip }) => (v.is(StoredVip, vip) ? { ...vip, auth } : []));
    } catch {
      clock.after(RETRY_MS, () => this.reload());
    }
  }

  #set(auth: string, vip: Omit<Vip, "auth"> | null): void {
    this.#changeCount++;
    this.#all = [...this.#all.filter((it) => it.auth !== auth), ...(vip ? [{ ...vip, auth }] : [])];
    this.#room.data.set(auth, vip);
  }
}
