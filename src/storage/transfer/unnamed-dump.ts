import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { COUNTERS } from "../../stats/counters.ts";
import { sourceOf } from "../../stats/merge.ts";
import { byOrigin, type PlayerRecord, type Share, type Tally } from "../../stats/player-record.ts";
import type { Backend } from "../backend.ts";
import { batchesOf } from "../batches.ts";
import { ImportRefusal } from "./limits.ts";
import type { StatsFile } from "./stats-file.ts";

const UNNAMED = "unnamed";

/** Two rooms that each took in their own dump may merge one day, so the name tells their browsers apart. */
const defaultSource = ({ hostKey }: StatsFile): string =>
  hostKey ? `${UNNAMED}-${bytesToHex(sha256(utf8ToBytes(hostKey))).slice(0, 8)}` : UNNAMED;

const isUnnamed = (share: Share): boolean => sourceOf(share)?.startsWith(UNNAMED) === true;

/** The shares that came from a dump with just these totals. */
export const dumpsAgreeing = (shares: Share[], totals: Tally): Share[] =>
  shares.filter(
    (share) => sourceOf(share) !== null && COUNTERS.every((counter) => share.totals[counter] === totals[counter]),
  );

/** A dump with no name is taken for an earlier one that it agrees with, and refused if it contradicts one. */
export async function sourceOfUnnamed(backend: Backend, file: StatsFile): Promise<string> {
  let candidates: (string | null)[] | undefined;
  for (const auths of batchesOf([...file.peers.keys()])) {
    const held = await backend.players(auths);
    for (const auth of auths) {
      const shares = [held.get(auth), file.players.get(auth)].flatMap((record) => record?.shares ?? []);
      const sources = shares.flatMap((share) => sourceOf(share) ?? []);
      if (sources.length === 0) continue;
      const agreeing = dumpsAgreeing(shares, file.peers.get(auth)?.totals ?? {}).map(sourceOf);
      candidates = candidates?.filter((source) => agreeing.includes(source)) ?? agreeing;
      if (candidates.length === 0) throw disagreement(auth, sources);
    }
    await backend.pause();
  }
  return candidates?.[0] ?? defaultSource(file);
}

function disagreement(auth: string, sources: string[]): ImportRefusal {
  const names = [...new Set(sources)].map((source) => JSON.stringify(source)).join(" or ");
  return new ImportRefusal(
    `this dump disagrees with an earlier one about ${auth}. If it is a later copy of the same stats, give ` +
      `source: ${names} to replace them. If it comes from another room, give another source name to add it to them.`,
  );
}

/** Leaves out a dump that both stores took in, one of them without naming it. */
export function withoutRenamedDumps(incoming: PlayerRecord, held: PlayerRecord | undefined): PlayerRecord {
  if (!held) return incoming;
  const origins = byOrigin(incoming.shares);
  const onlyHeld = held.shares.filter(({ origin }) => !origins.has(origin));
  const isRenamed = (share: Share): boolean =>
    sourceOf(share) !== null && dumpsAgreeing(onlyHeld, share.totals).some((twin) => [twin, share].some(isUnnamed));
  return { ...incoming, shares: incoming.shares.filter((share) => !isRenamed(share)) };
}
