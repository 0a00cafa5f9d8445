import { SPECTATORS, sideName } from "../engine/team.ts";
import { plainText } from "../room/names.ts";
import type { Player } from "../room/player.ts";
import type { Room } from "../room/room.ts";
import { presentPlayer } from "./arguments.ts";
import { isCommand, makeCommand } from "./make-command.ts";
import { showMessage } from "./show-message.ts";

/** Acts on a line of chat. Returns whether the game should show it to the room. */
export function hearChat(room: Room, id: number, typed: string): boolean {
  const player = room.players.getPlayerByID(id);
  if (!player) return false;
  const line = plainText(typed);
  room.cycle.game?.noteActivity(id);
  room.refresh();
  if (isCommand(line)) {
    room.guard.watch(makeCommand(room, player, line));
    return false;
  }
  if (room.seating.draft?.hear(player, line)) return false;

  const gag = room.moderation.gag(player, line);
  if (gag) showMessage(room, gag, { to: player, tone: "warning" });
  else if (/^t\s/i.test(line)) tellTeam(room, player, line.slice(1).trim());
  else if (line.startsWith("@@")) whisper(room, player, line.slice(2).trim());
  else return true;
  return false;
}

function tellTeam(room: Room, player: Player, words: string): void {
  const team = room.lineUp.teamOf(player.id) ?? SPECTATORS;
  const tone = team === SPECTATORS ? "whisper" : sideName(team);
  showMessage(room, (m) => m.chat.team(player.label, words), { to: room.playersOn(team), tone });
}

function whisper(room: Room, player: Player, line: string): void {
  const [name, ...words] = line.split(/\s+/);
  const reading = words.length > 0 && presentPlayer.read([/^#\d+$/.test(name) ? name : `@${name}`], room);
  if (reading && "value" in reading) {
    const to = [...new Set([player, reading.value])];
    showMessage(room, (m) => m.chat.whisper(player.label, reading.value.label, words.join(" ")), {
      to,
      tone: "whisper",
    });
  } else {
    showMessage(room, reading ? reading.refusal : (m) => m.chat.whisperUsage, { to: player, tone: "warning" });
  }
}
