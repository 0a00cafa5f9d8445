import { readFile, stat } from "node:fs/promises";

/** A file that a user brings, as text. Throws a message that names the file and the cause. */
export async function readTextFile(path: string, maxBytes: number): Promise<string> {
  const facts = await stat(path).catch(() => null);
  if (!facts?.isFile()) throw new Error(`There is no file at ${path}.`);
  if (facts.size > maxBytes) throw new Error(`${path} is larger than the limit of ${maxBytes / 1e6} MB.`);
  const bytes = await readFile(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`);
  }
}
