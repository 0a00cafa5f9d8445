import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { servePlayground } from "../../../src/server/playground/server.ts";
import { roomScript } from "../../support/paste.ts";

async function serve(onSocket) {
  const playground = await servePlayground({ port: 0, onSocket });
  onTestFinished(playground.close);
  const { hostname, port } = new URL(playground.url);
  const withPort = (headers) => JSON.parse(JSON.stringify(headers).replaceAll("PORT", port));
  return {
    hostname,
    port: Number(port),
    async ask(path, { method, ...headers } = {}) {
      const [response] = await once(
        request({ hostname, port, path, method, headers: withPort(headers) }).end(),
        "response",
      );
      return { status: response.statusCode, body: await text(response) };
    },
    connect: (path, headers) =>
      once(new WebSocket(`ws://${hostname}:${port}${path}`, { headers: withPort(headers) }), "open").then(
        () => "open",
        ({ message }) => message.slice(-3),
      ),
  };
}

test("it listens on 127.0.0.1, and serves the very script that admins paste", async () => {
  const { hostname, ask } = await serve();
  expect(hostname).toBe("127.0.0.1");
  expect((await ask("/room.js")).body === roomScript()).toBe(true);
});

test.each([
  ["/", {}, 200],
  ["/?from=readme", { host: "localhost:PORT" }, 200],
  ["/playground.js", { origin: "http://127.0.0.1:PORT" }, 200],
  ["/cli.js", {}, 404],
  ["/../package.json", {}, 404],
  ["/%2e%2e/package.json", {}, 404],
  ["//room.js", {}, 404],
  ["/__proto__", {}, 404],
  ["/%", {}, 404],
  ["/", { method: "POST" }, 405],
  ["/", { host: "site.example:PORT" }, 403],
  ["/", { host: "127.0.0.1.site.example:PORT" }, 403],
  ["/room.js", { origin: "http://site.example" }, 403],
])("%s with %j gets %i", async (path, headers, status) => {
  const { ask } = await serve();
  expect((await ask(path, headers)).status).toBe(status);
});

test.each([
  ["its own page", "/player", { origin: "http://127.0.0.1:PORT" }, "open"],
  ["its own page by name", "/player", { origin: "http://localhost:PORT", host: "localhost:PORT" }, "open"],
  ["another site", "/player", { origin: "https://site.example" }, "403"],
  ["another local port", "/player", { origin: "http://127.0.0.1" }, "403"],
  ["a sandboxed page", "/player", { origin: "null" }, "403"],
  [
    "a site that points its name here",
    "/player",
    { origin: "http://site.example:PORT", host: "site.example:PORT" },
    "403",
  ],
  ["its own page, to another path", "/other", { origin: "http://127.0.0.1:PORT" }, "403"],
])("a socket from %s", async (_name, path, headers, outcome) => {
  const { connect } = await serve(() => {});
  expect(await connect(path, headers)).toBe(outcome);
});

test("with no player to drive there are no sockets", async () => {
  const { connect } = await serve();
  expect(await connect("/player", { origin: "http://127.0.0.1:PORT" })).toBe("403");
});

test("a port that is taken is named, with the way out", async () => {
  const { port } = await serve();
  await expect(servePlayground({ port })).rejects.toThrow(new RegExp(`^Port ${port} is taken.*--port`));
});
