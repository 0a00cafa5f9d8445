import * as v from "valibot";
import { isStatId } from "../../stats/counters.ts";
import { checkedField, type Field } from "../field.ts";
import type { HostRoom } from "../host-api.ts";
import type { Mode } from "../match/game.ts";
import type { Room } from "../room.ts";
import type { Setting } from "../setting.ts";
import { flawIn, settingsOf } from "../settings.ts";
import { Guard, isPromise } from "./guard.ts";
import { Holdings, type Owner, pluginRoomOf } from "./plugin-room.ts";
import type { Plugin, PluginRoom } from "./types.ts";

const PLUGIN_NAME = /^[^\p{C}]{1,60}$/u;

export type RemovePlugin = () => Promise<void>;

/** The plugins that a room has: our own features, the admin's, and his snippets. */
export class PluginList {
  readonly #room: Room;
  readonly #holdings = new Map<string, Holdings>();
  readonly #settingKeys = new Set(Object.keys(settingsOf([])));
  #snippetCount = 0;

  constructor(room: Room) {
    this.#room = room;
  }

  /**
   * Rejects with a message that names the plugin, and then leaves nothing of it behind.
   * Only other people's plugins are timed: ours are held to their cost by the benchmarks.
   */
  async use(given: unknown, { isTimed = true } = {}): Promise<RemovePlugin> {
    const plugin = checked(given);
    const owner = this.#admit(plugin.name, isTimed);
    const remove = (): Promise<void> => owner.holdings.release().finally(this.#room.refresh);
    try {
      const room = pluginRoomOf(this.#room, owner);
      this.#addOffers(plugin, room, owner);
      const settingUp = plugin.setup?.(room);
      if (isPromise(settingUp)) await settingUp;
    } catch (cause) {
      await remove();
      throw new Error(`The plugin "${plugin.name}" was left out: ${(cause as Error)?.message ?? cause}`, { cause });
    }
    return remove;
  }

  /** What `HBInit` gives a snippet once the room is open. */
  hostForSnippet(): HostRoom {
    const owner = this.#admit(`snippet ${++this.#snippetCount}`, true);
    const { host } = pluginRoomOf(this.#room, owner);
    // The link may have come long ago. The snippet sets its handlers only after this returns.
    const { link, clock } = this.#room;
    const tellLink = owner.guard.wrap("onRoomLink handler", (url: string) => host.onRoomLink?.(url));
    if (link) clock.after(0, () => tellLink(link));
    return host;
  }

  async removeAll(): Promise<void> {
    await Promise.all([...this.#holdings.values()].reverse().map((holdings) => holdings.release()));
  }

  #admit(name: string, isTimed: boolean): Owner {
    if (this.#holdings.has(name)) {
      throw new Error(`There is a plugin "${name}" already. Remove it, or choose another name.`);
    }
    const holdings = new Holdings();
    this.#holdings.set(name, holdings);
    holdings.keep(() => this.#holdings.delete(name));
    return { name, holdings, guard: new Guard(this.#room, `The plugin "${name}"`, isTimed) };
  }

  #addOffers(plugin: Plugin, room: PluginRoom, { guard, holdings }: Owner): void {
    const { settings, fields, planner, seating } = this.#room;
    const register = <Item>(list: Map<string, Item>, name: string, item: Item): void => {
      if ([...room.modeNames, ...room.teamModeNames].includes(name)) throw new Error(`"${name}" is a mode already.`);
      list.set(name, item);
      holdings.keep(() => list.delete(name));
    };
    for (const [key, setting] of Object.entries<Setting>(plugin.settings ?? {})) {
      if (this.#settingKeys.has(key)) throw new Error(`"${key}" is a setting already. Choose another name.`);
      this.#settingKeys.add(key);
      holdings.keep(() => this.#settingKeys.delete(key));
      // A plugin that comes after the start finds its defaults.
      if (!(key in settings)) Object.assign(settings, { [key]: v.parse(setting.schema, setting.default) });
    }
    for (const [name, offer] of Object.entries(plugin.stadiums ?? {})) {
      // The admin's own stadium of that name stays.
      if (!fields.library.has(name)) holdings.keep(fields.library.add(name, offer));
    }
    for (const [name, make] of Object.entries(plugin.modes ?? {})) {
      const made = make(room);
      const mode = guardedMode(name, made, guard);
      register(planner.modes, name, mode);
      room.eachGame((game) => (game.mode === mode ? made.start?.(game) : undefined));
    }
    for (const [name, make] of Object.entries(plugin.teamModes ?? {})) {
      const made = make(room);
      const pick = guard.wrap("picking", () => made.pick?.() ?? false);
      register(seating.teamModes, name, { ...made, pick: () => pick() ?? false });
    }
  }
}

/** The room asks a mode before every game, and could start none if the answer were an error or no stadium. */
function guardedMode(name: string, made: Mode, guard: Guard): Mode {
  if (typeof made?.sport !== "string" || !isStatId(made.sport)) {
    throw new TypeError(`The mode "${name}" needs a sport: one word, such as "football".`);
  }
  const field = guard.wrap("choice of stadium", (due: Field | null) => checkedField(made.field?.(due)));
  const kickOffText = guard.wrap("kick-off text", (sides: string) => made.kickOffText?.(sides));
  return { ...made, field: (due) => field(due) ?? due, kickOffText };
}

function checked(given: unknown): Plugin {
  const plugin = (typeof given === "object" && given) || {};
  const { name, setup, modes, teamModes, stadiums } = plugin as Partial<Plugin>;
  if (typeof name !== "string" || !PLUGIN_NAME.test(name)) {
    const what = typeof given === "string" ? `"${given.slice(0, 40)}" is no plugin. ` : "A plugin has no name. ";
    throw new TypeError(`${what}A plugin is an object such as { name: "cheers", setup(room) { … } }.`);
  }
  const onlyOffers = setup === undefined && (modes || teamModes || stadiums);
  if (typeof setup !== "function" && !onlyOffers) {
    throw new TypeError(`The plugin "${name}" needs a setup(room) function.`);
  }
  const flaw = flawIn(plugin);
  if (flaw) throw new TypeError(`The plugin "${name}" has a malformed ${flaw}: see docs/plugins.md.`);
  return plugin as Plugin;
}
