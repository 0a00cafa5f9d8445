import { DiscBody } from "../../agents/disc-body.ts";
import { snapshotOf } from "../../agents/game-snapshot.ts";
import { Human } from "../../agents/human.ts";
import type { Game, SeatedPlayer } from "../../engine/football/game.ts";
import type { Phase } from "../../engine/football/scoreboard.ts";
import type { Guest, SimulatedHost } from "../../hosts/simulated/index.ts";
import { RateLimiter } from "../../hosts/simulated/rate-limiter.ts";
import type { Room } from "../../room/room.ts";
import type { Cone } from "../pitch/scene.ts";
import { haxballKeys, mouseAndActions } from "./key-schemes.ts";
import { type ChatLine, withLine } from "./transcript.tsx";

export const VISITOR_NAME = "Rookie";
const SEND_MS = 100;

export type SchemeName = "keys" | "actions";

export function whyOutside({ refused, kicked }: Guest): string {
  if (refused !== null) return "The room asks for a password or a captcha; a reload clears that.";
  return kicked?.reason ?? "The connection was closed.";
}

/** To the host, the room's own bots are discs of the stadium. To a person they are players. */
export const botsOnPitch = ({ scheduler }: Room, game: Game | null) =>
  (scheduler.game?.bots ?? []).flatMap((bot) => (game?.discs[bot.disc] ? { ...bot, disc: game.discs[bot.disc] } : []));

/** The person at the page, as a guest of the simulated host. */
export class Visitor {
  readonly human = new Human();
  readonly schemes = {
    keys: haxballKeys((keys) => this.#hold(keys)),
    actions: mouseAndActions((order) => this.human.obey(order)),
  };
  guest: Guest;
  lines: ChatLine[] = [];
  /** Lines that wait their turn. */
  readonly unsent: string[] = [];
  // The host drops whoever sends too much too fast, and in a pause all is too fast. So he keeps inside its limits.
  readonly #chatLimit = new RateLimiter(9, 1000);
  readonly #keyLimit = new RateLimiter(50, 20);
  readonly #host: SimulatedHost;
  readonly #room: Room;
  #scheme: SchemeName = "keys";
  #keys = 0;
  #areKeysSent = true;
  #seated: { player: SeatedPlayer; body: DiscBody } | undefined;
  #phase: Phase | undefined;

  constructor(host: SimulatedHost, room: Room, guest: Guest) {
    this.#host = host;
    this.#room = room;
    this.guest = this.#listenTo(guest);
    host.beforeEachTick((game) => this.#play(game));
    host.clock.timers.setInterval(() => this.#send(), SEND_MS);
  }

  get cone(): Cone | null {
    if (this.#scheme === "keys" || !this.#seated || this.#seated.player !== this.#player) return null;
    const { player, body } = this.#seated;
    return { x: player.disc.x, y: player.disc.y, heading: body.senseBody().heading, angle: body.limits.viewAngle };
  }

  get isAway(): boolean {
    return this.#room.players.getPlayerByID(this.guest.id ?? -1)?.afk ?? false;
  }

  use(scheme: SchemeName): void {
    this.#scheme = scheme;
    this.human.letGo();
    this.#hold(0);
  }

  say(line: string): void {
    this.unsent.push(line);
    this.#send();
  }

  async rejoin(): Promise<void> {
    this.guest = this.#listenTo(await this.#host.join(VISITOR_NAME));
  }

  get #player(): SeatedPlayer | undefined {
    const member = this.#host.members.find(({ id }) => id === this.guest.id);
    return this.#host.game?.player(member?.seat ?? -1);
  }

  #listenTo(guest: Guest): Guest {
    guest.onHear = (line) => {
      const speaker = this.#host.members.find(({ id }) => id === line.by)?.name;
      this.lines = withLine(this.lines, { ...line, speaker });
    };
    guest.heard.forEach(guest.onHear);
    return guest;
  }

  #hold(keys: number): void {
    this.#keys = keys;
    this.#areKeysSent = false;
    this.#send();
  }

  #send(): void {
    const now = this.#host.clock.now();
    while (this.unsent.length > 0 && this.#chatLimit.spend(now)) this.guest.say(this.unsent.shift() as string);
    if (this.#areKeysSent || !this.#keyLimit.spend(now)) return;
    this.#areKeysSent = true;
    this.guest.press(this.#keys);
  }

  #play(game: Game): void {
    const player = this.#player;
    const pitch = player && snapshotOf(game, player.seat);
    const isKickOff = game.phase === "kickoff" && this.#phase !== "kickoff";
    this.#phase = game.phase;
    if (!player || !pitch) return;
    const { body } = this.#seated?.player === player && !isKickOff ? this.#seated : this.#lineUp(game, player);
    if (this.#scheme === "keys") return;
    body.sense({ ...pitch, players: [...pitch.players, ...botsOnPitch(this.#room, game)] }, 1);
    this.human.act();
    this.guest.steer(body.steering);
  }

  /** The host lets go of all keys when it lines a player up, though they may still be held. */
  #lineUp({ stadium }: Game, player: SeatedPlayer): { body: DiscBody } {
    this.#seated = { player, body: new DiscBody(stadium, player.side) };
    this.human.takeOver(this.#seated.body);
    if (this.#keys !== 0) this.guest.press(this.#keys);
    return this.#seated;
  }
}
