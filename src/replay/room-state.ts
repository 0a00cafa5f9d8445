import { Controls } from "../engine/football/controls.ts";
import { Game, type SeatedPlayer } from "../engine/football/game.ts";
import { clampKickRateLimit, type KickBudget, type KickRateLimit, kickBudgetOf } from "../engine/football/kick.ts";
import type { Stadium } from "../engine/stadium/stadium.ts";
import { BLUE, RED, SIDES, type Side, SPECTATORS, type Team } from "../engine/team.ts";
import type { DiscEdit, RoomEvent } from "./events.ts";
import type { GameSnapshot, RoomSnapshot, TeamColors } from "./snapshot.ts";

/** The script acts as this player, whether or not he is in the room. */
export const HOST_ID = 0;
const MAX_LIMIT = 99;
/** A snapshot counts them in one byte. */
const MAX_MEMBERS = 255;

export class Member {
  readonly id: number;
  readonly name: string;
  readonly country: string | null;
  team: Team = SPECTATORS;
  admin = false;
  /** His disc shows what the script has set, else his own choice, else his number. */
  avatar: string | null = null;
  ownAvatar: string | null = null;
  number = 0;
  /** His seat and disc in the running game. */
  player: SeatedPlayer | null = null;
  readonly controls = new Controls();

  constructor({ id, name, country }: Pick<Member, "id" | "name" | "country">) {
    this.id = id;
    this.name = name;
    this.country = country;
  }

  get seat(): number | null {
    return this.player?.seat ?? null;
  }
}

/** Each is called just after the change, when the host raises its own event. `by` is an id. */
export interface RoomListener {
  /** `member.player` still says where he stood. */
  onLeave?(member: Member): void;
  onTeamChange?(member: Member, by: number): void;
  onAdminChange?(member: Member, by: number): void;
  onTeamsLock?(isLocked: boolean, by: number): void;
  onKickRateLimit?(limit: KickRateLimit, by: number): void;
  onStadiumChange?(by: number): void;
  onGameStart?(game: Game, by: number): void;
  /** `by` is null when the game has run its course. */
  onGameStop?(game: Game, by: number | null): void;
  onPause?(isPaused: boolean, by: number): void;
  onKick?(member: Member): void;
  onGoal?(scoringSide: Side): void;
  onPositionsReset?(): void;
  onVictory?(): void;
}

/** A room as the game knows it, and the rules by which events change it: for a replay and the simulated host alike. */
export class RoomState {
  listener: RoomListener = {};
  name: string;
  members: Member[];
  stadium: Stadium;
  game: Game | null = null;
  kickBudget: KickBudget;
  readonly teamColors: Record<Side, TeamColors>;
  readonly #limits: { scoreLimit: number; timeLimit: number };
  #areTeamsLocked: boolean;

  constructor(snapshot: RoomSnapshot) {
    this.name = snapshot.name;
    this.#limits = { scoreLimit: snapshot.scoreLimit, timeLimit: snapshot.timeLimit };
    this.kickBudget = snapshot.kickBudget;
    this.#areTeamsLocked = snapshot.areTeamsLocked;
    this.stadium = snapshot.stadium;
    this.teamColors = { [RED]: snapshot.redColors, [BLUE]: snapshot.blueColors };
    this.members = snapshot.members.map(({ team, admin, avatar, ownAvatar, number, ...who }) =>
      Object.assign(new Member(who), { team, admin, avatar, ownAvatar, number }),
    );
    const discIndexes = snapshot.members.map(({ discIndex }) => discIndex);
    if (snapshot.game) this.#resume(snapshot.game, discIndexes);
    for (const [place, { controls }] of this.members.entries()) controls.held = snapshot.members[place];
  }

  snapshot(): RoomSnapshot {
    const { game, stadium, teamColors } = this;
    return {
      name: this.name,
      areTeamsLocked: this.#areTeamsLocked,
      ...this.#limits,
      kickBudget: this.kickBudget,
      stadium,
      game: game && { ...game.progress, discs: game.discs.map((_, index) => game.disc(index)) },
      members: this.members.map(({ player, controls, ...member }) => ({
        ...member,
        ...controls.held,
        discIndex: player?.disc.index ?? -1,
      })),
      redColors: teamColors[RED],
      blueColors: teamColors[BLUE],
    };
  }

  member(id: number): Member | undefined {
    const { members } = this;
    for (let place = 0; place < members.length; place++) if (members[place].id === id) return members[place];
    return undefined;
  }

  /** An event whose sender has no right to it changes nothing. */
  apply(event: RoomEvent): void {
    if (event.type === "keys") this.press(event.by, event.keys);
    else if (event.by === HOST_ID) this.#applyAsHost(event);
    else if (this.member(event.by)?.admin) this.#applyAsAdmin(event);
    else this.#applyAsPlayer(event);
  }

  press(id: number, keys: number): void {
    this.member(id)?.controls.press(keys);
  }

  /** One frame. */
  step(): void {
    const { game } = this;
    game?.step();
    if (game?.phase === "over") this.#stop(null);
  }

  #applyAsHost(event: RoomEvent): void {
    if (event.type === "disc") this.#editDisc(event);
    else if (event.type === "join") this.#join(event);
    else if (event.type === "reorder") this.#reorder(event.ids, event.moveToTop);
    else if (event.type === "avatar") this.#setAvatar(this.member(event.id), event.avatar);
    else this.#applyAsAdmin(event);
  }

  #applyAsAdmin(event: RoomEvent): void {
    const { type, by } = event;
    if (type === "leave") this.#remove(this.member(event.id));
    else if (type === "team") this.#setTeam(this.member(event.id), event.team, by);
    else if (type === "autoTeams") this.#fillTeams(by);
    else if (type === "admin") this.#setAdmin(this.member(event.id), event.isAdmin, by);
    else if (type === "lock") this.#lockTeams(event.isLocked, by);
    else if (type === "colors" && event.team !== SPECTATORS) this.teamColors[event.team] = event.colors;
    else if (type === "kickRateLimit") this.#setKickRateLimit([event.min, event.rate, event.burst], by);
    else if (type === "limit") this.#setLimit(event.which, event.value);
    else if (type === "stadium") this.#setStadium(event.stadium, by);
    else if (type === "start") this.#start(by);
    else if (type === "stop") this.#stop(by);
    else if (type === "pause") this.#pause(event.isPaused, by);
    else this.#applyAsPlayer(event);
  }

  #applyAsPlayer(event: RoomEvent): void {
    const sender = this.member(event.by);
    if (sender && event.type === "ownAvatar") sender.ownAvatar = event.avatar;
    if (event.type !== "team" || event.id !== event.by || this.#areTeamsLocked || this.game) return;
    this.#setTeam(sender, event.team, event.by);
  }

  #editDisc({ target, isPlayer, changes }: DiscEdit): void {
    const index = isPlayer ? (this.member(target)?.player?.disc.index ?? -1) : target;
    if (this.game && index >= 0 && index < this.game.discCount) this.game.setDisc(index, changes);
  }

  #join(event: RoomEvent<"join">): void {
    if (this.members.length === MAX_MEMBERS) return;
    this.members.push(Object.assign(new Member(event), { ownAvatar: event.avatar }));
  }

  #remove(member: Member | undefined): void {
    if (!member || member.id === HOST_ID) return;
    this.#takeOut(member);
    this.listener.onLeave?.(member);
  }

  #setTeam(member: Member | undefined, team: Team, by: number): void {
    if (!member || member.team === team) return;
    this.#takeOut(member);
    member.team = team;
    const taken = this.members.flatMap((other) => (other.team === team ? other.number : []));
    member.number = 1;
    while (taken.includes(member.number)) member.number++;
    this.members.push(member);
    this.#seat(member);
    this.listener.onTeamChange?.(member, by);
  }

  /** The game's Auto button. */
  #fillTeams(by: number): void {
    const [waiting, reds, blues] = [SPECTATORS, RED, BLUE].map((team) => this.members.filter((m) => m.team === team));
    if (reds.length !== blues.length) this.#setTeam(waiting[0], reds.length < blues.length ? RED : BLUE, by);
    else if (waiting.length >= 2) for (const [place, side] of SIDES.entries()) this.#setTeam(waiting[place], side, by);
  }

  #setAdmin(member: Member | undefined, isAdmin: boolean, by: number): void {
    if (!member || member.id === HOST_ID || member.admin === isAdmin) return;
    member.admin = isAdmin;
    this.listener.onAdminChange?.(member, by);
  }

  #setAvatar(member: Member | undefined, avatar: string | null): void {
    if (member) member.avatar = avatar;
  }

  #reorder(ids: readonly number[], moveToTop: boolean): void {
    const moved = [...new Set(ids)].flatMap((id) => this.member(id) ?? []);
    const others = this.members.filter((member) => !moved.includes(member));
    this.members = moveToTop ? [...moved, ...others] : [...others, ...moved];
    this.#reorderSeats();
  }

  #reorderSeats(): void {
    this.game?.reorder(this.members.flatMap(({ seat }) => seat ?? []));
  }

  #lockTeams(isLocked: boolean, by: number): void {
    if (isLocked === this.#areTeamsLocked) return;
    this.#areTeamsLocked = isLocked;
    this.listener.onTeamsLock?.(isLocked, by);
  }

  #setKickRateLimit(limit: KickRateLimit, by: number): void {
    this.kickBudget = kickBudgetOf(limit);
    this.game?.setKickBudget(this.kickBudget);
    this.listener.onKickRateLimit?.(clampKickRateLimit(limit), by);
  }

  #setLimit(which: number, value: number): void {
    const limit = (["scoreLimit", "timeLimit"] as const)[which];
    if (limit && !this.game) this.#limits[limit] = Math.min(Math.max(value, 0), MAX_LIMIT);
  }

  #setStadium(stadium: Stadium, by: number): void {
    if (this.game) return;
    this.stadium = stadium;
    this.listener.onStadiumChange?.(by);
  }

  #start(by: number): void {
    if (this.game) return;
    const game = this.#openGame(this.members);
    game.resetPositions();
    this.#numberPlayers();
    this.listener.onGameStart?.(game, by);
  }

  #resume(snapshot: GameSnapshot, discIndexes: readonly number[]): void {
    const discIndexOf = (member: Member): number => discIndexes[this.members.indexOf(member)];
    const game = this.#openGame(this.members.toSorted((a, b) => discIndexOf(a) - discIndexOf(b)));
    this.#reorderSeats();
    for (const [index, disc] of snapshot.discs.entries()) game.setDisc(index, disc);
    game.resume(snapshot);
  }

  #openGame(inOrderOfDiscs: readonly Member[]): Game {
    const game = new Game(this.stadium, { teams: [], ...this.#limits });
    this.game = game;
    game.setKickBudget(this.kickBudget);
    for (const member of inOrderOfDiscs) this.#seat(member);
    game.listener = {
      onKick: (seat) => {
        const kicker = this.members.find((member) => member.seat === seat);
        if (kicker) this.listener.onKick?.(kicker);
      },
      onGoal: (side) => this.listener.onGoal?.(side),
      onPositionsReset: () => {
        this.#numberPlayers();
        this.listener.onPositionsReset?.();
      },
      onVictory: () => this.listener.onVictory?.(),
    };
    return game;
  }

  #stop(by: number | null): void {
    const { game } = this;
    if (!game) return;
    this.game = null;
    for (const member of this.members) member.player = null;
    this.listener.onGameStop?.(game, by);
  }

  #pause(isPaused: boolean, by: number): void {
    if (!this.game || this.game.isPaused === isPaused) return;
    this.game.pause(isPaused);
    this.listener.onPause?.(isPaused, by);
  }

  #numberPlayers(): void {
    const counts = [0, 0, 0];
    for (const member of this.members) member.number = ++counts[member.team];
  }

  #seat(member: Member): void {
    const { game } = this;
    const seat = game && member.team !== SPECTATORS ? game.join(member.team, member.controls) : -1;
    member.player = game?.player(seat) ?? null;
  }

  #takeOut(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
    if (member.player) this.game?.leave(member.player.seat);
  }
}
