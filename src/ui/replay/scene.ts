import { botDiscsOf, sideOfBot } from "../../agents/bots/bot-discs.ts";
import { botNameOf } from "../../analysis/pitch-view.ts";
import type { ReplayPlayer } from "../../replay/replay-player.ts";
import { visibleName } from "../../room/names.ts";
import type { Figure, Scene } from "../pitch/scene.ts";

export function sceneOf({ stadium, game, members, teamColors }: ReplayPlayer): Scene {
  const discs = game?.discs.slice(0, stadium.discs.length) ?? stadium.discs;
  const people = members.flatMap(({ name, avatar, ownAvatar, number, player }): Figure | [] => {
    if (!player) return [];
    const { x, y, radius } = player.disc;
    const looks = { kit: teamColors[player.side], mark: avatar ?? ownAvatar ?? `${number}`, name: visibleName(name) };
    return { x, y, radius, ...looks, isKicking: player.controls.isKicking };
  });
  const bots = botDiscsOf(stadium).flatMap((index): Figure | [] => {
    const { x, y, radius } = discs[index];
    const side = sideOfBot(discs[index], stadium);
    return side ? { x, y, radius, kit: teamColors[side], name: botNameOf(stadium, index) } : [];
  });
  return { stadium, discs, figures: [...people, ...bots] };
}
