import { createSocket, type RemoteInfo } from "node:dgram";
import type { Cancel, Clock } from "../storage/clock.ts";
import { type Message, parseMessage } from "./message.ts";
import { RoboCupBody } from "./robocup-body.ts";

const PROTOCOL_VERSION = 19;
const SILENCE_SECONDS = 5;
/** A cycle's `see` follows its `sense_body` within a few milliseconds, if it comes at all. */
const SEE_WAIT_MS = 30;
const QUOTED_CHARACTERS = 60;

const quoted = (text: string): string => JSON.stringify(text.slice(0, QUOTED_CHARACTERS));

const REFUSALS: ReadonlyMap<string, string> = new Map([
  ["no_more_team", "two other teams are already playing"],
  ["illegal_teamname", "it does not accept the team's name"],
  ["illegal_teamname_or_too_long_teamname", "it does not accept the team's name"],
  [
    "no_more_player_or_goalie_or_illegal_client_version",
    `the team is full, or the server is older than version ${PROTOCOL_VERSION}`,
  ],
]);

/** Called once a cycle, when the body's senses are fresh. The command that it gives the body is then sent. */
export type Pilot = () => void;

export interface Entry {
  /** An IPv4 address. */
  readonly address: string;
  readonly port: number;
  readonly team: string;
  readonly clock: Clock;
  warn(message: string): void;
  pilotFor(body: RoboCupBody): Pilot;
}

/** One player's socket, from `init` to `bye`. */
export class Connection {
  /** Resolves once he is on the pitch, or has left before getting there. Rejects as `ended` does. */
  readonly joined: Promise<unknown>;
  /** Resolves at the final whistle or on `leave`. Rejects, with a message for the user, if the server refuses or goes silent. */
  readonly ended: Promise<void>;
  readonly #entry: Entry;
  readonly #socket = createSocket("udp4");
  #player: { body: RoboCupBody; pilot: Pilot; port: number } | undefined;
  #onJoin: (value?: unknown) => void = () => {};
  #onEnd: ((error?: unknown) => void) | undefined;
  #cancelSilence: Cancel = () => {};
  /** Set while a cycle has been opened and not yet acted on. */
  #cancelSeeWait: Cancel | undefined;

  constructor(entry: Entry) {
    this.#entry = entry;
    this.ended = new Promise((resolve, reject) => {
      this.#onEnd = (error) => (error ? reject(error) : resolve());
    });
    this.joined = Promise.race([this.ended, new Promise((resolve) => (this.#onJoin = resolve))]);
    this.#socket.on("message", (datagram, sender) => this.#guard(() => this.#receive(datagram.toString(), sender)));
    this.#socket.on("error", (error) => this.#lose(error));
    this.#send(`(init ${entry.team} (version ${PROTOCOL_VERSION}))`);
    this.#expectMore();
  }

  leave(): void {
    this.#end();
  }

  get #server(): string {
    return `rcssserver at ${this.#entry.address}:${this.#entry.port}`;
  }

  #receive(datagram: string, sender: RemoteInfo): void {
    if (!this.#onEnd || !this.#isServer(sender)) return;
    const message = parseMessage(datagram);
    if (message.type === "malformed") {
      this.#entry.warn(`Ignored a malformed datagram from ${this.#server}, as ${message.fault}: ${quoted(datagram)}`);
    } else if (this.#player) this.#play(this.#player.body, message);
    else if (message.type === "init") this.#join(message, sender.port);
    else if (message.type === "error") {
      const cause = REFUSALS.get(message.word) ?? `it says ${quoted(message.word)}`;
      this.#end(new Error(`${this.#server} refused a player of ${this.#entry.team}: ${cause}.`));
    }
  }

  /** The server answers each player from a port of his own, and any loopback address from 127.0.0.1. */
  #isServer({ address, port }: RemoteInfo): boolean {
    const isLoopback = address.startsWith("127.") && this.#entry.address.startsWith("127.");
    return (address === this.#entry.address || isLoopback) && port === (this.#player?.port ?? port);
  }

  #join({ side, number, mode }: Extract<Message, { type: "init" }>, port: number): void {
    const body = new RoboCupBody({ team: this.#entry.team, side, number }, mode);
    this.#player = { body, pilot: this.#entry.pilotFor(body), port };
    this.#send("(change_view narrow)");
    this.#expectMore();
    this.#onJoin();
  }

  #play(body: RoboCupBody, message: Message): void {
    body.receive(message);
    if (body.referee.phase === "over") this.#end();
    else if (message.type === "sense_body") this.#openCycle();
    else if (message.type === "see") this.#act();
    else if (message.type === "think") {
      this.#act();
      this.#send("(done)");
    } else if (message.type === "error") {
      this.#entry.warn(`${this.#server} rejected a command: ${quoted(message.word)}`);
    }
  }

  #openCycle(): void {
    this.#expectMore();
    this.#cancelSeeWait?.();
    this.#cancelSeeWait = this.#entry.clock.after(SEE_WAIT_MS, () => this.#guard(() => this.#act()));
  }

  #act(): void {
    if (!this.#cancelSeeWait || !this.#player) return;
    this.#cancelSeeWait();
    this.#cancelSeeWait = undefined;
    this.#player.pilot();
    const command = this.#player.body.takeCommand();
    if (command) this.#send(command);
  }

  #expectMore(): void {
    this.#cancelSilence();
    const complaint = this.#player
      ? `${this.#server} has sent nothing for ${SILENCE_SECONDS} s. Has it stopped?`
      : `No answer from ${this.#server} in ${SILENCE_SECONDS} s. Start the server, or name another with --server.`;
    this.#cancelSilence = this.#entry.clock.after(SILENCE_SECONDS * 1000, () => this.#end(new Error(complaint)));
  }

  #send(text: string, sent = (error: Error | null): unknown => error && this.#lose(error)): void {
    this.#socket.send(`${text}\0`, this.#player?.port ?? this.#entry.port, this.#entry.address, sent);
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#end(error);
    }
  }

  #lose(error: Error): void {
    this.#end(new Error(`Cannot reach ${this.#server}: ${error.message}`));
  }

  #end(error?: unknown): void {
    const settle = this.#onEnd;
    if (!settle) return;
    this.#onEnd = undefined;
    this.#cancelSilence();
    this.#cancelSeeWait?.();
    const close = (): unknown => this.#socket.close(() => settle(error));
    if (this.#player) this.#send("(bye)", close);
    else close();
  }
}
