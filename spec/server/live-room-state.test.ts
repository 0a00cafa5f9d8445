// The states of a `LiveRoom` over minutes of virtual time. live-room.test.ts shows that the real lobby raises them.
import { expect, test, vi } from "vitest";
import { FEATURES } from "../../src/features/index.ts";
import { loadHaxball } from "../../src/hosts/haxball-js.ts";
import { clockOn, openMemoryStore } from "../../src/index.ts";
import { parseSettings } from "../../src/room/settings.ts";
import { surroundingsOf } from "../../src/room/surroundings.ts";
import { LiveRoom } from "../../src/server/live-room.ts";
import { officialHost } from "../support/official-host/index.ts";

vi.mock("../../src/hosts/haxball-js.ts", () => ({ loadHaxball: vi.fn() }));
vi.mock("../../src/hosts/stray-faults.ts", () => ({ outliveStrayFaults: vi.fn() }));

async function liveRoom(loading = null) {
  const host = await officialHost();
  const clock = clockOn(host.clock.timers, host.clock.now);
  const failures = [];
  loadHaxball.mockImplementation(loading ?? (() => host.HBInit));
  const live = new LiveRoom({
    ...surroundingsOf(globalThis),
    clock,
    log: { info() {}, warn() {}, error: (line) => failures.push(line) },
    settings: parseSettings(FEATURES, { teams: "manual" }),
    store: await openMemoryStore(clock),
    proxy: null,
  });
  live.failed.catch(({ message }) => failures.push(message));
  if (!loading) await live.room;
  await host.seconds(1);
  return { host, live, failures, lobby: loadHaxball.mock.lastCall[0].lobby };
}

test("the state and the view follow a lost connection, a new link and a drop", async () => {
  const { host, live, lobby } = await liveRoom();
  const room = await live.room;
  const [states, viewed] = [[live.state.status], [room.view().status]];
  for (const step of [() => lobby.lost("a cable"), () => host.room.onRoomLink("https://new"), lobby.dismissed]) {
    step();
    states.push(live.state.status);
    viewed.push(room.view().status);
  }
  lobby.lost("the socket closed after all");
  const expected = ["open", "reconnecting", "open", "dropped"];
  expect([states, viewed, live.state.status]).toEqual([expected, expected, "dropped"]);
});

test("a dropped room stays while its players play, and fails ten minutes after their last game", async () => {
  const { host, lobby, failures } = await liveRoom();
  await host.join("Ana");
  host.room.startGame();
  lobby.tokenRefused();
  await host.seconds(120);
  host.room.stopGame();
  await host.seconds(590);
  expect(failures).toEqual([]);
  await host.seconds(20);
  expect(failures).toEqual([expect.stringContaining("dropped the room")]);
});

test("a library that cannot be loaded is reported with its cause", async () => {
  const { live, failures } = await liveRoom(() => Promise.reject(new Error("Cannot load native addon")));
  expect([live.state.status, failures]).toEqual(["unreachable", ["Cannot load native addon"]]);
});

test("a library that never finishes loading is given up", async () => {
  const { host, live, failures } = await liveRoom(() => new Promise(() => {}));
  await host.seconds(15);
  expect([live.state.status, failures]).toEqual(["unreachable", [expect.stringContaining("no link in 15 s")]]);
  await live.close();
});
