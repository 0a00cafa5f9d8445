import type { Command } from "../command.ts";
import { FLAG_COMMANDS } from "./flag.ts";
import { GENERAL_COMMANDS } from "./general.ts";
import { PRACTICE_COMMANDS } from "./practice.ts";
import { ROLE_COMMANDS } from "./roles.ts";
import { SANCTION_COMMANDS } from "./sanctions.ts";
import { SETUP_COMMANDS } from "./setup.ts";
import { STATS_COMMANDS } from "./stats.ts";
import { TEAM_COMMANDS } from "./teams.ts";

/** The one table from which come parsing, permission, usage, `!help` and the manual's command page. */
export const COMMANDS: readonly Command[] = [
  ...GENERAL_COMMANDS,
  ...TEAM_COMMANDS,
  ...STATS_COMMANDS,
  ...PRACTICE_COMMANDS,
  ...FLAG_COMMANDS,
  ...SANCTION_COMMANDS,
  ...SETUP_COMMANDS,
  ...ROLE_COMMANDS,
];
