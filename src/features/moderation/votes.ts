import { type Argument, type Player, type PluginRoom, RateLimiter, type Text } from "../../room/plugin.ts";
import { MODERATOR } from "../../storage/access.ts";
import { messages } from "./messages.ts";
import type { Moderation } from "./moderation.ts";

const VOTE_SECONDS = 90;
const LEAST_VOTES = 3;
const BAN_MINUTES = 10;
const VOTES_STARTED = { count: 1, seconds: 180 };

interface Ballot {
  /** Each connection of his that was voted against. */
  targets: Set<Player>;
  /** Their addresses. */
  voters: Set<string>;
}

/** Vote kicks. They go by address: a household of accounts has one vote, and is voted out as one. */
export class Votes {
  readonly #room: PluginRoom;
  readonly #moderation: Moderation;
  readonly #started: RateLimiter;
  readonly #ballots = new Set<Ballot>();

  constructor(room: PluginRoom, moderation: Moderation) {
    this.#moderation = moderation;
    this.#room = room;
    this.#started = new RateLimiter(room.clock, VOTES_STARTED);
  }

  /** Someone in the room, or someone who has left it while a vote on him is open. */
  readonly candidate: Argument<Player> = {
    usage: "<player>",
    read: (words) => {
      if (words.length === 0) return null;
      const { targets } = this.#moderation;
      const leavers = targets.leavers.filter((leaver) => this.#ballotOn(leaver));
      const reading = targets.onlyOf(targets.readingsOf(words, leavers), words[0]);
      return "refusal" in reading ? reading : { value: reading.target, used: reading.used };
    },
  };

  /** Returns the reason if the vote does not count. */
  cast(voter: Player, target: Player): Text | null {
    const { addressOf, players } = this.#room;
    if (target.authorization >= MODERATOR) return messages.notAgainstStaff();
    if (this.#moderation.isVotedOut(target)) return messages.outAfterMatch({ name: target.label });
    const electorate = new Set(players.list.filter(({ identity }) => identity !== target.identity).map(addressOf));
    electorate.delete(addressOf(target));
    if (!electorate.has(addressOf(voter))) return messages.notCounted();
    if (electorate.size < LEAST_VOTES) return messages.tooFew({ least: LEAST_VOTES });

    const ballot = this.#ballotOn(target) ?? this.#open(voter);
    if (!ballot) return messages.tooSoon();
    if (ballot.voters.has(addressOf(voter))) return messages.notCounted();
    ballot.voters.add(addressOf(voter));
    ballot.targets.add(target);

    const votes = [...ballot.voters].filter((address) => electorate.has(address)).length;
    const needed = Math.max(LEAST_VOTES, Math.floor(electorate.size / 2) + 1);
    this.#room.say(messages.voteCount({ name: target.label, id: target.id, votes, needed }));
    if (votes < needed) return null;
    this.#ballots.delete(ballot);
    this.#moderation.voteOut(target, BAN_MINUTES, `${votes} votes`);
    return null;
  }

  /** A new name, auth or address alone does not clear the count. */
  #ballotOn(player: Player): Ballot | undefined {
    const { addressOf } = this.#room;
    const isHe = (it: Player): boolean => it.identity === player.identity || addressOf(it) === addressOf(player);
    return [...this.#ballots].find(({ targets }) => [...targets].some(isHe));
  }

  #open(voter: Player): Ballot | null {
    if (!this.#started.take(this.#room.addressOf(voter), voter.identity)) return null;
    const ballot: Ballot = { targets: new Set(), voters: new Set() };
    this.#ballots.add(ballot);
    this.#room.clock.after(VOTE_SECONDS * 1000, () => this.#ballots.delete(ballot));
    return ballot;
  }
}
