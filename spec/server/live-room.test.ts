import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { enterNamespace, skipLobby } from "../support/mock-lobby/index.ts";

const SECRET_OR_ADDRESS = /secret|thr1|127\.0\.0\.1|203\.0\.113/;
const STACK_TRACE = /^\s+at /m;

describe.skipIf(skipLobby)("on haxball.js with real WebRTC", () => {
  let namespace;
  beforeAll(() => {
    namespace = enterNamespace();
  });
  afterAll(() => namespace?.leave());

  const garbledCandidate = ({ visit }) => visit("Cy", { more: ["", "garbled"] });
  // The host gives him up after 10 s. A stalled machine makes that fall together with his held-back candidate.
  async function cancelledJoin({ visit, sleep }, room) {
    const more = ["candidate:1 1 udp 1 203.0.113.9 9 typ host"];
    (await visit("Cy", { isPatient: true, isSlow: true, more })).leave();
    room.child.kill("SIGSTOP");
    await sleep(10_100);
    room.child.kill("SIGCONT");
  }

  it.each([
    ["a garbled candidate", garbledCandidate, [expect.stringContaining("Invalid candidate format")]],
    ["a cancelled join", cancelledJoin, []],
  ])("outlives %s, and lets the next visitor in", async (_, trouble, faults) => {
    const { code, output } = await namespace.run(async (tools, trouble) => {
      const room = tools.host();
      await room.says("play?c=mock1");
      await new Function(`return ${trouble}`)()(tools, room);
      await tools.visit("Bo");
      await room.says("Bo joined");
      return room.stop();
    }, String(trouble));
    expect(code).toBe(0);
    for (const unwanted of [SECRET_OR_ADDRESS, STACK_TRACE]) expect(output).not.toMatch(unwanted);
    // Version 5 handles both itself.
    if (output.includes("haxball.js 2.2.2"))
      expect(output.match(/warning: The room plays on.*/g) ?? []).toEqual(faults);
  });

  it("outlives crowds that hang up while it is sending to them", async () => {
    const { code, output } = await namespace.run(async ({ host, visit }) => {
      const room = host();
      async function crowds() {
        await room.says("play?c=mock1");
        for (let crowd = 0; crowd < 30; crowd++) {
          const names = Array.from({ length: 8 }, (_, place) => `V${crowd}-${place}`);
          const visitors = await Promise.all(names.map((name) => visit(name)));
          await Promise.all(names.map((name) => room.says(`${name} joined`)));
          for (const visitor of visitors) visitor.leave();
          await Promise.all(names.map((name) => room.says(`${name} left`)));
        }
        return room.stop();
      }
      return Promise.race([crowds(), room.ended]);
    });
    expect([code, output.match(/ left\./g).length]).toEqual([0, 240]);
    expect(output).not.toMatch(STACK_TRACE);
  });

  it("tells a visitor why he is kicked before it hangs up on him", async () => {
    const kicked = await namespace.run(async ({ host, visit, newIdentity, until }) => {
      const identity = newIdentity();
      const room = host({ settings: { owners: [identity.auth] } });
      await room.says("play?c=mock1");
      const [owner, troll] = [await visit("Owner", { identity }), await visit("Troll")];
      await Promise.all([room.says("Owner joined"), room.says("Troll joined"), until(() => owner.guest.id)]);
      owner.guest.say("!kick Troll spam");
      await until(() => troll.guest.kicked);
      return troll.guest.kicked;
    });
    expect(kicked).toEqual({ ban: false, reason: expect.stringContaining("spam") });
  });

  it.each([
    ["a stale token", { token: "thr1.stale" }, 200, /refused the token.*haxball.com\/headlesstoken/],
    ["a lobby that blocks this server", {}, 403, /No room was opened.*HTTP 403/],
    ["a wrong proxy password", { args: ["--proxy", "http://me:secret@127.0.0.1:3128"] }, 200, /proxy refused the user/],
    ["a proxy that is down", { args: ["--proxy", "http://me:secret@127.0.0.1:9"] }, 200, /No room.*ECONNREFUSED/],
  ])("fails on %s with the cause, and does not wait for the link", async (_, options, status, cause) => {
    const script = ({ host, lobby }, options, status) => Object.assign(lobby, { status }) && host(options).ended;
    const { code, output } = await namespace.run(script, options, status);
    expect([code, output]).toEqual([1, expect.stringMatching(cause)]);
    for (const unwanted of [SECRET_OR_ADDRESS, STACK_TRACE, /no link/]) expect(output).not.toMatch(unwanted);
  });

  it("gives the proxy its password, and comes back through it after a lost connection", async () => {
    const { code, output, seen } = await namespace.run(async ({ host, lobby, proxy, visit }) => {
      proxy.login = "me@home:secret/%ñ:";
      const room = host({ args: ["--proxy", "http://me%40home:secret%2F%25ñ:@127.0.0.1:3128"] });
      await room.says("play?c=mock1");
      lobby.socket.terminate();
      await room.says("play?c=mock2");
      await visit("Ana");
      await room.says("Ana joined");
      return { ...(await room.stop()), seen: proxy.seen };
    });
    expect([code, seen]).toEqual([0, ["me@home:secret/%ñ:", "me@home:secret/%ñ:"]]);
    expect(output).toMatch(/warning: Nobody can join for now/);
    expect(output).not.toMatch(SECRET_OR_ADDRESS);
  });

  it.each([
    ["closes with 4001", 4001],
    ["asks for a captcha on a reconnect", 1001],
  ])(
    "tells the log, the staff and Discord of a lobby that %s, and fails once the room is empty",
    async (_, closeCode) => {
      const seen = await namespace.run(async ({ host, lobby, visit, newIdentity, until }, closeCode) => {
        const identity = newIdentity();
        const discord = { moderation: "https://discord.com/api/webhooks/staff/secret" };
        const room = host({ settings: { roomName: "Ours", owners: [identity.auth], discord } });
        await room.says("play?c=mock1");
        const visitors = [await visit("Owner", { identity }), await visit("Mo"), await visit("Bo")];
        await Promise.all(["Owner", "Mo", "Bo"].map((name) => room.says(`${name} joined`)));
        const [owner, moderator, player] = visitors.map(({ guest }) => guest);
        const hears = (guest, words) => guest.heard.some(({ text }) => text.includes(words));
        owner.say("!role Mo moderator");
        await until(() => lobby.posts.length > 0);

        lobby.goodToken = null;
        lobby.socket.close(closeCode);
        await until(() => hears(owner, "dropped the room") && hears(moderator, "dropped the room"));
        owner.say("We play on");
        await until(() => hears(player, "We play on"));
        for (const visitor of visitors) visitor.leave();
        return { ...(await room.ended), post: lobby.posts.at(-1), isPlayerTold: hears(player, "dropped") };
      }, closeCode);
      expect(seen).toMatchObject({
        code: 1,
        output: expect.stringMatching(/warning: Haxball's lobby dropped the room.*Bo left.*headlesstoken/s),
        post: { webhook: "staff", content: expect.stringMatching(/Ours.*lobby dropped the room/) },
        isPlayerTold: false,
      });
    },
  );

  it("with --web, a dropped room keeps its players until the panel gives it a token", async () => {
    const seen = await namespace.run(async ({ host, admin, lobby, visit, sleep }) => {
      const room = host({ args: ["--web", "8080"] });
      const url = "http://127.0.0.1:8080";
      await room.says("play?c=mock1");
      const cookie = await admin.logIn(url, /secret is (\w+)/.exec(room.output)[1]);
      const { call } = await admin.panelSocket(url, { cookie });
      const states = [];
      async function reaches(wanted) {
        while ((await call("rooms"))[0].status !== wanted) await sleep(50);
        states.push({ ...(await call("rooms"))[0], health: (await admin.send(`${url}/health`)).status });
      }
      await visit("Ana");
      await room.says("Ana joined");
      lobby.socket.close(4001);
      await reaches("dropped");
      await call("open", { room: "settings", token: "thr1.stale" });
      await reaches("failed");
      await call("open", { room: "settings", token: "thr1.good" });
      await reaches("open");
      await visit("Bo");
      await room.says("Bo joined");
      return { states, ...(await room.stop()) };
    });
    expect(seen).toMatchObject({
      code: 0,
      states: [
        { health: 503, players: 1, cause: expect.stringContaining("dropped the room") },
        { health: 503, link: null, cause: expect.stringContaining("refused the token") },
        { health: 200, cause: null, link: expect.stringContaining("mock2") },
      ],
    });
  });
});
