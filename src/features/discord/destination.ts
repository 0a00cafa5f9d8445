// How a message is put to Discord, and what its answer means.
import { splitText } from "../../room/plugin.ts";
import type { Message } from "./outbox.ts";

export interface Answer {
  status: number;
  /** How long Discord asks to be left alone, in milliseconds. */
  wait: number;
  /** Discord's own error code, or 0. */
  code: number;
  /** For the log, such as `Unknown Webhook (HTTP 404, code 10015)`. */
  reason: string;
  /** The channel or thread that took the message. */
  channelId: string | null;
}

type AnswerBody = Partial<Record<"retry_after" | "code" | "message" | "errors" | "channel_id", unknown>>;

export const TOO_MANY_REQUESTS = 429;
const SUPPRESS_EMBEDS = 4;
const LONGEST_WAIT_SECONDS = 3600;
const LONGEST_REASON = 300;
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

/** With a `threadName`, the message starts a post of that name in a forum channel. */
function makeRequest({ content, files }: Message, threadName?: string): RequestInit {
  const manner = { allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS, thread_name: threadName };
  const payload = JSON.stringify({ content, ...manner });
  // Following a redirect would turn the post into a GET that seems to succeed.
  const post = { method: "POST", redirect: "error" } as const;
  if (files.length === 0) return { ...post, headers: { "Content-Type": "application/json" }, body: payload };
  const body = new FormData();
  body.set("payload_json", payload);
  for (const [place, { blob, name }] of files.entries()) body.set(`files[${place}]`, blob, name);
  return { ...post, body };
}

/** A 429 from Discord has the wait in its body; one from the proxy in front of it, only in a header. */
export async function readAnswer(response: Response): Promise<Answer> {
  const { status, headers } = response;
  const body: AnswerBody = (await response.json().catch(() => null)) ?? {};
  const waits = [
    status === TOO_MANY_REQUESTS && (body.retry_after ?? headers.get("Retry-After")),
    headers.get("X-RateLimit-Remaining") === "0" && headers.get("X-RateLimit-Reset-After"),
  ];
  const seconds = Math.max(0, ...waits.map((wait) => Number(wait) || 0));
  return {
    status,
    wait: Math.ceil(Math.min(seconds, LONGEST_WAIT_SECONDS) * 1000),
    code: Number(body.code) || 0,
    reason: reasonOf(status, body),
    channelId: typeof body.channel_id === "string" ? body.channel_id : null,
  };
}

/** For a bad field the message is only "Invalid Form Body", and `errors` says which and why. */
function reasonOf(status: number, { message, errors, code }: AnswerBody): string {
  const words = `${message ?? "No reason given"} ${JSON.stringify(errors) ?? ""}`.replace(/\s+/g, " ");
  return `${words.trim().slice(0, LONGEST_REASON)} (HTTP ${status}${Number(code) ? `, code ${code}` : ""})`;
}
