import * as v from "valibot";
import { type Amendment, Amendments } from "../../stats/amendments.ts";
import { AuthList } from "../../stats/auth-list.ts";
import { authsIn, type LedgerMatch } from "../../stats/match-record.ts";
import { DUMP, merged, type PlayerFacts, type Share, sourceOf } from "../../stats/player-record.ts";
import { addMatches, addPlayers } from "../additions.ts";
import { addAmendments, newIn } from "../amending.ts";
import { batchesOf, MATCH_WEIGHT } from "../backend.ts";
import { ACCESS, type Entry, grantIn, logNow, mergeEntries } from "../entries.ts";
import { Key } from "../format.ts";
import type { Ledger } from "../ledger.ts";
import type { ImportInput, ImportOptions, ImportReport } from "../store.ts";
import type { Transaction } from "../transaction.ts";
import { describeImport } from "./import-report.ts";
import { jsonChunks } from "./input-text.ts";
import { type JsonEntry, jsonEntries } from "./json-entries.ts";
import { ImportRefusal } from "./limits.ts";
import type { PeerRecord } from "./peer-record.ts";
import { type Item, itemOf, LISTS } from "./stats-file.ts";
import { dumpsIn, isSameTally, PEERS, Survey } from "./survey.ts";

/** Progress is counted in these steps. The first reading and the second end at these shares, and counting at 1. */
const STEPS = 1000;
const [SURVEYED, MERGED] = [0.15, 0.55];

/** What a report lists, or an import remembers, at most. */
const MAX_SKIPPED = 1000;
const MAX_IGNORED_FIELDS = 50;
const MAX_UNCHANGED = 2_000_000;

const Options = v.strictObject({
  dryRun: v.optional(v.boolean()),
  source: v.optional(
    v.pipe(
      Key,
      // A message gives a source's name in quotes, and people type them too.
      v.transform((source) => source.replace(/^[\s"'`“”‘’]+|[\s"'`“”‘’]+$/g, "")),
      v.nonEmpty(),
      v.maxLength(100),
    ),
  ),
  access: v.optional(v.boolean()),
  onProgress: v.optional(v.function()),
});

/**
 * Merges an export or a dump into the store. The file is read twice, and every refusal comes in the first reading.
 * The writes are many small transactions, each harmless to repeat, so an import that was interrupted is run again.
 */
export async function importStats(
  ledger: Ledger,
  storageName: string,
  input: ImportInput,
  given: ImportOptions = {},
): Promise<ImportReport> {
  const options = checkedOptions(given);
  const { dryRun, source, onProgress } = options;
  const progress = (from: number, to: number) => (share: number) =>
    onProgress?.(Math.min(STEPS - 1, Math.floor((from + (to - from) * share) * STEPS)), STEPS);
  async function* read(from: number, to: number): AsyncGenerator<JsonEntry[]> {
    for await (const entries of jsonEntries(jsonChunks(input, progress(from, to)), Object.keys(LISTS))) {
      yield entries;
      await ledger.backend.pause();
      if (ledger.isClosed) throw new Error("The store closed during the import. Run it again to finish it.");
    }
  }
  const survey = new Survey(ledger);
  await survey.read(read(0, SURVEYED));
  const page = await survey.chosenPage(source ? [source, storageName] : [storageName]);
  const merge = new Merge(ledger, options, survey.dumps(source), page.players);
  for (const skipped of page.skipped) await merge.add({ skipped });
  await merge.begin(survey.isExport ? survey.amendments : []);
  for await (const entries of read(SURVEYED, dryRun ? 1 : MERGED)) {
    for (const entry of entries) {
      const isHeader = survey.isExport && ["format", "version"].includes(entry.key);
      if (!isHeader && (survey.isExport || entry.index === undefined)) await merge.add(itemOf(entry));
    }
  }
  const report = await merge.finish();
  if (!dryRun) {
    const detail = describeImport(report).join(" ");
    await ledger.write(async (transaction) =>
      logNow(transaction, { by: "host", action: "import", target: "", detail }),
    );
    let done = 0;
    await ledger.settle((players) => {
      done += players;
      return progress(MERGED, 1)(Math.min(1, done / (report.added + report.updated + 1)));
    });
  }
  await onProgress?.(STEPS, STEPS);
  return report;
}

/** The options are typed into a console, where a misspelt `dryRun` would otherwise import for real. */
export function checkedOptions(options: ImportOptions): ImportOptions {
  const result = v.safeParse(Options, options);
  if (result.success) return result.output;
  const wrong = v.getDotPath(result.issues[0]) ?? "given";
  throw new ImportRefusal(
    `the option ${wrong} is not valid. The options are dryRun and access (true or false) and source (a short name).`,
  );
}

/** The second reading. A dry run does the very same work, in transactions that are thrown away. */
class Merge {
  readonly #ledger: Ledger;
  readonly #options: ImportOptions;
  readonly #dumps: Map<string, ImportReport["dumps"][number]>;
  /** Our own records in a dump of localStorage, until each is merged. */
  readonly #page: Map<string, PlayerFacts>;
  readonly #report: ImportReport;
  readonly #batch = { players: [] as PlayerFacts[], matches: [] as LedgerMatch[], entries: [] as Entry[] };
  /** The players whose own records bring nothing new, and those of them who have a new match after all. */
  readonly #unchanged = new AuthList();
  readonly #updated = new AuthList();
  #amendments = new Amendments();
  #date = 0;

  constructor(
    ledger: Ledger,
    options: ImportOptions,
    dumps: Map<string, ImportReport["dumps"][number]>,
    page: Map<string, PlayerFacts>,
  ) {
    [this.#ledger, this.#options, this.#dumps, this.#page] = [ledger, options, dumps, page];
    this.#report = {
      added: 0,
      updated: 0,
      unchanged: 0,
      matches: { added: 0, known: 0 },
      dumps: [...dumps.values()],
      amendments: { seasons: 0, voids: 0, merges: 0, erasures: 0, removedDumps: 0 },
      access: { roles: [], bans: 0, lifts: 0, isLeftOut: !options.access },
      data: 0,
      ignoredFields: [],
      skipped: [],
      skippedCount: 0,
    };
  }

  /** Amendments go first, so that nothing which they have erased or removed is written again. */
  async begin(incoming: Amendment[]): Promise<void> {
    const held = await this.#ledger.read(async (transaction) => {
      this.#date = transaction.nextDate;
      return transaction.amendments;
    });
    this.#amendments = new Amendments([...held.all, ...incoming]);
    const added = newIn(this.#amendments, held);
    const [seasons, voids, merges, erasures, removedDumps] = ["season", "void", "merge", "erased", "removeDump"].map(
      (kind) => added.filter((amendment) => kind in amendment).length,
    );
    this.#report.amendments = { seasons, voids, merges, erasures, removedDumps };
    if (this.#options.dryRun || added.length === 0) return;
    await this.#ledger.settle();
    await this.#ledger.write((transaction) => addAmendments(transaction, added));
  }

  async add(item: Item): Promise<void> {
    const { players, matches, entries } = this.#batch;
    if ("skipped" in item) this.#skip(item.skipped.key, item.skipped.reason);
    else if ("peer" in item) players.push(this.#peerFacts(item.auth, item.peer));
    else if ("player" in item && !item.page) players.push(this.#renamed(item.player));
    else if ("match" in item) matches.push(item.match);
    else if ("entry" in item) entries.push(item.entry);
    if (players.length + MATCH_WEIGHT * matches.length + entries.length >= this.#ledger.batch) await this.#flush();
  }

  async finish(): Promise<ImportReport> {
    for (const players of batchesOf([...this.#page.values()])) for (const player of players) await this.add({ player });
    await this.#flush();
    return this.#report;
  }

  #skip(key: string, reason: string): void {
    if (this.#report.skippedCount++ < MAX_SKIPPED) this.#report.skipped.push({ key: key.slice(0, 200), reason });
  }

  #renamed(player: PlayerFacts): PlayerFacts {
    const { opening } = player;
    const renamed = (share: Share): Share => {
      const source = sourceOf(share);
      const dump = source && this.#dumps.get(source);
      return dump ? { ...share, origin: DUMP + dump.source } : share;
    };
    return opening ? { ...player, opening: { ...opening, shares: opening.shares.map(renamed) } } : player;
  }

  /** A page may hold a player twice: in another script's record, and in ours that has taken that one in. */
  #peerFacts(auth: string, { name, totals, ignored }: PeerRecord): PlayerFacts {
    const { ignoredFields } = this.#report;
    for (const field of ignored.map((it) => it.slice(0, 40))) {
      if (ignoredFields.length < MAX_IGNORED_FIELDS && !ignoredFields.includes(field)) ignoredFields.push(field);
    }
    const share = {
      origin: DUMP + this.#dumps.get(PEERS)?.source,
      revision: totals.games ?? 0,
      totals,
      at: this.#date,
    };
    const peer = { auth, name, seenAt: 0, opening: { shares: [share] } };
    const own = this.#page.get(auth);
    if (!own) return peer;
    this.#page.delete(auth);
    return dumpsIn(own).some((dump) => isSameTally(dump.totals, totals))
      ? this.#renamed(own)
      : merged(this.#renamed(own), peer);
  }

  async #flush(): Promise<void> {
    const { players, matches, entries } = this.#batch;
    const { dryRun, access } = this.#options;
    const isAccess = ({ key }: Entry): boolean => key.startsWith(ACCESS);
    if (players.length > 0) await this.#addPlayers(players.splice(0));
    if (matches.length > 0) await this.#addMatches(matches.splice(0));
    if (entries.length === 0) return;
    const [data, ofAccess] = [entries.filter((entry) => !isAccess(entry)), entries.splice(0).filter(isAccess)];
    this.#report.data += (await this.#run((transaction) => mergeEntries(transaction, data))).length;
    for (const entry of await this.#run((transaction) => mergeEntries(transaction, ofAccess), dryRun || !access)) {
      const grant = grantIn(entry);
      if (grant) this.#report.access.roles.push(grant);
      else this.#report.access[entry.value ? "bans" : "lifts"]++;
    }
  }

  async #addPlayers(players: PlayerFacts[]): Promise<void> {
    for (const [place, outcome] of (await this.#run((transaction) => addPlayers(transaction, players))).entries()) {
      if (outcome === "erased") this.#skip("a player", "he has been erased");
      else this.#report[outcome]++;
      if (outcome === "unchanged" && this.#unchanged.size < MAX_UNCHANGED) this.#unchanged.add(players[place].auth);
    }
  }

  async #addMatches(matches: LedgerMatch[]): Promise<void> {
    const added = await this.#run((transaction) => addMatches(transaction, matches));
    const before = this.#updated.size;
    for (const auth of added.flatMap(authsIn)) if (this.#unchanged.numberOf(auth) >= 0) this.#updated.add(auth);
    const updated = this.#updated.size - before;
    this.#report.matches.added += added.length;
    this.#report.matches.known += matches.length - added.length;
    this.#report.updated += updated;
    this.#report.unchanged -= updated;
  }

  #run<T>(work: (transaction: Transaction) => Promise<T>, isDry = this.#options.dryRun): Promise<T> {
    if (!isDry) return this.#ledger.write(work);
    return this.#ledger.read((transaction) => work(Object.assign(transaction, { amendments: this.#amendments })));
  }
}
