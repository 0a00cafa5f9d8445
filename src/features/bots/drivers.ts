// How a bot's wishes reach its disc, sport by sport.
import { Bot, isFootball } from "../../agents/bots/bot.ts";
import { FlagBot } from "../../agents/bots/flag-bot.ts";
import type { Level } from "../../agents/bots/levels.ts";
import { BACKSTAGE, FlagDisc } from "../../engine/flag/stadium.ts";
import { isInKickingReach, type KickRateLimit } from "../../engine/football/kick.ts";
import type { Random } from "../../engine/random.ts";
import type { Stadium } from "../../engine/stadium/stadium.ts";
import type { Side } from "../../engine/team.ts";
import type { HostDisc, HostRoom } from "../../room/plugin.ts";
import type { BotDisc } from "./bot-disc.ts";

/** The pitch after a batch of ticks. */
export interface Moment {
  ticks: number;
  ball: HostDisc;
  /** Bots too. A bot's id is minus its disc's number. */
  players: readonly { id: number; side: Side; disc: HostDisc }[];
  /** Null in open play. */
  kickOff: Side | null;
  kickRateLimit: KickRateLimit;
}

export type Driver = (self: HostDisc, moment: Moment) => void;

interface DriverParts {
  host: HostRoom;
  stadium: Stadium;
  disc: BotDisc;
  level: Level;
  random: Random;
}

export const hasBots = (sport: string): boolean => sport === "football" || sport === "flag";

export const canPlay = (sport: string, stadium: Stadium): boolean => sport === "flag" || isFootball(stadium);

export const driverFor = (sport: string, parts: DriverParts): Driver =>
  sport === "flag" ? flagDriver(parts) : footballDriver(parts);

function footballDriver({ stadium, disc, level, random }: DriverParts): Driver {
  const bot = new Bot(stadium, disc.side, level, random);
  return (self, { ticks, ball, players, kickOff, kickRateLimit }) => {
    const steering = bot.play({ self, ball, players: players.filter((other) => other.disc !== self) }, ticks, kickOff);
    if (steering.kick) disc.kick(ball, steering.kick, kickRateLimit);
    disc.steer(steering);
  };
}

function flagDriver({ host, stadium, disc, level, random }: DriverParts): Driver {
  const bot = new FlagBot(stadium, { id: -disc.index, side: disc.side }, level, random);
  const { acceleration, kickingAcceleration } = stadium.playerPhysics;
  const stadiumDisc = (index: number): HostDisc | typeof BACKSTAGE => host.getDiscProperties(index) ?? BACKSTAGE;
  return (self, { ticks, players }) => {
    const steering = bot.play({ players, disc: stadiumDisc }, ticks);
    disc.steer(steering, steering.kick && !isBraked(host, self) ? kickingAcceleration : acceleration);
  };
}

/** A player with a brake in his reach cannot run, so neither may a bot. Those in use come first. */
function isBraked(host: HostRoom, self: HostDisc): boolean {
  for (const index of FlagDisc.brakes) {
    const brake = host.getDiscProperties(index);
    if (!brake || brake.y === BACKSTAGE.y) break;
    if (isInKickingReach(self, brake)) return true;
  }
  return false;
}
