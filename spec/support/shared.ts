import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Other people's stadiums, rallies and recordings lie beside the checkout, when they are there at all. */
export const sharedPath = (name = "") => fileURLToPath(new URL(`../../../shared/${name}`, import.meta.url));

export const hasShared = existsSync(sharedPath());
