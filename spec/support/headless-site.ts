// A stand-in for Haxball's headless page, on loopback, with the official host in it on virtual time.
import { once } from "node:events";
import { createServer } from "node:http";
import { build } from "esbuild";
import { officialSource } from "./official-host/index.ts";
import { roomScript } from "./paste.ts";
import { newTab, tabOn } from "./tabs.ts";

const RIG = `
  import { authOf, createOfficialHost, Key } from "./official-host/host.ts";
  import * as data from "./matches.ts";
  const loaded = createOfficialHost(${JSON.stringify(officialSource)});
  Object.assign(window, { authOf, Key, data, guests: {}, loaded: loaded.then((host) => (window.host = host)) });`;

/** The game's frame fills the window, with its captcha at the far corner. The page's own styles are hostile. */
const PAGE = `<!doctype html><link rel="icon" href="data:,">
  <style>
    html, body, iframe { border: 0; display: block; height: 100%; margin: 0; width: 100% }
    html { font: italic 40px serif; letter-spacing: 9px } button, p { display: none }
  </style>
  <iframe srcdoc="<h1>Headless host</h1><label style='position: fixed; right: 0; bottom: 0'><input type=checkbox>Captcha</label>"></iframe>
  <script src="/rig.js"></script>`;

export async function startHeadlessSite(browser) {
  const stdin = { contents: RIG, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  const server = createServer(({ url }, response) => {
    response.writeHead(200, { "content-type": `text/${url === "/rig.js" ? "javascript" : "html"};charset=utf-8` });
    response.end(url === "/rig.js" ? outputFiles[0].text : PAGE);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  return {
    open: async (viewport) => headlessTab(await newTab(browser, url, viewport)),
    openIn: async (page) => headlessTab(await tabOn(page, url)),
    stop: () => server.close(),
  };
}

async function headlessTab(tab) {
  const { page } = tab;
  const devTools = await page.context().newCDPSession(page);

  /** As the real host does, some time after the page has loaded. */
  const loadHost = () =>
    page.evaluate(async () => {
      window.HBInit = (await loaded).HBInit;
      window.onHBLoaded?.();
    });

  /** Through the console's own protocol. The script takes its timers as it starts, and gets the host's. */
  async function paste(settings, script = roomScript()) {
    await page.evaluate(async (touchlineSettings) => {
      const { timers, now } = (await loaded).clock;
      const start = Date.now();
      const { setTimeout, clearTimeout } = timers;
      const HostDate = new Proxy(Date, {
        get: (real, key) => (key === "now" ? () => start + Math.floor(now()) : real[key]),
      });
      window.virtual = { setTimeout, clearTimeout, Date: HostDate };
      window.real = { setTimeout: window.setTimeout, clearTimeout: window.clearTimeout, Date };
      Object.assign(window, { touchlineSettings });
    }, settings);
    const expression = `Object.assign(window, virtual);\n${script}\nvoid Object.assign(window, real);`;
    const { exceptionDetails } = await devTools.send("Runtime.evaluate", { expression, replMode: true });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
  }

  const seconds = (count) => page.evaluate((count) => host.seconds(count), count);

  const join = (...names) =>
    page.evaluate(async (names) => {
      for (const name of names) guests[name] = await host.join(name, { password: host.config.password });
    }, names);

  return {
    ...tab,
    loadHost,
    paste,
    seconds,
    join,
    panel: page.locator("touchline-panel"),
    async start(settings, script) {
      await loadHost();
      await paste(settings, script);
      await page.evaluate(async () => Object.assign(window, { room: await touchline.room() }) && host.seconds(0));
    },
    async say(name, line) {
      await page.evaluate(([name, line]) => guests[name].say(line), [name, line]);
      await seconds(1);
    },
    /** Ann and Bob join; he steps aside, and she walks the ball in. For a room that plays to one goal. */
    async playMatch(inReport = "Possession") {
      await join("Ann", "Bob");
      await seconds(5);
      await page.evaluate(async () => {
        guests.Bob.press(Key.up);
        const forwards = host.room.getPlayer(guests.Ann.id).team === 1 ? Key.right : Key.left;
        for (let step = 0; step < 100 && host.room.getScores(); step++) {
          guests.Ann.press(forwards + (step % 2) * Key.kick);
          await host.seconds(0.25);
        }
      });
      await page.waitForFunction((word) => guests.Ann.heard.some(({ text }) => text.includes(word)), inReport);
    },
  };
}
