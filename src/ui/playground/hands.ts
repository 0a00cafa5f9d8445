import type { Point } from "../../engine/stadium/stadium.ts";
import type { Order } from "../../server/playground/human.ts";
import { ACTION_BINDINGS, type Binding, HAXBALL_BINDINGS, meaningOf } from "./bindings.ts";

/** One way to control a player. It hears of each key once on its way down, and once on its way up. */
export interface Hands {
  bindings: Binding<unknown>[];
  key(code: string, isDown: boolean): void;
  aim?(point: Point): void;
}

export function haxballHands(hold: (keys: number) => void): Hands {
  const down = new Set<string>();
  return {
    bindings: HAXBALL_BINDINGS,
    key(code, isDown) {
      down[isDown ? "add" : "delete"](code);
      hold([...down].reduce((keys, held) => keys | (meaningOf(HAXBALL_BINDINGS, held) ?? 0), 0));
    },
  };
}

export function actionHands(give: (order: Order) => void): Hands {
  return {
    bindings: ACTION_BINDINGS,
    key(code, isDown) {
      const action = meaningOf(ACTION_BINDINGS, code);
      if (action) give(isDown ? { press: action } : { release: action });
    },
    aim: (aim) => give({ aim }),
  };
}
