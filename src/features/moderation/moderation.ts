import {
  type Actor,
  inEnglish,
  outranked,
  type Player,
  type PluginRoom,
  RateLimiter,
  type Refusal,
  roleText,
  roomMessages,
  visibleName,
} from "../../room/plugin.ts";
import { MODERATOR, OWNER, ROLE_NAMES, type Role, type RoleGrant, type Sanction } from "../../storage/access.ts";
import { AccessList } from "./access-list.ts";
import { Claim } from "./claim.ts";
import { JoinGuard } from "./join-guard.ts";
import { bannedText, forTermText, messages, termText } from "./messages.ts";
import { Roles } from "./roles.ts";
import { Sanctions } from "./sanctions.ts";

const CHAT_LINES = { count: 5, seconds: 8 };

/** A vote has a moderator's weight, but it is no act of staff: whoever is voted out keeps his side's result. */
export const VOTERS: Actor = { label: "vote", authorization: MODERATOR };

/** Who may do what, and what staff can do about the rest. Chat, the buttons and the panel all come here. */
export class Moderation {
  readonly roles: Roles;
  readonly sanctions: Sanctions;
  readonly joinGuard: JoinGuard;
  readonly claim: Claim;
  readonly #room: PluginRoom;
  readonly #access: AccessList;
  readonly #chatLines: RateLimiter;

  constructor(room: PluginRoom, owners: readonly string[]) {
    this.#room = room;
    this.#access = new AccessList(room);
    this.roles = new Roles(room, this.#access, owners);
    this.sanctions = new Sanctions(room, this.#access);
    this.joinGuard = new JoinGuard(room, this.sanctions);
    this.claim = new Claim(room, this.roles);
    this.#chatLines = new RateLimiter(room.clock, CHAT_LINES);
  }

  /** Reads the roles and bans, which another room or an import may have changed. A banned player's housemates may stay. */
  async reload(): Promise<void> {
    await this.#access.reload();
    for (const player of this.#room.players.list) {
      if (player.authorization !== this.roles.roleOf(player.auth)) this.roles.applyTo(player);
      const ban = this.sanctions.against(player, "ban").find(({ auth }) => auth === player.auth);
      if (ban) this.#room.remove(player, bannedText(this.sanctions.minutesLeft(ban), ban.reason));
    }
  }

  /** Why a player's words may not reach anyone else just now, on any channel. */
  whySilenced(player: Player, words: string): Refusal {
    if (this.claim.isSpelledIn(words)) return roomMessages.usage({ usage: "!claim <code>" });
    const [mute] = this.sanctions.against(player, "mute");
    if (mute) return messages.youAreMuted({ time: forTermText(this.sanctions.minutesLeft(mute)) });
    return player.authorization >= MODERATOR || this.#chatLines.take(player.identity) ? null : messages.chatFlood();
  }

  mute(by: Actor, player: Player, minutes: number): Refusal {
    const refusal = outranked(by, player);
    if (refusal) return refusal;
    this.impose(by, player, "mute", minutes, "");
    this.#room.record(by, "mute", player.label, inEnglish(termText(minutes)));
    this.#room.say(messages.muted({ name: player.label, time: forTermText(minutes) }), { tone: "warning" });
    return null;
  }

  ban(by: Actor, player: Player, minutes: number | null, reason: string): Refusal {
    const refusal = outranked(by, player);
    if (refusal) return refusal;
    this.impose(by, player, "ban", minutes, reason);
    this.#room.remove(player, bannedText(minutes, reason), { by: by === VOTERS ? null : by });
    this.#room.say(messages.banned({ name: player.label, time: forTermText(minutes) }), { tone: "warning" });
    this.#room.record(by, "ban", player.label, [inEnglish(termText(minutes)), reason].filter(Boolean).join(": "));
    return null;
  }

  impose(by: Actor, player: Player, kind: Sanction["kind"], minutes: number | null, reason: string): void {
    const byRole = Math.min(by.authorization, OWNER) as Role;
    this.sanctions.impose(player, { kind, minutes, reason, by: by.label, byRole });
  }

  giveRole(by: Actor, grant: RoleGrant): Refusal {
    const label = visibleName(grant.name);
    const refusal = outranked(by, { label, authorization: this.roles.roleOf(grant.auth) });
    if (refusal) return refusal;
    this.roles.grant(grant);
    this.#room.record(by, "role", label, ROLE_NAMES[grant.role]);
    this.#room.say(messages.roleGiven({ name: label, role: roleText(grant.role) }), { tone: "good" });
    return null;
  }

  /** Lifts sanctions of one kind, all on one player. Nobody lifts what a higher role imposed on his equal. */
  pardon(by: Actor, sanctions: readonly Sanction[]): Refusal {
    const barred = sanctions.find(
      ({ auth, byRole }) => byRole > by.authorization && this.roles.roleOf(auth) >= by.authorization,
    );
    if (barred) return roomMessages.outranked({ name: visibleName(barred.name) });
    for (const sanction of sanctions) this.sanctions.lift(sanction);
    this.#room.record(by, `un${sanctions[0].kind}`, visibleName(sanctions[0].name));
    return null;
  }
}
