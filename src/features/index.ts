import type { Plugin } from "../room/plugin.ts";
import { bannedWords } from "./banned-words/index.ts";
import { bots } from "./bots/index.ts";
import { discord } from "./discord/index.ts";
import { flag } from "./flag/index.ts";
import { football } from "./football/index.ts";
import { futsal } from "./futsal/index.ts";
import { help } from "./help/index.ts";
import { idle } from "./idle/index.ts";
import { kits } from "./kits/index.ts";
import { leaderboards } from "./leaderboards/index.ts";
import { league } from "./league/index.ts";
import { ledger } from "./ledger/index.ts";
import { moderation } from "./moderation/index.ts";
import { panel } from "./panel/index.ts";
import { picks } from "./picks/index.ts";
import { powerShot } from "./power-shot/index.ts";
import { realSoccer } from "./real-soccer/index.ts";
import { setup } from "./setup/index.ts";
import { siteLink } from "./site-link/index.ts";
import { stalls } from "./stalls/index.ts";
import { teams } from "./teams/index.ts";
import { tiers } from "./tiers/index.ts";
import { vips } from "./vips/index.ts";
import { welcome } from "./welcome/index.ts";

/** What a Touchline room is made of. They are set up, and hear each event, in this order. Remove a line to do without one. */
export const FEATURES: readonly Plugin[] = [
  football,
  flag,
  futsal,
  realSoccer,
  powerShot,
  bots,
  picks,
  teams,
  idle,
  stalls,
  leaderboards,
  league,
  tiers,
  siteLink,
  ledger,
  help,
  moderation,
  // After moderation, which tells who is staff and counts each try at the door and each line.
  vips,
  bannedWords,
  setup,
  kits,
  discord,
  panel,
  // Last, so that an admin's replies cannot take the name of a command.
  welcome,
];
