import { type Random, shuffled } from "../../engine/random.ts";
import { BLUE, type BySide, RED } from "../../engine/team.ts";
import { squeezed } from "../../room/plugin.ts";
import { canBeToldApart, type Kit, suits } from "./kit.ts";
import { KITS, PAIRS, PLAIN } from "./kits.ts";

const entryCalled = <Value>(table: Record<string, Value>, typed: string): Value | undefined =>
  Object.entries(table).find(([name]) => squeezed(name) === squeezed(typed))?.[1];

/** Our kits and the admin's. One of his hides one of ours that has its name. */
export class Wardrobe {
  readonly #own: Record<string, Kit>;
  readonly #all: Record<string, Kit>;
  readonly #random: Random;

  constructor(own: Record<string, Kit>, random: Random) {
    const ours = Object.entries(KITS).filter(([name]) => !entryCalled(own, name));
    this.#own = own;
    this.#all = { ...own, ...Object.fromEntries(ours) };
    this.#random = random;
  }

  get names(): string[] {
    return Object.keys(this.#all);
  }

  kitCalled(name: string): Kit | undefined {
    return entryCalled(this.#all, name);
  }

  /** One kit, against one that is drawn; a pair's name; or red's kit and then blue's. A name may have spaces. */
  pairCalled(typed: string): BySide<Kit> | undefined {
    const one = this.kitCalled(typed);
    if (one) return this.#pairWith(one, Object.values(this.#all)) ?? { ...PLAIN, red: one };
    const words = typed.split(" ");
    const splits = words.map((_, at) => ({
      red: this.kitCalled(words.slice(0, at).join(" ")),
      blue: this.kitCalled(words.slice(at).join(" ")),
    }));
    return entryCalled(PAIRS, typed) ?? splits.find((pair): pair is BySide<Kit> => Boolean(pair.red && pair.blue));
  }

  /** If only his own are wanted but none of them goes with the first, one of ours does. */
  draw(from: "all" | "own"): BySide<Kit> {
    const all = Object.values(this.#all);
    const wanted = from === "own" ? Object.values(this.#own) : all;
    for (const first of shuffled(wanted, this.#random)) {
      const pair = this.#pairWith(first, wanted) ?? this.#pairWith(first, all);
      if (pair) return pair;
    }
    return PLAIN;
  }

  #pairWith(kit: Kit, others: Kit[]): BySide<Kit> | undefined {
    const pairs = others.flatMap((other) => [
      { red: kit, blue: other },
      { red: other, blue: kit },
    ]);
    return shuffled(pairs, this.#random).find(
      ({ red, blue }) => suits(red, RED) && suits(blue, BLUE) && canBeToldApart(red, blue),
    );
  }
}
