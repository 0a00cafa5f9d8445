export type Expression = string | readonly Expression[];

/** The server's own buffer is this long. */
const MOST_CHARACTERS = 8192;
const MOST_DEPTH = 16;
/** A bracket, a quoted string (closed or not), or a word. Every character is looked at once. */
const TOKEN = /[()]|"[^"]*"?|[^\s()"]+/g;

/** Says what is wrong with a datagram. */
export class MalformedError extends Error {}

/** Reads the one list that a datagram holds. Strings lose their quotes. */
export function parseList(datagram: string): readonly Expression[] {
  if (datagram.length > MOST_CHARACTERS) throw new MalformedError(`it is longer than ${MOST_CHARACTERS} characters`);
  const open: Expression[][] = [[]];
  for (const [token] of datagram.replace(/\0$/, "").matchAll(TOKEN)) {
    const innermost = open[open.length - 1];
    if (token === "(") {
      const list: Expression[] = [];
      innermost.push(list);
      if (open.push(list) > MOST_DEPTH) throw new MalformedError("its brackets nest too deep");
    } else if (token !== ")") innermost.push(unquoted(token));
    else if (open.length > 1) open.pop();
    else throw new MalformedError("it closes a bracket that is not open");
  }
  if (open.length > 1) throw new MalformedError("a bracket is never closed");
  const [[list, ...rest]] = open;
  if (typeof list !== "object" || rest.length > 0) throw new MalformedError("it is not one list in brackets");
  return list;
}

function unquoted(token: string): string {
  if (!token.startsWith('"')) return token;
  if (token.length < 2 || !token.endsWith('"')) throw new MalformedError("a quote is never closed");
  return token.slice(1, -1);
}

export const isNumber = (item: Expression | undefined): boolean =>
  typeof item === "string" && item !== "" && Math.abs(Number(item)) <= Number.MAX_SAFE_INTEGER;

export function numberIn(item: Expression | undefined, what: string): number {
  if (!isNumber(item)) throw new MalformedError(`${what} is not a number`);
  return Number(item);
}

export function wordIn(item: Expression | undefined, what: string): string {
  if (typeof item !== "string") throw new MalformedError(`${what} is missing`);
  return item;
}

export function listIn(item: Expression | undefined, what: string): readonly Expression[] {
  if (typeof item !== "object") throw new MalformedError(`${what} is missing`);
  return item;
}
