import {
  type Actor,
  inEnglish,
  joined,
  outranked,
  type Player,
  type PluginRoom,
  playerBehind,
  RateLimiter,
  type Refusal,
  roleText,
  roomMessages,
  type Text,
  visibleName,
} from "../../room/plugin.ts";
import { MODERATOR, OWNER, ROLE_NAMES, type Role, type RoleGrant, type Sanction } from "../../storage/access.ts";
import { AccessList } from "./access-list.ts";
import { Claim } from "./claim.ts";
import { JoinGuard } from "./join-guard.ts";
import { bannedText, forTermText, messages, termText } from "./messages.ts";
import { Roles } from "./roles.ts";
import { Sanctions } from "./sanctions.ts";
import { type Target, Targets } from "./targets.ts";

const CHAT_LINES = { count: 5, seconds: 8 };

/** A vote has a moderator's weight, but it is no act of staff: whoever is voted out keeps his side's result. */
const VOTERS: Actor = { label: "vote", authorization: MODERATOR };

/** The host outranks an owner, but a sanction knows only the roles: his has an owner's weight, and reaches no owner. */
const asImposer = ({ label, authorization }: Actor): Actor => ({
  label,
  authorization: Math.min(authorization, OWNER),
});

/** Who may do what, and what staff can do about the rest. Chat, the buttons and the panel all come here. */
export class Moderation {
  readonly roles: Roles;
  readonly sanctions: Sanctions;
  readonly joinGuard: JoinGuard;
  readonly claim: Claim;
  readonly targets: Targets;
  readonly #room: PluginRoom;
  readonly #access: AccessList;
  readonly #chatLines: RateLimiter;
  /** Voted out during a match of theirs: they play it to its end, in silence. */
  readonly #votedOut = new Map<Player, Sanction>();

  constructor(room: PluginRoom, { owners, playersPerAddress }: { owners: string[]; playersPerAddress: number }) {
    this.#room = room;
    this.#access = new AccessList(room);
    this.roles = new Roles(room, this.#access, owners);
    this.sanctions = new Sanctions(room, this.#access);
    this.joinGuard = new JoinGuard(room, this.roles, this.sanctions, playersPerAddress);
    this.claim = new Claim(room, this.roles);
    this.targets = new Targets(room);
    this.#chatLines = new RateLimiter(room.clock, CHAT_LINES);
    room.on("leave", ({ player }) => this.#votedOut.delete(player));
    room.on("matchEnd", () => {
      // Once the match is closed and its result is fixed.
      room.clock.after(0, () => {
        for (const [player, ban] of this.#votedOut) this.#remove(player, ban, null);
      });
    });
  }

  /** Holds back the news of the latest change of a role or a sanction. Null if the store never takes it. */
  async onceSaved(news: Text): Promise<Text | null> {
    return (await this.#access.saved) ? news : null;
  }

  get needsReload(): boolean {
    return this.#access.isStale;
  }

  /** Reads the roles and bans, which another room or an import may have changed. A banned player's housemates may stay. */
  async reload(): Promise<void> {
    await this.#access.reload();
    for (const player of this.#room.players.list) {
      if (player.authorization !== this.roles.roleOf(player.auth)) this.roles.applyTo(player);
      const ban = this.sanctions.against(player, "ban").find(({ auth }) => auth === player.auth);
      if (ban && !this.isVotedOut(player)) this.#remove(player, ban, null);
    }
    this.joinGuard.hostBans.review();
    await this.roles.readNames();
  }

  isVotedOut(player: Player): boolean {
    return this.#votedOut.has(player);
  }

  /** Why a player's words may not reach anyone else just now, on any channel. */
  whySilenced(player: Player, words: string): Refusal {
    const { addressOf, settings } = this.#room;
    if (this.claim.isSpelledIn(words)) return roomMessages.usage({ usage: "!claim <code>" });
    const mute = this.sanctions.against(player, "mute").at(0) ?? this.#votedOut.get(player);
    if (mute) return messages.youAreMuted({ time: forTermText(this.sanctions.minutesLeft(mute)) });
    if (player.authorization >= MODERATOR) return null;
    // A private room may be an office behind one address.
    const speaker = settings.public || player.auth === null ? [addressOf(player)] : [];
    return this.#chatLines.take(player.identity, ...speaker) ? null : messages.chatFlood();
  }

  mute(by: Actor, target: Target, minutes: number, reason = ""): Refusal {
    const refusal = this.#outranked(asImposer(by), target);
    if (refusal) return refusal;
    this.impose(by, target, "mute", minutes, reason);
    this.#record(by, "mute", target, minutes, reason);
    const muted = messages.muted({ name: target.label, time: forTermText(minutes) });
    this.#announce(joined([muted, reason && `(${reason})`], " "), "warning");
    return null;
  }

  ban(by: Actor, target: Target, minutes: number | null, reason: string): Refusal {
    const refusal = this.#outranked(asImposer(by), target);
    if (refusal) return refusal;
    this.enforce(by, this.impose(by, target, "ban", minutes, reason), target);
    this.#announce(messages.banned({ name: target.label, time: forTermText(minutes) }), "warning");
    this.#record(by, "ban", target, minutes, reason);
    return null;
  }

  /** Removes him and his other tabs. Where the staff share his address it is an office or a home, and the others stay. */
  enforce(by: Actor, ban: Sanction, target: Target): void {
    const { players, addressOf } = this.#room;
    const staff = playerBehind(by);
    const isStaffsAddress = staff !== null && addressOf(staff) === ban.address;
    for (const player of players.list.filter((it) => this.sanctions.reaches(ban, it))) {
      const isHe = player === target || (player.auth !== null && player.auth === target.auth);
      if (isHe || !isStaffsAddress) this.#remove(player, ban, by);
    }
  }

  /**
   * No vote may decide a match, or losers and their friends would vote off the winners' best player, and leaders one
   * of their own to end it early. So it starts again without him if it has hardly begun, and else he plays it out.
   */
  voteOut(target: Player, minutes: number, reason: string): void {
    const room = this.#room;
    const { match } = room;
    const ban = this.impose(VOTERS, target, "ban", minutes, reason);
    const reached = room.players.list.filter((player) => this.sanctions.reaches(ban, player));
    const playing = reached.filter(({ id }) => match?.counts && match.tally.has(id));
    const mustPlayOn = playing.length > 0 && (room.isManual || !room.restartIfHarmless());
    for (const player of reached) {
      if (mustPlayOn && playing.includes(player)) this.#votedOut.set(player, ban);
      else this.#remove(player, ban, null);
    }
    const [name, time] = [target.label, forTermText(minutes)];
    const verdict = mustPlayOn ? messages.outAfterMatch({ name }) : messages.banned({ name, time });
    this.#announce(verdict, "warning");
    this.#record(VOTERS, "ban", target, minutes, reason);
  }

  impose(by: Actor, target: Target, kind: Sanction["kind"], minutes: number | null, reason: string): Sanction {
    const byRole = asImposer(by).authorization as Role;
    return this.sanctions.impose(target, { kind, minutes, reason, by: by.label, byRole });
  }

  giveRole(by: Actor, grant: RoleGrant): Refusal {
    const label = visibleName(grant.name);
    const refusal = this.#outranked(by, { ...grant, label });
    if (refusal) return refusal;
    this.roles.grant(grant);
    this.#room.record(by, "role", label, ROLE_NAMES[grant.role]);
    this.#announce(messages.roleGiven({ name: label, role: roleText(grant.role) }), "good");
    return null;
  }

  /** Lifts sanctions of one kind, all on one player. Nobody lifts what a higher role imposed on his equal. */
  pardon(by: Actor, sanctions: readonly Sanction[]): Refusal {
    const barred = sanctions.find(
      ({ auth, byRole }) => byRole > by.authorization && this.roles.roleOf(auth) >= by.authorization,
    );
    if (barred) return roomMessages.outranked({ name: visibleName(barred.name) });
    for (const sanction of sanctions) this.sanctions.lift(sanction);
    for (const [player, ban] of this.#votedOut)
      if (sanctions.some(({ id }) => id === ban.id)) this.#votedOut.delete(player);
    this.joinGuard.hostBans.review();
    this.#room.record(by, `un${sanctions[0].kind}`, visibleName(sanctions[0].name));
    return null;
  }

  #announce(news: Text, tone: "good" | "warning"): void {
    void this.onceSaved(news).then((text) => text && this.#room.say(text, { tone }));
  }

  #outranked(by: Actor, { label, auth }: Target): Refusal {
    return outranked(by, { label, authorization: this.roles.roleOf(auth) });
  }

  #remove(player: Player, ban: Sanction, by: Actor | null): void {
    this.#room.remove(player, bannedText(this.sanctions.minutesLeft(ban), ban.reason), { by });
  }

  #record(by: Actor, kind: Sanction["kind"], { label }: Target, minutes: number | null, reason: string): void {
    this.#room.record(by, kind, label, inEnglish(joined([termText(minutes), reason], ": ")));
  }
}
