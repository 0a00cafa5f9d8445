// The panel's one secret. It is random and long, so a plain hash is as safe as a slow one.
import { createHash, randomBytes } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";

/** In the working directory, and not in the database: the panel is needed most when something is down. */
const FILE = "touchline-secret.sha256";
const SECRET_BYTES = 20;

export const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

/** Read each time, so that a new secret holds at once. Null if the file is missing or damaged: then nobody gets in. */
export async function storedHash(): Promise<string | null> {
  const text = await readFile(FILE, "utf8").catch(() => "");
  return /^[\da-f]{64}$/m.exec(text)?.[0] ?? null;
}

/** Gives null if there is a secret already. */
export async function makeFirstSecret(): Promise<string | null> {
  const secret = await writeSecret("wx", "EEXIST");
  if (secret || (await storedHash())) return secret;
  throw new Error(`${resolve(FILE)} is damaged or cannot be read. Make a new secret with "touchline secret".`);
}

/** It makes no file: in the wrong folder, that would look like success and leave the old secret working. */
export async function replaceSecret(): Promise<string> {
  const secret = await writeSecret("r+", "ENOENT");
  if (secret) return secret;
  throw new Error(`There is no ${FILE} here. Run this in the folder where "touchline host --web" runs.`);
}

async function writeSecret(flag: "wx" | "r+", refusal: string): Promise<string | null> {
  const secret = randomBytes(SECRET_BYTES).toString("hex");
  try {
    await writeFile(FILE, `${hashOf(secret)}\n`, { flag, mode: 0o600 });
    return secret;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === refusal) return null;
    throw error;
  }
}
