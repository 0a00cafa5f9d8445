import { authOf, createSimulatedHost, type ScriptGlobals, type SimulatedHost } from "../../hosts/simulated/index.ts";
import { dateOn } from "../../hosts/simulated/virtual-clock.ts";
import { visibleName } from "../../room/names.ts";
import type { Touchline } from "../../room/open-room.ts";
import type { Room } from "../../room/room.ts";
import type { SettingsInput } from "../../room/settings.ts";
import type { Figure, Scene } from "../pitch/scene.ts";
import { BotClubs } from "./bot-clubs.ts";
import { BotPlayers } from "./bot-players.ts";
import { botsOnPitch, VISITOR_NAME, Visitor } from "./visitor.ts";

/** Whatever the script's own settings: the visitor owns the room, a full squad fits, and nothing leaves the page. */
const OVERRIDES: SettingsInput = {
  owners: [authOf(VISITOR_NAME)],
  maxPlayers: 30,
  password: null,
  token: null,
  discord: {},
  storageName: "playground",
};

/** After a longer gap, as in a hidden tab, the game goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** The script that admins paste, running on the simulated host. */
export class Sandbox {
  readonly host: SimulatedHost;
  readonly touchline: Touchline;
  readonly room: Room;
  readonly visitor: Visitor;
  readonly bots: BotPlayers;
  readonly clubs: BotClubs;
  #owedMs = 0;
  #isAdvancing = false;

  private constructor(host: SimulatedHost, touchline: Touchline, room: Room, visitor: Visitor) {
    this.host = host;
    this.touchline = touchline;
    this.room = room;
    this.visitor = visitor;
    this.bots = new BotPlayers(host);
    this.clubs = new BotClubs(host, room, this.bots, visitor);
  }

  static async open(script: string): Promise<Sandbox> {
    const host = createSimulatedHost();
    let startDate = Date.now();
    const touchline = paste(script, { ...host.globals, Date: dateOn(() => Math.floor(startDate + host.clock.now())) });
    const room = await touchline.room();
    // Fast play runs ahead of the calendar, and new matches must still come after the old.
    const [[match], [entry]] = await Promise.all([room.store.matches(1), room.store.log(1)]);
    startDate = Math.max(startDate, match?.endedAt ?? 0, entry?.at ?? 0);
    return new Sandbox(host, touchline, room, new Visitor(host, room, await host.join(VISITOR_NAME)));
  }

  /** Closes this room, and opens another with as many bots. The stats stay. */
  async reopen(script: string): Promise<Sandbox> {
    await this.touchline.close();
    const next = await Sandbox.open(script);
    next.bots.level = this.bots.level;
    await next.bots.add(this.bots.count);
    return next;
  }

  /** A machine that cannot keep up gets a slower game, never a frozen page. */
  async pass(elapsedMs: number, speed: number): Promise<void> {
    this.#owedMs = Math.min(this.#owedMs + elapsedMs, LONGEST_FRAME_MS);
    if (this.#isAdvancing) return;
    const ms = this.#owedMs * speed;
    this.#owedMs = 0;
    this.#isAdvancing = true;
    try {
      if (ms > 0) await this.host.advance(ms);
    } finally {
      this.#isAdvancing = false;
    }
  }

  scene(): Scene {
    const { stadium, game, teamColors } = this.host;
    const discs = game?.discs.slice(0, stadium.discs.length) ?? stadium.discs;
    const bots = botsOnPitch(this.room, game);
    const botFigures = bots.map(({ side, name, disc: { x, y, radius } }) => ({
      x,
      y,
      radius,
      kit: teamColors[side],
      name,
    }));
    return {
      stadium,
      // A bot is drawn as a player, in place of its disc.
      discs: discs.map((disc) => (bots.some((bot) => bot.disc === disc) ? { ...disc, radius: 0 } : disc)),
      figures: [...this.#players(), ...botFigures],
      cone: this.visitor.cone,
    };
  }

  #players(): Figure[] {
    const { game, members, teamColors } = this.host;
    return members.flatMap(({ id, name, avatar, seat }) => {
      const player = game?.player(seat ?? -1);
      if (!player) return [];
      const { x, y, radius } = player.disc;
      const looks = { kit: teamColors[player.side], mark: avatar ?? name.slice(0, 2), name: visibleName(name) };
      return { x, y, radius, ...looks, isKicking: player.controls.isKicking, isYou: id === this.visitor.guest.id };
    });
  }
}

/** The script gets the host's virtual time, and a global object of its own. That has no document, so it docks no panel. */
function paste(script: string, globals: ScriptGlobals): Touchline {
  const page: { touchline?: Touchline } = Object.assign(Object.create(null), globals, {
    BroadcastChannel,
    Map,
    Set,
    URL,
    touchlineSettings: OVERRIDES,
  });
  const scope = { ...globals, globalThis: page };
  new Function(...Object.keys(scope), script)(...Object.values(scope));
  return page.touchline as Touchline;
}
