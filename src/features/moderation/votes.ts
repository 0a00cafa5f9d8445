import type { Text } from "../../chat/language.ts";
import { showMessage } from "../../chat/show-message.ts";
import type { Player } from "../../room/player.ts";
import type { Room } from "../../room/room.ts";
import { MODERATOR } from "../../storage/access.ts";
import { Allowance } from "./allowance.ts";

const VOTE_SECONDS = 90;
const LEAST_VOTES = 3;
const BAN_MINUTES = 10;
const VOTES_STARTED = { count: 1, seconds: 180 };

/** Vote kicks. Votes are counted by address, so a household of accounts has one. */
export class Votes {
  readonly #room: Room;
  readonly #started: Allowance;
  /** By the target's identity, so that rejoining does not clear the count. */
  readonly #voters = new Map<string, Set<string>>();

  constructor(room: Room) {
    this.#room = room;
    this.#started = new Allowance(room.clock, VOTES_STARTED);
  }

  /** Returns the reason if the vote does not count. */
  cast(voter: Player, target: Player): Text | null {
    const { addresses } = this.#room.moderation;
    if (target.authorization >= MODERATOR) return (m) => m.vote.notAgainstStaff;
    const electorate = new Set(this.#room.players.list.map((player) => addresses.of(player)));
    electorate.delete(addresses.of(target));
    if (!electorate.has(addresses.of(voter))) return (m) => m.vote.notCounted;
    if (electorate.size < LEAST_VOTES) return (m) => m.vote.tooFew(LEAST_VOTES);

    const voters = this.#voters.get(target.identity) ?? this.#open(voter, target);
    if (!voters) return (m) => m.vote.tooSoon;
    if (voters.has(addresses.of(voter))) return (m) => m.vote.notCounted;
    voters.add(addresses.of(voter));

    const votes = [...voters].filter((address) => electorate.has(address)).length;
    const needed = Math.max(LEAST_VOTES, Math.floor(electorate.size / 2) + 1);
    showMessage(this.#room, (m) => m.vote.count({ name: target.label, id: target.id, votes, needed }));
    if (votes >= needed) this.#carry(target, votes);
    return null;
  }

  #open(voter: Player, { identity }: Player): Set<string> | null {
    if (!this.#started.take(...this.#room.moderation.addresses.keysOf(voter))) return null;
    const voters = new Set<string>();
    this.#voters.set(identity, voters);
    this.#room.clock.after(VOTE_SECONDS * 1000, () => this.#voters.delete(identity));
    return voters;
  }

  #carry(target: Player, votes: number): void {
    this.#voters.get(target.identity)?.clear();
    this.#room.moderation.ban(target, {
      by: "vote",
      byRole: MODERATOR,
      minutes: BAN_MINUTES,
      reason: `${votes} votes`,
    });
  }
}
