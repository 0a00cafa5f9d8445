import { shuffled } from "../../engine/random.ts";
import { BLUE, RED, SIDES, SPECTATORS, sideName } from "../../engine/team.ts";
import {
  definePlugin,
  joined,
  labelsOf,
  type Player,
  type PluginRoom,
  roomMessages,
  sideText,
  type Text,
} from "../../room/plugin.ts";
import { messages } from "./messages.ts";

const TEAMS = { red: RED, blue: BLUE, spec: SPECTATORS } as const;

const SIDE_TRANSLATIONS = {
  red: { es: "rojo", pt: "vermelho", tr: "kırmızı" },
  blue: { es: "azul", pt: "azul", tr: "mavi" },
};

/** What players and moderators type about seats, and two more ways of making teams. */
export const teams = definePlugin({
  name: "teams",
  messages,
  teamModes: { balanced: () => ({ isBalanced: true }), manual: () => ({ isManual: true }) },
  setup(room) {
    addPlayersCommands(room);
    addModeratorsCommands(room);
  },
});

function addPlayersCommands(room: PluginRoom): void {
  const group = roomMessages.groupPlay();
  const applies = (): boolean => !room.isManual;
  const goAway = ({ player }: { player: Player }): Text => {
    room.setAway(player, true);
    return roomMessages.nowAway();
  };

  for (const side of SIDES) {
    const name = sideName(side);
    room.command({
      name,
      translations: SIDE_TRANSLATIONS[name],
      help: messages[`${name}Help`](),
      group,
      applies,
      run({ player }) {
        if (room.isManual) return messages.staffSeat();
        const wasThere = room.lineUp.teamOf(player.id) === side;
        const refusal = room.askForSide(player, side);
        if (wasThere) return messages.alreadyThere({ side: sideText(side) });
        return refusal && joined([roomMessages[refusal](), messages.wishHeld({ side: sideText(side) })], " ");
      },
    });
  }
  room.command({
    name: "spec",
    translations: { es: "mirar", pt: "assistir", tr: "izle" },
    help: messages.specHelp(),
    group,
    run: goAway,
  });
  room.command({
    name: "afk",
    help: messages.afkHelp(),
    group,
    run({ player }) {
      if (!player.afk) return goAway({ player });
      room.setAway(player, false);
      return joined([messages.nowBack(), !room.queue.includes(player) && roomMessages.resting()], " ");
    },
  });
  room.command({
    name: "afks",
    translations: { es: "ausentes", pt: "ausentes", tr: "uzaktakiler" },
    help: messages.afksHelp(),
    group,
    run() {
      const away = room.players.list.filter(({ afk }) => afk);
      return away.length > 0 ? messages.away({ names: labelsOf(away) }) : messages.nobodyAway();
    },
  });
  room.command({
    name: "queue",
    aliases: ["q"],
    translations: { es: "fila", pt: "fila", tr: "sıra" },
    help: messages.queueHelp(),
    group,
    applies,
    run() {
      const places = room.queue.map(({ label }, place) => `${place + 1}. ${label}`);
      return places.length > 0 ? messages.queue({ places: places.join(", ") }) : messages.nobodyWaiting();
    },
  });
}

function addModeratorsCommands(room: PluginRoom): void {
  room.command({
    name: "move",
    translations: { es: "mover", pt: "mover", tr: "taşı" },
    role: "moderator",
    args: { target: "player", team: ["red", "blue", "spec"] },
    help: messages.moveHelp(),
    run: ({ player }, { target, team }) => room.move(target, TEAMS[team], player),
  });

  const restarts = {
    rr: { translations: { es: "reiniciar", pt: "reiniciar", tr: "yeniden" }, red: null },
    swap: { translations: { es: "cambiar", pt: "trocar", tr: "değiştir" }, red: () => room.playersOn(BLUE) },
    shuffle: {
      translations: { es: "mezclar", pt: "misturar", tr: "karıştır" },
      red: () => shuffled(room.seated(), room.random).slice(0, Math.ceil(room.seated().length / 2)),
    },
  };
  for (const name of ["rr", "swap", "shuffle"] as const) {
    const { translations, red } = restarts[name];
    room.command({
      name,
      translations,
      role: "moderator",
      help: messages[`${name}Help`](),
      run({ player }) {
        if (room.match?.hasPeriods) return roomMessages.noRestart();
        room.say(messages[name]({ name: player.label }));
        room.restart(player, name);
        if (red) room.setSides(red());
      },
    });
  }
}
