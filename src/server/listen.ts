// The one HTTP server, for the public site and the panel: where it listens, and what holds for every request.
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { WebSocketServer } from "ws";

/** The only body that anyone sends is the login form. */
const MAX_BODY_BYTES = 1024;
const REQUEST_MS = 10_000;

/** The panel shares its origin with the public pages, so no page may run a script that is written into it. */
const SECURITY_HEADERS = new Map([
  [
    "content-security-policy",
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; object-src 'none'; " +
      "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  ],
  ["cross-origin-opener-policy", "same-origin"],
  ["referrer-policy", "same-origin"],
  ["x-content-type-options", "nosniff"],
]);

export interface Address {
  host: string;
  /** 0 takes any free one. */
  port: number;
}

export interface Listening {
  /** With no slash at its end. */
  url: string;
  close(): Promise<void>;
}

/** `sockets` is needed only by an app that upgrades a request. */
export async function listen(
  app: Pick<Hono, "fetch">,
  address: Address,
  sockets?: WebSocketServer,
): Promise<Listening> {
  const onError = (): Response => new Response(`A request may hold ${MAX_BODY_BYTES} bytes.\n`, { status: 413 });
  const limited = new Hono()
    .on(["POST", "PUT", "PATCH", "DELETE"], "*", bodyLimit({ maxSize: MAX_BODY_BYTES, onError }))
    .onError((_, c) => c.text("The request broke off.\n", 400))
    .all("*", ({ req, env }) => app.fetch(req.raw, env));
  const server = createAdaptorServer({
    fetch: limited.fetch,
    websocket: sockets && { server: sockets },
    serverOptions: { requestTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS },
  }) as Server;
  server.prependListener("request", (_, response) => response.setHeaders(SECURITY_HEADERS));
  try {
    await once(server.listen(address), "listening");
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const trouble = code === "EADDRINUSE" ? "is taken by another program" : `cannot be used (${message})`;
    throw new Error(`Port ${address.port} of ${address.host} ${trouble}. Choose another.`, { cause });
  }
  const { address: host, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === "IPv6" ? `[${host}]` : host}:${port}`,
    async close() {
      for (const socket of sockets?.clients ?? []) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
