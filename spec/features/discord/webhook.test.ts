import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { Webhook } from "../../../src/features/discord/webhook.ts";
import { discordServer } from "../../support/discord-server.ts";
import { settle } from "../../support/official-host/index.ts";

const MIB = 2 ** 20;
const replay = (size) => ({ name: "match.hbr2", bytes: new Uint8Array(size).fill(7) });

let discord;
let webhook;
let warnings;
let timers;
let now;
/** Whether a request is under way that the server will answer. */
let isAsking;

beforeEach(async () => {
  discord = await discordServer();
  warnings = [];
  timers = new Set();
  now = 0;
  webhook = webhookAt(discord.url);
});

afterEach(() => {
  discord.close();
  expect(warnings.join()).not.toMatch(/secret-token|127\.0\.0\.1/);
});

function webhookAt(url, threadName) {
  const clock = {
    now: () => now,
    after(ms, run) {
      const timer = { at: now + ms, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  async function watchedFetch(...request) {
    isAsking = true;
    try {
      const response = await fetch(...request);
      return new Response((await response.text()) || null, response);
    } finally {
      isAsking = false;
    }
  }
  return new Webhook(url, { clock, fetch: watchedFetch, warn: (message) => warnings.push(message) }, threadName);
}

/** Moves virtual time on, timer by timer. Real requests take none of it. */
async function pass(ms) {
  const end = now + ms;
  for (;;) {
    for (let turn = 0; turn < 3; turn = isAsking ? 0 : turn + 1) await settle();
    const [timer] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
    now = timer?.at ?? end;
    if (!timer) return;
    timers.delete(timer);
    timer.run();
  }
}

/** The server gives these answers, then accepts everything. Returns the times at which it is asked. */
function answerWith(...answers) {
  const times = [];
  discord.answer = () => {
    times.push(now);
    if (answers[0] === "hang") isAsking = false;
    return answers.shift();
  };
  return times;
}

const postAll = (...texts) => texts.map((text) => webhook.post({ text }));
const delivered = () => discord.delivered.map(({ payload }) => payload.content);

describe("a webhook", () => {
  it("sends posts in order, with pings and previews off, and leaves no timer", async () => {
    webhook.post({ title: "Red wins", text: "@everyone" });
    postAll("b", "c");
    await pass(0);
    expect(delivered()).toEqual(["**Red wins**\n\\@everyone", "b", "c"]);
    expect(discord.delivered[0].payload).toMatchObject({ allowed_mentions: { parse: [] }, flags: 4 });
    expect([warnings, timers.size]).toEqual([[], 0]);
  });

  it("asks for confirmation and keeps the URL's thread", async () => {
    webhookAt(`${discord.url}?thread_id=5`).post({ text: "a" });
    await pass(0);
    expect(discord.requests[0].url).toBe("/api/webhooks/1/secret-token?thread_id=5&wait=true");
  });

  it("attaches the file, as it was when posted, to the end of a long text", async () => {
    const file = replay(1000);
    webhook.post({ text: "word ".repeat(500), files: [file] });
    file.bytes.fill(0);
    await pass(0);
    expect(discord.delivered.map((request) => request.file)).toEqual([null, replay(1000)]);
    expect(delivered().join(" ").match(/word/g)).toHaveLength(500);
  });

  it("sends nothing for a blank post, and goes on", async () => {
    postAll(" ", "a");
    await pass(0);
    expect(discord.requests.map(({ payload }) => payload.content)).toEqual(["a"]);
  });

  const spent = { "X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "1.5" };
  const failure = { status: 503 };
  it.each([
    ["a 429's fractional seconds", [{ status: 429, body: { retry_after: 2.345 } }], [0, 2345, 2345]],
    ["a 429 with only a header", [{ status: 429, headers: { "Retry-After": "7" } }], [0, 7000, 7000]],
    ["a 429 that names no wait", [{ status: 429, body: { retry_after: "soon" } }], [0, 1000, 1000]],
    ["a 429 that names years", [{ status: 429, body: { retry_after: 1e9 } }], [0, 3_600_000, 3_600_000]],
    ["a spent rate limit", [{ status: 200, headers: spent }], [0, 1500]],
    ["server errors, twice as long each time", [failure, { status: 500 }, failure], [0, 1000, 3000, 7000, 7000]],
    ["a new failure, as briefly as the first", [failure, undefined, failure], [0, 1000, 1000, 2000]],
    ["a broken connection", ["drop"], [0, 1000, 1000]],
    ["a request that hangs", ["hang"], [0, 16_000, 16_000]],
    ["a redirect", [{ status: 302, headers: { Location: "/" } }], [0, 1000, 1000]],
  ])("waits out %s", async (_, answers, expectedTimes) => {
    const times = answerWith(...answers);
    postAll("a", "b");
    await pass(3_600_000);
    expect(times).toEqual(expectedTimes);
    expect(delivered()).toEqual(["a", "b"]);
  });

  it.each([401, 404])("stops for good after a %d", async (status) => {
    answerWith({ status });
    postAll("a", "b");
    await pass(60_000);
    postAll("c");
    await pass(60_000);
    expect(discord.requests).toHaveLength(1);
    expect(warnings).toEqual([expect.stringContaining("new URL")]);
  });

  it("drops refused messages, says so once and goes on", async () => {
    answerWith({ status: 400 }, undefined, { status: 400 });
    postAll("a", "b", "c", "d");
    await pass(0);
    expect(delivered()).toEqual(["b", "d"]);
    expect(warnings).toEqual([expect.stringContaining("refused")]);
  });

  it("logs each new reason that Discord gives, in one line and without the webhook's token", async () => {
    const errors = { content: { _errors: [{ message: "Must be 2000 or fewer in length." }] } };
    answerWith(
      { status: 400, body: { code: 200000, message: "Message was blocked\nby automatic moderation" } },
      { status: 400, body: { code: 50035, message: "Invalid Form Body", errors } },
      { status: 404, body: { code: 10015, message: "Unknown Webhook secret-token" } },
    );
    postAll("a", "b", "c");
    await pass(0);
    expect(warnings).toEqual([
      expect.stringContaining("Message was blocked by automatic moderation (HTTP 400, code 200000)"),
      expect.stringMatching(/Invalid Form Body.*Must be 2000 or fewer/),
      expect.stringMatching(/new URL.*Unknown Webhook/),
    ]);
  });

  describe("of a forum channel", () => {
    let threads;
    beforeEach(() => {
      threads = [];
      discord.answer = ({ url, payload }) => {
        const id = new URL(url, discord.url).searchParams.get("thread_id");
        if (!id === !payload.thread_name) return { status: 400, body: { code: id ? 220002 : 220001 } };
        if (!id) threads.push({ name: payload.thread_name, contents: [] });
        const place = Number(id ?? threads.length - 1);
        if (threads[place]?.refusal !== undefined) return threads[place].refusal;
        threads[place].contents.push(payload.content);
        return { status: 200, body: { channel_id: `${place}` } };
      };
    });

    it("starts one post under the room's name, cut to Discord's 100 characters, and goes on in it", async () => {
      webhook = webhookAt(discord.url, `x${"🦤".repeat(120)}`);
      webhook.post({ text: "a", files: [replay(9)] });
      postAll("b", "c");
      await pass(0);
      expect([threads, warnings]).toEqual([[{ name: `x${"🦤".repeat(49)}`, contents: ["a", "b", "c"] }], []]);
    });

    it.each([
      ["deleted", { status: 404, body: { code: 10003 } }],
      ["locked", { status: 403, body: { code: 160005 } }],
    ])("starts another when its post is %s", async (_, refusal) => {
      postAll("a");
      await pass(0);
      threads[0].refusal = refusal;
      postAll("b", "c");
      await pass(0);
      expect([threads.map(({ contents }) => contents), warnings]).toEqual([[["a"], ["b", "c"]], []]);
    });

    it("does not go round in circles if Discord keeps asking for a post's name", async () => {
      discord.answer = () => ({ status: 400, body: { code: 220001 } });
      postAll("a");
      await pass(60_000);
      expect([discord.requests.length, warnings]).toEqual([2, [expect.stringContaining("code 220001")]]);
    });
  });

  it.each([
    ["is over the limit", 8 * MIB + 1, []],
    ["Discord finds too large", 1000, [{ status: 413 }]],
  ])("sends the text without a file that %s", async (_, size, answers) => {
    answerWith(...answers);
    webhook.post({ text: "a", files: [replay(size)] });
    await pass(0);
    expect(discord.delivered).toMatchObject([{ payload: { content: "a" }, file: null }]);
    expect(warnings).toEqual([expect.stringContaining("too large")]);
  });

  it("is down for 300 matches: keeps every report, and the latest 16 MiB of replays", async () => {
    const reports = Array.from({ length: 300 }, (_, match) => `match ${match}`);
    discord.answer = () => failure;
    for (const text of reports) {
      webhook.post({ text, files: [replay(MIB / 8)] });
      await pass(60_000);
    }
    expect(discord.requests.length).toBeLessThan(160);
    discord.answer = () => undefined;
    await pass(120_000);
    expect(delivered()).toEqual(reports);
    expect(discord.delivered.map(({ file }) => file !== null)).toEqual(reports.map((_, match) => match >= 300 - 128));
    expect(warnings).toEqual([expect.stringContaining("cannot be reached"), expect.stringContaining("dropped")]);
  });

  it("keeps the latest 500 messages of a flood, and the one under way", async () => {
    const lines = Array.from({ length: 2000 }, (_, line) => `line ${line}`);
    postAll(...lines);
    await pass(0);
    expect(delivered()).toEqual([lines[0], ...lines.slice(-500)]);
    expect(warnings).toHaveLength(1);
  });

  it("warns once for each outage", async () => {
    for (const text of ["a", "b"]) {
      answerWith(...Array(5).fill(failure));
      postAll(text);
      await pass(60_000);
    }
    expect(warnings).toEqual(Array(2).fill(expect.stringContaining("cannot be reached")));
  });

  it.each([
    ["has nothing to do", [], 0, ["a", "b"]],
    ["cuts a back-off short", [failure], 0, ["a", "b"]],
    ["keeps to a short rate limit", [{ status: 429, body: { retry_after: 2 } }], 2000, ["a", "b"]],
    ["does not sit out a long rate limit", [{ status: 429, body: { retry_after: 60 } }], 5000, []],
    ["gives up at the first failure", [failure, failure], 0, []],
    ["gives up on a request that hangs", ["hang"], 5000, []],
  ])("flush %s", async (_, answers, ms, contents) => {
    answerWith(...answers);
    postAll("a", "b");
    await pass(0);
    const ending = webhook.flush().then(() => ({ now, timersLeft: timers.size }));
    await pass(120_000);
    expect(await ending).toEqual({ now: ms, timersLeft: 0 });
    expect(delivered()).toEqual(contents);
    expect(warnings).toHaveLength(contents.length === 0 ? 1 : 0);
  });
});
