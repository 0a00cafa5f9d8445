import { type Player, type PluginRoom, RateLimiter, type Text, timeSpan } from "../../room/plugin.ts";
import { MODERATOR } from "../../storage/access.ts";
import type { Cancel } from "../../storage/clock.ts";
import { bannedText, messages } from "./messages.ts";
import type { Sanctions } from "./sanctions.ts";

const JOINS_BY_ONE = { count: 8, seconds: 30 };
/** Twice a full room: more than friends arriving together. */
const JOINS_BY_ALL = { count: 60, seconds: 30 };
const CAPTCHA_MINUTES = 5;
/** A lockdown ends by itself, so that a forgotten one does not keep an unattended room empty. */
const LOCKDOWN_MINUTES = 60;

/** Decides who may come in. */
export class JoinGuard {
  readonly #sanctions: Sanctions;
  readonly #room: PluginRoom;
  readonly #joinsByOne: RateLimiter;
  readonly #joinsByAll: RateLimiter;
  #lockdown: { insiders: Set<string>; cancel: Cancel } | null = null;
  #cancelCaptcha: Cancel | null = null;

  constructor(room: PluginRoom, sanctions: Sanctions) {
    this.#sanctions = sanctions;
    this.#room = room;
    this.#joinsByOne = new RateLimiter(room.clock, JOINS_BY_ONE);
    this.#joinsByAll = new RateLimiter(room.clock, JOINS_BY_ALL);
  }

  get isLockedDown(): boolean {
    return this.#lockdown !== null;
  }

  /** The reason to turn a newcomer away, if there is one. */
  check(player: Player): Text | null {
    if (!this.#joinsByAll.take("all")) this.#requireCaptcha();

    const [ban] = this.#sanctions.against(player, "ban");
    if (ban) return bannedText(this.#sanctions.minutesLeft(ban), ban.reason);
    if (player.authorization >= MODERATOR) return null;
    if (this.#lockdown && !this.#lockdown.insiders.has(player.identity)) return messages.lockedOut();
    return this.#joinsByOne.take(this.#room.addressOf(player), player.identity) ? null : messages.joinFlood();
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
    this.#room.say(on ? messages.lockdownOn({ time: timeSpan(LOCKDOWN_MINUTES) }) : messages.lockdownOff());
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
