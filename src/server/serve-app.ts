// The server of the public site and the panel: what holds for every request.
import type { Server } from "node:http";
import { createAdaptorServer } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { WebSocketServer } from "ws";
import { type Address, type Listening, listen } from "./listen.ts";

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

/** `sockets` is needed only by an app that upgrades a request. */
export function serveApp(app: Pick<Hono, "fetch">, address: Address, sockets?: WebSocketServer): Promise<Listening> {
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
  return listen(server, address, sockets);
}
