// The official headless API, as `HBInit` returns it.
import type { Side, Team } from "../engine/team.ts";

export interface RoomConfig {
  roomName?: string;
  playerName?: string;
  password?: string | null;
  maxPlayers?: number;
  public?: boolean;
  geo?: { code: string; lat: number; lon: number } | null;
  token?: string | null;
  noPlayer?: boolean;
}

export type HBInit = (config: RoomConfig) => HostRoom;

export interface HostPlayer {
  id: number;
  name: string;
  team: Team;
  admin: boolean;
  position: { x: number; y: number } | null;
}

export interface JoiningPlayer extends HostPlayer {
  auth: string | null;
  /** The IP address in hexadecimal. */
  conn: string;
}

export interface HostScores {
  red: number;
  blue: number;
  /** Seconds, as is `timeLimit`. */
  time: number;
  scoreLimit: number;
  timeLimit: number;
}

export interface HostDisc {
  x: number;
  y: number;
  xspeed: number;
  yspeed: number;
  xgravity: number;
  ygravity: number;
  radius: number;
  bCoeff: number;
  invMass: number;
  damping: number;
  color: number;
  cMask: number;
  cGroup: number;
}

export type TextStyle = "normal" | "bold" | "italic" | "small" | "small-bold" | "small-italic";

/** `by` is null when the script itself, or the game, was the cause. */
export interface HostEvents {
  onRoomLink(link: string): void;
  onPlayerJoin(player: JoiningPlayer): void;
  onPlayerLeave(player: HostPlayer): void;
  onPlayerKicked(player: HostPlayer, reason: string, ban: boolean, by: HostPlayer | null): void;
  /** Returning `false`, and at once, hides the line. */
  onPlayerChat(player: HostPlayer, message: string): boolean | undefined;
  onPlayerActivity(player: HostPlayer): void;
  onPlayerTeamChange(player: HostPlayer, by: HostPlayer | null): void;
  onPlayerAdminChange(player: HostPlayer, by: HostPlayer | null): void;
  onPlayerBallKick(player: HostPlayer): void;
  onGameStart(by: HostPlayer | null): void;
  onGameStop(by: HostPlayer | null): void;
  onGamePause(by: HostPlayer | null): void;
  onGameUnpause(by: HostPlayer | null): void;
  onGameTick(): void;
  onTeamGoal(side: Side): void;
  onTeamVictory(scores: HostScores): void;
  onPositionsReset(): void;
  onStadiumChange(name: string, by: HostPlayer | null): void;
  onKickRateLimitSet(min: number, rate: number, burst: number, by: HostPlayer | null): void;
  onTeamsLockChange(locked: boolean, by: HostPlayer | null): void;
}

/** Every call that changes the room lands in a later microtask, except `clearBan`, `clearBans` and `setPassword`. */
export interface HostRoom extends Partial<HostEvents> {
  sendChat(message: string, targetId?: number | null): void;
  sendAnnouncement(
    message: string,
    targetId?: number | null,
    color?: number | null,
    style?: TextStyle | null,
    sound?: number | null,
  ): void;
  setPlayerAdmin(id: number, admin: boolean): void;
  setPlayerTeam(id: number, team: Team): void;
  setPlayerAvatar(id: number, avatar: string | null): void;
  kickPlayer(id: number, reason: string, ban: boolean): void;
  clearBan(id: number): void;
  clearBans(): void;
  setScoreLimit(goals: number): void;
  setTimeLimit(minutes: number): void;
  setCustomStadium(hbsText: string): void;
  setDefaultStadium(name: string): void;
  setDiscProperties(index: number, properties: Partial<HostDisc>): void;
  setPlayerDiscProperties(id: number, properties: Partial<HostDisc>): void;
  setTeamColors(side: Side, angle: number, textColor: number, colors: readonly number[]): void;
  setKickRateLimit(min?: number, rate?: number, burst?: number): void;
  setTeamsLock(locked: boolean): void;
  setPassword(password: string | null): void;
  setRequireRecaptcha(required: boolean): void;
  reorderPlayers(ids: readonly number[], moveToTop: boolean): void;
  startGame(): void;
  stopGame(): void;
  pauseGame(paused: boolean): void;
  getPlayerList(): HostPlayer[];
  getPlayer(id: number): HostPlayer | null;
  getScores(): HostScores | null;
  getBallPosition(): { x: number; y: number } | null;
  getDiscProperties(index: number): HostDisc | null;
  getPlayerDiscProperties(id: number): HostDisc | null;
  getDiscCount(): number;
  startRecording(): void;
  stopRecording(): Uint8Array | null;
  readonly CollisionFlags: Readonly<Record<string, number>>;
}
