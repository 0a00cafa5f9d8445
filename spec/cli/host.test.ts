import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CHEERS } from "../support/cheers.ts";
import { CLI, OFFLINE_NODE } from "../support/community.ts";
import { authOf } from "../support/official-host/index.ts";

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "touchline-host-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "rooms"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

function host(cwd, args, token = 'Token obtained: "thr1.secret-token"') {
  const stdio = ["ignore", "pipe", "pipe", "ipc"];
  const child = spawn(process.execPath, [...OFFLINE_NODE, CLI, "host", ...args], {
    cwd,
    stdio,
    env: { HAXBALL_TOKEN: token },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const ended = once(child, "close").then(([code]) => ({ code, output }));
  const nextMessage = () => Promise.race([once(child, "message").then(([message]) => message), ended]);
  return {
    child,
    ended,
    hosting: nextMessage(),
    async run(script) {
      child.send(String(script));
      return (await nextMessage()).result;
    },
  };
}

test.each(["SIGINT", "SIGTERM"])(
  "a room opens, plays, and on %s saves before it ends, with no secret logged",
  async (signal) => {
    const cwd = folderWith({
      "rooms/one.json5": `\ufeff// Ours\r\n{ roomName: 'Ñ', scoreLimit: 1, password: "hunter2", stadiums: { 1: "small", 4: "Big.HBS" }, }\r\n`,
      "rooms/Big.HBS": "{ name: 'Own', bg: {} }",
    });
    const room = host(cwd, ["rooms/one.json5", "--proxy", "http://me:proxy-secret@127.0.0.1:9"]);
    expect(await room.hosting).toBe("hosting");
    const config = await room.run(async ({ host, score, until, scores }) => {
      const ana = await host.join("Ana", { password: "hunter2" });
      await host.join("Bo", { password: "hunter2" });
      await score(1, ana);
      await until(() => scores() === null);
      return host.config;
    });
    room.child.kill(signal);
    const { code, output } = await room.ended;

    expect(config).toMatchObject({
      roomName: "Ñ",
      token: "thr1.secret-token",
      proxy: { hostname: "127.0.0.1", port: "9", username: "me", password: "proxy-secret" },
    });
    expect([code, output]).toEqual([
      0,
      expect.stringMatching(/!claim \w+[\s\S]*play\?c=offline[\s\S]*Ana joined[\s\S]*Red wins/),
    ]);
    expect(output).not.toMatch(/secret|hunter2|203\.0|error/);
    const board = execFileSync(process.execPath, [CLI, "stats", "top", "goals", "--csv"], { cwd, encoding: "utf8" });
    expect(board).toContain(`1,"Ana",1,"${authOf("Ana")}"`);
  },
);

test("a plugin's file in the settings adds its command and its stat", async () => {
  const cwd = folderWith({
    "rooms/one.json5": '{ scoreLimit: 1, plugins: ["./cheers.mjs"] }',
    "rooms/cheers.mjs": `export default ${CHEERS.replace("speed > 5", "speed > 1")};`,
  });
  const room = host(cwd, ["rooms/one.json5"]);
  expect(await room.hosting).toBe("hosting");
  const answer = await room.run(async ({ joinAll, win, say }) => {
    const [ana] = await joinAll("Ana", "Bo");
    await win(1, ana);
    return say(ana, "!wave Ana");
  });
  room.child.kill("SIGTERM");
  await room.ended;
  expect(answer).toContain("Ana 👋");
  const board = execFileSync(process.execPath, [CLI, "stats", "top", "screamers", "--csv"], { cwd, encoding: "utf8" });
  expect(board).toContain('1,"Ana",1,');
});

test("a room that gets no link says so, and fails", async () => {
  const room = host(folderWith({}), [], "thr1.stale");
  expect(await room.hosting).toBe("hosting");
  room.child.send("({ host }) => host.seconds(19)");
  expect(await room.ended).toEqual({ code: 1, output: expect.stringMatching(/no link in 15 s/) });
});

test.each([
  ["no token", [], {}, "", /needs a token.*haxball.com\/headlesstoken/],
  ["a missing file", ["none.json5"], {}, "t", /no file at none.json5/],
  ["broken JSON5", ["s"], { s: "{ teamSize: 3\n  public: true }" }, "t", /s cannot be read.*at 2:3/],
  ["a UTF-16 file", ["s"], { s: Buffer.from("\ufeff{}", "utf16le") }, "t", /Save it as UTF-8/],
  ["wrong settings", ["s"], { s: "{ teamSize: 0, mode: 1 }" }, "t", /teamSize takes[\s\S]*mode takes/],
  ["a missing stadium", ["s"], { s: "{ stadiums: { 1: 'gone.hbs' } }" }, "t", /no file at .*gone.hbs/],
  ["an empty stadium", ["s"], { s: "{ stadiums: 'a.hbs' }", "a.hbs": "" }, "t", /a.hbs holds no stadium/],
  ["a bad proxy", ["--proxy", "me:secret@host"], {}, "t", /^The proxy must be a URL such as \S+\n$/],
  ["a proxy's password with a bare /", ["--proxy", "http://me:1/secret@127.0.0.1"], {}, "t", /^The proxy's.*%2F/],
  ["a proxy's password with a bare %", ["--proxy", "http://me:9%secret@127.0.0.1"], {}, "t", /^The proxy's.*%25/],
])("%s is refused with its cause", async (_, args, files, token, message) => {
  expect(await host(folderWith(files), args, token).ended).toEqual({ code: 1, output: expect.stringMatching(message) });
});
