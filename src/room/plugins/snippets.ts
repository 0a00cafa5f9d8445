import { CollisionFlags } from "../../engine/stadium/collision-flags.ts";
import type { HBInit, HostRoom } from "../host-api.ts";

/**
 * The `HBInit` that snippets find once Touchline is there. One that runs before the room is open, as it does at the
 * end of the same paste, sees an empty room: its handlers and its calls wait for the real one.
 */
export function snippetInit(opening: Promise<() => HostRoom>): HBInit {
  let newHost: (() => HostRoom) | null = null;
  const opened = opening.then((make) => {
    newHost = make;
    return make;
  });
  // Whoever opens the room reports its failure.
  opened.catch(() => {});
  return () => newHost?.() ?? waitingHost(opened.then((make) => make()));
}

function waitingHost(coming: Promise<HostRoom>): HostRoom {
  let host: object = { CollisionFlags, getPlayerList: () => [] };
  let waiting: ((real: Record<PropertyKey, (...args: unknown[]) => unknown>) => unknown)[] | null = [];
  coming.then(
    (real) => {
      const steps = waiting ?? [];
      [host, waiting] = [real, null];
      for (const step of steps) step(real as never);
    },
    () => {},
  );
  return new Proxy({} as HostRoom, {
    get(_, key) {
      if (!waiting || key in host || /^(on|then$)/.test(String(key))) return Reflect.get(host, key);
      return (...args: unknown[]) => {
        waiting?.push((real) => real[key](...args));
        return null;
      };
    },
    set(_, key, value) {
      waiting?.push((real) => Reflect.set(real, key, value));
      return Reflect.set(host, key, value);
    },
  });
}
