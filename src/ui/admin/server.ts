// The page's way to the server: one socket, made anew whenever a call finds none.
import { Caller } from "./calls.ts";
import { ADMIN_PATHS, type AdminMethods, type RoomState } from "./protocol.ts";

/** A phone that changes network is never told that its socket has died. */
const SILENCE_MS = 10_000;

interface Link {
  caller: Caller<AdminMethods>;
  drop(): void;
}

export class Server {
  #link: Link | null = null;

  readonly call: Caller<AdminMethods>["call"] = (...call) => {
    this.#link ??= this.#connect();
    return this.#link.caller.call(...call);
  };

  /** The server answers this from memory, so silence means that the socket is dead. */
  rooms(): Promise<RoomState[]> {
    const timer = setTimeout(() => this.#link?.drop(), SILENCE_MS);
    return this.call("rooms").finally(() => clearTimeout(timer));
  }

  #connect(): Link {
    const socket = new WebSocket(location.origin.replace("http", "ws") + ADMIN_PATHS.socket);
    const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
    const caller = new Caller<AdminMethods>((call) => opened.then(() => socket.send(JSON.stringify(call))));
    const drop = (): void => {
      socket.onclose = null;
      socket.close();
      this.#link = null;
      caller.end("The connection to the server broke.");
      void showLoginIfEnded();
    };
    socket.onmessage = ({ data }) => caller.hear(JSON.parse(data));
    socket.onclose = drop;
    return { caller, drop };
  }
}

/** A browser does not say why a socket was refused. */
async function showLoginIfEnded(): Promise<void> {
  const answer = await fetch(ADMIN_PATHS.script, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 401) location.reload();
}
