// Preloaded into a `touchline host` process (`--import`), where it stands in for the haxball.js package: the official
// host, offline and on virtual time. The test drives it by sending functions over the IPC channel.
import { register } from "node:module";
import { controls } from "./controls.ts";
import { officialHost } from "./official-host/index.ts";

const host = await officialHost();
Object.assign(globalThis, host.clock.timers);
const neverLinks = (config) => Object.defineProperty(host.HBInit(config), "onRoomLink", { set() {} });
globalThis.offlineHBInit = (config) => {
  process.send("hosting");
  return config.token === "thr1.stale" ? neverLinks(config) : host.HBInit(config);
};

const standIn = "data:text/javascript,export default Promise.resolve(globalThis.offlineHBInit)";
// Version 5 is hidden too: where it is installed, it would be loaded first and reach the real lobby.
const replacements = JSON.stringify({ "haxball.js": standIn, "haxball.js-5": "./not-installed.js" });
const hook = `export const resolve = (name, context, next) => next(${replacements}[name] ?? name, context)`;
register(`data:text/javascript,${encodeURIComponent(hook)}`);

process.on("message", async (source) => {
  process.send({ result: await new Function(`return ${source}`)()({ host, ...controls(host) }) });
});
