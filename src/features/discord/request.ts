import type { Message } from "./outbox.ts";

export interface Answer {
  status: number;
  /** How long Discord asks to be left alone, in milliseconds. */
  wait: number;
}

export const TOO_MANY_REQUESTS = 429;
const SUPPRESS_EMBEDS = 4;
const LONGEST_WAIT_SECONDS = 3600;

export function makeRequest({ content, file }: Message): RequestInit {
  const payload = JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS });
  // Following a redirect would turn the post into a GET that seems to succeed.
  const post = { method: "POST", redirect: "error" } as const;
  if (file === null) return { ...post, headers: { "Content-Type": "application/json" }, body: payload };
  const body = new FormData();
  body.set("payload_json", payload);
  body.set("files[0]", file.blob, file.name);
  return { ...post, body };
}

/** A 429 from Discord has the wait in its body; one from the proxy in front of it, only in a header. */
export async function readAnswer(response: Response): Promise<Answer> {
  const { status, headers } = response;
  const body: { retry_after?: unknown } | null = await response.json().catch(() => null);
  const waits = [
    status === TOO_MANY_REQUESTS && (body?.retry_after ?? headers.get("Retry-After")),
    headers.get("X-RateLimit-Remaining") === "0" && headers.get("X-RateLimit-Reset-After"),
  ];
  const seconds = Math.max(0, ...waits.map((wait) => Number(wait) || 0));
  return { status, wait: Math.ceil(Math.min(seconds, LONGEST_WAIT_SECONDS) * 1000) };
}
