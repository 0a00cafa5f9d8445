import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

/** The code of a page, by its name under "imports" in package.json. */
export async function built(name: `#${string}`): Promise<string> {
  try {
    return await readFile(createRequire(import.meta.url).resolve(name), "utf8");
  } catch (cause) {
    throw new Error("Touchline has not been built. Run: npm run build", { cause });
  }
}
