import type { KickRateLimit } from "../engine/football/kick.ts";
import type { Random } from "../engine/random.ts";
import { BLUE, RED, SPECTATORS, type Team } from "../engine/team.ts";
import { ADMIN } from "../storage/access.ts";
import type { Clock } from "../storage/clock.ts";
import type { Store } from "../storage/store.ts";
import { Actions } from "./actions.ts";
import { Commands } from "./chat/commands.ts";
import { type Say, showMessage } from "./chat/show-message.ts";
import { inEnglish, type Language, readerOf, type Text } from "./chat/texts.ts";
import { type Alert, Events } from "./events.ts";
import { Fields } from "./fields.ts";
import type { HostRoom } from "./host-api.ts";
import { Planner } from "./match/planner.ts";
import { Scheduler } from "./match/scheduler.ts";
import { Membership } from "./membership.ts";
import type { Choices, Parts } from "./parts.ts";
import { List_of_players, type Player } from "./player.ts";
import { Guard } from "./plugins/guard.ts";
import { type Answer, Requests, type RoomView } from "./plugins/remote.ts";
import { SharedHost } from "./plugins/shared-host.ts";
import { GameRoom } from "./seats/game-room.ts";
import { Seating } from "./seats/seating.ts";
import type { Settings } from "./settings.ts";
import { StatList } from "./stats.ts";
import type { Log, Surroundings } from "./surroundings.ts";

/** The core, put together. It knows no feature: they come in through `plugins/`. */
export class Room implements Parts {
  readonly settings: Settings;
  readonly choices: Choices;
  readonly host: HostRoom;
  readonly store: Store;
  readonly log: Log;
  readonly random: Random;
  readonly newId: () => string;
  readonly stopwatch: () => number;
  readonly fetch: typeof fetch;
  /** Its timers are guarded, and die with the room. */
  readonly clock: Clock;
  readonly guard: Guard;
  readonly events = new Events();
  readonly players = new List_of_players();
  readonly stats = new StatList();
  readonly requests = new Requests();
  /** What each plugin adds to the view, by its name. */
  readonly views = new Map<string, () => unknown>();
  /** The titles of the plugins' tabs in the panel. */
  readonly tabs = new Map<`tab ${string}`, Text>();
  readonly commands: Commands;
  readonly lineUp: GameRoom;
  readonly sharedHost: SharedHost;
  readonly fields: Fields;
  readonly seating: Seating;
  readonly planner: Planner;
  readonly scheduler: Scheduler;
  readonly membership: Membership;
  readonly actions: Actions;
  link: string | null = null;
  status: RoomView["status"] = "opening";
  /** No call returns it, and bots must keep to it. */
  kickRateLimit: KickRateLimit;
  isClosed = false;
  readonly #openedAt: number;
  readonly #alerts = new Map<string, Alert & { at: number }>();
  #isRefreshDue = false;

  constructor(given: Surroundings & Pick<Parts, "settings" | "host" | "store">) {
    const { settings, clock, host } = given;
    this.settings = settings;
    this.choices = { teamSize: settings.teamSize, teams: settings.teams, mode: settings.mode };
    this.kickRateLimit = settings.kickRateLimit;
    this.host = host;
    this.store = given.store;
    this.log = given.log;
    this.random = given.random;
    this.newId = given.newId;
    this.stopwatch = given.stopwatch;
    this.fetch = given.fetch;
    this.guard = new Guard(given, "The room");
    this.clock = { now: clock.now, after: (ms, run) => clock.after(ms, this.#whileOpen("timer", run)) };
    this.#openedAt = clock.now();
    this.commands = new Commands(settings.commands);
    this.lineUp = new GameRoom(settings.teamSize);
    this.sharedHost = new SharedHost(host);
    this.fields = new Fields(this);
    this.seating = new Seating(this);
    this.planner = new Planner(this, this.seating, this.fields);
    this.scheduler = new Scheduler(this, this.seating, this.planner);
    this.membership = new Membership(this, this.seating);
    this.actions = new Actions(this, this.seating, this.scheduler, this.membership);
    this.events.on("activity", ({ player, isKey }) => isKey && this.scheduler.match?.attendance.noteKey(player));
  }

  readonly say: Say = (text, delivery) => showMessage(this, text, delivery);

  readonly playersOn = (team: Team): Player[] => this.players.getPlayersByID(this.lineUp.playersOf(team));

  readonly seated = (): Player[] => this.players.getPlayersByID(this.lineUp.seated);

  readonly addressOf = (player: Player): string => this.membership.addressOf(player);

  readonly refresh = (): void => {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    // Two microtasks, so that every call made to the host in this instant has landed first.
    Promise.resolve()
      .then()
      .then(() => {
        this.#isRefreshDue = false;
        this.#whileOpen("seating", () => this.scheduler.reconcile())();
      });
  };

  linked(link: string): void {
    this.link = link;
    this.status = "open";
    this.log.info(`The room is open: ${link}`);
    this.events.emit("link", { link });
  }

  /** Tells the console, the panel and the admins who are in the room. */
  alert(alert: Alert): void {
    this.#alerts.set(alert.code, { ...alert, at: this.clock.now() });
    this.log.warn(inEnglish(alert.text));
    this.say(alert.text, { to: this.players.list.filter((it) => it.authorization >= ADMIN), tone: "warning" });
    this.events.emit("alert", alert);
  }

  view(language: Language = this.settings.language): RoomView {
    const { settings, scheduler } = this;
    const { game, match } = scheduler;
    const read = readerOf(language, settings.texts);
    const { red, blue, time } = match?.score ?? game?.scores ?? { red: 0, blue: 0, time: 0 };
    return {
      roomName: settings.roomName,
      language: settings.language,
      maxPlayers: settings.maxPlayers,
      isPublic: settings.public,
      link: this.link,
      status: this.status,
      hasToken: settings.token !== null,
      now: this.clock.now(),
      openedAt: this.#openedAt,
      choices: { ...this.choices },
      stadium: this.fields.loadedName,
      game: game && { red, blue, time, isPractice: game.isPractice, isRated: game.match?.isRated ?? false },
      players: ([RED, BLUE, SPECTATORS] as const).flatMap((team) =>
        this.playersOn(team).map(({ id, name, label, auth, authorization: role, afk: isAway }) => {
          return { id, name, label, auth, role, team, isAway };
        }),
      ),
      stats: this.stats.list.map(({ id, label, isTime = false }) => ({ id, label: read(label), isTime })),
      alerts: [...this.#alerts.values()].map(({ code, text, at }) => ({ code, text: read(text), at })),
      tabs: [...this.tabs].map(([id, title]) => ({ id, title: read(title) })),
      plugins: Object.fromEntries([...this.views].map(([name, view]) => [name, view()])),
    };
  }

  /** Does a panel's request as the host. */
  request(name: string, input?: unknown, language: Language = this.settings.language): Promise<Answer> {
    return this.requests.answer(name, input, readerOf(language, this.settings.texts)).finally(this.refresh);
  }

  #whileOpen(part: string, run: () => unknown): () => void {
    return this.guard.wrap(part, () => (this.isClosed ? undefined : run()));
  }
}
