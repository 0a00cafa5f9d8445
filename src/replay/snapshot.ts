// A room's whole state at one moment, which is how a recording begins.
import type { HeldKeys } from "../engine/football/controls.ts";
import { DEFAULT_KICK_BUDGET, type KickBudget } from "../engine/football/kick.ts";
import type { Progress } from "../engine/football/scoreboard.ts";
import { defaultStadium } from "../engine/stadium/default-stadiums.ts";
import type { DiscProperties, Stadium } from "../engine/stadium/stadium.ts";
import { BLUE, RED, SPECTATORS, type Team } from "../engine/team.ts";
import {
  type Codec,
  damaged,
  f64,
  flag,
  i16,
  i32,
  listOf,
  mapped,
  name,
  oneOf,
  optional,
  optionalText,
  record,
  u8,
  varint,
} from "./bytes.ts";
import { disc, side, stadium } from "./stadium-format.ts";

export interface TeamColors {
  /** Of the stripes, in degrees. */
  readonly angle: number;
  readonly textColor: number;
  readonly colors: readonly number[];
}

export interface MemberSnapshot extends HeldKeys {
  readonly id: number;
  readonly name: string;
  readonly team: Team;
  readonly admin: boolean;
  readonly country: string | null;
  readonly avatar: string | null;
  readonly ownAvatar: string | null;
  readonly number: number;
  /** -1 off the pitch. */
  readonly discIndex: number;
}

export interface GameSnapshot extends Progress {
  readonly discs: readonly DiscProperties[];
}

export interface RoomSnapshot {
  readonly name: string;
  readonly areTeamsLocked: boolean;
  readonly scoreLimit: number;
  /** Minutes. */
  readonly timeLimit: number;
  readonly kickBudget: KickBudget;
  readonly stadium: Stadium;
  readonly game: GameSnapshot | null;
  readonly members: readonly MemberSnapshot[];
  readonly redColors: TeamColors;
  readonly blueColors: TeamColors;
}

/** As the host opens it. */
export const newRoom = (name: string): RoomSnapshot => ({
  name,
  areTeamsLocked: false,
  scoreLimit: 3,
  timeLimit: 3,
  kickBudget: DEFAULT_KICK_BUDGET,
  stadium: defaultStadium("Classic"),
  game: null,
  members: [],
  redColors: { angle: 0, textColor: 0xffffff, colors: [0xe56e56] },
  blueColors: { angle: 0, textColor: 0xffffff, colors: [0x5689e5] },
});

const DEGREES_A_STEP = 360 / 256;

export const team: Codec<Team> = oneOf(u8, [SPECTATORS, RED, BLUE]);

export const teamColors = record<TeamColors>({
  angle: mapped(
    u8,
    (steps) => steps * DEGREES_A_STEP,
    (degrees) => degrees / DEGREES_A_STEP,
  ),
  textColor: i32,
  colors: listOf(i32),
});

const unused = (codec: Codec<number>): Codec<unknown> => mapped<number, unknown>(codec, Number, () => 0);

const member: Codec<MemberSnapshot> = record<MemberSnapshot & { isOutOfSync?: unknown; reserved?: unknown }>({
  admin: flag,
  number: i32,
  ownAvatar: optionalText,
  avatar: optionalText,
  isOutOfSync: unused(u8),
  country: optionalText,
  reserved: unused(i32),
  name,
  keys: i32,
  id: varint,
  isKicking: flag,
  savings: i16,
  cooldown: u8,
  team,
  discIndex: i16,
});

const game = record<GameSnapshot>({
  discs: listOf(disc),
  ticksLeft: i32,
  phase: oneOf(i32, ["kickoff", "play", "celebration", "victory"]),
  red: i32,
  blue: i32,
  time: f64,
  frozenTicks: i32,
  kickoff: side,
});

const room = record<RoomSnapshot>({
  name,
  areTeamsLocked: flag,
  scoreLimit: i32,
  timeLimit: i32,
  kickBudget: record<KickBudget>({ mostSaved: i16, cost: u8, cooldown: u8 }),
  stadium,
  game: optional(game),
  members: listOf(member),
  redColors: teamColors,
  blueColors: teamColors,
});

export const roomSnapshot: Codec<RoomSnapshot> = mapped(room, checkDiscs, (snapshot) => snapshot);

/** After the stadium's own discs comes one for each player on the pitch. */
function checkDiscs(snapshot: RoomSnapshot): RoomSnapshot {
  const { game, stadium, members } = snapshot;
  const indexes = members.flatMap(({ team, discIndex }) => (team === SPECTATORS ? [] : discIndex));
  const isInOrder = indexes.sort((a, b) => a - b).every((index, place) => index === stadium.discs.length + place);
  if (!game || (isInOrder && game.discs.length === stadium.discs.length + indexes.length)) return snapshot;
  throw damaged("its players and their discs do not match");
}
