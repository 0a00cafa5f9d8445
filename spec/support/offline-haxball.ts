// Preloaded into a `touchline host` process (`--import`), where it stands in for the haxball.js package: the official
// host, offline and on virtual time. The test drives it by sending functions: over the IPC channel, or, in a room
// that has a supervisor on that channel, over the socket at OFFLINE_SOCKET.
import { register } from "node:module";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { isMainThread } from "node:worker_threads";

const { OFFLINE_SOCKET } = process.env;

const standIn = "data:text/javascript,export default Promise.resolve(globalThis.offlineHBInit)";
// Version 5 is hidden too: where it is installed, it would be loaded first and reach the real lobby.
const replacements = JSON.stringify({ "haxball.js": standIn, "haxball.js-5": "./not-installed.js" });
const hook = `export const resolve = (name, context, next) => next(${replacements}[name] ?? name, context)`;

function channel(hear) {
  if (!OFFLINE_SOCKET) {
    process.on("message", hear);
    return (message) => process.send(message);
  }
  const socket = connect(OFFLINE_SOCKET).on("error", () => {});
  createInterface(socket).on("line", (line) => hear(JSON.parse(line)));
  return (message) => socket.write(`${JSON.stringify(message)}\n`);
}

if (isMainThread) register(`data:text/javascript,${encodeURIComponent(hook)}`);

// The supervisor keeps real time.
if (isMainThread && (!OFFLINE_SOCKET || process.send)) {
  const { controls } = await import("./controls.ts");
  const host = await (await import("./official-host/index.ts")).officialHost();
  const realTimers = { setTimeout, setInterval, clearInterval };
  Object.assign(globalThis, host.clock.timers);
  const tools = { host, guests: {}, realTimers, ...controls(host) };
  const neverLinks = (config) => Object.defineProperty(host.HBInit(config), "onRoomLink", { set() {} });
  globalThis.offlineHBInit = (config) => {
    const send = channel(async (source) => {
      try {
        send({ result: await new Function(`return ${source}`)()(tools) });
      } catch (error) {
        send({ error: error.stack });
      }
    });
    const room = config.token === "thr1.stale" ? neverLinks(config) : host.HBInit(config);
    // Virtual time must not run while the room still reads its roles and bans, which takes real time.
    const greetWhenReady = () => {
      if (!isReady) realTimers.setTimeout(greetWhenReady, 10);
      else send(OFFLINE_SOCKET ? { token: config.token, pid: process.pid } : "hosting");
    };
    let isReady = false;
    const { setTeamsLock } = room;
    room.setTeamsLock = (locked) => {
      isReady = true;
      setTeamsLock(locked);
    };
    greetWhenReady();
    return room;
  };
}
