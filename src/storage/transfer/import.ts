import * as v from "valibot";
import { dumpOrigin, merged } from "../../stats/merge.ts";
import type { PlayerRecord } from "../../stats/player-record.ts";
import { type Access, PLAYER } from "../access.ts";
import type { Backend, Draft } from "../backend.ts";
import { batchesOf, MATCH_BATCH } from "../batches.ts";
import { Key } from "../format.ts";
import type { ImportOptions, ImportReport, StoredMatch } from "../store.ts";
import { ImportRefusal } from "./limits.ts";
import { readStatsFile, type StatsFile } from "./stats-file.ts";
import { dumpsAgreeing, sourceOfUnnamed, withoutRenamedDumps } from "./unnamed-dump.ts";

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
  for (const auths of authBatches(file)) {
    await backend.transact({ auths }, (draft) => {
      for (const auth of auths) report[mergePlayer(auth, draft, file, origin, dryRun)]++;
    });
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

function* authBatches({ players, peers }: StatsFile): Generator<string[]> {
  yield* batchesOf([...players.keys()]);
  for (const auths of batchesOf([...peers.keys()])) yield auths.filter((auth) => !players.has(auth));
}

/** A page's dump may hold a player twice: in another script's record, and in ours that has taken that one in. */
function incomingOf(auth: string, held: PlayerRecord | undefined, file: StatsFile, origin: string): PlayerRecord[] {
  const [own, peer] = [file.players.get(auth), file.peers.get(auth)];
  const records = own ? [withoutRenamedDumps(own, held)] : [];
  if (!peer || dumpsAgreeing(own?.shares ?? [], peer.totals).length > 0) return records;
  const { name, totals } = peer;
  return [...records, { auth, name, seenAt: 0, shares: [{ origin, revision: totals.games ?? 0, totals }] }];
}

type Outcome = "added" | "updated" | "unchanged";

function mergePlayer(auth: string, draft: Draft, file: StatsFile, origin: string, dryRun = false): Outcome {
  const held = draft.player(auth);
  const record = incomingOf(auth, held, file, origin).reduce(merged, held);
  if (!record || record === held) return "unchanged";
  if (!dryRun) draft.savePlayer(record);
  return held ? "updated" : "added";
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
