// The playground in real Chromium with no GPU, at laptop size. The browser paints at most 60 frames a second.
import { chromium } from "playwright-core";
import { servePlayground } from "../../src/server/playground/server.ts";
import { launchOptions } from "../support/chromium.ts";
import { playgroundTab } from "../support/playground.ts";

const SECONDS = 6;

async function watchFrames(seconds) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const times = [await nextFrame()];
  const gameStart = sandbox.host.clock.now();
  while (times.at(-1) - times[0] < seconds * 1000) times.push(await nextFrame());
  const gaps = times.slice(1).map((time, frame) => time - times[frame]);
  return { gaps, ms: times.at(-1) - times[0], gameMs: sandbox.host.clock.now() - gameStart };
}

async function measure({ page }) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable");
  const busyMs = async () =>
    1000 * (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  const before = await busyMs();
  const { gaps, ms, gameMs } = await page.evaluate(watchFrames, SECONDS);
  return {
    "on the pitch": await page.evaluate(() => sandbox.scene().figures.length),
    "frames a second": Number(((1000 * gaps.length) / ms).toFixed(1)),
    "late frames": gaps.filter((gap) => gap > 25).length,
    "page's CPU a frame (ms)": Number((((await busyMs()) - before) / gaps.length).toFixed(1)),
    "game speed": Number((gameMs / ms).toFixed(1)),
  };
}

const [browser, playground] = await Promise.all([chromium.launch(launchOptions), servePlayground({ port: 0 })]);
const table = {};
try {
  const tab = await playgroundTab(browser, playground.url);
  await tab.pause();
  for (const line of ["!size 11", "!map Huge", "!afk"]) await tab.say(line);
  await tab.addBots("Fill the teams", 22);
  for (const [mode, speed] of [
    ["football", "1×"],
    ["football", "16×"],
    ["flag", "1×"],
  ]) {
    await tab.pause();
    for (const line of [`!mode ${mode}`, "!rr"]) await tab.say(line);
    await tab.seconds(25);
    await tab.button(speed).click();
    table[`${mode} at ${speed}`] = await measure(tab);
  }
} finally {
  await Promise.all([browser.close(), playground.close()]);
}
console.table(table);
