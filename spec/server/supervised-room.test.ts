// Rooms in processes of their own, with the official host offline behind each.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { logIn, panelSocket, send, sendSecret } from "../support/admin-client.ts";
import { CLI, OFFLINE_NODE, startCommunity } from "../support/community.ts";
import { tempFolder } from "../support/stores.ts";

const FILES = { "a.json5": { scoreLimit: 1 }, "b.json5": { scoreLimit: 1 } };
const BOTH = Object.keys(FILES);

function start(options) {
  const community = startCommunity({ files: FILES, ...options });
  onTestFinished(community.remove);
  return community;
}

async function playOneMatch({ host, win }, scorer) {
  const guest = await host.join(scorer);
  await host.join(`${scorer}'s friend`);
  await win(1, guest);
}

const scorersIn = ({ cwd }) =>
  execFileSync(process.execPath, [CLI, "stats", "top", "goals", "--csv"], { cwd, encoding: "utf8" })
    .match(/Ana|Bo/g)
    .sort();

test.each([
  ["Ctrl+C", (pid) => process.kill(-pid, "SIGINT"), 0],
  ["SIGTERM to the supervisor", (pid) => process.kill(pid, "SIGTERM"), 0],
  ["the supervisor's death", (pid) => process.kill(pid, "SIGKILL"), null],
])("on %s both rooms save before they end", async (_, stop, exitCode) => {
  const community = start({
    args: [...BOTH, "--proxy", ",http://me:proxy-secret@127.0.0.1:9"],
    tokens: 'thr1.a, Token obtained: "thr1.b"',
  });
  const [a, b] = [await community.room("thr1.a"), await community.room("thr1.b")];
  const proxyOf = ({ host }) => [host.config.proxy?.port ?? null, process.env.HAXBALL_TOKEN ?? null];
  expect([await a.run(proxyOf), await b.run(proxyOf)]).toEqual([
    [null, null],
    ["9", null],
  ]);
  await Promise.all([a.run(playOneMatch, "Ana"), b.run(playOneMatch, "Bo")]);
  stop(community.child.pid);
  const { code, output } = await community.ended;
  expect([code, scorersIn(community)]).toEqual([exitCode, ["Ana", "Bo"]]);
  for (const line of ["[a] Ana joined", "[b] Bo joined", "[a] Closing", "[b] Closing"]) expect(output).toContain(line);
  expect(output).not.toMatch(/secret|thr1|error/);
});

test("without --web a room plays on after the other's crash, and the command fails when none is left", async () => {
  const community = start({ args: BOTH, tokens: "thr1.a,thr1.b" });
  const [a, b] = [await community.room("thr1.a"), await community.room("thr1.b")];
  process.kill(a.pid, "SIGKILL");
  await community.says(/\[a\] error: Its process ended with SIGKILL/);
  await b.run(playOneMatch, "Bo");
  await community.says(/\[b\] .*Red wins/);
  process.kill(b.pid, "SIGKILL");
  expect(await community.ended).toEqual({ code: 1, output: expect.stringContaining("No room is left.") });
});

test("with --web a room waits for a token, after a stale one, a frozen process and a closing too", async () => {
  const community = start({
    files: { "a.json5": { public: true } },
    args: ["a.json5", "--web", "0"],
    tokens: "thr1.stale",
  });
  const url = await community.url();
  const { call } = await panelSocket(url, { cookie: await logIn(url, await community.secret()) });
  const open = (token) => call("open", { room: "a", token });
  const stale = await community.room("thr1.stale");
  await community.shows("opening");
  await stale.run(({ host }) => host.seconds(19)).catch(() => {});
  await community.shows("failed");
  expect(await call("rooms")).toMatchObject([{ cause: expect.stringContaining("no link in 15 s") }]);

  // The file is read again for each opening.
  writeFileSync(join(community.cwd, "a.json5"), "{ teamSize: 0 }");
  await expect(open("thr1.early")).rejects.toThrow("teamSize takes");
  writeFileSync(join(community.cwd, "a.json5"), "{ roomName: 'New', public: true }");
  const twice = await Promise.allSettled([open("thr1.first"), open("thr1.second")]);
  expect(twice).toMatchObject([{ value: null }, { reason: { message: expect.stringContaining("open already") } }]);
  await community.shows("open");
  expect([(await send(`${url}/health`)).status, (await call("view", { room: "a" })).roomName]).toEqual([200, "New"]);

  process.kill((await community.room("thr1.first")).pid, "SIGSTOP");
  const unanswered = call("view", { room: "a" }).catch(({ message }) => message);
  await community.shows("stuck");
  await open("thr1.third");
  expect(await unanswered).toContain("was killed");
  await community.shows("open");
  await call("close", { room: "a" });
  await community.shows("closed");

  // With no --url there is no proxy, and the address that a visitor claims is not believed.
  const guesses = Array.from({ length: 11 }, (_, place) =>
    sendSecret(url, "", { "x-forwarded-for": `192.0.2.${place}` }),
  );
  expect((await Promise.all(guesses)).map(({ status }) => status)).toContain(429);

  community.child.kill();
  expect((await community.ended).code).toBe(0);
  const again = start({ args: ["--web", "0"], cwd: community.cwd });
  expect((await sendSecret(await again.url(), await community.secret())).status).toBe(303);
  expect(again.output).not.toContain("secret");
});

test("/health counts a private room, and shows nothing of it", async () => {
  const files = { "lobby.json5": { public: true }, "hideout.json5": {} };
  const community = start({ files, args: [...Object.keys(files), "--web", "0"], tokens: "thr1.a" });
  const url = await community.url();
  await (await community.room("thr1.a")).run(({ host }) => host.seconds(2));
  await community.shows("open");
  const ask = async (path) => {
    const { status, text } = await send(`${url}/health${path}`);
    return [status, JSON.parse(text)];
  };
  const rooms = [{ id: "lobby", status: "open", players: 0 }];
  expect(await ask("")).toEqual([503, { ok: false, rooms }]);
  expect(await ask("/lobby")).toEqual([200, { ok: true, rooms }]);
  for (const path of ["/hideout", "/none"]) expect(await ask(path)).toEqual([404, { ok: false, rooms: [] }]);
});

test("a service keeps the panel's secret out of the journal, and says how to get one", async () => {
  const cwd = tempFolder();
  const journal = openSync(join(cwd, "journal"), "w");
  const { dev, ino } = fstatSync(journal);
  const options = { cwd, env: { JOURNAL_STREAM: `${dev}:${ino}` }, stdio: ["ignore", journal, journal] };
  const service = spawn(process.execPath, [...OFFLINE_NODE, CLI, "host", "--web", "0"], options);
  closeSync(journal);
  onTestFinished(() => void service.kill());
  const logged = () => readFileSync(join(cwd, "journal"), "utf8");
  await expect.poll(logged, { timeout: 30_000 }).toContain("Listening on");
  expect(logged()).toContain('run "touchline secret"');
  expect(logged()).not.toMatch(/[\da-f]{40}/);

  const secret = execFileSync(process.execPath, [CLI, "secret"], { cwd, encoding: "utf8", stdio: "pipe" });
  expect((await sendSecret(/Listening on (\S+)/.exec(logged())[1], secret)).status).toBe(303);
});

test.each([
  ["a room with no token", BOTH, "thr1.a", /^The room b needs a token/],
  ["a token too many", ["a.json5"], "thr1.a,thr1.b", /more tokens in HAXBALL_TOKEN than rooms/],
  ["a missing file", ["a.json5", "c.json5", "--web", "0"], "thr1.a", /^c.json5: There is no file/],
  ["a port that is no port", ["--web", "70000"], "", /takes a port/],
  ["a file in the port's place", ["--web", "a.json5"], "", /takes a port/],
  ["an address with a path", ["--web", "0", "--url", "https://example.org/stats"], "", /no path/],
  ["a port that is taken", ["a.json5", "--web", "TAKEN"], "thr1.a", /is taken.*with --web/],
])("%s is refused before any room opens", async (_, args, tokens, cause) => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const { code, output } = await start({ args: args.map((it) => it.replace("TAKEN", other.address().port)), tokens })
    .ended;
  expect([code, output]).toEqual([1, expect.stringMatching(cause)]);
  expect(output).not.toContain("haxball.js");
});
