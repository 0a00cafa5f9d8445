import { describe, expect, test } from "vitest";
import { robocupCommand } from "../../src/cli/robocup.ts";
import { signal } from "../support/rcssserver/signal.ts";
import { listen, standInServer } from "../support/rcssserver/stand-in.ts";

function robocup(words, interrupt = signal()) {
  const shown = { out: "", err: "" };
  const stream = (name) => ({ write: (text) => Object.assign(shown, { [name]: shown[name] + text }) });
  const terminal = { out: stream("out"), err: stream("err"), env: {}, interrupted: () => interrupt.fired };
  const command = robocupCommand(terminal)
    .exitOverride()
    .configureOutput({ writeErr() {} });
  return command.parseAsync(words, { from: "user" }).then(() => shown);
}

describe("touchline robocup", () => {
  test.each([
    ["l", "left", "127.0.0.1"],
    ["r", "right", "localhost"],
  ])("a team on side %s gets round an opponent and scores", async (side, name, host) => {
    const place = (pitch) => pitch.add("Them", { x: side === "l" ? 12 : -12, y: 0 });
    const { port } = await standInServer({ side, players: 2, place });
    expect(await robocup(["--server", `${host}:${port}`, "--team", "My-team_1", "--players", "2"])).toEqual({
      err: `My-team_1 1 is on the ${name}.\nMy-team_1 2 is on the ${name}.\n`,
      out: "My-team_1 1, opponents 0\n",
    });
  });

  test("a player too many is refused, and the others leave", async () => {
    const { port } = await standInServer({ players: 2, cycles: Infinity });
    await expect(robocup(["--server", `127.0.0.1:${port}`, "--players", "3"])).rejects.toThrow("the team is full");
  });

  test("Ctrl+C ends the wait for an answer", async () => {
    const interrupt = signal();
    const { port } = await listen(() => interrupt.fire());
    expect(await robocup(["--server", `127.0.0.1:${port}`], interrupt)).toEqual({ out: "", err: "" });
  });

  test("a flood of malformed datagrams is reported ten times", async () => {
    const server = await listen((text, sender) => {
      const answers = ["(init l 1 play_on)", ...Array(30).fill("(see"), "(hear 1 referee time_over)"];
      if (text.startsWith("(init")) for (const answer of answers) server.send(answer, sender);
    });
    const { err } = await robocup(["--server", `127.0.0.1:${server.port}`, "--players", "1"]);
    expect(err.match(/malformed/g)).toHaveLength(10);
    expect(err).toMatch(/Further warnings are not shown.\n$/);
  });

  test.each([
    ["--server", "127.0.0.1:0", "a port from 1 to 65535"],
    ["--server", "udp://127.0.0.1:6000", "as in 127.0.0.1:6000"],
    ["--team", "a) (bye", "1 to 15 letters"],
    ["--team", "Sixteen_letters_", "1 to 15 letters"],
    ["--players", "12", "from 1 to 11"],
  ])("%s %s is refused", async (option, value, advice) => {
    const { port } = await listen();
    await expect(robocup(["--server", `127.0.0.1:${port}`, option, value])).rejects.toThrow(advice);
  });
});
