import { Controls, type Steering } from "../../engine/football/controls.ts";
import { Game } from "../../engine/football/game.ts";
import { clampKickRateLimit, type KickRateLimit } from "../../engine/football/kick.ts";
import { defaultStadium } from "../../engine/stadium/default-stadiums.ts";
import type { Stadium } from "../../engine/stadium/stadium.ts";
import { BLUE, RED, type Side, SPECTATORS, type Team } from "../../engine/team.ts";
import type { HostEvents, HostPlayer, JoiningPlayer } from "../../room/host-api.ts";

/** The script acts as this player, whether or not he is in the room. */
export const HOST_ID = 0;
const MAX_LIMIT = 99;

export interface Member {
  readonly id: number;
  readonly name: string;
  team: Team;
  admin: boolean;
  /** What the script has written on his disc. */
  avatar: string | null;
  /** His seat in the running game. */
  seat: number | null;
  readonly controls: Controls;
}

export interface TeamColors {
  /** Of the stripes, in degrees. */
  readonly angle: number;
  readonly textColor: number;
  readonly colors: readonly number[];
}

/** What the host knows about its room, and the rules by which anyone, with the id `by`, may change it. */
export class RoomState {
  events: Partial<HostEvents> = {};
  members: Member[] = [];
  stadium = defaultStadium("Classic");
  game: Game | null = null;
  readonly teamColors: Record<Side, TeamColors> = {
    [RED]: { angle: 0, textColor: 0xffffff, colors: [0xe56e56] },
    [BLUE]: { angle: 0, textColor: 0xffffff, colors: [0x5689e5] },
  };
  readonly #limits = { scoreLimit: 3, timeLimit: 3 };
  #kickRateLimit: KickRateLimit | undefined;
  #areTeamsLocked = false;

  /** The host also takes an id that is given as text. */
  member(id: number): Member | undefined {
    const wanted = Number(id ?? NaN);
    return this.members.find((member) => member.id === wanted);
  }

  discIndexOf(member: Member | undefined): number | undefined {
    return this.game?.player(member?.seat ?? -1)?.disc.index;
  }

  describe(member: Member): HostPlayer {
    const { name, team, id, admin } = member;
    const disc = this.game?.player(member.seat ?? -1)?.disc;
    return { name, team, id, admin, position: disc ? { x: disc.x, y: disc.y } : null };
  }

  player(id: number): HostPlayer | null {
    const member = this.member(id);
    return member ? this.describe(member) : null;
  }

  isAdmin(id: number): boolean {
    return id === HOST_ID || this.member(id)?.admin === true;
  }

  add(id: number, name: string): Member {
    const admin = id === HOST_ID;
    const member: Member = { id, name, team: SPECTATORS, admin, avatar: null, seat: null, controls: new Controls() };
    this.members.push(member);
    return member;
  }

  admit(id: number, { name, auth, conn }: Pick<JoiningPlayer, "name" | "auth" | "conn">): void {
    const member = this.add(id, name);
    this.events.onPlayerJoin?.({ ...this.describe(member), auth, conn });
  }

  /** Returns him as he last stood. */
  remove(member: Member): HostPlayer {
    const player = this.describe(member);
    this.#takeOut(member);
    this.events.onPlayerLeave?.({ ...player });
    return player;
  }

  setTeam(by: number, id: number, wanted: Team): void {
    const member = this.member(id);
    const team = [RED, BLUE].includes(Number(wanted)) ? (Number(wanted) as Side) : SPECTATORS;
    const movesHimself = by === id && !this.#areTeamsLocked && !this.game;
    if (!member || member.team === team || !(this.isAdmin(by) || movesHimself)) return;
    this.#takeOut(member);
    member.team = team;
    this.members.push(member);
    this.#seat(member);
    this.events.onPlayerTeamChange?.(this.describe(member), this.player(by));
  }

  setAdmin(by: number, id: number, admin: boolean): void {
    const member = this.member(id);
    if (!member || member.id === HOST_ID || member.admin === admin || !this.isAdmin(by)) return;
    member.admin = admin;
    this.events.onPlayerAdminChange?.(this.describe(member), this.player(by));
  }

  reorder(ids: readonly number[], moveToTop: boolean): void {
    const moved = ids.flatMap((id) => this.members.filter((member) => member.id === id));
    const others = this.members.filter((member) => !moved.includes(member));
    this.members = moveToTop ? [...moved, ...others] : [...others, ...moved];
    this.game?.reorder(this.members.flatMap((member) => member.seat ?? []));
  }

  press(id: number, keys: number): void {
    const member = this.member(id);
    member?.controls.press(keys);
    if (member) this.#reportActivity(member);
  }

  steer(id: number, steering: Steering): void {
    const member = this.member(id);
    if (member?.controls.steer(steering)) this.#reportActivity(member);
  }

  setLimit(limit: "scoreLimit" | "timeLimit", value: number): void {
    if (!this.game) this.#limits[limit] = Math.min(Math.max(value, 0), MAX_LIMIT);
  }

  setStadium(stadium: Stadium): void {
    if (this.game) return;
    this.stadium = stadium;
    this.events.onStadiumChange?.(stadium.name, this.player(HOST_ID));
  }

  setKickRateLimit(limit: KickRateLimit): void {
    this.#kickRateLimit = clampKickRateLimit(limit);
    this.game?.setKickRateLimit(limit);
    this.events.onKickRateLimitSet?.(...this.#kickRateLimit, this.player(HOST_ID));
  }

  lockTeams(locked: boolean): void {
    if (locked === this.#areTeamsLocked) return;
    this.#areTeamsLocked = locked;
    this.events.onTeamsLockChange?.(locked, this.player(HOST_ID));
  }

  startGame(by: number): void {
    if (this.game || !this.isAdmin(by)) return;
    const game = new Game(this.stadium, { teams: [], ...this.#limits, kickRateLimit: this.#kickRateLimit });
    this.game = game;
    for (const member of this.members) this.#seat(member);
    game.resetPositions();
    game.listener = {
      onKick: (seat) => this.#reportKick(seat),
      onGoal: (side) => this.events.onTeamGoal?.(side),
      onPositionsReset: () => this.events.onPositionsReset?.(),
      onVictory: () => this.events.onTeamVictory?.(game.scores),
    };
    this.events.onGameStart?.(this.player(by));
  }

  stopGame(by: number): void {
    if (!this.game || !this.isAdmin(by)) return;
    this.#clearPitch();
    this.events.onGameStop?.(this.player(by));
  }

  pauseGame(by: number, paused: boolean): void {
    if (!this.game || this.game.isPaused === paused || !this.isAdmin(by)) return;
    this.game.pause(paused);
    this.events[paused ? "onGamePause" : "onGameUnpause"]?.(this.player(by));
  }

  tick(): void {
    const { game } = this;
    if (!game) return;
    if (!game.isFrozen) this.events.onGameTick?.();
    game.step();
    if (game.phase !== "over") return;
    this.#clearPitch();
    this.events.onGameStop?.(null);
  }

  #reportActivity(member: Member): void {
    if (member.seat !== null) this.events.onPlayerActivity?.(this.describe(member));
  }

  #reportKick(seat: number): void {
    const kicker = this.members.find((member) => member.seat === seat);
    if (kicker) this.events.onPlayerBallKick?.(this.describe(kicker));
  }

  #seat(member: Member): void {
    if (this.game && member.team !== SPECTATORS) member.seat = this.game.join(member.team, member.controls);
  }

  #takeOut(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
    if (member.seat !== null) this.game?.leave(member.seat);
    member.seat = null;
  }

  #clearPitch(): void {
    this.game = null;
    for (const member of this.members) member.seat = null;
  }
}
