import type { Clock } from "../../storage/clock.ts";
import { type Answer, Destination, readAnswer, TOO_MANY_REQUESTS } from "./destination.ts";
import { makeContents } from "./markdown.ts";
import { bytesIn, type Message, Outbox } from "./outbox.ts";

/** The title and the text are plain, and may hold players' names and words. */
export interface Post {
  title?: string;
  text: string;
  /** Left clickable, so never a player's. */
  link?: string;
  files?: readonly { name: string; bytes: Uint8Array }[];
}

export interface Surroundings {
  clock: Clock;
  fetch: typeof fetch;
  warn(message: string): void;
}

/** Discord takes ten files and 10 MiB a request. */
const MOST_FILES = 10;
const LARGEST_UPLOAD_BYTES = 8 * 2 ** 20;
const ANSWER_MS = 15_000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 32;
const FIRST_BACK_OFF_MS = 1000;
const LONGEST_BACK_OFF_MS = 120_000;
const FAILURES_TO_WARN = 3;
const FLUSH_MS = 5000;

// The URL is a secret, and so no error's own text is passed on: it may quote the URL.
const WARNINGS = {
  down: "Discord cannot be reached. Messages are kept and will be sent when it answers.",
  full: "Too much is waiting for Discord: the oldest files and messages are being dropped.",
  fileLeftOut: "A file was too large for Discord, or refused by it. Its text is sent without it.",
  refused: "Discord refused a message, which was dropped.",
  gone: "Discord does not know this webhook, so nothing more is sent to it. Put a new URL in the settings.",
  unsent: "Discord did not take the last messages in time, and they were dropped.",
};

/** Sends posts to one Discord webhook, in order, one request at a time. */
export class Webhook {
  readonly #destination: Destination;
  readonly #surroundings: Surroundings;
  readonly #outbox = new Outbox();
  /** The warnings given, each with the reason that Discord last gave for it. */
  readonly #warned = new Map<keyof typeof WARNINGS, string>();
  #sending: Promise<void> | null = null;
  #failures = 0;
  /** When Discord's rate limit allows the next request. */
  #allowedAt = 0;
  #isGone = false;
  #isFlushing = false;
  #isBackingOff = false;
  /** Ends the wait or the request that is under way. */
  #interrupt: () => void = () => {};

  /** In a forum channel, the messages go into one post, which is called `threadName`. */
  constructor(url: string, surroundings: Surroundings, threadName = "Touchline") {
    this.#destination = new Destination(url, threadName);
    this.#surroundings = surroundings;
  }

  post(post: Post): void {
    if (this.#isGone) return;
    for (const message of this.#messagesOf(post)) if (!this.#outbox.add(message)) this.#warn("full");
    if (this.#outbox.first) this.#sending ??= this.#sendAll();
  }

  /** The last attempt before shutting down. What is unsent after a failure or five seconds is dropped. */
  async flush(): Promise<void> {
    this.#isFlushing = true;
    if (this.#isBackingOff) this.#interrupt();
    const cancel = this.#surroundings.clock.after(FLUSH_MS, () => this.#giveUp("unsent"));
    await this.#sending;
    cancel();
    this.#isFlushing = false;
  }

  #messagesOf({ title = "", text, link, files = [] }: Post): Message[] {
    const messages: Message[] = makeContents(title, text, link).map((content) => ({ content, files: [] }));
    let size = 0;
    const fitting = files.slice(0, MOST_FILES).flatMap(({ name, bytes }) => {
      if (size + bytes.length > LARGEST_UPLOAD_BYTES) return [];
      size += bytes.length;
      return { name, blob: new Blob([bytes.slice()]) };
    });
    if (fitting.length < files.length) this.#warn("fileLeftOut");
    if (fitting.length === 0) return messages;
    const content = messages.pop()?.content ?? "";
    return [...messages, { content, files: fitting }];
  }

  async #sendAll(): Promise<void> {
    for (let message = this.#outbox.first; message; message = this.#outbox.first) {
      const wait = this.#allowedAt - this.#surroundings.clock.now();
      if (wait > 0) await this.#within(wait);
      if (message === this.#outbox.first) await this.#send(message);
    }
    this.#sending = null;
  }

  async #send(message: Message): Promise<void> {
    const answer = await this.#request(message);
    this.#allowedAt = this.#surroundings.clock.now() + (answer?.wait ?? 0);
    if (answer?.status === TOO_MANY_REQUESTS && answer.wait > 0) return;
    if (answer && this.#destination.movesOn(answer)) return;
    if (answer === null || answer.status >= 500 || [408, TOO_MANY_REQUESTS].includes(answer.status)) {
      await this.#backOff();
    } else if ([401, 404].includes(answer.status)) {
      this.#isGone = true;
      this.#giveUp("gone", answer.reason);
    } else if (answer.status >= 400) this.#refused(message, answer.reason);
    else this.#delivered(message);
  }

  /** Null if no answer came. */
  #request(message: Message): Promise<Answer | null> {
    // A browser's fetch throws when it is called as a method of another object.
    const { fetch } = this.#surroundings;
    const ms = ANSWER_MS + bytesIn(message) / SLOWEST_UPLOAD_BYTES_PER_MS;
    return this.#within(ms, async (signal) => readAnswer(await fetch(...this.#destination.request(message, signal))));
  }

  #delivered(message: Message): void {
    this.#outbox.remove(message);
    this.#failures = 0;
    if (this.#outbox.first) return;
    this.#warned.delete("down");
    this.#warned.delete("full");
  }

  #refused(message: Message, reason: string): void {
    const hasTextLeft = message.files.length > 0 && message.content !== "";
    this.#warn(hasTextLeft ? "fileLeftOut" : "refused", reason);
    if (hasTextLeft) message.files = [];
    else this.#outbox.remove(message);
  }

  async #backOff(): Promise<void> {
    if (this.#isFlushing) return this.#giveUp("unsent");
    if (++this.#failures >= FAILURES_TO_WARN) this.#warn("down");
    this.#isBackingOff = true;
    await this.#within(Math.min(FIRST_BACK_OFF_MS * 2 ** (this.#failures - 1), LONGEST_BACK_OFF_MS));
    this.#isBackingOff = false;
  }

  #giveUp(kind: "gone" | "unsent", reason = ""): void {
    this.#outbox.clear();
    this.#interrupt();
    this.#warn(kind, reason);
  }

  /** What the work gives; null if it fails, outlasts the time or is interrupted. With no work, a wait. */
  async #within<T>(ms: number, work?: (signal: AbortSignal) => Promise<T>): Promise<T | null> {
    const controller = new AbortController();
    const cancel = this.#surroundings.clock.after(ms, () => this.#interrupt());
    const result = await new Promise<T | null>((resolve) => {
      this.#interrupt = () => {
        controller.abort();
        resolve(null);
      };
      work?.(controller.signal).then(resolve, () => resolve(null));
    });
    cancel();
    return result;
  }

  #warn(kind: keyof typeof WARNINGS, reason = ""): void {
    if (this.#warned.get(kind) === reason) return;
    this.#warned.set(kind, reason);
    this.#surroundings.warn(WARNINGS[kind] + (reason && ` Discord says: ${this.#destination.withoutToken(reason)}`));
  }
}
