// What a program, rather than a browser, sends to /admin.
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { WebSocket } from "ws";
import { Caller } from "../../src/ui/admin/calls.ts";

/** Unlike `fetch`, it sends any header that it is given. */
export async function send(url, { body, ...options } = {}) {
  const [response] = await once(request(url, { agent: false, ...options }).end(body), "response");
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

export const sendSecret = (url, secret, headers = {}) =>
  send(`${url}/admin/login`, { method: "POST", headers, body: String(new URLSearchParams({ secret })) });

/** Gives the session's cookie. */
export const logIn = async (...login) => (await sendSecret(...login)).headers["set-cookie"][0].split(";")[0];

/** Rejects with the status if the socket is refused. A call rejects with the close code if it is closed. */
export async function panelSocket(url, headers) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/admin/socket`, { headers });
  const caller = new Caller((call) => socket.send(JSON.stringify(call)));
  socket.on("message", (data) => caller.hear(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  closed.then((code) => caller.end(`closed with ${code}`));
  await once(socket, "open");
  socket.on("error", () => {});
  return { socket, closed, call: (method, input) => caller.call(method, input) };
}
