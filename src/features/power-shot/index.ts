import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import { restartSide } from "../../engine/stadium/lines.ts";
import { distance } from "../../engine/vector.ts";
import {
  definePlugin,
  type HostDisc,
  type HostRoom,
  type Play,
  type Touch,
  yesOrNoSetting,
} from "../../room/plugin.ts";

const CHARGING_TICKS = 2 * TICKS_PER_SECOND;
/** The widest gap between a player and a ball that is still at his feet, in units. */
const AT_HIS_FEET = 10;
const CHARGED_COLOR = 0xff3df2;

/** Keeping the ball at one's feet colours it, and doubles the next kick. */
export const powerShot = definePlugin({
  name: "powerShot",
  settings: { powerShot: yesOrNoSetting(false) },
  setup(room) {
    if (!room.settings.powerShot) return;
    let charge: Charge | undefined;
    room.eachGame((game) => {
      charge = game.mode.sport === "football" ? new Charge(room.host) : undefined;
      return charge;
    });
    room.on("touch", (touch) => charge?.touch(touch));
  },
});

/** A charged ball has half its mass, so the game itself doubles the kick and every player sees it at once. */
class Charge implements Play {
  readonly #host: HostRoom;
  #holder: { id: number; ticks: number } | null = null;
  /** The ball as it was before it was charged. */
  #plain: Pick<HostDisc, "color" | "invMass"> | null = null;

  constructor(host: HostRoom) {
    this.#host = host;
  }

  touch({ id, isKick }: Touch): void {
    if (isKick) this.#holder = null;
    else if (id !== this.#holder?.id) this.#holder = { id, ticks: 0 };
  }

  tick(): void {
    if (this.#holder) this.#holder.ticks++;
  }

  goal(): void {
    this.#holder = null;
  }

  afterTicks(): void {
    const ball = this.#holder || this.#plain ? this.#host.getDiscProperties(0) : null;
    if (!ball) return;
    if (this.#holder && !this.#isHeldBy(this.#holder.id, ball)) this.#holder = null;
    const isCharged = this.#holder !== null && this.#holder.ticks >= CHARGING_TICKS;
    if (isCharged && !this.#plain) {
      this.#plain = { color: ball.color, invMass: ball.invMass };
      this.#host.setDiscProperties(0, { color: CHARGED_COLOR, invMass: 2 * ball.invMass });
    } else if (!isCharged && this.#plain) {
      this.#host.setDiscProperties(0, this.#plain);
      this.#plain = null;
    }
  }

  /** A ball that waits for a restart is nobody's. */
  #isHeldBy(id: number, ball: HostDisc): boolean {
    const holder = id < 0 ? this.#host.getDiscProperties(-id) : this.#host.getPlayerDiscProperties(id);
    if (!holder || restartSide(ball)) return false;
    return distance(holder, ball) - holder.radius - ball.radius <= AT_HIS_FEET;
  }
}
