import type { Level } from "../../agents/bots/levels.ts";
import { BOT_NAMES } from "../../agents/bots/names.ts";
import type { Guest, SimulatedHost } from "../../hosts/simulated/index.ts";
import { seatBot } from "../../hosts/simulated/seated-bots.ts";
import { whyOutside } from "./visitor.ts";

/** Bots that join as people do, so that the room seats them, queues them and keeps their stats. */
export class BotPlayers {
  level: Level = "normal";
  /** Why the last bot did not get in, if it did not. */
  refusal = "";
  readonly #host: SimulatedHost;
  #guests: Guest[] = [];
  /** Names are taken in turn, so that a banned one does not block the door. */
  #turn = 0;

  constructor(host: SimulatedHost) {
    this.#host = host;
  }

  get count(): number {
    return this.guests.length;
  }

  get isFull(): boolean {
    return this.count >= BOT_NAMES.length;
  }

  async add(count = 1): Promise<void> {
    for (let added = 0; added < count && !this.isFull; added++) {
      const guest = await this.#host.join(this.#freeName());
      this.refusal = guest.connected ? "" : `${guest.name} was turned away. ${whyOutside(guest)}`;
      this.#guests = [...this.guests, guest];
      seatBot(this.#host, guest, this.level, Math.random);
    }
  }

  removeNewest(): void {
    this.guests.at(-1)?.leave();
  }

  get guests(): Guest[] {
    return this.#guests.filter(({ connected }) => connected);
  }

  #freeName(): string {
    const name = BOT_NAMES[this.#turn++ % BOT_NAMES.length];
    return this.guests.some((guest) => guest.name === name) ? this.#freeName() : name;
  }
}
