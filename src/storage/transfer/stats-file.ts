import * as v from "valibot";
import { merged } from "../../stats/merge.ts";
import type { PlayerRecord } from "../../stats/player-record.ts";
import type { Access } from "../access.ts";
import type { Pause } from "../batches.ts";
import { parsePageKey, prefixOf } from "../browser/page-keys.ts";
import {
  faultIn,
  jsonValue,
  Key,
  PastMatch,
  refuseNewer,
  refuseNewerRecord,
  type Schema,
  StoredGrant,
  StoredPlayer,
  StoredSanction,
  VERSION,
} from "../format.ts";
import type { ImportReport, StoredMatch } from "../store.ts";
import { unquoted } from "./console-string.ts";
import { FORMAT_NAME } from "./export.ts";
import { type JsonEntry, jsonEntries } from "./json-entries.ts";
import { ImportRefusal, refuseLong } from "./limits.ts";
import { AUTH, CUT_OFF, type PeerRecord, readPeerRecord } from "./peer-record.ts";

/** What an export or a dump of localStorage holds, checked. */
export interface StatsFile {
  players: Map<string, PlayerRecord>;
  /** Other scripts' records, by auth. */
  peers: Map<string, PeerRecord>;
  matches: StoredMatch[];
  access: Access;
  skipped: ImportReport["skipped"];
  /** The game's private key of the browser that a dump came from. It is never stored. */
  hostKey?: string;
}

export interface Reading {
  /** Of several stores in one dump, the first of these names that is there is read. */
  storageNames: string[];
  pause: Pause;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

const LISTS = ["players", "matches", "roles", "bans"];
const KNOWN = "Give it a Touchline export, or JSON.stringify(localStorage) from Touchline, HaxBot or Haxbotron.";

/** Between pauses. An entry counts for at least its minimum, since tiny ones cost more than their length. */
const READ_AT_ONCE = 100_000;
const ENTRY_MINIMUM = 250;

const ExportedBan = v.object({ ...v.omit(StoredSanction, ["kind", "address"]).entries, auth: Key });

/** Reads the whole text before anything is written, and throws if it is no known format. */
export async function readStatsFile(given: unknown, { storageNames, pause, onProgress }: Reading): Promise<StatsFile> {
  if (typeof given !== "string") throw new ImportRefusal(`it was not given text. ${KNOWN}`);
  refuseLong(given.length);
  const text = await unquoted(given.trim(), pause);
  // The reader has a better message for a comment.
  if (!/^[{/]/.test(text))
    throw new ImportRefusal(`the text is ${text ? "not a JSON object, which starts with {" : "empty"}. ${KNOWN}`);
  const contents = new Contents();
  let [readTo, work] = [0, 0];
  for (const entry of jsonEntries(text, LISTS)) {
    contents.add(entry);
    work += Math.max(ENTRY_MINIMUM, entry.end - readTo);
    readTo = entry.end;
    if (work < READ_AT_ONCE) continue;
    work = 0;
    onProgress(readTo / text.length);
    await pause();
  }
  return contents.finish(storageNames);
}

class Contents {
  readonly #file: StatsFile = {
    players: new Map(),
    peers: new Map(),
    matches: [],
    access: { roles: [], sanctions: [] },
    skipped: [],
  };
  /** The players of each store in a dump, by key prefix. */
  readonly #stores = new Map<string, Map<string, PlayerRecord>>();
  #isExport = false;
  #version: unknown;

  add({ key, index, value }: JsonEntry): void {
    const label = index === undefined ? key : `${key}[${index}]`;
    if (value === undefined) this.#skip(label, "it is too large to be a record");
    else if (index !== undefined) this.#addItem(key, label, value);
    else if (key === "format" && value === FORMAT_NAME) this.#isExport = true;
    else if (key === "version" && typeof value === "number") this.#version = value;
    else this.#addPageEntry(key, value);
  }

  finish(storageNames: string[]): StatsFile {
    const file = this.#file;
    if (this.#isExport) return this.#finishExport();
    if (file.players.size > 0) throw new ImportRefusal(`the export's "format" is not "${FORMAT_NAME}".`);
    const players = this.#chosenStore(storageNames);
    const isDump = this.#stores.size + file.peers.size > 0 || file.skipped.some(({ key }) => AUTH.test(key));
    if (!isDump) throw new ImportRefusal(`the text holds no player's stats. ${KNOWN}`);
    if (this.#version !== undefined) this.#addPageEntry("version", this.#version);
    return { ...file, players, matches: [], access: { roles: [], sanctions: [] } };
  }

  #finishExport(): StatsFile {
    refuseNewer(this.#version, "The export");
    if (this.#version !== VERSION) throw new ImportRefusal('the export has no valid "version".');
    const broken = this.#file.skipped.find(({ key }) => LISTS.includes(key));
    if (broken) throw new ImportRefusal(`the export's "${broken.key}" is not a list.`);
    return this.#file;
  }

  #addItem(list: string, label: string, value: unknown): void {
    const { players, matches, access } = this.#file;
    if (list === "players") this.#take(label, StoredPlayer, value, (record) => addPlayer(players, record));
    else if (list === "matches") this.#take(label, PastMatch, value, (match) => matches.push(match));
    else if (list === "roles") this.#take(label, StoredGrant, value, (grant) => access.roles.push(grant));
    else this.#take(label, ExportedBan, value, (ban) => access.sanctions.push({ ...ban, kind: "ban", address: null }));
  }

  #addPageEntry(key: string, entry: unknown): void {
    const ours = parsePageKey(key);
    if (!ours) {
      if (key === "player_auth_key") this.#file.hostKey = JSON.stringify(entry);
      const record = readPeerRecord(key, entry);
      if (typeof record === "string") this.#skip(key, record);
      else this.#file.peers.set(key, record);
      return;
    }
    const players = this.#stores.get(ours.prefix) ?? new Map();
    this.#stores.set(ours.prefix, players);
    if (ours.auth === undefined) return;
    const value = typeof entry === "string" ? jsonValue(entry) : entry;
    refuseNewerRecord(value, "A record in the dump");
    if (value === undefined) this.#skip(key, CUT_OFF);
    else this.#take(key, StoredPlayer, value, (record) => addPlayer(players, record));
  }

  /** Rooms with different storage names keep their stats apart, so a dump of their page must not join them. */
  #chosenStore(storageNames: string[]): Map<string, PlayerRecord> {
    const filled = [...this.#stores].filter(([, players]) => players.size > 0).map(([prefix]) => prefix);
    const named = storageNames.map(prefixOf).find((prefix) => this.#stores.has(prefix));
    const chosen = named ?? (filled.length === 1 ? filled[0] : "");
    const advice = "to import it, give its storageName as source";
    if (filled.length > 0 && !filled.includes(chosen) && this.#file.peers.size === 0) {
      throw new ImportRefusal(
        `the dump holds only other stores (${filled.slice(0, 5).join(" ")}). For each, ${advice}.`,
      );
    }
    for (const prefix of filled) if (prefix !== chosen) this.#skip(`${prefix}*`, `it is another store; ${advice}`);
    return this.#stores.get(chosen) ?? new Map();
  }

  #take<T>(key: string, schema: Schema<T>, value: unknown, keep: (checked: T) => void): void {
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) keep(result.output);
    else this.#skip(key, faultIn(result.issues));
  }

  #skip(key: string, reason: string): void {
    this.#file.skipped.push({ key, reason });
  }
}

function addPlayer(players: Map<string, PlayerRecord>, record: PlayerRecord): void {
  players.set(record.auth, merged(players.get(record.auth), record));
}
