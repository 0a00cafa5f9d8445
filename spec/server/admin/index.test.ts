// Every route and socket message of /admin, on a real server whose one room waits for a token.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createAdmin } from "../../../src/server/admin/index.ts";
import { methodsOf } from "../../../src/server/admin/socket.ts";
import { logIn, panelSocket, send, sendSecret } from "../../support/admin-client.ts";
import { CLI, startCommunity } from "../../support/community.ts";
import { tempFolder } from "../../support/stores.ts";

const PUBLIC_URL = "https://stats.example";
const LOGIN_FORM = 'type="password"';

// Taken from the code, so that a new route or message is tried too.
const ROUTES = createAdmin({}).routes.flatMap(({ method, path }) => (method === "ALL" ? [] : `${method} ${path}`));
const METHODS = Object.keys(methodsOf([]));
const INPUT = { room: "ours", token: "thr1.intruder", name: "log" };

let community;
let url;
let secret;
let visitors = 0;

/** Each comes through the proxy from an address of his own, with all his guesses left. */
const newVisitor = () => ({ "x-forwarded-for": `203.0.113.${++visitors}` });
const newCookie = () => logIn(url, secret, newVisitor());
const tryRoute = (route, headers, body) => {
  const [method, path] = route.split(" ");
  return send(url + path, { method, headers, body: method === "POST" ? body : undefined });
};

beforeAll(async () => {
  community = startCommunity({
    files: { "ours.json5": { roomName: "Hidden name", public: true } },
    args: ["ours.json5", "--web", "0", "--url", PUBLIC_URL],
  });
  [url, secret] = [await community.url(), await community.secret()];
});
afterAll(() => community?.remove());

it("listens on 127.0.0.1, and keeps a secret of 160 bits only as a hash", () => {
  expect([url, secret]).toEqual([expect.stringContaining("//127.0.0.1:"), expect.stringMatching(/^[\da-f]{40}$/)]);
  const paths = readdirSync(community.cwd, { recursive: true }).map((name) => join(community.cwd, name));
  const files = paths.filter((path) => statSync(path).isFile());
  expect(files.filter((path) => readFileSync(path).includes(secret))).toEqual([]);
  expect(statSync(join(community.cwd, "touchline-secret.sha256")).mode & 0o777).toBe(0o600);
});

it("gives a cookie that scripts and other sites cannot use, and that opens the panel", async () => {
  const { status, headers } = await sendSecret(url, ` ${secret.toUpperCase()}\r\n`, { origin: PUBLIC_URL });
  const [cookie, ...attributes] = headers["set-cookie"][0].split("; ");
  expect([status, attributes.sort()]).toEqual([
    303,
    ["HttpOnly", "Max-Age=86400", "Path=/admin", "SameSite=Strict", "Secure"],
  ]);
  const page = await send(`${url}/admin`, { headers: { cookie, host: "stats.example" } });
  expect(page.text).toContain("/admin/panel.js");
  expect(page.headers["content-security-policy"]).toMatch(/default-src 'self';.*frame-ancestors 'none'/);
  expect(page.headers["cache-control"]).toBe("no-store");
  const { call } = await panelSocket(url, { cookie, origin: PUBLIC_URL });
  expect(await call("rooms")).toMatchObject([{ id: "ours", name: "Hidden name", status: "waiting" }]);
});

it.each([
  ["tr-TR", "tr"],
  ["de-DE,pt-BR;q=0.9,en;q=0.8", "pt"],
  ["de", "en"],
])("speaks to a browser that asks for %s in %s", async (asked, language) => {
  const { text } = await send(`${url}/admin`, { headers: { "accept-language": asked } });
  expect(text).toContain(`<html lang="${language}">`);
});

const logOut = (cookie) => tryRoute("POST /admin/logout", { cookie });
const ENDINGS = {
  "a logout": logOut,
  "a new secret": () => {
    secret = execFileSync(process.execPath, [CLI, "secret"], { cwd: community.cwd, stdio: "pipe" }).toString().trim();
  },
};

async function expectOnlyLogin(headers) {
  for (const route of [...ROUTES, "GET /admin/else", "GET /admin/%70anel.js", "PUT /admin/panel.js"]) {
    const answer = await tryRoute(route, { ...headers, ...newVisitor() }, "secret=");
    const shown = answer.status === 302 ? await send(url + answer.headers.location, { headers }) : answer;
    expect([
      route,
      shown.text.includes(LOGIN_FORM),
      shown.text.includes("<script"),
      answer.headers["set-cookie"],
    ]).toEqual([route, true, false, undefined]);
  }
  await expect(panelSocket(url, headers)).rejects.toThrow("401");
}

describe("serves only the login page", () => {
  it("with no login", () => expectOnlyLogin({}));
  it("with a made-up cookie", () => expectOnlyLogin({ cookie: `touchline=${secret}` }));

  it.each(Object.keys(ENDINGS))("after %s, even on sockets that were open", async (ending) => {
    const cookie = await newCookie();
    const sockets = await Promise.all(METHODS.map(() => panelSocket(url, { cookie })));
    await ENDINGS[ending](cookie);
    for (const [place, { call }] of sockets.entries()) {
      await expect(call(METHODS[place], INPUT)).rejects.toThrow("closed with 1008");
    }
    await expectOnlyLogin({ cookie });
    await community.shows("waiting");
  });
});

it("forgets the old secret, and makes no new one in the wrong folder", async () => {
  const old = secret;
  ENDINGS["a new secret"]();
  const statuses = [old, secret].map(async (typed) => (await sendSecret(url, typed, newVisitor())).status);
  expect(await Promise.all(statuses)).toEqual([401, 303]);
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, "secret"], { cwd: tempFolder() });
  expect([status, `${stdout}`, `${stderr}`]).toEqual([1, "", expect.stringContaining("Run this in the folder")]);
});

it.each([
  ["another site", { origin: "https://other.example" }],
  ["another port of this machine", { origin: "http://127.0.0.1:1" }],
  ["a sandboxed frame", { origin: "null" }],
  ["our name without TLS", { origin: "http://stats.example", host: "stats.example" }],
  ["a name that was pointed at this machine", { origin: "http://other.example", host: "other.example" }],
  ["the same, naming no origin", { host: "other.example" }],
])("refuses %s, though it has the cookie and the secret", async (_, foreign) => {
  const headers = { ...foreign, cookie: await newCookie() };
  for (const route of ROUTES) {
    expect([route, (await tryRoute(route, headers, `secret=${secret}`)).status]).toEqual([route, 403]);
  }
  await expect(panelSocket(url, headers)).rejects.toThrow("403");
});

it("lets another site link to the page, and load nothing else", async () => {
  const headers = { "sec-fetch-site": "cross-site", cookie: await newCookie() };
  for (const route of ROUTES) {
    expect([route, (await tryRoute(route, headers)).status]).toEqual([route, route === "GET /admin" ? 200 : 403]);
  }
});

it("gives an address ten guesses a minute, which lock nobody else out", async () => {
  const { "x-forwarded-for": address } = newVisitor();
  // The proxy adds the true address after whatever the visitor wrote.
  const guess = (typed, place) => sendSecret(url, typed, { "x-forwarded-for": `192.0.2.${place}, ${address}` });
  const answers = await Promise.all(Array.from({ length: 15 }, (_, place) => guess("wrong", place)));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), ...Array(5).fill(429)]);
  expect((await guess(secret, 99)).status).toBe(429);
  expect((await sendSecret(url, secret, newVisitor())).status).toBe(303);
});

it.each([
  ["that is announced", { "content-length": 1025 }, "x"],
  ["that comes in chunks", {}, "x".repeat(1025)],
])("refuses a body over 1 kB %s, without waiting for its end", async (_, headers, start) => {
  const sending = request(`${url}/admin/login`, { method: "POST", headers }).on("error", () => {});
  sending.write(start);
  expect((await once(sending, "response"))[0].statusCode).toBe(413);
  sending.destroy();
});

it.each([{ "content-length": 100 }, {}])(
  "outlives a login that breaks off (%j), with no stack in the log",
  async (more) => {
    const sending = request(`${url}/admin/login`, { method: "POST", headers: { ...more, expect: "100-continue" } });
    await once(
      sending.on("error", () => {}),
      "continue",
    );
    sending.destroy();
    await newCookie();
    expect(community.output).not.toMatch(/^\s+at /m);
  },
);

it.each([
  ["the start of a message over 256 kB", "x".repeat(256 * 1024 + 1), { fin: false }, 1009],
  ["broken JSON", "{", {}, 1007],
  ["JSON that is no call", "null", {}, 1007],
  ["bytes", Buffer.from('{"id":1,"method":"rooms"}'), {}, 1007],
])("closes a socket on %s", async (_, message, options, code) => {
  const { socket, closed } = await panelSocket(url, { cookie: await newCookie() });
  socket.send(message, options);
  expect(await closed).toBe(code);
});

it("answers a wrong call with its cause", async () => {
  const { call } = await panelSocket(url, { cookie: await newCookie() });
  for (const [method, input, cause] of [
    ["constructor", {}, "no such method"],
    ["close", null, "no such room"],
    ["open", { room: "../ours", token: "t" }, "no such room"],
    ["open", { room: "ours", token: 7 }, "Expected string"],
    ["open", { room: "ours", token: ' "" ' }, "Paste a token"],
    ["open", { room: "ours", token: "t".repeat(201) }, "token takes"],
    ["view", { room: "ours", language: "xx" }, "Expected"],
    ["request", { room: "ours", name: "log" }, "not open"],
  ]) {
    await expect(call(method, input)).rejects.toThrow(cause);
  }
  await community.shows("waiting");
});

it("tells a monitor that the room is not open, and not its name", async () => {
  const answers = await Promise.all(["", "/ours", "/none"].map((path) => send(`${url}/health${path}`)));
  expect(answers.map(({ status }) => status)).toEqual([503, 503, 404]);
  expect(JSON.parse(answers[0].text)).toEqual({ ok: false, rooms: [{ id: "ours", status: "waiting", players: 0 }] });
});
