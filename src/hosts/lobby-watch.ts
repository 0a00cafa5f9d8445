// haxball.js tells its caller nothing about the lobby, so this listens in on the two libraries that it talks through.
// The host first trades the room's token for a socket's URL, and then keeps that socket open for players to knock on.
import type { WebSocket } from "ws";
import { withoutAddresses } from "./stray-faults.ts";

export interface LobbyListener {
  /** The lobby asks for a captcha, which nobody here can solve. The host does not try again. */
  tokenRefused(): void;
  /** The lobby has sent the room away. The host does not try again. */
  dismissed(): void;
  /** The host tries again within a minute. The cause holds no address. */
  lost(cause: string): void;
  /** The host threw while it handled something from the lobby. */
  fault(error: unknown): void;
}

const DISMISSED = 4001;

/** `require` must find the very copies of the libraries that haxball.js uses. */
export function watchLobby(require: NodeJS.Require, lobby: LobbyListener): void {
  let socketUrl: string | null = null;
  watchTokenRequests(require("xhr2").prototype, lobby, (url) => {
    socketUrl = new URL(url).href;
  });
  watchSockets(require("ws").prototype, lobby, ({ url }) => socketUrl !== null && url?.startsWith(socketUrl));
}

function watchTokenRequests(prototype: XMLHttpRequest, lobby: LobbyListener, onSocketUrl: (url: string) => void): void {
  function hear(request: XMLHttpRequest): void {
    const answer: { action?: string; url?: string } = request.response?.data ?? {};
    if (answer.action === "recaptcha") {
      // Otherwise version 2 prints a stack trace, and version 5 throws where nobody can catch it.
      request.dispatchEvent = () => true;
      lobby.tokenRefused();
    } else if (answer.url) onSocketUrl(answer.url);
    else if (request.status === 0) lobby.lost("haxball.com cannot be reached from this machine");
    else lobby.lost(`haxball.com gave the room no place in the lobby (HTTP ${request.status})`);
  }
  const { open } = prototype;
  prototype.open = function (method: string, url: string | URL, ...rest: unknown[]) {
    if (String(url).endsWith("/api/host")) {
      this.addEventListener("readystatechange", () => this.readyState === this.DONE && hear(this));
    }
    Reflect.apply(open, this, [method, url, ...rest]);
  };
}

function watchSockets(prototype: WebSocket, lobby: LobbyListener, isToLobby: (socket: WebSocket) => boolean): void {
  const { emit } = prototype;
  prototype.emit = function (event: string, ...details: unknown[]) {
    if (!isToLobby(this)) return emit.call(this, event, ...details);
    if (event === "error") lobby.lost(causeOf(details[0] as Error));
    if (event === "close" && details[0] === DISMISSED) lobby.dismissed();
    else if (event === "close") lobby.lost(`the connection to the lobby closed (code ${details[0]})`);
    try {
      return emit.call(this, event, ...details);
    } catch (error) {
      // Thrown into the socket's reader, it would leave the socket open and deaf.
      lobby.fault(error);
      return true;
    }
  };
}

function causeOf({ message, code }: NodeJS.ErrnoException): string {
  if (message.endsWith("response: 407")) return "the proxy refused the user and password in its URL, or found none";
  return `the connection to the lobby failed (${withoutAddresses(message || String(code))})`;
}
