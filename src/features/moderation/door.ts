import type { Text } from "../../chat/language.ts";
import { showMessage } from "../../chat/show-message.ts";
import type { Player } from "../../room/player.ts";
import type { Room } from "../../room/room.ts";
import { MODERATOR } from "../../storage/access.ts";
import type { Cancel } from "../../storage/clock.ts";
import { Allowance } from "./allowance.ts";

const JOINS_BY_ONE = { count: 8, seconds: 30 };
/** Twice a full room: more than friends arriving together. */
const JOINS_BY_ALL = { count: 60, seconds: 30 };
const CAPTCHA_MINUTES = 5;
/** A lockdown ends by itself, so that a forgotten one does not keep an unattended room empty. */
const LOCKDOWN_MINUTES = 60;

/** Decides who may come in. */
export class Door {
  readonly #room: Room;
  readonly #joinsByOne: Allowance;
  readonly #joinsByAll: Allowance;
  #lockdown: { insiders: Set<string>; cancel: Cancel } | null = null;
  #cancelCaptcha: Cancel | null = null;

  constructor(room: Room) {
    this.#room = room;
    this.#joinsByOne = new Allowance(room.clock, JOINS_BY_ONE);
    this.#joinsByAll = new Allowance(room.clock, JOINS_BY_ALL);
  }

  get isLockedDown(): boolean {
    return this.#lockdown !== null;
  }

  /** The reason to turn a newcomer away, if there is one. */
  check(player: Player, conn: string): Text | null {
    const { addresses, roles, sanctions } = this.#room.moderation;
    addresses.note(player, conn);
    player.authorization = roles.roleOf(player.auth);
    if (!this.#joinsByAll.take("all")) this.#requireCaptcha();

    const [ban] = sanctions.against(player, "ban");
    if (ban) return (m) => m.moderation.youAreBanned(sanctions.minutesLeft(ban), ban.reason);
    if (player.authorization >= MODERATOR) return null;
    if (this.#lockdown && !this.#lockdown.insiders.has(player.identity)) return (m) => m.moderation.lockedOut;
    return this.#joinsByOne.take(...addresses.keysOf(player)) ? null : (m) => m.moderation.joinFlood;
  }

  /** In a lockdown only staff, and those who were here when it began, may join. */
  setLockdown(on: boolean): void {
    this.#lockdown?.cancel();
    this.#lockdown = on
      ? {
          insiders: new Set(this.#room.players.list.map(({ identity }) => identity)),
          cancel: this.#room.clock.after(LOCKDOWN_MINUTES * 60_000, () => this.setLockdown(false)),
        }
      : null;
    showMessage(this.#room, (m) => (on ? m.moderation.lockdownOn(LOCKDOWN_MINUTES) : m.moderation.lockdownOff));
  }

  /** A flood from many addresses cannot be told from visitors, but its programs cannot solve a captcha. */
  #requireCaptcha(): void {
    const { host, clock, log } = this.#room;
    if (this.#cancelCaptcha) this.#cancelCaptcha();
    else log.warn(`A flood of joins: newcomers must solve a captcha until ${CAPTCHA_MINUTES} minutes after it ends.`);
    host.setRequireRecaptcha(true);
    this.#cancelCaptcha = clock.after(CAPTCHA_MINUTES * 60_000, () => {
      this.#cancelCaptcha = null;
      host.setRequireRecaptcha(false);
    });
  }
}
