import type { HBInit, HostRoom, RoomConfig } from "../room/host-api.ts";

/** Not a literal in the import, or the package's typings would declare a global `HBInit` of their own. */
const PACKAGE: string = "haxball.js";

/** The game's own host on Node. It is imported only here and only now, because loading it contacts haxball.com. */
export async function loadHaxball(proxy?: string): Promise<HBInit> {
  const init: (config: RoomConfig & { proxy?: string }) => HostRoom = await (await import(PACKAGE)).default;
  return (config) => init({ ...config, proxy });
}
