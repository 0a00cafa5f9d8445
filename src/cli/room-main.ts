// The whole life of a room's own process, which `touchline host` forks. The other end is server/room-process.ts.
import process from "node:process";
import { FEATURES } from "../features/index.ts";
import { remoteChat } from "../features/remote-chat/index.ts";
import type { Room } from "../room/room.ts";
import { surroundingsOf } from "../room/surroundings.ts";
import type { LiveRoom } from "../server/live-room.ts";
import type { RoomMethods } from "../server/room-process.ts";
import { type Call, replyTo } from "../ui/admin/calls.ts";
import { logOn } from "./log.ts";
import { type RoomRun, readPlan, runRoom } from "./run-room.ts";

let prepared: RoomRun;
let live: LiveRoom | undefined;
let room: Room | undefined;
let isRunning = false;
let interrupt: () => void;
const interrupted = new Promise<void>((resolve) => {
  interrupt = resolve;
});

const methods: RoomMethods = {
  async prepare(plan) {
    const surroundings = surroundingsOf(globalThis);
    const log = logOn({ out: process.stdout, err: process.stderr }, surroundings.clock, plan.id);
    prepared = { ...surroundings, ...(await readPlan(plan)), log, features: [remoteChat, ...FEATURES] };
    const { roomName: name, public: isPublic, maxPlayers, token } = prepared.settings;
    return { name, isPublic, maxPlayers, hasToken: token !== null, db: prepared.db };
  },
  run() {
    isRunning = true;
    return runRoom(prepared, (opening) => {
      live = opening;
      void live.room.then((opened) => (room = opened));
      return interrupted;
    });
  },
  report() {
    const state = live?.state ?? { status: "opening" };
    const hasFailed = state.status === "badToken" || state.status === "unreachable";
    return {
      status: hasFailed || room?.isClosed ? "closing" : (state.status as Room["status"]),
      cause: "cause" in state ? state.cause : null,
      link: room?.link ?? null,
      players: room?.players.list.length ?? 0,
    };
  },
  view: async (language) => openRoom().view(language ?? undefined),
  request: async ({ name, input, language }) => openRoom().request(name, input, language),
  close: () => (isRunning ? interrupt() : exit()),
};

function openRoom(): Room {
  if (!room) throw new Error("The room is not open yet.");
  return room;
}

/** haxball.js has no way to close a room, and its timers would keep the process alive. */
const exit = (): void => void process.stdout.write("", () => process.stderr.write("", () => process.exit()));

process.on("message", async (call: Call) => {
  const reply = await replyTo(call, methods);
  const sent = (): unknown => call.method === "run" && exit();
  try {
    process.send?.(reply, sent);
  } catch (error) {
    // A plugin may answer with what JSON cannot hold.
    process.send?.({ id: call.id, error: String(error) }, sent);
  }
});
// Ctrl+C and systemd signal every process at once. A supervisor that was killed only disconnects.
for (const event of ["SIGINT", "SIGTERM", "disconnect"]) process.once(event, methods.close);
if (!process.connected) exit();
