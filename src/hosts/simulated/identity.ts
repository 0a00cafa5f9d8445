const AUTH_LENGTH = 43;
const BASE64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** A made-up auth of the real shape, always the same for the same name. */
export function authOf(name: string): string {
  let hash = 0x811c9dc5;
  return Array.from({ length: AUTH_LENGTH }, (_, place) => {
    for (const letter of `${place}${name}`) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
    return BASE64URL[hash >>> 26];
  }).join("");
}

/** A different address for each visitor. */
export const addressOf = (visitor: number): string => `203.0.${visitor >> 8}.${visitor & 255}`;

/** The host's `conn`: the text of the address in hexadecimal. */
export const connOf = (address: string): string =>
  Array.from(address, (letter) => letter.charCodeAt(0).toString(16).toUpperCase()).join("");
