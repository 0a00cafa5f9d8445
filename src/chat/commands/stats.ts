import { matchReport } from "../../match/report.ts";
import { folded, visibleName } from "../../room/names.ts";
import type { Room } from "../../room/room.ts";
import { CATEGORIES, type Category } from "../../stats/counters.ts";
import type { Period, PlayerSummary } from "../../storage/store.ts";
import { type Argument, choice, optional, playersCalled, remainder, whichOf } from "../arguments.ts";
import { command, type Reply } from "../command.ts";
import type { Messages } from "../language.ts";

const BOARD_LENGTH = 5;
const SHORT_NAMES: Record<string, Category> = { cs: "cleanSheets", mvp: "mvps", streak: "bestStreak", elo: "rating" };
const FOOTBALL = ["games", "wins", "draws", "losses", "goals", "assists", "ownGoals", "cleanSheets", "mvps"] as const;
const DETAIL = ["shots", "saves", "passes", "interceptions", "bestStreak", "playtime"] as const;
const FLAG = ["flagGames", "flagWins", "captures", "tags", "releases"] as const;

const periodWord = choice(["week", "all"]);
const period = optional(periodWord);

const category: Argument<Category> = {
  usage: "<category>",
  read(words, room) {
    if (words.length === 0 || periodWord.read(words, room)) return null;
    const word = folded(words[0]);
    const value = Object.hasOwn(SHORT_NAMES, word) ? SHORT_NAMES[word] : CATEGORIES.find((it) => folded(it) === word);
    return value ? { value, used: 1 } : { refusal: (m) => m.stats.categories(CATEGORIES.join(", ")) };
  },
};

export const STATS_COMMANDS = [
  ...["me", "stats"].map((name) =>
    command({
      name,
      args: { typed: optional(remainder("player")) },
      help: (m) => m.help.me,
      async run({ room, player }, { typed }) {
        const present = typed === undefined ? [player] : playersCalled(room, typed);
        if (present.length > 1) return whichOf(present);
        if (present.length === 0) return statsOfAbsent(room, typed ?? "");
        const [{ auth, label }] = present;
        if (auth === null) return (m) => m.stats.noAuth(label);
        const stats = await room.store.player(auth);
        return (m) => (stats ? card(m, label, stats) : m.stats.none(label));
      },
    }),
  ),
  command({
    name: "top",
    args: { category: optional(category), period },
    help: (m) => m.help.top,
    run: ({ room }, { category = "rating", period }) => board(room, category, period),
  }),
  ...(["games", "wins", "goals", "assists", "cs", "playtime"] as const).map((name) => {
    const category = name === "cs" ? "cleanSheets" : name;
    return command({
      name,
      args: { period },
      help: (m) => m.help.board(m.categories[category]),
      run: ({ room }, { period }) => board(room, category, period),
    });
  }),
  command({
    name: "rank",
    args: { category: optional(category), period },
    help: (m) => m.help.rank,
    async run({ room: { store }, player: { auth, label } }, { category = "rating", period = "all" }) {
      if (auth === null) return (m) => m.stats.noAuth(label);
      const [standing, stats] = await Promise.all([store.rank(auth, category, period), store.player(auth)]);
      if (standing) {
        return (m) => m.stats.rank(title(m, category, period), standing, figure(m, category, standing.value));
      }
      if (category === "rating" && stats?.placementLeft) return (m) => rating(m, stats);
      return (m) => m.stats.unranked(title(m, category, period));
    },
  }),
  command({
    name: "last",
    help: (m) => m.help.last,
    async run({ room }) {
      const [match] = await room.store.matches(1);
      return (m) => (match ? matchReport(m, match).join("\n") : m.stats.noMatches);
    },
  }),
];

async function statsOfAbsent({ store }: Room, typed: string): Promise<Reply> {
  const name = typed.replace(/^@/, "");
  const spellings = [...new Set([name, name.replaceAll("_", " ")])];
  const found = (await Promise.all(spellings.map((spelling) => store.findPlayers(spelling, BOARD_LENGTH)))).flat();
  const namesakes = found.filter((stats) => folded(stats.name) === folded(name));
  if (namesakes.length === 0) return (m) => m.commands.noSuchPlayer(typed);
  return (m) => namesakes.map((stats) => card(m, visibleName(stats.name), stats)).join("\n");
}

function card(m: Messages, label: string, stats: PlayerSummary): string {
  const figures = (categories: readonly Category[]): string =>
    categories.map((it) => `${m.categories[it]} ${figure(m, it, stats[it])}`).join(" · ");
  const lines = [`${label} · ${rating(m, stats)}`, figures(FOOTBALL), figures(DETAIL)];
  return [...lines, ...(stats.flagGames > 0 ? [figures(FLAG)] : [])].join("\n");
}

async function board({ store }: Room, category: Category, period: Period = "all"): Promise<Reply> {
  const standings = await store.leaderboard({ category, period, limit: BOARD_LENGTH });
  return (m) => {
    const rows = standings.map(
      ({ rank, name, value }) => `${rank}. ${visibleName(name)} ${figure(m, category, value)}`,
    );
    const whyEmpty = category === "rating" && period === "all" ? m.stats.nobodyPlaced : m.stats.emptyBoard;
    return `${title(m, category, period)}: ${rows.join(" · ") || whyEmpty}`;
  };
}

const rating = (m: Messages, { rating, placementLeft }: PlayerSummary): string =>
  `${m.categories.rating} ${rating}${placementLeft > 0 ? ` (${m.stats.placement(placementLeft)})` : ""}`;

const title = (m: Messages, category: Category, period: Period): string =>
  period === "week" ? m.stats.thisWeek(m.categories[category]) : m.categories[category];

const figure = (m: Messages, category: Category, value: number): string =>
  category === "playtime" || category === "flagPlaytime" ? m.span(Math.round(value / 60)) : String(value);
