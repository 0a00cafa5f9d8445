// The panel's socket: calls in, replies out, and nothing unasked.

import type { WSContext, WSEvents } from "hono/ws";
import * as v from "valibot";
import { LANGUAGES } from "../../room/chat/texts.ts";
import type { Cancel, Clock } from "../../storage/clock.ts";
import { Turns } from "../../storage/turns.ts";
import { type Call, replyTo } from "../../ui/admin/calls.ts";
import type { AdminMethods } from "../../ui/admin/protocol.ts";
import type { SupervisedRoom } from "../supervised-room.ts";

/** The largest call asks for the names of 5,000 staff. */
export const MAX_MESSAGE_BYTES = 256 * 1024;
/** A phone that sleeps leaves its socket open. The page makes a new one when it needs it. */
const IDLE_MS = 60_000;
const [NORMAL, NOT_A_CALL, LOGGED_OUT] = [1000, 1007, 1008];

const CALL = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ id: v.number(), method: v.string(), input: v.optional(v.unknown()) }),
);

export function methodsOf(rooms: readonly SupervisedRoom[]): AdminMethods {
  const language = v.optional(v.picklist(LANGUAGES));
  const ofRoom =
    <Entries extends v.ObjectEntries, Value>(
      entries: Entries,
      run: (room: SupervisedRoom, input: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => Promise<Value>,
    ) =>
    async (input: { room: string }): Promise<Value> => {
      const room = rooms.find(({ state }) => state.id === input?.room);
      if (!room) throw new Error("There is no such room.");
      return run(room, v.parse(v.object(entries), input));
    };
  return {
    rooms: () => rooms.map(({ state }) => state),
    open: ofRoom({ token: v.string() }, (room, { token }) => room.open(token)),
    close: ofRoom({}, (room) => room.close()),
    view: ofRoom({ language }, (room, input) => room.remote.call("view", input.language)),
    request: ofRoom({ name: v.string(), input: v.optional(v.unknown()), language }, (room, request) =>
      room.remote.call("request", request),
    ),
  };
}

/** The login is checked again for each message, because a socket can outlive its session. */
export function socketEvents(methods: AdminMethods, clock: Clock, isLoggedIn: () => Promise<boolean>): WSEvents {
  let cancelIdle: Cancel = () => {};
  /** Keeps the calls in the order that they came. */
  const checks = new Turns();
  function heardFrom(socket: WSContext): void {
    cancelIdle();
    cancelIdle = clock.after(IDLE_MS, () => socket.close(NORMAL));
  }
  async function answer(call: Call, socket: WSContext): Promise<void> {
    if (await checks.take(isLoggedIn)) socket.send(JSON.stringify(await replyTo(call, methods)));
    else socket.close(LOGGED_OUT, "The login has ended.");
  }
  return {
    onOpen: (_, socket) => heardFrom(socket),
    onMessage({ data }, socket) {
      heardFrom(socket);
      const call = v.safeParse(CALL, data);
      if (call.success) void answer(call.output, socket);
      else socket.close(NOT_A_CALL, "That is not a call.");
    },
    onClose: () => cancelIdle(),
  };
}
