import * as v from "valibot";
import { type Access, PLAYER } from "../../moderation/access.ts";
import { COUNTERS } from "../../stats/counters.ts";
import { dumpOrigin, merged, sourceOf } from "../../stats/merge.ts";
import type { PlayerRecord, Tally } from "../../stats/player-record.ts";
import type { Backend } from "../backend.ts";
import { batchesOf, MATCH_BATCH } from "../batches.ts";
import { Key } from "../format.ts";
import type { ImportOptions, ImportReport, StoredMatch } from "../store.ts";
import { ImportRefusal } from "./limits.ts";
import { readStatsFile, type StatsFile } from "./stats-file.ts";

/** The source name of a dump that was given none. */
const UNNAMED = "unnamed";

/** Progress is counted in these steps, of which reading takes the first quarter. */
const STEPS = 1000;
const READING = 0.25;

const Options = v.strictObject({
  dryRun: v.optional(v.boolean()),
  source: v.optional(v.pipe(Key, v.trim(), v.nonEmpty(), v.maxLength(100))),
  access: v.optional(v.boolean()),
  onProgress: v.optional(v.function()),
});

/**
 * Merges an export or a dump into the store. Every refusal comes before the first write. The writes are many
 * small transactions, each harmless to repeat, so an import that was interrupted is simply run again.
 */
export async function importText(
  backend: Backend,
  storageName: string,
  text: string,
  options: ImportOptions = {},
): Promise<ImportReport> {
  const { dryRun, source, access, onProgress } = checkedOptions(options);
  const progress = (share: number): void => onProgress?.(Math.floor(share * STEPS), STEPS);
  const file = await readStatsFile(text, {
    storageNames: source ? [source, storageName] : [storageName],
    pause: backend.pause,
    onProgress: (share) => progress(share * READING),
  });
  const origin = dumpOrigin(source ?? (await sourceOfUnnamed(backend, file)));
  const report: ImportReport = { added: 0, updated: 0, unchanged: 0, skipped: file.skipped };
  const total = file.players.size + file.peers.size;
  for (const records of incomingBatches(file, origin)) {
    for (const outcome of await mergePlayers(backend, records, dryRun)) report[outcome]++;
    progress(READING + ((1 - READING) * (report.added + report.updated + report.unchanged - 1)) / total);
    await backend.pause();
  }
  if (!dryRun) await addMatches(backend, file.matches);
  if (!dryRun && access) await addAccess(backend, file.access);
  progress(1);
  return report;
}

/** The options are typed into a console, where a misspelt `dryRun` would otherwise import for real. */
function checkedOptions(options: ImportOptions): ImportOptions {
  const result = v.safeParse(Options, options);
  if (result.success) return result.output;
  const wrong = v.getDotPath(result.issues[0]) ?? "given";
  throw new ImportRefusal(
    `the option ${wrong} is not valid. The options are dryRun and access (true or false) and source (a short name).`,
  );
}

/** A dump with no name is taken for an earlier one that it agrees with, and refused if it contradicts one. */
async function sourceOfUnnamed(backend: Backend, { peers }: StatsFile): Promise<string> {
  let candidates: (string | null)[] | undefined;
  for (const auths of batchesOf([...peers.keys()])) {
    for (const { auth, shares } of (await backend.players(auths)).values()) {
      const dumped = shares.filter((share) => sourceOf(share) !== null);
      if (dumped.length === 0) continue;
      const agreeing = dumped.filter(({ totals }) => isSame(totals, peers.get(auth)?.totals)).map(sourceOf);
      candidates = candidates?.filter((source) => agreeing.includes(source)) ?? agreeing;
      if (candidates.length === 0) throw disagreement(auth, dumped.map(sourceOf));
    }
    await backend.pause();
  }
  return candidates?.[0] ?? UNNAMED;
}

const isSame = (a: Tally, b: Tally | undefined): boolean => COUNTERS.every((counter) => a[counter] === b?.[counter]);

function disagreement(auth: string, sources: (string | null)[]): ImportRefusal {
  const names = sources.map((source) => JSON.stringify(source)).join(" or ");
  return new ImportRefusal(
    `this dump disagrees with an earlier one about ${auth}. If it is a later copy of the same stats, give ` +
      `source: ${names} to replace them. If it comes from another room, give another source name to add it to them.`,
  );
}

function* incomingBatches({ players, peers }: StatsFile, origin: string): Generator<PlayerRecord[]> {
  const recordOf = (auth: string): PlayerRecord[] => {
    const [own, peer] = [players.get(auth), peers.get(auth)];
    if (!peer) return own ? [own] : [];
    const { name, totals } = peer;
    return [merged(own, { auth, name, seenAt: 0, shares: [{ origin, revision: totals.games ?? 0, totals }] })];
  };
  for (const auths of batchesOf([...players.keys()])) yield auths.flatMap(recordOf);
  for (const auths of batchesOf([...peers.keys()])) yield auths.filter((auth) => !players.has(auth)).flatMap(recordOf);
}

type Outcome = "added" | "updated" | "unchanged";

function mergePlayers(backend: Backend, records: PlayerRecord[], dryRun = false): Promise<Outcome[]> {
  return backend.transact({ auths: records.map(({ auth }) => auth) }, (draft) =>
    records.map((incoming) => {
      const held = draft.player(incoming.auth);
      const record = merged(held, incoming);
      if (record === held) return "unchanged";
      if (!dryRun) draft.savePlayer(record);
      return held ? "updated" : "added";
    }),
  );
}

/** History only: what the matches earned came with the players. */
async function addMatches(backend: Backend, matches: StoredMatch[]): Promise<void> {
  for (const batch of batchesOf(matches, MATCH_BATCH)) {
    await backend.transact({ matchIds: batch.map(({ id }) => id) }, (draft) => {
      for (const match of batch) if (!draft.outcomeOf(match.id)) draft.saveMatch(match);
    });
    await backend.pause();
  }
}

/** Where both have a role for an auth, or the same ban, the store's own stands. */
async function addAccess(backend: Backend, incoming: Access): Promise<void> {
  await backend.transact({ access: true }, (draft) => {
    const { roles, sanctions } = draft.access;
    const grants = incoming.roles.filter(({ role }) => role !== PLAYER);
    draft.savedAccess = {
      roles: firstOfEach([...roles, ...grants], ({ auth }) => auth),
      sanctions: firstOfEach([...sanctions, ...incoming.sanctions], ({ id }) => id),
    };
  });
  for (const listener of backend.accessListeners) listener();
}

function firstOfEach<T>(items: T[], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
