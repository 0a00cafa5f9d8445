import { messagesFor, messagesIn, type Text } from "../../chat/language.ts";
import { showMessage } from "../../chat/show-message.ts";
import { splitText } from "../../chat/split-text.ts";
import { depart } from "../../room/arrivals.ts";
import { visibleName } from "../../room/names.ts";
import type { Player } from "../../room/player.ts";
import type { Room } from "../../room/room.ts";
import { type Access, MODERATOR, ROLE_NAMES, type Role, type RoleGrant, type Sanction } from "../../storage/access.ts";
import { AccessList } from "./access-list.ts";
import { Addresses } from "./addresses.ts";
import { Allowance } from "./allowance.ts";
import { Claim } from "./claim.ts";
import { Door } from "./door.ts";
import { Roles } from "./roles.ts";
import { Sanctions, type Sentence } from "./sanctions.ts";
import { Votes } from "./votes.ts";

const CHAT_LINES = { count: 5, seconds: 8 };
const CALLS_FOR_ADMIN = { count: 1, seconds: 300 };
const KICK_REASON_UNITS = 100;

/** Who may do what, and what staff can do about the rest. */
export class Moderation {
  readonly addresses: Addresses;
  readonly roles: Roles;
  readonly sanctions: Sanctions;
  readonly door: Door;
  readonly claim: Claim;
  readonly votes: Votes;
  readonly callsForAdmin: Allowance;
  readonly #room: Room;
  readonly #chatLines: Allowance;

  constructor(room: Room, access: Access) {
    const accessList = new AccessList(room, access, () => this.#enforceAccess());
    this.#room = room;
    this.addresses = new Addresses(room.store.salt);
    this.roles = new Roles(room, accessList);
    this.sanctions = new Sanctions(room, accessList);
    this.door = new Door(room);
    this.claim = new Claim(room, this.roles);
    this.votes = new Votes(room);
    this.callsForAdmin = new Allowance(room.clock, CALLS_FOR_ADMIN);
    this.#chatLines = new Allowance(room.clock, CHAT_LINES);
  }

  staff(from: Role): Player[] {
    return this.#room.players.list.filter(({ authorization }) => authorization >= from);
  }

  /** Why a player's words may not reach anyone else just now, on any channel. */
  gag(player: Player, words: string): Text | null {
    if (this.claim.isSpelledIn(words)) return (m) => m.commands.usage("!claim <code>");
    const [mute] = this.sanctions.against(player, "mute");
    if (mute) return (m) => m.moderation.youAreMuted(this.sanctions.minutesLeft(mute));
    const mayTalk = player.authorization >= MODERATOR || this.#chatLines.take(player.identity);
    return mayTalk ? null : (m) => m.moderation.chatFlood;
  }

  /** Removes a player at once. It does not count as quitting. */
  kick(player: Player, reason: Text): void {
    const [shown = ""] = splitText(reason(messagesFor(this.#room, player)), KICK_REASON_UNITS);
    this.#room.cycle.match?.excuse(player.id);
    this.#room.host.kickPlayer(player.id, shown, false);
    depart(this.#room, player.id);
  }

  /** The host's own ban is never used: it would end with the page, and could not be lifted by name. */
  ban(player: Player, sentence: Omit<Sentence, "kind">): void {
    const { by, minutes, reason } = sentence;
    this.sanctions.impose(player, { ...sentence, kind: "ban" });
    this.kick(player, (m) => m.moderation.youAreBanned(minutes, reason));
    showMessage(this.#room, (m) => m.moderation.banned(player.label, minutes), { tone: "warning" });
    this.record(by, "ban", player.label, [messagesIn("en").span(minutes), reason].filter(Boolean).join(": "));
  }

  giveRole(by: string, grant: RoleGrant): void {
    const [label, roleName] = [visibleName(grant.name), ROLE_NAMES[grant.role]];
    this.roles.grant(grant);
    this.record(by, "role", label, roleName);
    showMessage(this.#room, (m) => m.moderation.roleGiven(label, m.roles[roleName]), { tone: "good" });
  }

  /** Lifts sanctions of one kind, all on one player. */
  pardon(by: string, sanctions: readonly Sanction[]): void {
    for (const sanction of sanctions) this.sanctions.lift(sanction);
    this.record(by, `un${sanctions[0].kind}`, visibleName(sanctions[0].name));
  }

  /** Notes who did what, in the store, the console and Discord. */
  record(by: string, action: string, target = "", detail = ""): void {
    const room = this.#room;
    const line = `${by}: ${action} ${target}`.trim() + (detail && ` (${detail})`);
    room.log.info(line);
    room.webhooks.moderation?.post({ text: line });
    room.finishBeforeClosing(
      room.store.appendLog({ id: room.newId(), at: room.clock.now(), by, action, target, detail }),
    );
  }

  /** Roles and bans have changed in another room, or by an import. A banned player's housemates may stay. */
  #enforceAccess(): void {
    for (const player of this.#room.players.list) {
      if (player.authorization !== this.roles.roleOf(player.auth)) this.roles.applyTo(player);
      const ban = this.sanctions.against(player, "ban").find(({ auth }) => auth === player.auth);
      if (ban) this.kick(player, (m) => m.moderation.youAreBanned(this.sanctions.minutesLeft(ban), ban.reason));
    }
  }
}
