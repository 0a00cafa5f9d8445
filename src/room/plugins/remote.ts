// The room as a panel sees it: plain JSON out, and named requests in, so that it works in the page and over a socket.
import * as v from "valibot";
import type { Team } from "../../engine/team.ts";
import type { Role } from "../../storage/access.ts";
import type { Score } from "../chat/figures.ts";
import { isText, type Language, type Reader, type Text } from "../chat/texts.ts";
import type { Choices } from "../parts.ts";
import { type Actor, HOST } from "../player.ts";

export interface RoomView {
  roomName: string;
  language: Language;
  maxPlayers: number;
  isPublic: boolean;
  link: string | null;
  /** Players can join only while it is "open". The last two are known only on a server. */
  status: "opening" | "open" | "reconnecting" | "dropped";
  hasToken: boolean;
  /** By the room's clock, in milliseconds since 1970. */
  now: number;
  openedAt: number;
  choices: Choices;
  stadium: string;
  game: (Score & { isPractice: boolean; isRated: boolean }) | null;
  /** Red, then blue, then the spectators from the front of the queue. */
  players: { id: number; name: string; label: string; auth: string | null; role: Role; team: Team; isAway: boolean }[];
  stats: { id: string; label: string; isTime: boolean }[];
  /** The latest of each code. */
  alerts: { code: string; text: string; at: number }[];
  /** The plugins' own tabs. Each id is also the request for its sections. */
  tabs: { id: `tab ${string}`; title: string }[];
  /** What each plugin shows, under its name. */
  plugins: Record<string, unknown>;
}

export interface RequestDefinition<Input> {
  name: string;
  /** Checks what was sent. Without it, `run` gets nothing. */
  input?: v.GenericSchema<unknown, Input>;
  /** Returns JSON, or `refuse(text)`. `by` is the host. */
  run(input: Input, by: Actor, read: Reader): unknown;
}

export type Answer = { value: unknown } | { refusal: string };

class Refused {
  readonly text: Text;

  constructor(text: Text) {
    this.text = text;
  }
}

/** Turns an action's refusal into a request's answer. Null, which means that it was done, stays null. */
export const refuse = (refusal: unknown): Refused | null => (isText(refusal) ? new Refused(refusal) : null);

/** What a panel may ask of the room: to do something, or to read what is too large or too slow for the view. */
export class Requests {
  readonly #byName = new Map<string, RequestDefinition<unknown>>();

  /** Returns the function that removes it. */
  add<Input>(request: RequestDefinition<Input>): () => void {
    const { name, input, run } = request;
    if (this.#byName.has(name)) throw new Error(`"${name}" is a request already. Choose another name.`);
    if (typeof run !== "function") throw new TypeError(`The request "${name}" needs a run function.`);
    if (input && input.kind !== "schema") throw new TypeError(`The input of "${name}" must be a valibot schema.`);
    this.#byName.set(name, request);
    return () => void this.#byName.delete(name);
  }

  /** Rejects if there is no such request, or the input has not its form. */
  async answer(name: string, input: unknown, read: Reader): Promise<Answer> {
    const request = this.#byName.get(name);
    if (!request) throw new RangeError(`This room has no request "${String(name).slice(0, 40)}".`);
    const value = await request.run(request.input && v.parse(request.input, input), HOST, read);
    return value instanceof Refused ? { refusal: read(value.text) } : { value: value ?? null };
  }
}
