import { checkGrowth } from "../../stats/counters.ts";
import type { Json } from "../../stats/match-record.ts";
import type { Clock } from "../../storage/clock.ts";
import type { CommandDefinition } from "../chat/commands.ts";
import { readerFor } from "../chat/show-message.ts";
import { isText, type Text } from "../chat/texts.ts";
import type { HostRoom } from "../host-api.ts";
import type { Game, Match, Play } from "../match/game.ts";
import type { LiveGame } from "../match/live-game.ts";
import { matchReport } from "../match/report.ts";
import { messages } from "../messages.ts";
import { type Actor, HOST, type Player } from "../player.ts";
import type { Room } from "../room.ts";
import type { Guard } from "./guard.ts";
import { hostForScript } from "./snippets.ts";
import { requestFor } from "./tabs.ts";
import type { PluginData, PluginRoom, Stat } from "./types.ts";

const PLAY_HOOKS = [
  "tick",
  "afterTicks",
  "kick",
  "goal",
  "positionsReset",
  "seatsChanged",
  "holdsKickOff",
  "couldMove",
  "owesGoal",
  "addedTime",
  "finish",
  "save",
  "stop",
] satisfies (keyof Play)[];

/** All that one plugin has added to the room, so that it can be taken away again. */
export class Holdings {
  isRemoved = false;
  readonly #undos = new Set<() => unknown>();

  /** Returns a function that undoes it early. */
  keep(undo: () => unknown): () => void {
    if (this.isRemoved) undo();
    else this.#undos.add(undo);
    return () => void (this.#undos.delete(undo) && undo());
  }

  async release(): Promise<void> {
    this.isRemoved = true;
    const undos = [...this.#undos].reverse();
    this.#undos.clear();
    await Promise.allSettled(undos.map((undo) => undo()));
  }
}

export interface Owner {
  name: string;
  guard: Guard;
  holdings: Holdings;
}

/** The public interface for one plugin: every function that he hands in is guarded, and every addition is noted. */
export function pluginRoomOf(room: Room, owner: Owner): PluginRoom {
  const { name, guard, holdings } = owner;
  const { actions, events, planner, scheduler, seating, fields } = room;
  const self: Actor = { ...HOST, label: `(${name})` };
  const keep = holdings.keep.bind(holdings);
  const guarded = <Args extends unknown[], Result>(part: string, run: (...args: Args) => Result) => {
    if (typeof run !== "function") throw new TypeError(`The ${part} must be a function.`);
    return guard.wrap(part, run);
  };
  /** An event may name a player who has left since, and a handler on `host` has the host's own object for him. */
  const ifPresent = <Result>(given: Player, act: (player: Player) => Result, otherwise: Result): Result => {
    if (typeof given?.id !== "number") {
      throw new TypeError(`${given} is no player. Give the player, not his id or name.`);
    }
    const player = room.players.getPlayerByID(given.id);
    return player ? act(player) : otherwise;
  };
  const isGone = (player: Player): Text => messages.noSuchPlayer({ name: player?.name });
  let host: HostRoom | undefined;
  // Nobody else can end a match that he has opened.
  let opened: Match | null = null;
  keep(() => room.isClosed || opened?.end(null));

  return {
    on: (event, listener) => keep(events.on(event, guarded(`"${event}" listener`, listener))),
    emit: (event, facts) => events.emit(event, facts),
    eachGame: (start) => joinEachGame(room, owner, guarded("start of a game", start)),
    command(definition) {
      keep(room.commands.add(definition as CommandDefinition, guard));
    },
    stat(id, label, options): Stat {
      keep(room.stats.add({ group: name, ...options, id, label }));
      return { add: (player, amount = 1) => !holdings.isRemoved && addStat(room, player, id, amount) };
    },
    request: (definition) => void keep(room.requests.add(definition)),
    view(read) {
      // Anything but JSON would take the whole panel down.
      const asJson = (): unknown => JSON.parse(JSON.stringify(read() ?? null));
      room.views.set(name, guarded("view", asJson));
      keep(() => room.views.delete(name));
    },
    tab(tab) {
      if (!isText(tab?.title) || typeof tab.sections !== "function") {
        throw new TypeError("A tab needs a title and sections().");
      }
      const id = `tab ${name}` as const;
      keep(room.requests.add(requestFor(id, tab)));
      room.tabs.set(id, tab.title);
      keep(() => room.tabs.delete(id));
    },
    onClose: (listener) => void keep(guarded("closing", listener)),
    data: dataOf(room, owner),
    get host() {
      if (host) return host;
      const own = hostForScript(room, guard, self);
      keep(() => room.sharedHost.close(own));
      host = own;
      return own;
    },
    store: room.store,
    clock: clockOf(room, owner),
    random: room.random,
    newId: room.newId,
    fetch: room.fetch,
    log: room.log,

    say: room.say,
    readerFor: (player) => readerFor(room, player),
    alert: (code, text) => room.alert({ code, text }),
    record: (...entry) => actions.record(...entry),
    report: (match, extras) => matchReport(match, room.stats.list, extras),
    whySilenced: (player, text) => events.refusal("speak", { player, text }),

    settings: room.settings,
    choices: room.choices,
    get modeNames() {
      return [...planner.modes.keys()];
    },
    get teamModeNames() {
      return ["rotation", ...seating.teamModes.keys()];
    },
    get mode() {
      return planner.modeCalled(scheduler.match?.terms.mode);
    },
    get hostLimits() {
      return planner.hostLimits;
    },
    get isManual() {
      return seating.isManual;
    },
    get link() {
      return room.link;
    },
    get kickRateLimit() {
      return room.kickRateLimit;
    },
    commands: room.commands,
    get stats() {
      return room.stats.list;
    },
    fields,
    get game() {
      return scheduler.game;
    },
    get match() {
      return scheduler.match;
    },

    players: room.players,
    lineUp: room.lineUp,
    get queue() {
      return seating.queue.waiting;
    },
    playersOn: room.playersOn,
    seated: room.seated,
    addressOf: room.addressOf,
    refresh: room.refresh,

    move: (player, team, by = self) => ifPresent(player, (it) => actions.move(by, it, team), isGone(player)),
    kick: (player, reason, by = self) => ifPresent(player, (it) => actions.kick(by, it, reason), isGone(player)),
    stop: (by = self) => actions.stop(by),
    restart: (by = self, action = undefined) => actions.restart(by, action),
    remove: (player, reason, removal) =>
      ifPresent(player, (it) => actions.remove(it, reason, { cause: "kicked", by: null, ...removal }), undefined),
    setAway: (player, isAway) => ifPresent(player, (it) => actions.setAway(it, isAway), undefined),
    askForSide: (player, side) => ifPresent(player, (it) => seating.request(it, side), null),
    setSides: (red) => seating.setSidesByHand(red),
    start: () => scheduler.start(),
    restartIfHarmless: () => scheduler.restartIfHarmless(),
    openMatch(saved) {
      opened = scheduler.openMatch(saved);
      return opened;
    },
  };
}

function addStat({ scheduler }: Room, player: Player, id: string, amount: number): boolean {
  checkGrowth(id, amount);
  if (typeof player?.id !== "number") throw new TypeError(`The stat "${id}" needs a player to add to.`);
  const match = scheduler.ending ?? scheduler.match;
  if (!match?.tally.has(player.id)) return false;
  match.tally.add(player.id, id, amount);
  return true;
}

function joinEachGame(room: Room, { guard, holdings }: Owner, start: (game: Game) => Play | undefined): void {
  const join = ({ game }: { game: Game }): void => {
    const play = start(game);
    if (!play) return;
    const hooks = PLAY_HOOKS.flatMap((hook) => {
      const run = play[hook] as ((...args: unknown[]) => unknown) | undefined;
      return run ? [[hook, guard.wrap(`${hook} hook`, run.bind(play))]] : [];
    });
    const guardedPlay: Play = Object.fromEntries(hooks);
    // Removing the plugin in the middle of a game stops its play, as the game's end would.
    const stop = holdings.keep(() => {
      leave();
      guardedPlay.stop?.();
    });
    const leave = (game as LiveGame).addPlay({ ...guardedPlay, stop });
  };
  holdings.keep(room.events.on("gameStart", join));
}

function clockOf({ clock }: Room, { guard, holdings }: Owner): Clock {
  return {
    now: clock.now,
    after(ms, run) {
      const ring = (): void => {
        cancel();
        guard.wrap("timer", run)();
      };
      const cancel = holdings.keep(clock.after(ms, ring));
      return cancel;
    },
  };
}

function dataOf({ store }: Room, { name, guard, holdings }: Owner): PluginData {
  return {
    get: <Value>(key: string) => store.data(name, key) as Promise<Value | undefined>,
    set(key, value, options) {
      const saving = store.setData(name, key, (value ?? null) as Json, options);
      // Most callers do not wait for it, and a failure must still be heard.
      guard.watch(saving, "data");
      return saving;
    },
    keys: (prefix) => store.dataKeys(name, prefix),
    onChange(listener) {
      const hear = guard.wrap("data listener", listener);
      store.onDataChange((plugin) => plugin === name && !holdings.isRemoved && hear());
    },
  };
}
