import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Amendment, Amendments } from "../../stats/amendments.ts";
import { difference, type Tally } from "../../stats/counters.ts";
import { merged, type PlayerFacts, type Share, sourceOf } from "../../stats/player-record.ts";
import { sameName } from "../amending.ts";
import { batchesOf } from "../backend.ts";
import { prefixOf } from "../browser/page-keys.ts";
import { AUTH, refuseNewer, VERSION } from "../format.ts";
import type { Ledger } from "../ledger.ts";
import { counted } from "../notices.ts";
import type { ImportReport } from "../store.ts";
import { FORMAT_NAME } from "./export.ts";
import { KNOWN } from "./input-text.ts";
import type { JsonEntry } from "./json-entries.ts";
import { IMPORT_LIMITS, ImportRefusal } from "./limits.ts";
import { itemOf, LISTS } from "./stats-file.ts";

/** Stands for the source of the other script's records in a dump, until they have a name. */
export const PEERS = "";
const UNNAMED = "unnamed";

/** No match is shorter. */
const SHORTEST_MATCH = 100;

/** How one dump in the file compares with the store's dumps, player by player. */
interface Comparison {
  players: number;
  /** By the source of a dump in the store: how many players are in both, and how many have the same totals in both. */
  with: Map<string, { shared: number; same: number; firstOther?: string }>;
}

export const isSameTally = (a: Tally, b: Tally): boolean => Object.keys(difference(a, b)).length === 0;

/** The first reading of a file. It finds every cause for a refusal, and what must be known before the first write. */
export class Survey {
  isExport = false;
  readonly amendments: Amendment[] = [];
  /** The players of each store in a dump, by key prefix. A page holds a few thousand at most. */
  readonly #pages = new Map<string, Map<string, PlayerFacts>>();
  readonly #comparisons = new Map<string, Comparison>();
  readonly #ledger: Ledger;
  #held = new Amendments();
  #heldSources: string[] = [];
  #version: unknown;
  #strays = 0;
  #seen = { auths: false, players: false, brokenList: "" };
  /** The game's private key of the browser that a dump came from. It is never stored. */
  #hostKey: string | undefined;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  async read(batches: AsyncIterable<JsonEntry[]>): Promise<void> {
    const { head, amendments } = await this.#ledger.read(async (transaction) => transaction);
    this.#held = amendments;
    this.#heldSources = Object.keys(head.dumps).flatMap((origin) => sourceOf({ origin }) ?? []);
    for await (const entries of batches) await this.#compare(entries.flatMap((entry) => this.#note(entry)));
    const { auths, players, brokenList } = this.#seen;
    if (this.isExport) {
      refuseNewer(this.#version, "The export");
      if (this.#version !== 1 && this.#version !== VERSION)
        throw new ImportRefusal('the export has no valid "version".');
      if (brokenList) throw new ImportRefusal(`the export's "${brokenList}" is not a list.`);
    } else if (players) throw new ImportRefusal(`the export's "format" is not "${FORMAT_NAME}".`);
    else if (!auths && this.#pages.size === 0) throw new ImportRefusal(`the text holds no player's stats. ${KNOWN}`);
  }

  /** Rooms with different storage names keep their stats apart, so a dump of their page must not join them. */
  async chosenPage(
    storageNames: string[],
  ): Promise<{ players: Map<string, PlayerFacts>; skipped: ImportReport["skipped"] }> {
    const filled = [...this.#pages].filter(([, players]) => players.size > 0).map(([prefix]) => prefix);
    const named = storageNames.map(prefixOf).find((prefix) => this.#pages.has(prefix));
    const chosen = named ?? (filled.length === 1 ? filled[0] : "");
    const advice = "to import it, give its storageName as source";
    if (filled.length > 0 && !filled.includes(chosen) && !this.#comparisons.has(PEERS)) {
      throw new ImportRefusal(
        `the dump holds only other stores (${filled.slice(0, 5).join(" ")}). For each, ${advice}.`,
      );
    }
    const players = this.#pages.get(chosen) ?? new Map();
    for (const batch of batchesOf([...players.values()])) await this.#compare(batch.flatMap(dumpsIn));
    const others = filled.filter((prefix) => prefix !== chosen);
    return {
      players,
      skipped: others.map((prefix) => ({ key: `${prefix}*`, reason: `it is another store; ${advice}` })),
    };
  }

  /**
   * What becomes of each dump in the file, by its name there. One that is mostly the same as a dump in the store
   * is that dump, whatever it is called.
   * @param given The name for the other script's records.
   */
  dumps(given: string | undefined): Map<string, ImportReport["dumps"][number]> {
    const plan = new Map<string, ImportReport["dumps"][number]>();
    for (const [name, comparison] of this.#comparisons) {
      const { players } = comparison;
      const isTwin = ([held, { same }]: [string, { same: number }]): boolean =>
        2 * same > players && (name === PEERS || !this.#comparisons.has(held));
      const wanted = name === PEERS ? given : name;
      const isNamed = (held: string): boolean => (name === PEERS ? sameName(held, given ?? "") : held === name);
      const source =
        this.#heldSources.find(isNamed) ??
        (wanted === undefined ? this.#sourceOfUnnamed(comparison) : ([...comparison.with].find(isTwin)?.[0] ?? wanted));
      const effect = this.#heldSources.includes(source) ? "replaces" : comparison.with.size > 0 ? "adds" : "new";
      plan.set(name, { source, players, effect });
    }
    return plan;
  }

  /** A dump with no name is taken for an earlier one that it agrees with, and refused if it contradicts them all. */
  #sourceOfUnnamed({ with: earlier }: Comparison): string {
    // Two rooms that each took in their own dump may merge one day, so the name tells their browsers apart.
    const mark = this.#hostKey && `-${bytesToHex(sha256(utf8ToBytes(this.#hostKey))).slice(0, 8)}`;
    if (earlier.size === 0) return UNNAMED + (mark ?? "");
    const agreeing = [...earlier].find(([, { shared, same }]) => same === shared);
    if (agreeing) return agreeing[0];
    const names = [...earlier.keys()].map((source) => JSON.stringify(source)).join(" or ");
    throw new ImportRefusal(
      `this dump disagrees with an earlier one about ${[...earlier.values()][0].firstOther}. If it is a later copy ` +
        `of the same stats, give source: ${names} to replace them. If it comes from another room, give another ` +
        "source name to add it to them.",
    );
  }

  /** Gives the dumped totals in the entry. */
  #note(entry: JsonEntry): Dumped[] {
    const { key, index, value } = entry;
    if (key === "format" && value === FORMAT_NAME) this.isExport = true;
    if (key === "version") this.#version = value;
    if (key === "player_auth_key") this.#hostKey = JSON.stringify(value);
    if (index === undefined && Object.hasOwn(LISTS, key)) this.#seen.brokenList = key;
    // Matches are the bulk of an export, and nothing here depends on them.
    if (key === "matches" && entry.length >= SHORTEST_MATCH) return [];
    this.#seen.auths ||= AUTH.test(key);
    const item = itemOf(entry);
    if ("skipped" in item && ++this.#strays > IMPORT_LIMITS.strays) {
      throw new ImportRefusal(`the text has more than ${counted(IMPORT_LIMITS.strays)} entries that are no records.`);
    }
    if ("amendment" in item) this.amendments.push(item.amendment);
    if ("peer" in item) return [{ source: PEERS, auth: item.auth, totals: item.peer.totals }];
    if ("page" in item && item.page) {
      const players = this.#pages.get(item.page) ?? new Map<string, PlayerFacts>();
      this.#pages.set(item.page, players);
      if ("player" in item)
        players.set(item.player.auth, merged(players.get(item.player.auth) ?? item.player, item.player));
      return [];
    }
    this.#seen.players ||= "player" in item;
    return "player" in item ? dumpsIn(this.#held.keptOf(item.player)) : [];
  }

  async #compare(dumped: Dumped[]): Promise<void> {
    const auths = this.#heldSources.length > 0 ? dumped.map(({ auth }) => auth) : [];
    const records = auths.length > 0 ? await this.#ledger.read((transaction) => transaction.players(auths)) : undefined;
    for (const { source, auth, totals } of dumped) {
      const comparison: Comparison = this.#comparisons.get(source) ?? { players: 0, with: new Map() };
      this.#comparisons.set(source, comparison);
      comparison.players++;
      for (const held of dumpsIn(records?.get(auth))) {
        const counts = comparison.with.get(held.source) ?? { shared: 0, same: 0 };
        comparison.with.set(held.source, counts);
        counts.shared++;
        if (isSameTally(held.totals, totals)) counts.same++;
        else counts.firstOther ??= auth;
      }
    }
  }
}

interface Dumped {
  source: string;
  auth: string;
  totals: Tally;
}

export const dumpsIn = (player: PlayerFacts | undefined): Dumped[] =>
  (player?.opening?.shares ?? []).flatMap((share: Share) => {
    const source = sourceOf(share);
    return player && source ? [{ source, auth: player.auth, totals: share.totals }] : [];
  });
