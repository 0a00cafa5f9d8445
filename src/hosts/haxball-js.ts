import { createRequire } from "node:module";
import url from "node:url";
import type { HBInit, HostRoom, RoomConfig } from "../room/host-api.ts";
import type { Log } from "../room/surroundings.ts";
import { type LobbyListener, watchLobby } from "./lobby-watch.ts";

// Not literals in the imports, or the packages' typings would declare a global `HBInit` of their own.
/** The maintained version, under an alias. It needs Node 22.18 and an install script, so it is optional. */
const CURRENT: string = "haxball.js-5";
/** Version 2.2.2, which installs everywhere. */
const FALLBACK: string = "haxball.js";

type Version5 = (options: { proxy?: string }) => Promise<HBInit>;
type Version2 = Promise<(config: RoomConfig & { proxy?: object }) => HostRoom>;

export interface HaxballOptions {
  proxy: URL | null;
  log: Log;
  lobby: LobbyListener;
}

/**
 * The game's own host on Node, good for one room a process.
 * It is imported only here and only now, because loading it contacts haxball.com.
 */
export async function loadHaxball({ proxy, log, lobby }: HaxballOptions): Promise<HBInit> {
  const [name, library] = await importNewest(log);
  watchLobby(requireOf(name), lobby);
  if (typeof library === "function") return library({ proxy: proxy?.href });
  const init = await library;
  return (config) => init({ ...config, proxy: proxy ? parsedForVersion2(proxy) : undefined });
}

const requireOf = (name: string): NodeJS.Require => createRequire(createRequire(import.meta.url).resolve(name));

async function importNewest(log: Log): Promise<[name: string, library: Version5 | Version2]> {
  try {
    const { default: library } = await import(CURRENT);
    log.info("Using haxball.js 5.");
    return [CURRENT, library];
  } catch (error) {
    const isAbsent = (error as NodeJS.ErrnoException).code === "ERR_MODULE_NOT_FOUND";
    const cause = isAbsent ? "is not installed" : `does not load (${(error as Error).message.split("\n")[0]})`;
    log.info(`Using haxball.js 2.2.2, because version 5 ${cause}.`);
    (await import("./webrtc.ts")).replaceWebRtc(requireOf(FALLBACK));
    return [FALLBACK, (await import(FALLBACK)).default];
  }
}

/**
 * Version 2 gives the proxy to `url.parse()`, whose result lacks the user and password that its agent looks for.
 * That call returns its own kind of object unchanged.
 */
function parsedForVersion2({ href, protocol, hostname, port, username, password }: URL): object {
  const { Url } = url as unknown as { Url: new () => object };
  return Object.assign(new Url(), { href, protocol, hostname, port, username, password });
}

/** Throws a message that never repeats the text, which may hold a password. */
export function parseProxy(text: string): URL {
  const proxy = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
  if (!proxy) throw new Error("The proxy must be a URL such as http://user:password@host:3128.");
  // A bare / ? or # ends the host early, and part of the password would be taken for the proxy's name.
  if (`${proxy.pathname}${proxy.search}${proxy.hash}` !== "/" || !isWellEscaped(proxy.username + proxy.password)) {
    throw new Error(
      "The proxy's URL must end with its host and port. " +
        "In its password, write % as %25, / as %2F, ? as %3F and # as %23.",
    );
  }
  return proxy;
}

function isWellEscaped(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}
