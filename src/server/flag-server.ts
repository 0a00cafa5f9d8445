import { createServer, type IncomingMessage } from "node:http";
import { WebSocket, WebSocketServer } from "ws";
import type { FlagRules } from "../engine/flag/flag-game.ts";
import type { Fault, LastWord, Reply } from "../engine/flag/protocol.ts";
import { FlagSession } from "../engine/flag/session.ts";
import { SIDES, type Side, sideName } from "../engine/team.ts";
import type { Cancel, Clock } from "../storage/clock.ts";
import { isFromAnotherSite, type Listening, listen, onThisMachine } from "./listen.ts";

export const MAX_MESSAGE_BYTES = 4096;
const MAX_UNREAD_BYTES = 4 * 2 ** 20;
/** Every message brings the game up to date. This beat only lets a game end while both programs are silent. */
const BEAT_MS = 100;

export interface FlagServerOptions {
  /** 0 takes any free one. */
  port: number;
  rules: FlagRules;
  clock: Clock;
  /** Hears how each pair's session ended. */
  report(lastWord: LastWord): void;
}

/** Serves one pair of team programs after another, on this machine only. */
export async function serveFlag(options: FlagServerOptions): Promise<Listening> {
  let pair = new Pair(options);
  const currentPair = (): Pair => {
    if (pair.hasEnded) pair = new Pair(options);
    return pair;
  };
  const http = createServer((_request, response) =>
    response.writeHead(426).end("Open a WebSocket to /red or /blue.\n"),
  );
  const sockets = new WebSocketServer({
    noServer: true,
    WebSocket: TeamSocket,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient({ req }, answer) {
      const refusal = refusalOf(req, currentPair());
      if (refusal) answer(false, ...refusal);
      else answer(true);
    },
  });
  http.on("upgrade", (request, stream, head) =>
    sockets.handleUpgrade(request, stream, head, (socket) => currentPair().seat(sideAt(request) as Side, socket)),
  );
  const { url, close } = await listen(http, onThisMachine(options.port), sockets);
  return { url: url.replace("http", "ws"), close };
}

const sideAt = ({ url }: IncomingMessage): Side | undefined => SIDES.find((side) => url === `/${sideName(side)}`);

function refusalOf(request: IncomingMessage, pair: Pair): [status: number, text: string] | null {
  if (isFromAnotherSite(request)) return [403, "Web pages may not connect."];
  const side = sideAt(request);
  if (!side) return [404, "Connect to /red or /blue."];
  return pair.isSeated(side) ? [409, `The ${sideName(side)} team is already connected.`] : null;
}

/** ws closes on a bad frame before it reports it, and nothing can be sent after that. This socket warns first. */
class TeamSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    this.emit("closing", code);
    super.close(code, reason);
  }
}

const Close = { normal: 1000, badFrame: 1002, badText: 1007, brokenRule: 1008, tooLarge: 1009 };

function faultOfClosing(code: number | undefined): Fault {
  if (code === Close.tooLarge) return { reason: "tooLarge", deed: `sent a message over ${MAX_MESSAGE_BYTES} bytes` };
  if (code === Close.badFrame || code === Close.badText) return { reason: "junk", deed: "sent a broken frame" };
  return { reason: "left", deed: "closed its connection" };
}

/** One session, and the two sockets that it talks to. */
class Pair {
  readonly #options: FlagServerOptions;
  readonly #session: FlagSession;
  readonly #sockets = new Map<Side, WebSocket>();
  #stopBeat: Cancel | null = null;

  constructor(options: FlagServerOptions) {
    this.#options = options;
    this.#session = new FlagSession(options.rules, {
      reply: (side, reply) => this.#reply(side, reply),
      close: (lastWord) => this.#close(lastWord),
    });
  }

  get hasEnded(): boolean {
    return this.#session.phase === "ended";
  }

  isSeated(side: Side): boolean {
    return this.#sockets.has(side);
  }

  seat(side: Side, socket: WebSocket): void {
    const abort = (code?: number): void => this.#session.abort(side, faultOfClosing(code));
    socket.on("message", (data) => this.#session.receive(side, String(data), this.#options.clock.now()));
    socket.on("closing", abort).on("close", abort);
    socket.on("error", () => abort());
    this.#sockets.set(side, socket);
    if (this.#sockets.size === SIDES.length) this.#beat();
  }

  #beat(): void {
    const { clock } = this.#options;
    this.#stopBeat = clock.after(BEAT_MS, () => this.#beat());
    this.#session.advance(clock.now());
  }

  #reply(side: Side, reply: Reply): void {
    const socket = this.#sockets.get(side) as WebSocket;
    if (socket.bufferedAmount <= MAX_UNREAD_BYTES) socket.send(JSON.stringify(reply));
    else this.#session.abort(side, { reason: "unread", deed: "keeps asking without reading the replies" });
  }

  #close(lastWord: LastWord): void {
    this.#stopBeat?.();
    for (const socket of this.#sockets.values()) {
      socket.send(JSON.stringify(lastWord));
      socket.close(lastWord.type === "end" ? Close.normal : Close.brokenRule);
    }
    this.#options.report(lastWord);
  }
}
