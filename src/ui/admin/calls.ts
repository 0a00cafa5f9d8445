// Calls and their replies as plain JSON: from the page to the server, and from there to a room's process.
import { messageOf } from "../wording.ts";

export interface Call {
  id: number;
  method: string;
  input?: unknown;
}

export type Reply = { id: number; value: unknown } | { id: number; error: string };

type Methods = Record<string, (input: never) => unknown>;

export class Caller<Remote extends Methods> {
  readonly #send: (call: Call) => void;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #count = 0;
  #ending: string | null = null;

  constructor(send: (call: Call) => void) {
    this.#send = send;
  }

  call<Name extends keyof Remote & string>(
    method: Name,
    ...[input]: Parameters<Remote[Name]>
  ): Promise<Awaited<ReturnType<Remote[Name]>>> {
    if (this.#ending !== null) return Promise.reject(new Error(this.#ending));
    const id = ++this.#count;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, (reply) =>
        "error" in reply ? reject(new Error(reply.error)) : resolve(reply.value as never),
      );
      this.#send({ id, method, input });
    });
  }

  hear(reply: Reply): void {
    this.#waiting.get(reply.id)?.(reply);
    this.#waiting.delete(reply.id);
  }

  /** Fails the calls that wait, and all later ones. */
  end(error: string): void {
    this.#ending = error;
    for (const id of this.#waiting.keys()) this.hear({ id, error });
  }
}

export async function replyTo({ id, method, input }: Call, methods: Methods): Promise<Reply> {
  try {
    if (!Object.hasOwn(methods, method)) throw new Error("There is no such method.");
    return { id, value: (await methods[method](input as never)) ?? null };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}
