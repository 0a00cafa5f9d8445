/** The limits of an import. Lengths are in UTF-16 units, which for these files is about their size in bytes. */
export const IMPORT_LIMITS = {
  length: 400_000_000,
  entries: 3_000_000,
  nesting: 32,
  /** More than all of a page's localStorage. */
  entryLength: 6_000_000,
  /** A longer entry is skipped unread. */
  recordLength: 500_000,
};

export const counted = (count: number): string => count.toLocaleString("en");

export class ImportRefusal extends Error {
  constructor(cause: string) {
    super(`Nothing was imported: ${cause}`);
  }
}

export function refuseLong(length: number): void {
  if (length <= IMPORT_LIMITS.length) return;
  throw new ImportRefusal(`the text is too large. The limit is ${counted(IMPORT_LIMITS.length / 1e6)} MB.`);
}
