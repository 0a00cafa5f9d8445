import * as v from "valibot";
import type { Amendment } from "../../stats/amendments.ts";
import type { LedgerMatch } from "../../stats/match-record.ts";
import type { PlayerFacts } from "../../stats/player-record.ts";
import { parsePageKey } from "../browser/page-keys.ts";
import { DATA, dataKey, type Entry, entryFor } from "../entries.ts";
import {
  DataKey,
  ExportedAmendment,
  ExportedMatch,
  ExportedPlayer,
  faultIn,
  JsonValue,
  jsonValue,
  Key,
  Order,
  refuseNewerRecord,
  type Schema,
  StoredGrant,
  StoredSanction,
} from "../format.ts";
import type { JsonEntry } from "./json-entries.ts";
import { CUT_OFF, type PeerRecord, readPeerRecord } from "./peer-record.ts";

/** What one entry of an export, or of a dump of localStorage, turns out to be. */
export type Item =
  | { player: PlayerFacts; page?: string }
  | { peer: PeerRecord; auth: string }
  | { match: LedgerMatch }
  | { entry: Entry }
  | { amendment: Amendment }
  /** One of our other keys in localStorage, which shows that the page has a store with this prefix. */
  | { page: string }
  | { skipped: { key: string; reason: string } };

/** Format 1's roles and bans have no date, and so yield to all others. */
const changedAt = v.optional(Order, 0);

const as = <Checked>(schema: Schema<Checked>, itemOf: (checked: Checked) => Item): Schema<Item> =>
  v.pipe(schema, v.transform(itemOf));

/** The lists of an export. */
export const LISTS: Record<string, Schema<Item>> = {
  players: as(ExportedPlayer, (player) => ({ player })),
  matches: as(ExportedMatch, (match) => ({ match })),
  amendments: as(ExportedAmendment, (amendment) => ({ amendment })),
  roles: as(v.object({ ...StoredGrant.entries, changedAt }), ({ changedAt, ...grant }) => ({
    entry: entryFor({ grant }, changedAt),
  })),
  bans: as(
    v.object({ ...v.omit(StoredSanction, ["kind", "address"]).entries, auth: Key, changedAt }),
    ({ changedAt, id, auth, ...ban }) => ({
      entry: entryFor({ impose: { id, kind: "ban", auth, address: null, ...ban } }, changedAt),
    }),
  ),
  lifts: as(v.object({ id: Key, changedAt }), ({ id, changedAt }) => ({ entry: entryFor({ lift: id }, changedAt) })),
  data: as(v.object({ plugin: Key, key: DataKey, value: JsonValue, changedAt }), (data) => ({
    entry: { key: dataKey(DATA, data.plugin, data.key), at: data.changedAt, value: data.value },
  })),
};

export function itemOf({ key, index, value }: JsonEntry): Item {
  const label = index === undefined ? key : `${key}[${index}]`;
  const skipped = (reason: string): Item => ({ skipped: { key: label, reason } });
  const checked = (schema: Schema<Item>, given: unknown): Item => {
    const result = v.safeParse(schema, given, { abortEarly: true });
    return result.success ? result.output : skipped(faultIn(result.issues));
  };
  if (value === undefined) return skipped("it is too large to be a record");
  if (index !== undefined) return checked(LISTS[key], value);
  const ours = parsePageKey(key);
  if (!ours) {
    const peer = readPeerRecord(key, value);
    return typeof peer === "string" ? skipped(peer) : { peer, auth: key };
  }
  if (ours.auth === undefined) return { page: ours.prefix };
  const record = typeof value === "string" ? jsonValue(value) : value;
  refuseNewerRecord(record, "A record in the dump");
  return record === undefined ? skipped(CUT_OFF) : { ...checked(LISTS.players, record), page: ours.prefix };
}
