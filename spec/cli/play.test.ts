import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { playCommand } from "../../src/cli/play.ts";
import { robocupCommand } from "../../src/cli/robocup.ts";
import { wrapped } from "../../src/engine/vector.ts";
import { browserSuite, eventually } from "../support/browser-suite.ts";
import { skipBrowser } from "../support/chromium.ts";
import { Pitch } from "../support/rcssserver/pitch.ts";
import { signal } from "../support/rcssserver/signal.ts";
import { listen } from "../support/rcssserver/stand-in.ts";

/** Runs a command until it has printed the playground's address. */
async function start(commandOn, ...words) {
  const [address, interrupt] = [signal(), signal()];
  const stream = { write: (text) => text.includes("http:") && address.fire(/http:\S+/.exec(text)[0]) };
  const terminal = { out: stream, err: stream, env: {}, interrupted: () => interrupt.fired };
  const ended = commandOn(terminal).parseAsync([...words, "--port", "0"], { from: "user" });
  function stop() {
    interrupt.fire();
    return ended;
  }
  onTestFinished(stop);
  return { url: await Promise.race([address.fired, ended]), stop };
}

/** `touchline robocup --human` on a soccer server whose cycles the test runs. He starts with his back to the ball. */
async function humanOnServer() {
  const pitch = new Pitch();
  const player = pitch.add("Touchline", { x: 30, y: 5 }, Math.PI);
  pitch.ball.position = { x: 40, y: 0 };
  const joined = signal();
  let done = signal();
  const server = await listen((text, sender) => {
    if (text.startsWith("(init")) joined.fire(sender);
    else if (text.startsWith("(done")) done.fire();
    else if (/^\((kick|dash|turn) /.test(text)) player.command = text.slice(0, -1);
  });
  const command = await start(robocupCommand, "--human", "--players", "1", "--server", `127.0.0.1:${server.port}`);
  const client = await joined.fired;
  const tell = (text) => server.send(text, client);
  tell("(init l 1 play_on)");

  async function cycle() {
    done = signal();
    for (const text of [...pitch.senses(player), "(think)"]) tell(text);
    await done.fired;
    pitch.step();
  }
  return { ...command, pitch, player, tell, cycle };
}

test("touchline play serves the page until it is interrupted", async () => {
  const { url, stop } = await start(playCommand);
  expect(await (await fetch(url)).text()).toContain("Touchline playground");
  await expect(stop()).resolves.toBeDefined();
});

describe("touchline robocup --human", () => {
  async function socketTo(url) {
    const socket = new WebSocket(`${url.replace("http", "ws")}player`);
    await once(socket, "open");
    return socket;
  }

  test.each([
    ["text that is not JSON", "kick!", 1008],
    ["an unknown action", '{"press":"constructor"}', 1008],
    ["an aim that is no number", '{"aim":{"x":1e999,"y":0}}', 1008],
    ["a message past the limit", " ".repeat(257), 1009],
  ])("%s closes the socket, and the next page plays", async (_name, message, code) => {
    const { url, cycle } = await humanOnServer();
    const socket = await socketTo(url);
    socket.send(message);
    expect((await once(socket, "close"))[0]).toBe(code);

    const [[senses]] = await Promise.all([once(await socketTo(url), "message"), cycle()]);
    expect(JSON.parse(senses)).toMatchObject({ shirt: { number: 1 }, phase: "play", doing: null });
  });

  test("a second page takes the player, and the first one's held key is let go", async () => {
    const { url, cycle, player } = await humanOnServer();
    await cycle();
    const first = await socketTo(url);
    first.send('{"press":"run"}');
    await eventually(() => cycle().then(() => player.position.x)).toBeLessThan(29);
    const [[, reason], second] = await Promise.all([once(first, "close"), socketTo(url)]);
    expect(`${reason}`).toContain("Another tab");
    const [[senses]] = await Promise.all([once(second, "message"), cycle()]);
    expect(JSON.parse(senses).doing).toMatchObject({ action: "run", reason: "called off" });
  });

  describe.skipIf(skipBrowser)("in Chromium", () => {
    const open = browserSuite();

    test("the page finds the ball, chases it and scores, and shows what the player hears", async () => {
      const { url, pitch, player, tell, cycle, stop } = await humanOnServer();
      let running = null;
      const serverClock = setInterval(() => {
        running ??= cycle().then(() => (running = null));
      }, 20);
      onTestFinished(() => clearInterval(serverClock));
      const { page, sees } = await open.tab(url);
      await sees("Touchline 1");
      const { width } = await page.locator("canvas").boundingBox();
      await page.locator("canvas").hover({ position: { x: width / 2, y: 1 } });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.keyboard.press("t");
      // The top of the canvas is 38 m above the centre spot.
      await eventually(() => wrapped(player.heading)).toBeCloseTo(Math.atan2(-38 - 5, -30), 1);
      await page.keyboard.press("f");
      await sees("Face the ball: facing ball");
      await page.keyboard.press("c");
      await sees("Chase the ball: the ball is at your feet");
      await page.keyboard.press("s");
      await eventually(() => pitch.ball.position.x).toBeGreaterThan(52.5);
      tell("(hear 9 referee goal_l_1)");
      await sees("referee: goal_l_1");
      await sees("1–0");

      await stop();
      await sees("the program has stopped");
    });
  });
});
