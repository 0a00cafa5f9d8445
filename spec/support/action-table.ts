import { describe, expect, test } from "vitest";
import { BODIES, rigOn } from "./action-rigs.ts";

/** Runs each of an action's cases, `[name, scene, check]`, on every body. */
export function actionTable(action, cases) {
  describe.each(BODIES)(`${action} on $name`, ({ makeWorld }) => {
    test.each(cases)("%s", (_name, scene, check) => check(rigOn(makeWorld, scene)));
  });
}

/** The action is started, given `seconds`, and called off: it ends at once and gives no more commands. */
export const calledOff = (seconds, start) => (rig) => {
  start(rig);
  rig.play(seconds);
  const { action } = rig.agent;
  const given = rig.commands.length;
  rig.agent.abort();
  rig.play(0.5);
  expect(rig.endings).toEqual([`${action} aborted: called off`]);
  expect(rig.commands).toHaveLength(given);
};

/** The action is refused, and has given no command. */
export const refusedWith = (ending, start) => (rig) => {
  start(rig);
  rig.play(0.5);
  expect(rig.endings).toEqual([ending]);
  expect(rig.commands).toEqual([]);
};
