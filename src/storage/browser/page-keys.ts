export const DEFAULT_STORAGE_NAME = "touchline";

/** Every key of ours in a page's localStorage starts with this. */
export const OUR_PREFIX = "touchline:";

/** The name is escaped, so that no store's prefix is the start of another's. */
export const prefixOf = (storageName: string): string =>
  `${OUR_PREFIX}${storageName.replaceAll("%", "%25").replaceAll(":", "%3A")}:`;

export const pageKey = (prefix: string, auth: string): string => `${prefix}player:${auth}`;

/** Null for a key that is not ours; no auth for one of ours that is not a player's. */
export function parsePageKey(key: string): { prefix: string; auth?: string } | null {
  const [, prefix, auth] = /^(touchline:[^:]*:)(?:player:(.*))?/s.exec(key) ?? [];
  return prefix ? { prefix, auth } : null;
}
