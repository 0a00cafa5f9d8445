import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createOfficialHost } from "./host.ts";

export { createVirtualClock as createClock, settle } from "../../../src/hosts/simulated/virtual-clock.ts";
export { authOf, Key, TICK_MS } from "./host.ts";

// Read as text, never imported: loaded as a module, haxball.js contacts haxball.com at once.
export const officialSource = readFileSync(createRequire(import.meta.url).resolve("haxball.js"), "utf8");

export const officialHost = (options = {}) => createOfficialHost(officialSource, options);
