import { once } from "node:events";
import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { flagCommand } from "../../src/cli/flag.ts";
import { connectTeam } from "../support/flag-sockets.ts";

function runFlag(...words) {
  const out = new PassThrough({ encoding: "utf8" });
  const stop = new AbortController();
  const command = flagCommand({ out, err: out, env: {}, interrupted: () => once(stop.signal, "abort") });
  const done = command
    .exitOverride()
    .configureOutput({ writeErr() {} })
    .parseAsync(words, { from: "user" });
  return { done, interrupt: () => stop.abort(), printed: async () => (await once(out, "data"))[0] };
}

test("serves a game by the given rules, prints the result, and closes its sockets when interrupted", async () => {
  const flag = runFlag("--port", "0", "--team-size", "1", "--time-limit", "1", "--speed", "100");
  const [url] = (await flag.printed()).match(/ws:\/\/127\.0\.0\.1:\d+/);
  const result = flag.printed();
  const red = await connectTeam(`${url}/red`);
  expect((await red.ask({ type: "getState" })).players.blue).toHaveLength(1);
  await red.ask({ type: "placeFlag", x: 125, y: 125 });
  (await connectTeam(`${url}/blue`)).send({ type: "placeFlag", x: 375, y: 125 });
  expect(await result).toBe("Red 0, blue 0 after 60 s.\n");

  const waiting = await connectTeam(`${url}/red`);
  flag.interrupt();
  await flag.done;
  expect(await waiting.next()).toBeNull();
});

test("names a port that is taken", async () => {
  const first = runFlag("--port", "0");
  const [, port] = (await first.printed()).match(/:(\d+)\/red/);
  await expect(runFlag("--port", port).done).rejects.toThrow(
    `Port ${port} is taken by another program. Choose another with --port.`,
  );
  first.interrupt();
  await first.done;
});

test("refuses a team that has more players than starts", async () => {
  await expect(runFlag("--team-size", "11").done).rejects.toThrow("from 1 to 10");
});
