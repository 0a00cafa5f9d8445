import { type Player, type PluginRoom, RateLimiter, type Text } from "../../room/plugin.ts";
import { MODERATOR } from "../../storage/access.ts";
import { messages } from "./messages.ts";
import { type Moderation, VOTERS } from "./moderation.ts";

const VOTE_SECONDS = 90;
const LEAST_VOTES = 3;
const BAN_MINUTES = 10;
const VOTES_STARTED = { count: 1, seconds: 180 };

/** Vote kicks. Votes are counted by address, so a household of accounts has one. */
export class Votes {
  readonly #room: PluginRoom;
  readonly #moderation: Moderation;
  readonly #started: RateLimiter;
  /** By the target's identity, so that rejoining does not clear the count. */
  readonly #voters = new Map<string, Set<string>>();

  constructor(room: PluginRoom, moderation: Moderation) {
    this.#moderation = moderation;
    this.#room = room;
    this.#started = new RateLimiter(room.clock, VOTES_STARTED);
  }

  /** Returns the reason if the vote does not count. */
  cast(voter: Player, target: Player): Text | null {
    const { addressOf } = this.#room;
    if (target.authorization >= MODERATOR) return messages.notAgainstStaff();
    const electorate = new Set(this.#room.players.list.map((player) => addressOf(player)));
    electorate.delete(addressOf(target));
    if (!electorate.has(addressOf(voter))) return messages.notCounted();
    if (electorate.size < LEAST_VOTES) return messages.tooFew({ least: LEAST_VOTES });

    const voters = this.#voters.get(target.identity) ?? this.#open(voter, target);
    if (!voters) return messages.tooSoon();
    if (voters.has(addressOf(voter))) return messages.notCounted();
    voters.add(addressOf(voter));

    const votes = [...voters].filter((address) => electorate.has(address)).length;
    const needed = Math.max(LEAST_VOTES, Math.floor(electorate.size / 2) + 1);
    this.#room.say(messages.voteCount({ name: target.label, id: target.id, votes, needed }));
    if (votes >= needed) this.#carry(target, votes);
    return null;
  }

  #open(voter: Player, { identity }: Player): Set<string> | null {
    if (!this.#started.take(this.#room.addressOf(voter), voter.identity)) return null;
    const voters = new Set<string>();
    this.#voters.set(identity, voters);
    this.#room.clock.after(VOTE_SECONDS * 1000, () => this.#voters.delete(identity));
    return voters;
  }

  #carry(target: Player, votes: number): void {
    this.#voters.get(target.identity)?.clear();
    this.#moderation.ban(VOTERS, target, BAN_MINUTES, `${votes} votes`);
  }
}
