import { createServer, type IncomingMessage } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { built } from "../built.ts";
import { isForAnotherHost, isFromAnotherSite, type Listening, listen, onThisMachine } from "../listen.ts";

const MAX_MESSAGE_BYTES = 256;

/** The page evaluates the room's script, and can reach nothing but this server. */
const HEADERS = {
  "content-security-policy":
    "default-src 'self'; script-src 'self' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

const pageFor = (game: "haxball" | "robocup"): string => `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Touchline playground</title>
<link rel="icon" href="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1' fill='%236fdc96'/></svg>">
<body data-game="${game}">
<script src="/playground.js"></script>
`;

export interface PlaygroundOptions {
  /** 0 takes any free one. */
  port: number;
  /** With this, the page drives a player on rcssserver through a socket, and runs no room. */
  onSocket?: (socket: WebSocket) => void;
}

/** Serves three files from memory, on this machine only. No part of a request ever becomes a path. */
export async function servePlayground({ port, onSocket }: PlaygroundOptions): Promise<Listening> {
  const files = new Map([
    ["/", { type: "html", text: pageFor(onSocket ? "robocup" : "haxball") }],
    ["/playground.js", { type: "javascript", text: await built("#playground") }],
    ["/room.js", { type: "javascript", text: await built("#room-script") }],
  ]);
  const http = createServer((request, response) => {
    const answer = (status: number, { type = "plain", text = "" }): unknown =>
      response.writeHead(status, { ...HEADERS, "content-type": `text/${type}; charset=utf-8` }).end(text);
    const file = files.get(request.url?.split("?")[0] ?? "");
    if (!isOwn(request)) answer(403, { text: "The playground answers only its own page, at 127.0.0.1.\n" });
    else if (request.method !== "GET" && request.method !== "HEAD") answer(405, { text: "Only GET is served.\n" });
    else answer(file ? 200 : 404, file ?? { text: "The playground has no such file.\n" });
  });
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient: ({ req }, answer) => answer(onSocket !== undefined && req.url === "/player" && isOwn(req), 403),
  });
  http.on("upgrade", (request, stream, head) =>
    sockets.handleUpgrade(request, stream, head, (socket) => onSocket?.(socket.on("error", () => socket.terminate()))),
  );
  return listen(http, onThisMachine(port), sockets);
}

const isOwn = (request: IncomingMessage): boolean => !isForAnotherHost(request) && !isFromAnotherSite(request);
