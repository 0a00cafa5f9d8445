/** Something that the admin should hear: a code for programs, and a sentence for him. */
export interface Notice {
  code:
    | "notSaved" // Neither the database nor the outbox took a write. It is held in memory, and tried again.
    | "waiting" // The database is unreachable, and writes wait in the outbox.
    | "recovered"
    | "setAside" // A record cannot be read, or a write can never succeed.
    | "wiped"
    | "migrated"
    | "adopted" // Players were found only in localStorage.
    | "peerStats"; // The page holds another script's stats, which could be imported.
  text: string;
}

export type Notify = (notice: Notice) => void;

export const counted = (count: number): string => count.toLocaleString("en");

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${counted(count)} ${count === 1 ? noun : nouns}`;

export const setAsideNotice = (keys: string[], place: string): Notice => ({
  code: "setAside",
  text:
    `Set aside ${plural(keys.length, "record")} in ${place} that could not be read, and overwrote none: ` +
    `${keys.slice(0, 5).join(", ")}${keys.length > 5 ? ", …" : "."}`,
});

/** The store turns a request down. The message says why, and nothing was changed. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}
