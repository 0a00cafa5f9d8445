// Haxball's lobby, a Discord webhook, a STUN server and an HTTP proxy, as far as a host can tell.
import { createSocket } from "node:dgram";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createPlainServer } from "node:http";
import { createServer } from "node:https";
import { connect } from "node:net";
import { text as readBody } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { reader, text, u16 } from "../official-host/bytes.ts";

/** Gives the function that stops it, and cuts its connections. */
async function listen(server, port) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return () => {
    for (const socket of sockets) socket.destroy();
    return new Promise((closed) => server.close(closed));
  };
}

/** It raises an event named by a visitor's ticket, with the type and bytes of what the host sends him. */
export async function startLobby() {
  const lobby = Object.assign(new EventEmitter(), { goodToken: "thr1.good", status: 200, socket: null, posts: [] });
  let links = 0;
  const server = createServer({ key: readFileSync("key"), cert: readFileSync("cert") }, async (request, response) => {
    const body = await readBody(request);
    const answer = (status, json) => response.writeHead(status).end(JSON.stringify(json));
    if (request.url.startsWith("/api/webhooks/")) {
      lobby.posts.push({ webhook: request.url.split("/")[3], ...JSON.parse(body) });
      answer(200, {});
    } else if (request.url === "/rs/api/geo") answer(200, { data: { code: "xx", lat: 0, lon: 0 } });
    else if (lobby.status !== 200) answer(lobby.status, null);
    else if (new URLSearchParams(body).get("token") !== lobby.goodToken) {
      answer(200, { data: { action: "recaptcha", sitekey: "none" } });
    } else answer(200, { data: { action: "connect", url: "wss://www.haxball.com/host", token: "socket-secret" } });
  });
  new WebSocketServer({ server }).on("connection", (socket) => {
    lobby.socket = socket.on("error", () => {});
    socket.send(Uint8Array.from([5, ...text(`mock${++links}`)]));
    socket.on("message", (data) => {
      const read = reader(data);
      const type = read.u8();
      if (type <= 4) lobby.emit(`${read.i32()}`, type, read.take());
    });
  });
  return Object.assign(lobby, { close: await listen(server, 443) });
}

/** On port 3128. It leads only to the mock lobby, and only with `login`. `seen` lists the logins that it was given. */
export async function startProxy() {
  const proxy = { login: "", seen: [] };
  const server = createPlainServer().on("connect", ({ headers }, near) => {
    const login = Buffer.from(headers["proxy-authorization"]?.replace("Basic ", "") ?? "", "base64").toString();
    proxy.seen.push(login);
    if (login !== proxy.login) return near.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    near.write("HTTP/1.1 200 OK\r\n\r\n");
    near.pipe(connect(443, "127.0.0.1").on("error", () => {})).pipe(near);
  });
  return Object.assign(proxy, { close: await listen(server, 3128) });
}

/** Tells whoever asks the address that he asked from (RFC 5389), which is how a host behind a router learns its own. */
export async function startStun() {
  const socket = createSocket("udp4").on("message", (request, { address, port }) => {
    const mask = request.subarray(4, 8);
    const masked = [u16(port), address.split(".")].flatMap((bytes) => [...bytes].map((byte, at) => byte ^ mask[at]));
    const answer = [1, 1, ...u16(12), ...request.subarray(4, 20), ...u16(0x20), ...u16(8), 0, 1, ...masked];
    socket.send(Uint8Array.from(answer), port, address);
  });
  await once(socket.bind(19302, "127.0.0.1"), "listening");
}
