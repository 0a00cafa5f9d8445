import * as v from "valibot";
import type { WebSocket } from "ws";
import { ACTION_KEYS, Human, type Order } from "../../agents/human.ts";
import type { Pilot } from "../../robocup/connection.ts";
import type { RoboCupBody } from "../../robocup/robocup-body.ts";
import type { Senses } from "../../robocup/senses.ts";
import { lineUp } from "../../robocup/team-player.ts";

/** Far beyond the pitch, and far from where arithmetic overflows. */
const Metres = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));

const OrderText: v.GenericSchema<string, Order> = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.object({ press: v.picklist(ACTION_KEYS) }),
    v.object({ release: v.picklist(ACTION_KEYS) }),
    v.object({ aim: v.object({ x: Metres, y: Metres }) }),
  ]),
);

const Close = { replaced: 1000, notAnOrder: 1008 };

/** A player on rcssserver whose keys and mouse are on the playground's page. */
export class RemoteHuman {
  readonly #human = new Human();
  #socket: WebSocket | undefined;

  /** The newest page has the player. */
  connect(socket: WebSocket): void {
    this.#socket?.close(Close.replaced, "Another tab has taken over the player.");
    this.#socket = socket;
    this.#human.letGo();
    socket.on("close", () => socket === this.#socket && this.#human.letGo());
    socket.on("message", (data) => {
      const order = v.safeParse(OrderText, String(data));
      if (!order.success) socket.close(Close.notAnOrder, "That was no order.");
      else if (socket === this.#socket) this.#human.obey(order.output);
    });
  }

  pilotFor(body: RoboCupBody): Pilot {
    this.#human.takeOver(body);
    return () => {
      if (!lineUp(body)) this.#human.act();
      // A page that falls behind skips cycles.
      if (this.#socket?.bufferedAmount === 0) this.#socket.send(JSON.stringify(this.#sensesOf(body)));
    };
  }

  #sensesOf(body: RoboCupBody): Senses {
    const { shirt, referee, limits } = body;
    return {
      shirt,
      phase: referee.phase,
      score: referee.score,
      posture: body.senseBody(),
      viewAngle: limits.viewAngle,
      sight: body.see(),
      heard: body.hear(),
      doing: this.#human.doing,
    };
  }
}
