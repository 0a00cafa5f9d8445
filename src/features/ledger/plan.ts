// From what an owner types to what will be done. Chat, the panel and the command line all ask here first.
import { joined, type Player, roomMessages, type Text, visibleName } from "../../room/plugin.ts";
import { type PlayerSummary, summaryOf } from "../../stats/summary.ts";
import { Refusal } from "../../storage/notices.ts";
import { playersCalled } from "../../storage/search.ts";
import type { AmendRequest, Store, StoredMatch } from "../../storage/store.ts";
import { messages } from "./messages.ts";

export const KINDS = ["season", "void", "merge", "erase", "removeDump"] as const;
export type Kind = (typeof KINDS)[number];

export interface Plan {
  request: AmendRequest;
  /** What it will do. */
  description: Text;
  /** For the log. It never names a player who is to be erased. */
  subject: string;
}

type Refused = { refusal: Text };

/** Those in the room whom a word could mean. */
type FindPresent = (typed: string) => Pick<Player, "auth" | "name">[];

const MATCHES_OFFERED = 5;

export const matchTitle = ({ endedAt, score, lines }: StoredMatch): string =>
  `${new Date(endedAt).toISOString().slice(0, 16).replace("T", " ")} UTC, ${score.red}–${score.blue} ` +
  `(${lines.map(({ name }) => visibleName(name)).join(", ")})`;

/** A plan that the store has found nothing wrong with. */
export async function planFor(
  store: Store,
  kind: Kind,
  words: string[],
  present: FindPresent = () => [],
): Promise<Plan | Refused> {
  const plan = await new Planner(store, present)[kind](words[0].trim(), words[1]?.trim() ?? "");
  if ("refusal" in plan) return plan;
  const refusal = await store.amend(plan.request, { dryRun: true }).catch(refusalIn);
  return refusal ? { refusal } : { ...plan, description: joined([plan.description, messages.forGood()], " ") };
}

export function refusalIn(error: unknown): Text {
  if (error instanceof Refusal) return error.message;
  throw error;
}

class Planner {
  readonly #store: Store;
  readonly #present: FindPresent;

  constructor(store: Store, present: FindPresent) {
    this.#store = store;
    this.#present = present;
  }

  season(name: string): Plan {
    return { request: { season: name }, description: messages.season({ name }), subject: name };
  }

  removeDump(name: string): Plan {
    return { request: { removeDump: name }, description: messages.removeDump({ name }), subject: name };
  }

  async void(id: string): Promise<Plan | Refused> {
    const latest = await this.#store.matches(MATCHES_OFFERED);
    const match = id.toLowerCase() === "last" ? latest[0] : await this.#store.match(id);
    if (match)
      return {
        request: { void: match.id },
        description: messages.void({ match: matchTitle(match) }),
        subject: match.id,
      };
    const matches = latest.map((it) => `\n${it.id}: ${matchTitle(it)}`).join("") || "–";
    return { refusal: messages.noSuchMatch({ matches }) };
  }

  /** The two usually have one name: the new auth is the one in the room, and the old is the other. */
  async merge(oldWord: string, newWord: string): Promise<Plan | Refused> {
    const here = await this.#inRoom(newWord);
    const into = theOne(newWord, here.length > 0 ? here : await this.#anywhere(newWord));
    if ("refusal" in into) return into;
    const old = theOne(
      oldWord,
      (await this.#anywhere(oldWord)).filter(({ auth }) => auth !== into.player.auth),
    );
    if ("refusal" in old) return old;
    return {
      request: { merge: old.player.auth, into: into.player.auth },
      description: messages.merge({ old: titleOf(old.player), into: titleOf(into.player) }),
      subject: old.player.name,
    };
  }

  async erase(word: string): Promise<Plan | Refused> {
    const found = theOne(word, await this.#anywhere(word));
    if ("refusal" in found) return found;
    return {
      request: { erase: found.player.auth },
      description: messages.erase({ player: titleOf(found.player) }),
      subject: "",
    };
  }

  async #inRoom(typed: string): Promise<PlayerSummary[]> {
    const players = this.#present(typed).flatMap(({ auth, name }) => (auth ? { auth, name, seenAt: 0 } : []));
    return Promise.all(players.map(async (it) => (await this.#store.player(it.auth)) ?? summaryOf(it)));
  }

  async #anywhere(typed: string): Promise<PlayerSummary[]> {
    const found = await Promise.all([playersCalled(this.#store, typed), this.#inRoom(typed)]);
    return [...new Map(found.flat().map((player) => [player.auth, player])).values()];
  }
}

const titleOf = ({ name, games, auth }: PlayerSummary): Text =>
  messages.player({ name: visibleName(name), games, auth });

function theOne(name: string, found: PlayerSummary[]): { player: PlayerSummary } | Refused {
  if (found.length === 1) return { player: found[0] };
  const players = joined(found.map(titleOf), ", ");
  return { refusal: found.length > 0 ? messages.several({ players }) : roomMessages.noSuchPlayer({ name }) };
}
