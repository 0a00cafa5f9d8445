import { type Player, type PluginRoom, RateLimiter, type RoomEvents, type Text, timeSpan } from "../../room/plugin.ts";
import { MODERATOR } from "../../storage/access.ts";
import type { Cancel } from "../../storage/clock.ts";
import { HostBans } from "./host-bans.ts";
import { bannedText, messages } from "./messages.ts";
import type { Roles } from "./roles.ts";
import type { Sanctions } from "./sanctions.ts";

/** A burst, and a steady trickle. Past either, he is out for that many seconds. */
const JOINS_BY_ONE = [
  { count: 8, seconds: 30 },
  { count: 30, seconds: 600 },
];
/** Twice a full room: more than friends arriving together. */
const JOINS_BY_ALL = { count: 60, seconds: 30 };
const CAPTCHA_MINUTES = 5;
/** A lockdown ends by itself, so that a forgotten one does not keep an unattended room empty. */
const LOCKDOWN_MINUTES = 60;

/** Decides who may come in. */
export class JoinGuard {
  readonly hostBans: HostBans;
  readonly #roles: Roles;
  readonly #sanctions: Sanctions;
  readonly #room: PluginRoom;
  readonly #perAddress: number;
  readonly #joinsByOne: { limiter: RateLimiter; seconds: number }[];
  readonly #joinsByAll: RateLimiter;
  /** Staff as they last left, by auth. */
  readonly #staff = new Map<string, Player>();
  #lockdown: { insiders: Set<string>; cancel: Cancel } | null = null;
  #cancelCaptcha: Cancel | null = null;

  constructor(room: PluginRoom, roles: Roles, sanctions: Sanctions, perAddress: number) {
    this.hostBans = new HostBans(room);
    this.#roles = roles;
    this.#sanctions = sanctions;
    this.#room = room;
    this.#perAddress = (room.settings.public && perAddress) || Infinity;
    this.#joinsByOne = JOINS_BY_ONE.map((rate) => ({ limiter: new RateLimiter(room.clock, rate), ...rate }));
    this.#joinsByAll = new RateLimiter(room.clock, JOINS_BY_ALL);
    room.on("leave", ({ player }) => {
      if (player.authorization >= MODERATOR) this.#staff.set(player.identity, player);
    });
  }

  get isLockedDown(): boolean {
    return this.#lockdown !== null;
  }

  /** The reason to turn a newcomer away, if there is one. */
  check(admission: RoomEvents["admit"]): Text | null {
    const { player } = admission;
    const { addressOf, clock, players } = this.#room;
    const [ban] = this.#sanctions.against(player, "ban");
    if (ban) {
      this.#block(admission, () => this.#isBanned(player));
      return bannedText(this.#sanctions.minutesLeft(ban), ban.reason);
    }
    if (player.authorization >= MODERATOR) return null;

    const flood = this.#joinsByOne.find(({ limiter }) => !limiter.take(addressOf(player), player.identity));
    if (flood) {
      let isOver = false;
      clock.after(flood.seconds * 1000, () => {
        isOver = true;
        this.hostBans.review();
      });
      this.#block(admission, () => !isOver);
      return messages.joinFlood({ time: timeSpan(Math.ceil(flood.seconds / 60)) });
    }
    if (!this.#joinsByAll.take("all")) this.#requireCaptcha();

    if (this.#lockdown && !this.#lockdown.insiders.has(player.identity)) return messages.lockedOut();
    const housemates = players.list.filter(
      (it) => it.identity !== player.identity && addressOf(it) === addressOf(player),
    );
    return housemates.length < this.#perAddress ? null : messages.addressFull({ most: this.#perAddress });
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

  #isBanned(player: Player): boolean {
    return this.#sanctions.against(player, "ban").length > 0;
  }

  /** The host knows no roles, so it is never set on an address that staff are known to use. */
  #block(admission: RoomEvents["admit"], holds: () => boolean): void {
    const { addressOf, players } = this.#room;
    const { player } = admission;
    const staff = [...players.list, ...this.#staff.values()].filter(
      ({ auth }) => this.#roles.roleOf(auth) >= MODERATOR,
    );
    admission.isBlocked = !staff.some((it) => addressOf(it) === addressOf(player) && !this.#isBanned(it));
    if (admission.isBlocked) this.hostBans.keepWhile(player, holds);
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
