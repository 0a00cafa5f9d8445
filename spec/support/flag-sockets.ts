// Team programs on real sockets, for the flag simulator.
import { on, once } from "node:events";
import { WebSocket } from "ws";
import { createVirtualClock } from "../../src/hosts/simulated/virtual-clock.ts";
import { serveFlag } from "../../src/server/flag-server.ts";
import { clockOn } from "../../src/storage/clock.ts";

export async function connectTeam(url, options = {}) {
  const socket = new WebSocket(url, options);
  const inbox = on(socket, "message", { close: ["close"] });
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  const team = {
    socket,
    /** Resolves to the close code. */
    closed,
    /** The next message, or null once the connection has closed. */
    async next() {
      const { done, value } = await inbox.next();
      return done ? null : JSON.parse(value[0]);
    },
    send: (message) => socket.send(JSON.stringify(message)),
    ask(message) {
      team.send(message);
      return team.next();
    },
    /** A round trip, so that a closing that is under way is not mistaken for an open connection. */
    isOpen: async () => (await team.ask({ type: "getState" }))?.type === "state",
  };
  return team;
}

/** A simulator on virtual time, unless it is given another clock. */
export async function flagSimulator({ rules = {}, clock = null } = {}) {
  const time = createVirtualClock();
  const reports = [];
  const server = await serveFlag({
    port: 0,
    rules: { teamSize: 3, scoreLimit: 3, timeLimit: 10, ...rules },
    clock: clock ?? clockOn(time.timers, time.now),
    report: (lastWord) => reports.push(lastWord),
  });
  const connect = (side, options) => connectTeam(`${server.url}/${side}`, options);
  const pair = async () => ({ red: await connect("red"), blue: await connect("blue") });
  return { ...server, time, reports, connect, pair };
}
