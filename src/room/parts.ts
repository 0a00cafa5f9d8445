import type { Team } from "../engine/team.ts";
import type { Store } from "../storage/store.ts";
import type { Say } from "./chat/show-message.ts";
import type { Events } from "./events.ts";
import type { HostRoom } from "./host-api.ts";
import type { List_of_players, Player } from "./player.ts";
import type { Guard } from "./plugins/guard.ts";
import type { GameRoom } from "./seats/game-room.ts";
import type { Settings } from "./settings.ts";
import type { Surroundings } from "./surroundings.ts";

/** The settings that staff can change. They take effect between games. */
export type Choices = Pick<Settings, "teamSize" | "teams" | "mode">;

/** What the room's rules are built from. Each rule picks what it uses. */
export interface Parts extends Surroundings {
  readonly settings: Settings;
  readonly choices: Choices;
  readonly host: HostRoom;
  readonly store: Store;
  readonly players: List_of_players;
  readonly lineUp: GameRoom;
  readonly events: Events;
  readonly guard: Guard;
  readonly say: Say;
  /** From the longest there to the newest. */
  playersOn(team: Team): Player[];
  /** Red's players, then blue's. */
  seated(): Player[];
  /** The wanted state has changed. However often this is called in one instant, the host is brought in line once. */
  refresh(): void;
  /** A salted hash of his IP address, to compare with others. Never show, send or export it. */
  addressOf(player: Player): string;
}
