import {
  type Argument,
  type Command,
  folded,
  joined,
  type Player,
  type PluginRoom,
  presentPlayer,
  type Refusal,
  roomMessages,
  signed,
  type Text,
  visibleName,
} from "../../room/plugin.ts";
import { isMeetingOf } from "../../stats/league.ts";
import { MODERATOR } from "../../storage/access.ts";
import {
  type Club,
  type League,
  type LeagueSheet,
  leagueTable,
  openFixtures,
  readScorers,
} from "../../storage/league.ts";
import { type Books, clubCalled, noSuchClub } from "./books.ts";
import type { LeagueMatch } from "./league-match.ts";
import type { MatchNight } from "./match-night.ts";
import { messages } from "./messages.ts";
import { type Pairing, resultText, type Verdict } from "./rulings.ts";

/** The panel and the CSV have the rest. */
const LINES_IN_CHAT = 10;

/** Clubs are known only once the store has been read, so the words are taken as they are. */
const words = (usage: string, least: number): Argument<string[]> => ({
  usage,
  read: (typed) => (typed.length >= least ? { value: [...typed], used: typed.length } : null),
});

export function addCommands(room: PluginRoom, books: Books, night: MatchNight): void {
  addListCommands(room, books);
  addClubCommands(room, night);
  addStaffCommands(room, books, night);
}

/** The lines that are shown, and how many there are in all. */
type Listing = { lines: Text[]; count: number };

const firstOf = <Item>(items: Item[], lineOf: (item: Item) => Text): Listing => ({
  lines: items.slice(0, LINES_IN_CHAT).map(lineOf),
  count: items.length,
});

function addListCommands(room: PluginRoom, books: Books): void {
  /** `club` is the name of the one that the caller wants. */
  function addList(
    name: LeagueSheet,
    translations: Command["translations"],
    list: (league: League, club?: string) => Listing | Promise<Listing>,
  ): void {
    room.command({
      name,
      translations,
      help: messages[`${name}Help`](),
      group: messages.group(),
      applies: () => books.hasLeague,
      args: name === "table" ? {} : { typed: words("[club]", 0) },
      async run(_, { typed = [] }: { typed?: string[] }) {
        const league = await books.readShared();
        if (!league) return messages.noLeague();
        const club = clubCalled(league, typed.join(" "));
        if (!club && typed.length > 0) return noSuchClub(league, typed.join(" "));
        const { lines, count } = await list(league, club?.name);
        const more = count > lines.length && messages.more({ count: count - lines.length });
        const title = joined([league.name, messages[name]()], " · ");
        return joined([title, ...lines, more, count === 0 && messages.none()], "\n");
      },
    });
  }

  addList("table", { es: "tabla", pt: "tabela", tr: "puan" }, (league) => {
    const lines = leagueTable(league).map((row) =>
      messages.tableRow({ ...row, goalDifference: signed(row.goalDifference) }),
    );
    return { lines, count: lines.length };
  });
  addList("fixtures", { es: "calendario", pt: "calendário", tr: "fikstür" }, (league, club) => {
    const { first, count } = openFixtures(league, LINES_IN_CHAT, club);
    return { lines: first.map(({ matchday, home, away }) => messages.fixture({ matchday, home, away })), count };
  });
  addList("results", { es: "resultados", pt: "resultados", tr: "sonuçlar" }, (league, club) => {
    const results = league.results.filter((it) => !club || isMeetingOf(club, it));
    return firstOf(results, resultText);
  });
  addList("scorers", { es: "goleadores", pt: "artilheiros", tr: "golcüler" }, async (league, club) => {
    const scorers = (await readScorers(room.store, league)).filter((it) => !club || it.club === club);
    return firstOf(scorers, (it) => `${it.rank}. ${visibleName(it.name)}${it.club ? ` (${it.club})` : ""} ${it.value}`);
  });
}

/** Two players, or only the one who comes on. One who goes off may have left the room already. */
const change: Argument<{ off: Player | null; on: Player }> = {
  usage: "<out> <in>",
  read(typed, context) {
    const first = presentPlayer.read(typed, context);
    if (!first) return null;
    if ("value" in first) {
      if (first.used === typed.length) return { value: { off: null, on: first.value }, used: first.used };
      const second = presentPlayer.read(typed.slice(first.used), context);
      if (!second || "refusal" in second) return second;
      return { value: { off: first.value, on: second.value }, used: first.used + second.used };
    }
    // Nobody here has the first name, so it is not known where that ends.
    for (let start = 1; start < typed.length; start++) {
      const second = presentPlayer.read(typed.slice(start), context);
      if (second && "value" in second) return { value: { off: null, on: second.value }, used: start + second.used };
    }
    return first;
  },
};

function addClubCommands(room: PluginRoom, night: MatchNight): void {
  const shared = { group: messages.group(), applies: () => night.running !== null };
  const inMatch = (act: (match: LeagueMatch) => Refusal): Refusal =>
    night.running ? act(night.running) : messages.noMatch();

  room.command({
    ...shared,
    name: "ready",
    translations: { es: "listo", pt: "pronto", tr: "hazır" },
    help: messages.readyHelp(),
    run: ({ player }) => inMatch((match) => match.sayReady(player)),
  });
  room.command({
    ...shared,
    name: "timeout",
    translations: { es: "tiempo", pt: "tempo", tr: "mola" },
    help: messages.timeoutHelp(),
    run: ({ player }) => inMatch((match) => match.callTimeout(player)),
  });
  room.command({
    ...shared,
    name: "sub",
    translations: { es: "cambio", pt: "substituir", tr: "değişiklik" },
    help: messages.subHelp(),
    args: { change },
    run: ({ player }, { change: { off, on } }) =>
      inMatch((match) => match.substitute(player, off, on, player.authorization >= MODERATOR)),
  });
}

/** A name may run over several words, so the longest names that leave a second club are meant. */
function readPair(league: League, typed: string[]): { home: Club; away: Club; rest: string[] } | { refusal: Text } {
  const leading = (from: string[]): [Club, string[]][] =>
    from.flatMap((_, cut) => {
      const club = clubCalled(league, from.slice(0, from.length - cut).join(" "));
      return club ? [[club, from.slice(from.length - cut)]] : [];
    });
  const withoutVersus = (rest: string[]): string[] => (/^(v|vs\.?|x|-|–)$/i.test(rest[0]) ? rest.slice(1) : rest);
  const homes = leading(typed);
  for (const [home, after] of homes) {
    const aways = [...leading(after), ...leading(withoutVersus(after))];
    if (aways.length === 0) continue;
    const [away, rest] = aways[0];
    return away === home ? { refusal: messages.sameClub() } : { home, away, rest };
  }
  const [unknown] = homes.length > 0 ? withoutVersus(homes[0][1]) : typed;
  return { refusal: unknown ? noSuchClub(league, unknown) : messages.sameClub() };
}

function addStaffCommands(room: PluginRoom, books: Books, night: MatchNight): void {
  const shared = { role: "moderator", applies: () => books.hasLeague } as const;

  /** `deed` gets what follows the clubs, without "knockout", and returns nothing if that has not the right form. */
  function withPair(
    name: string,
    typed: string[],
    deed: (league: League, pairing: Pairing, rest: string) => Promise<Refusal> | undefined,
  ) {
    return books.act(async (league) => {
      const pair = readPair(league, typed);
      if ("refusal" in pair) return pair.refusal;
      const all = pair.rest.map(folded);
      const rest = all.filter((word) => word !== "knockout");
      const command = room.commands.find(name);
      const done = deed(league, { ...pair, isKnockout: rest.length < all.length }, rest.join(" "));
      return done ?? (command ? roomMessages.usage({ usage: room.commands.usage(command) }) : null);
    });
  }

  room.command({
    ...shared,
    name: "match",
    translations: { es: "partido", pt: "partida", tr: "maç" },
    help: messages.matchHelp(),
    args: { typed: words("<club> <club> [knockout] [short]", 2) },
    run: ({ player }, { typed }) =>
      withPair("match", typed, (league, pairing, rest) =>
        ["", "short"].includes(rest) ? night.call(player, league, pairing, rest === "short") : undefined,
      ),
  });
  room.command({
    ...shared,
    name: "resume",
    translations: { es: "reanudar", pt: "retomar", tr: "sürdür" },
    help: messages.resumeHelp(),
    args: { typed: words("[club]", 0) },
    run: ({ player }, { typed }) => night.resume(player, typed.join(" ")),
  });
  room.command({
    ...shared,
    name: "abandon",
    translations: { es: "anular", pt: "anular", tr: "iptal" },
    help: messages.abandonHelp(),
    args: { typed: words("[club]", 0) },
    run: ({ player }, { typed }) => night.abandon(player, typed.join(" ")),
  });
  room.command({
    ...shared,
    name: "walkover",
    aliases: ["wo"],
    help: messages.walkoverHelp(),
    args: { typed: words("<winner> <loser> [leg] [knockout]", 2) },
    run: ({ player }, { typed }) =>
      withPair("walkover", typed, (league, pairing, leg) =>
        /^([1-9]\d?)?$/.test(leg)
          ? night.rule(player, league, { ...pairing, leg: +leg || undefined }, "walkover")
          : undefined,
      ),
  });
  room.command({
    ...shared,
    name: "result",
    translations: { es: "resultado", pt: "resultado", tr: "sonuç" },
    help: messages.resultHelp(),
    args: { typed: words("<club> <club> <2-1|clear> [leg] [knockout]", 3) },
    run: ({ player }, { typed }) =>
      withPair("result", typed, (league, pairing, rest) => {
        const [whole, home, away, leg] = /^(?:(\d\d?) ?[-–:x ] ?(\d\d?)|clear)(?: ([1-9]\d?))?$/.exec(rest) ?? [];
        const verdict: Verdict = home ? [+home, +away] : "clear";
        return whole ? night.rule(player, league, { ...pairing, leg: +leg || undefined }, verdict) : undefined;
      }),
  });
}
