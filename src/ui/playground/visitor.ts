import { DiscBody } from "../../agents/disc-body.ts";
import { snapshotOf } from "../../agents/game-snapshot.ts";
import type { Game, SeatedPlayer } from "../../engine/football/game.ts";
import type { Phase } from "../../engine/football/scoreboard.ts";
import type { Guest, SimulatedHost } from "../../hosts/simulated/index.ts";
import type { Room } from "../../room/room.ts";
import { Human } from "../../server/playground/human.ts";
import type { Cone } from "../pitch/scene.ts";
import { actionHands, haxballHands } from "./hands.ts";
import { practiceBots } from "./practice-bots.ts";
import { type Remark, withRemark } from "./remarks.ts";

export const VISITOR_NAME = "Rookie";

export type Scheme = "keys" | "actions";

export function whyOutside({ refused, kicked }: Guest): string {
  if (refused !== null) return "The room asks for a password or a captcha; a reload clears that.";
  return kicked?.reason ?? "The host drops whoever sends too much at once, and a pause stops its clock.";
}

/** The person at the page, as a guest of the simulated host. */
export class Visitor {
  readonly human = new Human();
  readonly hands = {
    keys: haxballHands((keys) => this.#hold(keys)),
    actions: actionHands((order) => this.human.obey(order)),
  };
  guest: Guest;
  lines: Remark[] = [];
  readonly #host: SimulatedHost;
  readonly #room: Room;
  #scheme: Scheme = "keys";
  #keys = 0;
  #seated: { player: SeatedPlayer; body: DiscBody } | undefined;
  #phase: Phase | undefined;

  constructor(host: SimulatedHost, room: Room, guest: Guest) {
    this.#host = host;
    this.#room = room;
    this.guest = this.#listenTo(guest);
    host.beforeEachTick((game) => this.#play(game));
  }

  get cone(): Cone | null {
    if (this.#scheme === "keys" || !this.#seated || this.#seated.player !== this.#player) return null;
    const { player, body } = this.#seated;
    return { x: player.disc.x, y: player.disc.y, heading: body.senseBody().heading, angle: body.limits.viewAngle };
  }

  get isAway(): boolean {
    return this.#room.isAway(this.guest.id ?? -1);
  }

  use(scheme: Scheme): void {
    this.#scheme = scheme;
    this.human.letGo();
    this.#hold(0);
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
      this.lines = withRemark(this.lines, { ...line, speaker });
    };
    guest.heard.forEach(guest.onHear);
    return guest;
  }

  #hold(keys: number): void {
    this.#keys = keys;
    this.guest.press(keys);
  }

  #play(game: Game): void {
    const player = this.#player;
    const pitch = player && snapshotOf(game, player.seat);
    const isKickOff = game.phase === "kickoff" && this.#phase !== "kickoff";
    this.#phase = game.phase;
    if (!player || !pitch) return;
    const { body } = this.#seated?.player === player && !isKickOff ? this.#seated : this.#lineUp(game, player);
    if (this.#scheme === "keys") return;
    body.sense({ ...pitch, players: [...pitch.players, ...practiceBots(this.#room, game)] }, 1);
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
