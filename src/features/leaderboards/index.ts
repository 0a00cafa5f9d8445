import * as v from "valibot";
import {
  type Argument,
  choice,
  definePlugin,
  joined,
  optional,
  type Player,
  type PluginRoom,
  playersCalled,
  type Reader,
  remainder,
  roomMessages,
  type StatInfo,
  squeezed,
  statFigure,
  type Text,
  visibleName,
  whichOf,
} from "../../room/plugin.ts";
import { type PlayerSummary, statOf } from "../../stats/summary.ts";
import { playersNamed } from "../../storage/search.ts";
import { messages } from "./messages.ts";

const BOARD_LENGTH = 5;
const BOARDS_WITH_A_COMMAND = {
  games: "games",
  wins: "wins",
  goals: "goals",
  assists: "assists",
  cs: "cleanSheets",
  playtime: "playtime",
};
/** The lines of `!me` that show even when all on them is 0. */
const STANDING_GROUPS = ["results", "detail"];

type Period = "all" | "week" | "season";

const SideNames = v.object({ red: v.string(), blue: v.string() });

const periodWord = choice(["week", "season", "all"]);

/** A player's own figures and the boards, in chat. */
export const leaderboards = definePlugin({
  name: "leaderboards",
  messages,
  setup(room) {
    const group = roomMessages.groupStats();
    const [rating] = room.stats;
    const args = { stat: optional(statArgument(room)), period: optional(periodWord) };

    for (const [name, translations] of Object.entries({ me: { es: "yo", pt: "eu", tr: "ben" }, stats: {} })) {
      room.command({
        name,
        translations,
        args: { typed: optional(remainder("player")) },
        help: messages.meHelp(),
        group,
        run: ({ player }, { typed }) => cardsFor(room, player, typed),
      });
    }
    room.command({
      name: "top",
      args,
      help: messages.topHelp(),
      group,
      run: (_, { stat = rating, period }) => board(room, stat, period),
    });
    for (const [name, id] of Object.entries(BOARDS_WITH_A_COMMAND)) {
      const stat = room.stats.find((it) => it.id === id);
      if (!stat) continue;
      room.command({
        name,
        args: { period: args.period },
        help: messages.boardHelp({ category: stat.label }),
        group,
        run: (_, { period }) => board(room, stat, period),
      });
    }
    room.command({
      name: "rank",
      translations: { es: "puesto", pt: "posição", tr: "sıralama" },
      args,
      help: messages.rankHelp(),
      group,
      run: ({ player }, { stat = rating, period = "all" }) => rankOf(room, player, stat, period),
    });
    addLastMatch(room);
  },
});

function addLastMatch(room: PluginRoom): void {
  // A record knows its sides only as red and blue.
  room.on("matchEnd", ({ match: { sideNames, extras } }) => {
    if (sideNames) extras.notes = { ...extras.notes, sideNames: { ...sideNames } };
  });
  room.command({
    name: "last",
    translations: { es: "último", pt: "última", tr: "son" },
    help: messages.lastHelp(),
    group: roomMessages.groupStats(),
    async run() {
      const [match] = await room.store.matches(1);
      if (!match) return messages.noMatches();
      const names = match.notes?.sideNames;
      return room.report(match, { sideNames: v.is(SideNames, names) ? names : null });
    },
  });
}

/** A stat by its id, an alias, or its label in the caller's language or the room's. A label may be several words. */
function statArgument(room: PluginRoom): Argument<StatInfo> {
  return {
    usage: "<category>",
    read(words, context) {
      if (words.length === 0 || periodWord.read(words, context)) return null;
      const readers: Reader[] = [room.readerFor(context.caller), room.readerFor()];
      const namesOf = ({ id, aliases = [], label }: StatInfo): string[] => [
        id,
        ...aliases,
        ...readers.map((read) => read(label)),
      ];
      for (let used = words.length; used > 0; used--) {
        const typed = squeezed(words.slice(0, used).join(""));
        const value = room.stats.find((stat) => namesOf(stat).some((name) => squeezed(name) === typed));
        if (value) return { value, used };
      }
      const nameOf =
        ({ id, label }: StatInfo): Text =>
        (read) =>
          read.language === "en" ? id : read(label).toLocaleLowerCase(read.language);
      return { refusal: messages.categories({ names: joined(room.stats.map(nameOf), ", ") }) };
    },
  };
}

async function cardsFor(room: PluginRoom, caller: Player, typed: string | undefined): Promise<Text> {
  const present = typed === undefined ? [caller] : playersCalled(room.players, typed);
  if (present.length > 1) return whichOf(present);
  if (present.length === 0) return cardsOfAbsent(room, typed ?? "");
  const [{ auth, label: name }] = present;
  if (auth === null) return messages.noAuth({ name });
  const summary = await room.store.player(auth);
  return summary ? card(room, name, summary) : messages.none({ name });
}

async function cardsOfAbsent(room: PluginRoom, typed: string): Promise<Text> {
  const namesakes = await playersNamed(room.store, typed);
  if (namesakes.length === 0) return roomMessages.noSuchPlayer({ name: typed });
  return joined(
    namesakes.slice(0, BOARD_LENGTH).map((summary) => card(room, visibleName(summary.name), summary)),
    "\n",
  );
}

function card(room: PluginRoom, name: string, summary: PlayerSummary): Text {
  const groups = new Set([...STANDING_GROUPS, ...room.stats.flatMap(({ group }) => group ?? [])]);
  const lines = [...groups].flatMap((group) => {
    const stats = room.stats.filter((stat) => stat.group === group);
    const isShown = STANDING_GROUPS.includes(group) || stats.some(({ id }) => statOf(summary, id) > 0);
    const figures = stats.map((stat) => joined([stat.label, statFigure(stat, statOf(summary, stat.id))], " "));
    return isShown ? [joined(figures, " · ")] : [];
  });
  const shown = { summary, headline: [name, ratingText(summary)], lines };
  room.emit("playerCard", shown);
  return joined([joined(shown.headline, " · "), ...shown.lines], "\n");
}

async function board({ store }: PluginRoom, stat: StatInfo, period: Period = "all"): Promise<Text> {
  const standings = await store.leaderboard({ category: stat.id, period, limit: BOARD_LENGTH });
  const rows = standings.map(({ rank, name, value }) =>
    joined([`${rank}. ${visibleName(name)}`, statFigure(stat, value)], " "),
  );
  const whyEmpty = stat.id === "rating" && period !== "week" ? messages.nobodyPlaced() : messages.emptyBoard();
  return joined([title(stat, period), rows.length > 0 ? joined(rows, " · ") : whyEmpty], ": ");
}

async function rankOf({ store }: PluginRoom, { auth, label }: Player, stat: StatInfo, period: Period): Promise<Text> {
  if (auth === null) return messages.noAuth({ name: label });
  const [standing, summary] = await Promise.all([store.rank(auth, stat.id, period), store.player(auth)]);
  const board = title(stat, period);
  if (standing)
    return messages.rank({ board, rank: standing.rank, of: standing.of, value: statFigure(stat, standing.value) });
  return stat.id === "rating" && summary?.placementLeft ? ratingText(summary) : messages.unranked({ board });
}

function ratingText({ rating, placementLeft: left }: PlayerSummary): Text {
  const placement = left > 0 && joined(["(", messages.placement({ left }), ")"], "");
  return joined([roomMessages.rating(), `${rating}`, placement], " ");
}

function title({ label: category }: StatInfo, period: Period): Text {
  if (period === "all") return category;
  return period === "week" ? messages.thisWeek({ category }) : messages.thisSeason({ category });
}
