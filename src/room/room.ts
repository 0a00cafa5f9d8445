import { showMessage } from "../chat/show-message.ts";
import type { KickRateLimit } from "../engine/football/kick.ts";
import type { Random } from "../engine/random.ts";
import type { Team } from "../engine/team.ts";
import { Webhook } from "../features/discord/webhook.ts";
import { Moderation } from "../features/moderation/moderation.ts";
import { type Access, ADMIN } from "../storage/access.ts";
import type { Clock } from "../storage/clock.ts";
import type { Store } from "../storage/store.ts";
import { Cycle } from "./cycle.ts";
import { Fields } from "./fields.ts";
import { GameRoom, type IsAway } from "./game-room.ts";
import { Guard } from "./guard.ts";
import type { HostRoom, HostScores } from "./host-api.ts";
import { List_of_players } from "./list-of-players.ts";
import type { Player } from "./player.ts";
import { Seating } from "./seating.ts";
import type { Settings } from "./settings.ts";
import type { Log, Surroundings } from "./surroundings.ts";

const HIDDEN_TAB_REMINDER_MS = 10 * 60_000;
const NO_SCORES: HostScores = { red: 0, blue: 0, time: 0, scoreLimit: 0, timeLimit: 0 };

export interface RoomParts extends Surroundings {
  settings: Settings;
  host: HostRoom;
  store: Store;
  access: Access;
}

/** The room's state and its parts: the one context that every rule and command gets. */
export class Room {
  readonly settings: Settings;
  /** The settings that commands can change. They take effect between games. */
  readonly choices: Pick<Settings, "teamSize" | "teams" | "mode">;
  readonly host: HostRoom;
  readonly store: Store;
  readonly log: Log;
  readonly random: Random;
  readonly newId: () => string;
  readonly guard: Guard;
  /** Its timers are guarded, and die with the room. */
  readonly clock: Clock;
  readonly webhooks: { reports: Webhook | null; moderation: Webhook | null };
  readonly players = new List_of_players();
  readonly lineUp: GameRoom;
  readonly seating: Seating;
  readonly fields: Fields;
  readonly cycle: Cycle;
  readonly moderation: Moderation;
  link: string | null = null;
  /** No call returns it, and bots must keep to it. */
  kickRateLimit: KickRateLimit = [2, 0, 0];
  isClosed = false;
  readonly #unfinished = new Set<Promise<void>>();
  #refreshIsDue = false;
  #knowsOfHiddenTab = false;

  constructor(parts: RoomParts) {
    const { settings, clock, log } = parts;
    this.settings = settings;
    this.choices = { teamSize: settings.teamSize, teams: settings.teams, mode: settings.mode };
    this.host = parts.host;
    this.store = parts.store;
    this.log = log;
    this.random = parts.random;
    this.newId = parts.newId;
    this.guard = new Guard(log);
    this.clock = {
      now: clock.now,
      after: (ms, run) =>
        clock.after(
          ms,
          this.guard.wrap(() => this.isClosed || run()),
        ),
    };
    const webhookTo = (url?: string): Webhook | null =>
      url ? new Webhook(url, { clock, fetch: parts.fetch, warn: (message) => log.warn(message) }) : null;
    this.webhooks = {
      reports: webhookTo(settings.discord.reports),
      moderation: webhookTo(settings.discord.moderation),
    };
    this.lineUp = new GameRoom(settings.teamSize);
    this.seating = new Seating(this);
    this.fields = new Fields(this);
    this.cycle = new Cycle(this);
    this.moderation = new Moderation(this, parts.access);
  }

  readonly isAway: IsAway = (id) => this.players.getPlayerByID(id)?.afk ?? true;

  activePlayers(): Player[] {
    return this.players.list.filter(({ afk }) => !afk);
  }

  playersOn(team: Team): Player[] {
    return this.players.getPlayersByID(this.lineUp.playersOf(team));
  }

  /** All zero when no game is running. */
  scores(): HostScores {
    return this.host.getScores() ?? NO_SCORES;
  }

  /** The wanted state has changed. However often this is called in one instant, the host is brought in line once. */
  refresh(): void {
    if (this.#refreshIsDue) return;
    this.#refreshIsDue = true;
    Promise.resolve().then(() => {
      if (!this.isClosed) this.guard.wrap(() => this.cycle.reconcile())();
      this.#refreshIsDue = false;
    });
  }

  async loadSkill(player: Player): Promise<void> {
    const stats = player.auth === null ? null : await this.store.player(player.auth);
    if (stats) player.skill = stats.skill;
  }

  warnOfHiddenTab(): void {
    if (this.#knowsOfHiddenTab) return;
    this.#knowsOfHiddenTab = true;
    this.clock.after(HIDDEN_TAB_REMINDER_MS, () => {
      this.#knowsOfHiddenTab = false;
    });
    this.log.warn("The game is running in jumps. Keep the host's tab visible: browsers slow down hidden tabs.");
    showMessage(this, (m) => m.room.keepTabVisible, { to: this.moderation.staff(ADMIN), tone: "warning" });
  }

  finishBeforeClosing(write: Promise<void>): void {
    this.#unfinished.add(write);
    this.guard.watch(write.finally(() => this.#unfinished.delete(write)));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled(this.#unfinished);
    await Promise.all([this.store.close(), this.webhooks.reports?.flush(), this.webhooks.moderation?.flush()]);
  }
}
