import { readFile, stat } from "node:fs/promises";

/** Room for dozens of stadiums written out, and still read within seconds. */
const MAX_MB = 4;

/** A file that a user brings, as text. Throws a message that names the file and the cause. */
export async function readTextFile(path: string): Promise<string> {
  const facts = await stat(path).catch(() => null);
  if (!facts?.isFile()) throw new Error(`There is no file at ${path}.`);
  if (facts.size > MAX_MB * 1e6) throw new Error(`${path} is larger than the limit of ${MAX_MB} MB.`);
  const bytes = await readFile(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`);
  }
}
