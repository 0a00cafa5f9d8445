import { isStatId } from "../stats/counters.ts";
import { timeSpan } from "./chat/figures.ts";
import { isText, type Text } from "./chat/texts.ts";
import { messages } from "./messages.ts";
import { squeezed } from "./setting.ts";

export interface StatOptions {
  /** Other words for it in `!top`, beside its id and its label. */
  aliases?: readonly string[];
  /** It counts seconds. */
  isTime?: boolean;
  /** In a match's report: each side's total, or the names of those who earned it. */
  report?: "totals" | "names";
  /** Stats of one group share a line in `!me`. Left out, it is the plugin's name. */
  group?: string;
}

export interface StatInfo extends StatOptions {
  id: string;
  label: Text;
}

/** These follow from results and the clock, so the core keeps them for football and for no plugin in particular. */
const CORE_STATS: readonly StatInfo[] = [
  { id: "rating", label: messages.rating(), aliases: ["elo"] },
  ...(["games", "wins", "draws", "losses"] as const).map((id) => ({ id, label: messages[id](), group: "results" })),
  { id: "bestStreak", label: messages.bestStreak(), aliases: ["streak"], group: "detail" },
  { id: "playtime", label: messages.playtime(), isTime: true, group: "detail" },
];

/** Every stat that the room knows by name. The store keeps any, known or not. */
export class StatList {
  #all = CORE_STATS;

  get list(): readonly StatInfo[] {
    return this.#all;
  }

  /** Returns the function that removes it. */
  add(stat: StatInfo): () => void {
    const { id, label, aliases = [] } = stat;
    if (this.#all.some((it) => squeezed(it.id) === squeezed(String(id)))) {
      throw new Error(`"${id}" is a stat already. Choose another id.`);
    }
    if (typeof id !== "string" || !isStatId(id)) {
      throw new TypeError(`${JSON.stringify(id)} cannot be a stat's id. Use one word, such as "screamers".`);
    }
    if (!isText(label)) throw new TypeError(`The stat "${id}" needs a label, such as "Screamers".`);
    if (!Array.isArray(aliases) || aliases.some((alias) => typeof alias !== "string")) {
      throw new TypeError(`The aliases of the stat "${id}" must be a list of words.`);
    }
    this.#all = [...this.#all, stat];
    return () => {
      this.#all = this.#all.filter((it) => it !== stat);
    };
  }
}

export const statFigure = ({ isTime }: StatOptions, value: number): Text =>
  isTime ? timeSpan(Math.round(value / 60)) : String(Math.round(value * 100) / 100);
