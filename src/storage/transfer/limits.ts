import { Refusal } from "../notices.ts";

/** Lengths are in UTF-16 units, which for these files is about their size in bytes. No export comes near any of them. */
export const IMPORT_LIMITS = {
  /** Of a text in quotes, as a console shows it, which is read whole. */
  quotedLength: 100_000_000,
  /** Entries that cannot be records. A page's localStorage has a handful. */
  strays: 100_000,
  nesting: 32,
  /** More than all of a page's localStorage. */
  entryLength: 6_000_000,
  /** A longer entry is skipped unread. */
  recordLength: 500_000,
};

export class ImportRefusal extends Refusal {
  constructor(cause: string) {
    super(`Nothing was imported: ${cause}`);
  }
}
