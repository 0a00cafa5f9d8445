// What every server here shares: taking a port, and giving it back.
import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { WebSocketServer } from "ws";

export interface Address {
  host: string;
  /** 0 takes any free one. */
  port: number;
  /** Where the user can choose another. */
  option: "--port" | "--web";
}

export interface Listening {
  /** With no slash at its end. */
  url: string;
  close(): Promise<void>;
}

export const onThisMachine = (port: number): Address => ({ host: "127.0.0.1", port, option: "--port" });

/** @param sockets Those that the server upgrades requests to. They are closed with it. */
export async function listen(
  server: Server,
  { host, port, option }: Address,
  sockets?: WebSocketServer,
): Promise<Listening> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const trouble = code === "EADDRINUSE" ? "is taken by another program" : `cannot be used (${message})`;
    throw new Error(`Port ${port} ${trouble}. Choose another with ${option}.`, { cause });
  }
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}`,
    async close() {
      for (const socket of sockets?.clients ?? []) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

const ownUrls = ({ socket }: IncomingMessage): URL[] =>
  ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`));

/** Any web page may send requests to 127.0.0.1, but the browser then names that page. A program names none, or this server. */
export function isFromAnotherSite(request: IncomingMessage): boolean {
  const { origin } = request.headers;
  return origin !== undefined && ownUrls(request).every((url) => url.origin !== origin);
}

/** Any site can point its own name at 127.0.0.1, and so pass for the same origin. */
export const isForAnotherHost = (request: IncomingMessage): boolean =>
  ownUrls(request).every((url) => url.host !== request.headers.host);
