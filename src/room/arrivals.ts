import { showMessage } from "../chat/show-message.ts";
import { PLAYER } from "../storage/access.ts";
import type { JoiningPlayer } from "./host-api.ts";
import { labelFor } from "./names.ts";
import { Player } from "./player.ts";
import type { Room } from "./room.ts";

export function arrive(room: Room, { id, auth, name, conn }: JoiningPlayer): void {
  const { moderation, players, lineUp } = room;
  const player = new Player(id, auth, name, PLAYER);
  const refusal = moderation.door.check(player, conn);
  if (refusal) {
    moderation.kick(player, refusal);
    return;
  }

  const formerSelf = players.getPlayerByAuth(auth);
  if (formerSelf) {
    lineUp.replacePlayer(formerSelf.id, id);
    moderation.kick(formerSelf, (m) => m.room.replaced);
  }
  player.label = labelFor(player, players.list);
  players.addPlayer(player);
  if (!formerSelf || formerSelf.afk) room.seating.welcome(player);
  moderation.roles.applyTo(player);
  greet(room, player);
}

export function depart(room: Room, id: number): void {
  room.players.removePlayerByID(id);
  room.lineUp.deletePlayer(id);
  room.refresh();
}

function greet(room: Room, player: Player): void {
  room.log.info(`${player.label} joined.`);
  showMessage(room, (m) => m.room.welcome(player.label), { to: player, tone: "good" });
  if (player.auth === null) {
    showMessage(room, (m) => m.room.nothingSaved, { to: player, tone: "warning" });
    return;
  }
  room.guard.watch(room.loadSkill(player));
  room.guard.watch(room.store.noteVisit(player.auth, player.name));
}
