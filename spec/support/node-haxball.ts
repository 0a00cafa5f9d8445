// node-haxball, the replay reader that most tools are built on. It is given nothing with which to reach a network.
// Its WebRTC package, whose install script downloads a binary, is replaced by an empty one in package.json.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import JSON5 from "json5";
import pako from "pako";

const source = readFileSync(createRequire(import.meta.url).resolve("node-haxball/src/api.js"), "utf8");
const module = { exports: {} };
new Function("module", "exports", "require", "fetch", "WebSocket", source)(module, module.exports);
const { Replay } = module.exports({ console, performance, JSON5, pako }, { proxy: {} });

/** Plays a whole file. With no callbacks it only seeks to the end, which is its fastest way. */
export function playInNodeHaxball(bytes, callbacksFor = null) {
  let [drawFrame, isAtEnd] = [null, false];
  const reader = Replay.read(bytes, callbacksFor?.(() => reader) ?? {}, {
    requestAnimationFrame: (callback) => (drawFrame = callback),
    cancelAnimationFrame() {},
  });
  reader.onEnd = reader.onDestinationTimeReached = () => (isAtEnd = true);
  if (callbacksFor) reader.setSpeed(1e12);
  else reader.setCurrentFrameNo(reader.maxFrameNo + 1);
  while (!isAtEnd) drawFrame();
  return reader;
}

export function goalsInNodeHaxball(bytes) {
  const goals = [];
  playInNodeHaxball(bytes, (reader) => ({
    onTeamGoal(team) {
      const { x, y } = reader().gameState.physicsState.discs[0].pos;
      goals.push({ frame: reader().getCurrentFrameNo() - 1, team, ball: [x, y] });
    },
  }));
  return goals;
}
