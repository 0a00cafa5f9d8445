import { splitText } from "../../room/plugin.ts";
import type { Message } from "./outbox.ts";
import { type Answer, makeRequest } from "./request.ts";

const FORUM_NEEDS_THREAD = 220001;
/** Discord's codes for a thread that is deleted, archived or locked. */
const THREAD_IS_CLOSED = [10003, 50083, 160005];
const LONGEST_THREAD_NAME = 100;

/**
 * Where a webhook's messages go. Only a refusal tells that its channel is a forum.
 * There the next message starts a thread, and the later ones follow it.
 */
export class Destination {
  readonly #url: URL;
  readonly #threadName: string;
  #isForum = false;
  #threadId: string | null = null;

  constructor(url: string, threadName: string) {
    this.#url = new URL(url);
    // Otherwise Discord answers before it has saved the message, and reports no failure to do so.
    this.#url.searchParams.set("wait", "true");
    [this.#threadName] = splitText(threadName, LONGEST_THREAD_NAME);
  }

  request(message: Message, signal: AbortSignal): [url: string, init: RequestInit] {
    const url = new URL(this.#url);
    if (this.#threadId) url.searchParams.set("thread_id", this.#threadId);
    const startsThread = this.#isForum && !this.#threadId;
    return [url.href, { ...makeRequest(message, startsThread ? this.#threadName : undefined), signal }];
  }

  /** Learns from an answer, and tells whether the refused message now has another place to go. */
  movesOn({ code, channelId }: Answer): boolean {
    if (!this.#isForum) {
      this.#isForum = code === FORUM_NEEDS_THREAD;
      return this.#isForum;
    }
    const isClosed = this.#threadId !== null && THREAD_IS_CLOSED.includes(code);
    this.#threadId = isClosed ? null : (this.#threadId ?? channelId);
    return isClosed;
  }

  withoutToken(text: string): string {
    const token = this.#url.pathname.split("/").findLast(Boolean);
    return token ? text.replaceAll(token, "***") : text;
  }
}
