// What a script may rely on, on the official host and on the simulated one alike.
import { describe, expect, it } from "vitest";
import { authOf, createSimulatedHost, Key } from "../../../src/hosts/simulated/index.ts";
import { officialHost } from "../../support/official-host/index.ts";
import { recordEvents } from "../../support/room-events.ts";

const HOSTS = [
  ["the official host", officialHost],
  ["the simulated host", createSimulatedHost],
];

describe.each(HOSTS)("%s", (_, createHost) => {
  async function open(config = {}) {
    const host = await createHost();
    const room = host.HBInit({ noPlayer: true, ...config });
    const events = recordEvents(room);
    const names = () => events.map(([name]) => name).filter((name) => name !== "onGameTick");
    const ticks = async (count) => {
      for (let tick = 0; tick < count; tick++) await host.tick();
    };
    return { host, room, events, names, ticks };
  }

  /** Ann, in red, and Bob, in blue, at the start of a game. */
  async function kickOff(prepare = (_room) => {}) {
    const scene = await open();
    const [ann, bob] = [await scene.host.join("Ann"), await scene.host.join("Bob")];
    scene.room.setPlayerTeam(ann.id, 1);
    scene.room.setPlayerTeam(bob.id, 2);
    prepare(scene.room);
    scene.room.startGame();
    await scene.host.tick();
    scene.events.length = 0;
    return { ...scene, ann, bob };
  }

  const ticksBetween = (events, first, last) => {
    const names = events.map(([name]) => name);
    return names.slice(names.indexOf(first), names.indexOf(last)).filter((name) => name === "onGameTick").length;
  };

  describe("opening", () => {
    it("gives a link, and refuses a second HBInit", async () => {
      const { host, events } = await open({ password: "secret" });
      await host.seconds(0);
      expect(events).toEqual([["onRoomLink", "https://www.haxball.com/play?c=offline&p=1"]]);
      expect(() => host.HBInit({})).toThrow("Can't init twice");
    });

    it("has a host player, in whose name the script acts, unless told not to", async () => {
      const { host, room, events } = await open({ noPlayer: false, playerName: "Ref" });
      const ref = { id: 0, name: "Ref", team: 0, admin: true, position: null };
      room.startGame();
      room.kickPlayer(0, "no", false);
      room.setPlayerAdmin(0, false);
      await host.seconds(0);
      expect(room.getPlayerList()).toEqual([ref]);
      expect(events[0]).toEqual(["onGameStart", ref]);
    });

    it("has no game at first", async () => {
      const { room } = await open();
      const readings = [room.getScores(), room.getBallPosition(), room.getDiscProperties(0), room.stopRecording()];
      expect(readings).toEqual([null, null, null, null]);
      expect(room.getDiscCount()).toBe(0);
    });
  });

  describe("the door", () => {
    it("tells auth and conn at the join, and only then", async () => {
      const { host, room, events } = await open();
      await host.join("Ann", { ip: "10.0.0.1" });
      const ann = { id: 1, name: "Ann", team: 0, admin: false, position: null };
      expect(events.at(-1)).toEqual(["onPlayerJoin", { ...ann, auth: authOf("Ann"), conn: "31302E302E302E31" }]);
      expect(room.getPlayer(1)).toEqual(ann);
    });

    it("turns away a wrong password, a full room and a banned address", async () => {
      const { host, room } = await open({ maxPlayers: 2, password: "secret" });
      expect((await host.join("Ann")).refused).toBe(4101);
      room.setPassword(null);
      const bob = await host.join("Bob", { ip: "10.0.0.2" });
      await host.join("Cat");
      expect((await host.join("Dan")).refused).toBe(4100);
      room.kickPlayer(bob.id, "bye", true);
      expect((await host.join("Eve", { ip: "10.0.0.2" })).refused).toBe(4102);
      room.clearBan(bob.id);
      expect(await host.join("Eve", { ip: "10.0.0.2" })).toMatchObject({ refused: null, id: 3, connected: true });
    });

    it("drops a name of 26 characters", async () => {
      const { host, room } = await open();
      expect(await host.join("n".repeat(26))).toMatchObject({ id: null, connected: false });
      expect(room.getPlayerList()).toEqual([]);
    });

    it("reports a kick after the leave, with the player where he stood", async () => {
      const { host, room, events, ann } = await kickOff();
      room.kickPlayer(ann.id, "out", false);
      await host.seconds(0);
      const player = { id: 1, name: "Ann", team: 1, admin: false, position: { x: -277.5, y: 0 } };
      expect(events).toEqual([
        ["onPlayerLeave", player],
        ["onPlayerKicked", player, "out", false, null],
      ]);
      expect(ann).toMatchObject({ connected: false, kicked: { reason: "out", ban: false } });
      expect(room.getDiscCount()).toBe(6);
    });
  });

  describe("calls", () => {
    it("land in a later microtask, and a moved player goes last", async () => {
      const { host, room } = await open();
      await host.join("Ann");
      await host.join("Bob");
      room.setPlayerTeam(1, 2);
      expect(room.getPlayer(1).team).toBe(0);
      await Promise.resolve();
      expect(room.getPlayerList().map(({ name, team }) => `${name} ${team}`)).toEqual(["Bob 0", "Ann 2"]);
    });

    it("leave stadium and limits alone during a game", async () => {
      const { room, names, ticks } = await kickOff();
      room.setDefaultStadium("Big");
      room.setScoreLimit(9);
      await ticks(1);
      expect(names()).toEqual([]);
      expect(room.getScores()).toEqual({ red: 0, blue: 0, time: 0, scoreLimit: 3, timeLimit: 180 });
    });

    it("throw at once for a bad stadium", async () => {
      const { room } = await open();
      expect(() => room.setCustomStadium("{}")).toThrow();
      expect(() => room.setDefaultStadium("big")).toThrow("Stadium doesn't exist");
    });

    it("round a disc's properties to 32 bits", async () => {
      const { host, room, ann } = await kickOff();
      room.setPlayerDiscProperties(ann.id, { x: 0.1, y: null, color: 0xffffffff });
      await host.seconds(0);
      expect(room.getPlayerDiscProperties(ann.id)).toMatchObject({ x: Math.fround(0.1), y: 0, color: -1 });
      expect(ann.discUpdates).toBe(1);
    });

    it("made from onGameTick land after the batch of three", async () => {
      const { host, room } = await open();
      const seen = [];
      room.onGameTick = () => {
        seen.push(room.getBallPosition().x);
        room.setDiscProperties(0, { x: seen.length });
      };
      room.startGame();
      await host.seconds(0.1);
      expect(seen).toEqual([0, 0, 0, 3, 3, 3]);
    });
  });

  describe("chat", () => {
    it.each([
      ["false", () => false, 0],
      ["nothing", () => {}, 1],
      ["a promise of false", async () => false, 1],
    ])("with a handler that returns %s", async (_answer, handler, shown) => {
      const { room, ann, bob } = await kickOff();
      room.onPlayerChat = handler;
      ann.say("hello");
      expect(bob.heard).toEqual(Array(shown).fill({ text: "hello", by: ann.id, private: false }));
    });

    it("cuts an announcement, and keeps a private one private", async () => {
      const { host, room, ann, bob } = await kickOff();
      room.sendAnnouncement("x".repeat(1001), ann.id);
      await host.seconds(0);
      expect(ann.heard).toEqual([{ text: "x".repeat(1000), by: null, private: true }]);
      expect(bob.heard).toEqual([]);
    });

    it("drops whoever floods it", async () => {
      const { host, ann, events } = await kickOff();
      for (let line = 0; line < 10; line++) ann.say("spam");
      await host.seconds(0.95);
      ann.say("spam");
      expect(ann.connected).toBe(true);
      ann.say("spam");
      expect(ann.connected).toBe(false);
      expect(events.at(-1).slice(2)).toEqual(["Bad actor", false, null]);
    });
  });

  describe("an exception", () => {
    const fail = () => {
      throw new Error("broken script");
    };

    it.each(["onPlayerChat", "onPlayerJoin"])("in %s disconnects the player", async (handler) => {
      const { host, room, names } = await open();
      room[handler] = fail;
      const ann = await host.join("Ann");
      ann.say("hello");
      expect(ann.connected).toBe(false);
      expect(names()).toContain("onPlayerLeave");
      expect(host.log).toHaveLength(1);
    });

    it("in onGameTick freezes the game", async () => {
      const { host, room } = await kickOff();
      room.setDiscProperties(0, { xspeed: 1 });
      room.onGameTick = fail;
      await host.seconds(0.5);
      expect(room.getBallPosition()).toEqual({ x: 0, y: 0 });
      expect(host.clock.errors).toHaveLength(10);
    });
  });

  describe("a game", () => {
    it("takes keys two ticks late, and reports the activity and the kick", async () => {
      const { room, ann, names, ticks } = await kickOff();
      room.setPlayerDiscProperties(ann.id, { x: -26 });
      ann.press(Key.kick);
      await ticks(2);
      expect(names()).toEqual(["onPlayerActivity"]);
      await ticks(1);
      expect(names()).toEqual(["onPlayerActivity", "onPlayerBallKick"]);
      expect(room.getBallPosition()).toEqual({ x: 5, y: 0 });
    });

    it("ends 150 and then 300 ticks after the winning goal", async () => {
      const { host, room, events, names } = await kickOff((room) => room.setScoreLimit(1));
      room.setDiscProperties(0, { x: 360, xspeed: 3 });
      await host.seconds(9);
      expect(names()).toEqual(["onTeamGoal", "onTeamVictory", "onGameStop"]);
      expect(ticksBetween(events, "onTeamGoal", "onTeamVictory")).toBe(150);
      expect(ticksBetween(events, "onTeamVictory", "onGameStop")).toBe(300);
    });

    it("goes into overtime when level, and ends on time when not", async () => {
      const { host, room, names } = await kickOff((room) => room.setTimeLimit(1));
      room.setDiscProperties(0, { yspeed: 1 });
      await host.seconds(62);
      expect(names()).toEqual([]);
      room.setDiscProperties(0, { x: -360, y: 0, xspeed: -3 });
      await host.seconds(3);
      expect(names()).toEqual(["onTeamGoal", "onTeamVictory"]);
    });

    it("pauses two ticks late, and counts down before going on", async () => {
      const { room, events, names, ticks } = await kickOff();
      room.pauseGame(true);
      await ticks(10);
      expect(ticksBetween(events, "onGameTick", "onGamePause")).toBe(2);
      room.pauseGame(false);
      await ticks(2 + 119);
      expect(names()).toEqual(["onGamePause", "onGameUnpause"]);
      expect(events.at(-1)[0]).toBe("onGameUnpause");
      await ticks(1);
      expect(events.at(-1)[0]).toBe("onGameTick");
    });

    it("obeys only an admin's buttons", async () => {
      const { room, ann, bob, events, ticks } = await kickOff();
      room.setPlayerAdmin(bob.id, true);
      ann.stopGame();
      ann.moveToTeam(ann.id, 0);
      await ticks(3);
      expect(room.getPlayer(ann.id).position).not.toBeNull();
      bob.stopGame();
      await ticks(3);
      expect(events.at(-1)).toEqual(["onGameStop", room.getPlayer(bob.id)]);
    });
  });
});
