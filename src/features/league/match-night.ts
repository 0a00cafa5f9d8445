import { type BySide, SIDES, sideName } from "../../engine/team.ts";
import { type Actor, joined, type PluginRoom, type Refusal, scoreAt, type Text } from "../../room/plugin.ts";
import { isMeetingOf, meetingKey } from "../../stats/league.ts";
import { MODERATOR } from "../../storage/access.ts";
import type { Club, League } from "../../storage/league.ts";
import { type Books, clubCalled, clubWith, noSuchClub } from "./books.ts";
import { CHECKPOINTS, type Checkpoint, LeagueMatch, type Progress, SAVE_SECONDS } from "./league-match.ts";
import { messages } from "./messages.ts";
import { legToRuleOn, openLeg, type Pairing, rule, type Verdict } from "./rulings.ts";
import { idOf } from "./setting.ts";
import { keepSpots } from "./squads.ts";

/** A match that has not been saved for this long has lost its room. */
const SILENT_SECONDS = 5 * SAVE_SECONDS;

export function scoreOf({ match, progress }: Checkpoint): string {
  const sum = (key: "red" | "blue" | "time"): number => match.periods.reduce((sum, it) => sum + it.score[key], 0);
  return scoreAt({ red: sum("red"), blue: sum("blue"), time: sum("time") }, progress.names);
}

/** With no club named, any match is meant. A club may have left the league since its match began. */
const isMeant = ({ meeting }: Progress, club: string): boolean => club === "" || isMeetingOf(idOf(club), meeting);

/** What staff do to the league's matches: call one, take one up again, abandon it, or rule on its result. */
export class MatchNight {
  running: LeagueMatch | null = null;
  readonly #room: PluginRoom;
  readonly #books: Books;
  /** When each unfinished match had last been saved as this room opened. */
  readonly #savedAtOpening = new Map<string, number>();

  constructor(room: PluginRoom, books: Books) {
    this.#room = room;
    this.#books = books;
    books.onChange = () => this.#followClubs();
    room.eachGame((game) => (game.match === this.running?.match ? keepSpots(room) : undefined));
    room.on("matchEnd", () => {
      this.running = null;
    });
    room.on("matchReport", async ({ record }) => {
      if (!record.notes?.league) return;
      await room.data.set(CHECKPOINTS + record.id, null);
      await books.noteChange();
    });
    room.on("join", async ({ player }) => {
      if (player.authorization < MODERATOR || !books.hasLeague || this.running) return;
      for (const it of await this.interrupted(await books.read()))
        room.say(messages.interrupted({ score: scoreOf(it) }), { to: player, tone: "alert" });
    });
  }

  async open(): Promise<void> {
    const league = await this.#books.read();
    for (const { match, savedAt } of await this.#unfinished(league)) this.#savedAtOpening.set(match.id, savedAt);
  }

  /** Those that `resume` can take up. */
  async interrupted(league: League | null): Promise<Checkpoint[]> {
    return (await this.#unfinished(league)).filter((it) => !this.#isElsewhere(it));
  }

  async call(by: Actor, league: League, pairing: Pairing, mayStartShort: boolean): Promise<Refusal> {
    const { home, away, isKnockout } = pairing;
    const unfinished = await this.#unfinished(league);
    const clash = unfinished.find(({ progress }) => [home, away].some(({ id }) => isMeetingOf(id, progress.meeting)));
    const clubs = { red: home, blue: away };
    const names = { red: home.name, blue: away.name };
    const leg = openLeg(league, pairing);
    const refusal = this.#whyBusy() ?? (clash && this.#whyTaken(clash));
    if (refusal) return refusal;
    if (this.#room.mode.sport !== "football") return messages.notFootball();
    if (leg === undefined) return messages.allPlayed(names);
    const tooFew = this.#whyTooFew(clubs, mayStartShort);
    if (tooFew) return tooFew;

    this.#room.record(by, "match", `${home.name} – ${away.name}`, isKnockout ? "knockout" : `leg ${leg}`);
    const { name, halfMinutes, timeouts } = league;
    const progress: Progress = {
      league: league.id,
      meeting: { home: home.id, away: away.id, leg, isKnockout },
      names,
      halfSeconds: halfMinutes * 60,
      mayStartShort,
      stage: "firstHalf",
      stageBegan: 0,
      addedTime: { ticksLost: 0, seconds: null },
      timeoutsLeft: { red: timeouts, blue: timeouts },
      waitedFor: [],
      onPitch: [],
    };
    const called = messages.called({ league: name, ...names, time: halfMinutes, timeouts });
    return this.#begin(joined([called, isKnockout && messages.isKnockout()], " "), progress, clubs);
  }

  resume(by: Actor, club: string): Promise<Refusal> {
    return this.#books.act(async (league) => {
      const found = await this.#choose(league, club);
      const refusal = this.#whyBusy();
      if (refusal) return refusal;
      if ("refusal" in found) return found.refusal;
      const clubs = clubsOf(league, found.progress);
      if (!clubs) return messages.clubGone({ score: scoreOf(found) });
      this.#room.record(by, "resume", scoreOf(found));
      return this.#begin(messages.resumed({ score: scoreOf(found) }), found.progress, clubs, found);
    });
  }

  /** Needs no store while the match is running here. */
  async abandon(by: Actor, club: string): Promise<Refusal> {
    if (this.running && isMeant(this.running.progress, club)) {
      this.running.abandon(by);
      return null;
    }
    return this.#books.act(async (league) => {
      const found = await this.#choose(league, club);
      if ("refusal" in found) return found.refusal;
      this.#room.record(by, "abandon", scoreOf(found));
      await this.#room.data.set(CHECKPOINTS + found.match.id, null);
      await this.#books.noteChange();
      this.#room.say(messages.abandoned({ name: by.label, score: scoreOf(found) }), { tone: "warning" });
      return null;
    });
  }

  async rule(by: Actor, league: League, pairing: Pairing, verdict: Verdict): Promise<Refusal> {
    const leg = legToRuleOn(league, pairing, verdict);
    const key = meetingKey({ ...pairing, home: pairing.home.id, away: pairing.away.id, leg });
    const isThisMeeting = ({ meeting }: Progress): boolean => meetingKey(meeting) === key;
    if (this.running && isThisMeeting(this.running.progress)) return this.#whyBusy();
    const clash = (await this.#unfinished(league)).find(({ progress }) => isThisMeeting(progress));
    return clash ? this.#whyTaken(clash) : rule(this.#room, this.#books, by, league, { ...pairing, leg }, verdict);
  }

  #begin(news: Text, progress: Progress, clubs: BySide<Club>, saved?: Checkpoint): null {
    this.#room.match?.end(null, messages.makeWay());
    this.#room.say(news, { tone: "good" });
    this.running = new LeagueMatch(this.#room, progress, clubs, saved?.match);
    this.running.advance();
    return null;
  }

  /** The room's own match gives way only while nobody loses anything by it. */
  #whyBusy(): Refusal {
    const { match } = this.#room;
    if (this.running) return messages.leagueMatchRunning({ score: this.running.scoreText });
    return match?.isWorthKeeping || match?.hasPeriods ? messages.matchRunning({ score: scoreAt(match.score) }) : null;
  }

  #whyTaken(checkpoint: Checkpoint): Text {
    const score = scoreOf(checkpoint);
    return this.#isElsewhere(checkpoint)
      ? messages.elsewhere({ score, seconds: SILENT_SECONDS })
      : messages.interrupted({ score });
  }

  #whyTooFew(clubs: BySide<Club>, mayStartShort: boolean): Refusal {
    const { players, choices } = this.#room;
    const short = SIDES.flatMap((side) => {
      const club = clubs[sideName(side)];
      const count = players.list.filter(({ auth }) => clubWith([club], auth)).length;
      const size = choices.teamSize;
      return count < (mayStartShort ? 1 : size) ? messages.tooFewHere({ club: club.name, count, size }) : [];
    });
    return short.length > 0 ? joined([...short, !mayStartShort && messages.playShort()], " ") : null;
  }

  async #choose(league: League, club: string): Promise<Checkpoint | { refusal: Text }> {
    const meant = (await this.#unfinished(league)).filter(({ progress }) => isMeant(progress, club));
    const free = meant.filter((it) => !this.#isElsewhere(it));
    if (free.length === 1) return free[0];
    if (free.length > 1) return { refusal: messages.whichMatch({ scores: free.map(scoreOf).join(", ") }) };
    if (meant.length > 0) return { refusal: this.#whyTaken(meant[0]) };
    return {
      refusal: club === "" || clubCalled(league, club) ? messages.nothingInterrupted() : noSuchClub(league, club),
    };
  }

  /** Another room has saved it since this one opened, and lately. */
  #isElsewhere({ match, savedAt }: Checkpoint): boolean {
    const isFresh = Math.abs(this.#room.clock.now() - savedAt) < SILENT_SECONDS * 1000;
    return isFresh && savedAt !== this.#savedAtOpening.get(match.id);
  }

  /** Without this room's own, and without one whose host died just after its result was saved. */
  async #unfinished(league: League | null): Promise<Checkpoint[]> {
    const { data, store } = this.#room;
    const found: Checkpoint[] = [];
    for (const key of await data.keys(CHECKPOINTS)) {
      const it = await data.get<Checkpoint>(key);
      if (!it?.progress || it.progress.league !== league?.id || it.match.id === this.running?.match.id) continue;
      if (await store.match(it.match.id)) await data.set(key, null);
      else found.push(it);
    }
    return found;
  }

  /** A player who is signed during a match can come on in it. */
  async #followClubs(): Promise<void> {
    const league = this.running && (await this.#books.read());
    const clubs = league && league.id === this.running?.progress.league && clubsOf(league, this.running.progress);
    if (clubs) this.running?.setClubs(clubs);
  }
}

function clubsOf({ clubs }: League, { meeting }: Progress): BySide<Club> | null {
  const [red, blue] = [meeting.home, meeting.away].map((id) => clubs.find((club) => club.id === id));
  return red && blue ? { red, blue } : null;
}
