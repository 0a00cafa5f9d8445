import * as v from "valibot";
import { type BySide, SIDES, type Side, sideName } from "../../engine/team.ts";
import { choiceSetting, definePlugin, folded, notList, optional, plainText, remainder } from "../../room/plugin.ts";
import { type Kit, kitSchema } from "./kit.ts";
import { PAIRS, PLAIN } from "./kits.ts";
import { messages } from "./messages.ts";
import { Wardrobe } from "./wardrobe.ts";

const MOST_KITS = 500;

const kitName = v.pipe(v.string(), v.transform(plainText), v.nonEmpty(), v.maxLength(40));

/** What the teams wear: drawn for each match, or chosen by an admin or another feature. */
export const kits = definePlugin({
  name: "kits",
  messages,
  settings: {
    kits: {
      default: {},
      takes:
        `an object from up to ${MOST_KITS} names to a line such as "/colors red 60 FFFFFF D7263D 8F1424", ` +
        'or to { angle: 60, text: "FFFFFF", colors: ["D7263D", "8F1424"] } with one to three colors',
      schema: v.pipe(notList, v.record(kitName, kitSchema), v.maxEntries(MOST_KITS)),
    },
    drawKits: choiceSetting("all", ["all", "own", "off"]),
  },
  setup(room) {
    const { drawKits } = room.settings;
    const wardrobe = new Wardrobe(room.settings.kits, room.random);
    let chosen: BySide<Kit> | null = null;

    const wear = (team: Side, { angle, text, colors }: Kit): void => room.host.setTeamColors(team, angle, text, colors);
    function wearBoth(pair: BySide<Kit>): void {
      for (const team of SIDES) wear(team, pair[sideName(team)]);
    }

    room.on("matchStart", () => {
      if (!chosen && !room.isManual && drawKits !== "off") wearBoth(wardrobe.draw(drawKits));
    });
    room.on("dress", ({ team, kit }) => {
      const named = typeof kit === "string" ? wardrobe.kitCalled(kit) : undefined;
      const { success, output } = v.safeParse(kitSchema, named ?? kit);
      wear(team, success ? output : (chosen ?? PLAIN)[sideName(team)]);
      if (!success && kit != null)
        room.alert("noSuchKit", messages.noSuchKit({ kit: JSON.stringify(kit).slice(0, 80) }));
    });
    room.command({
      name: "kit",
      translations: { es: "camiseta", pt: "uniforme", tr: "forma" },
      role: "admin",
      args: { typed: optional(remainder("name|auto")) },
      help: messages.kitHelp(),
      run({ player }, { typed = "" }) {
        const isAuto = folded(typed) === "auto";
        const pair = isAuto ? PLAIN : wardrobe.pairCalled(typed);
        if (!pair) return messages.list({ names: wardrobe.names.join(", "), pairs: Object.keys(PAIRS).join(", ") });
        chosen = isAuto ? null : pair;
        wearBoth(pair);
        room.record(player, "kit", typed);
        return isAuto ? messages.auto() : messages.worn({ name: typed });
      },
    });
  },
});
