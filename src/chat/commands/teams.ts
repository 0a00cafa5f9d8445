import { BLUE, RED, SIDES, SPECTATORS, sideName } from "../../engine/team.ts";
import { moveByHand } from "../../features/moderation/buttons.ts";
import { labelsOf } from "../../room/names.ts";
import { MODERATOR } from "../../storage/access.ts";
import { choice, presentPlayer } from "../arguments.ts";
import { type Call, type Command, command, outranked, type Reply } from "../command.ts";
import { showMessage } from "../show-message.ts";

const TEAMS = { red: RED, blue: BLUE, spec: SPECTATORS } as const;

export const TEAM_COMMANDS = [
  ...SIDES.map((side) =>
    command({
      name: sideName(side),
      help: (m) => m.help[sideName(side)],
      run({ room, player }) {
        if (room.lineUp.teamOf(player.id) === side) {
          player.wish = null;
          return (m) => m.teams.alreadyThere(m.sides[sideName(side)]);
        }
        const refusal = room.seating.request(player, side);
        return refusal && ((m) => `${m.teams[refusal]} ${m.teams.wishHeld(m.sides[sideName(side)])}`);
      },
    }),
  ),
  command({ name: "spec", help: (m) => m.help.spec, run: goAway }),
  command({
    name: "afk",
    help: (m) => m.help.afk,
    run(call) {
      if (!call.player.afk) return goAway(call);
      call.room.seating.welcome(call.player);
      return (m) => m.teams.nowBack;
    },
  }),
  command({
    name: "afks",
    help: (m) => m.help.afks,
    run({ room }) {
      const away = room.players.list.filter(({ afk }) => afk);
      return (m) => (away.length > 0 ? m.teams.away(labelsOf(away)) : m.teams.nobodyAway);
    },
  }),
  command({
    name: "queue",
    aliases: ["q"],
    help: (m) => m.help.queue,
    run({ room }) {
      const waiting = room.players.getPlayersByID(room.lineUp.waiting(room.isAway));
      const places = waiting.map(({ label }, place) => `${place + 1}. ${label}`);
      return (m) => (places.length > 0 ? m.teams.queue(places.join(", ")) : m.teams.nobodyWaiting);
    },
  }),
  command({
    name: "move",
    role: MODERATOR,
    args: { target: presentPlayer, team: choice(["red", "blue", "spec"]) },
    help: (m) => m.help.move,
    run({ room, player }, { target, team }) {
      const refusal = target !== player && outranked(player, target);
      if (refusal) return refusal;
      moveByHand(room, player, target, TEAMS[team]);
      room.moderation.record(player.label, "move", target.label, team);
      return null;
    },
  }),
  restartCommand("rr", () => {}),
  restartCommand("swap", ({ room }) => room.seating.swapSides()),
  restartCommand("shuffle", ({ room }) => room.seating.shuffleSides()),
];

function goAway({ room, player }: Call): Reply {
  room.seating.sendAway(player);
  return (m) => m.teams.nowAway;
}

function restartCommand(name: "rr" | "swap" | "shuffle", rearrange: (call: Call) => void): Command {
  return command({
    name,
    role: MODERATOR,
    help: (m) => m.help[name],
    run(call) {
      const { room, player } = call;
      room.moderation.record(player.label, name, "", room.cycle.match ? "the match counts for nothing" : "");
      showMessage(room, (m) => m.teams[name](player.label));
      room.cycle.restart();
      rearrange(call);
      return null;
    },
  });
}
