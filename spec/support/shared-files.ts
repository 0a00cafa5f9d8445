import { readdirSync, readFileSync } from "node:fs";
import { hasShared, sharedPath } from "./shared.ts";

/** `{ name, text }` for each file of one kind in a shared folder; none when the folder is not there. */
export function sharedFiles(folder, ending) {
  const names = hasShared ? readdirSync(sharedPath(folder)).filter((name) => name.endsWith(ending)) : [];
  return names.map((name) => ({ name, text: readFileSync(sharedPath(`${folder}/${name}`), "utf8") }));
}
