import { randomBytes, timingSafeEqual } from "node:crypto";
import type { Clock } from "../../storage/clock.ts";
import { hashOf } from "./secret.ts";

export const SESSION_SECONDS = 24 * 3600;

/** Who is logged in. A session ends with its day, its logout, its secret or this process. */
export class Sessions {
  readonly #clock: Clock;
  readonly #storedHash: () => Promise<string | null>;
  /** By the hash of the cookie, so that the time of a look-up tells nothing about one. */
  readonly #sessions = new Map<string, { secretHash: string; endsAt: number }>();

  constructor(clock: Clock, storedHash: () => Promise<string | null>) {
    this.#clock = clock;
    this.#storedHash = storedHash;
  }

  /** Gives the new session's cookie, or null for a wrong secret. */
  async begin(typed: string): Promise<string | null> {
    const secretHash = await this.#storedHash();
    const typedHash = hashOf(typed.replace(/\s/g, "").toLowerCase());
    if (!secretHash || !timingSafeEqual(Buffer.from(secretHash), Buffer.from(typedHash))) return null;
    const now = this.#clock.now();
    for (const [key, { endsAt }] of this.#sessions) if (endsAt <= now) this.#sessions.delete(key);
    const cookie = randomBytes(32).toString("base64url");
    this.#sessions.set(hashOf(cookie), { secretHash, endsAt: now + SESSION_SECONDS * 1000 });
    return cookie;
  }

  async isLive(cookie: string): Promise<boolean> {
    const session = this.#sessions.get(hashOf(cookie));
    if (!session || session.endsAt <= this.#clock.now()) return false;
    return session.secretHash === (await this.#storedHash());
  }

  end(cookie: string): void {
    this.#sessions.delete(hashOf(cookie));
  }
}
