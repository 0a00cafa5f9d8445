import { Bot, isFootball } from "../../agents/bots/bot.ts";
import { FlagBot } from "../../agents/bots/flag-bot.ts";
import type { Level } from "../../agents/bots/levels.ts";
import { everyoneIn, snapshotOf } from "../../agents/game-snapshot.ts";
import { defaultFlagOf } from "../../engine/flag/field.ts";
import { FLAG_STADIUM_NAME } from "../../engine/flag/stadium.ts";
import type { Steering } from "../../engine/football/controls.ts";
import type { Game, SeatedPlayer } from "../../engine/football/game.ts";
import { TICKS_PER_SECOND } from "../../engine/football/scoreboard.ts";
import type { Random } from "../../engine/random.ts";
import type { Cancel } from "../../storage/clock.ts";
import type { Guest } from "./guest.ts";
import type { SimulatedHost } from "./simulated-host.ts";

/** Bots act as often as they do in a quiet live room. */
const CYCLE_TICKS = 3;
/** A keeper can be right to stand still for longer than a room allows, so he twitches this much now and then. */
const TWITCH = 0.001;
const TWITCH_TICKS = 2 * TICKS_PER_SECOND;

/** Plays one seat. It is asked once a cycle, `ticks` after the last time. */
type Driver = (ticks: number) => Steering;

interface Seat {
  game: Game;
  guest: Guest;
  player: SeatedPlayer;
  level: Level;
  random: Random;
}

/** Makes the driver for a seat in a game; none if the game is not of its sport. */
type Coach = (seat: Seat) => Driver | null;

const footballCoach: Coach = ({ game, player, level, random }) => {
  if (!isFootball(game.stadium)) return null;
  const bot = new Bot(game.stadium, player.side, level, random);
  return (ticks) => {
    const pitch = snapshotOf(game, player.seat);
    return pitch ? bot.play(pitch, ticks, game.phase === "kickoff" ? game.kickoff : null) : { x: 0, y: 0 };
  };
};

/** Metres from the default spot, each way: any place this near it is allowed. */
const FLAG_SPREAD = 45;

const flagCoach: Coach = ({ game, guest, player, level, random }) => {
  if (game.stadium.name !== FLAG_STADIUM_NAME) return null;
  // Each bot offers a place, privately, and the room takes the captain's.
  const { x, y } = defaultFlagOf(player.side);
  guest.say(`!flag ${[x, y].map((middle) => Math.round(middle + FLAG_SPREAD * (2 * random() - 1))).join(" ")}`);
  const bot = new FlagBot(game.stadium, { id: player.seat, side: player.side }, level, random);
  return (ticks) => bot.play({ players: everyoneIn(game), disc: (index) => game.discs[index] }, ticks);
};

/** Lets a bot play for a guest whenever the room seats him, until he leaves or the function returned is called. */
export function seatBot(host: SimulatedHost, guest: Guest, level: Level, random: Random): Cancel {
  let seated: { player: SeatedPlayer; drive: Driver | null } | undefined;
  let ticks = 0;
  const cancel = host.beforeEachTick((game) => {
    if (!guest.connected) return cancel();
    if (++ticks % CYCLE_TICKS !== 0) return;
    const player = game.player(host.members.find(({ id }) => id === guest.id)?.seat ?? -1);
    if (!player) return;
    if (player !== seated?.player) {
      const seat = { game, guest, player, level, random };
      seated = { player, drive: flagCoach(seat) ?? footballCoach(seat) };
    }
    const steering = seated.drive?.(CYCLE_TICKS);
    if (steering) guest.steer(ticks % TWITCH_TICKS === 0 ? { ...steering, x: steering.x + TWITCH } : steering);
  });
  return () => {
    cancel();
    guest.steer({ x: 0, y: 0 });
  };
}
