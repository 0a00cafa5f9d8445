// A count of every player's stats that is kept from the official host alone: its events, and the collisions in its
// physics. Where those cannot settle a stat, the count is a range: [least, most].
import assert from "node:assert/strict";
import { authOf } from "./official-host/index.ts";
import { hostReportingContacts } from "./true-touches.ts";

const CREDITS = ["goals", "assists", "ownGoals"];
const STATS = ["games", "wins", "losses", "playtime", ...CREDITS];
/** The room and the scorebook read the clock up to a few ticks apart. */
const BLUR_SECONDS = 0.1;
/** A bot, a post or a script has moved the ball, or two players met it in one tick. */
const UNKNOWN = { id: null };

const other = (side) => 3 - side;
const noCount = () => Object.fromEntries(STATS.map((stat) => [stat, [0, 0]]));

function add(count, stat, least, most = least) {
  count[stat][0] += least;
  count[stat][1] += most;
}

function countIn(counts, auth) {
  if (!counts.has(auth)) counts.set(auth, noCount());
  return counts.get(auth);
}

/** Football's and flag's results are counted together. */
const statOf = (stats, stat) => (stats[stat] ?? 0) + (stats[`flag${stat[0].toUpperCase()}${stat.slice(1)}`] ?? 0);

const statsIn = ({ result, earned }) => ({
  ...earned,
  games: Number(result !== null),
  wins: Number(result === "win"),
  losses: Number(result === "loss"),
});

function assertWithin(count, stats, whose) {
  for (const [stat, [least, most]] of Object.entries(count)) {
    const value = statOf(stats, stat);
    assert(least <= value && value <= most, `${whose} has ${value} ${stat}, and the count is ${least} to ${most}`);
  }
}

export class Scorebook {
  /** Matches between people that the host declared won, and all that the room committed. */
  victories = 0;
  saved = 0;
  /** The goals of those matches, and the ones whose credit the host's facts leave open in some part. */
  goals = 0;
  openGoals = 0;
  /** By auth. */
  totals = new Map();
  /** By auth, the sum of what the room committed. It is no part of the count: the store must hold exactly this. */
  committed = new Map();
  #room = null;
  #auths = new Map();
  #sheet = null;
  #homeClub = null;
  /** Since the kick-off, the last player to have the ball and the one before him. */
  #touches = [];
  #ticks = 0;
  #isWhistled = false;

  newHost() {
    const onContact = (id) => this.#touch(this.#room.getPlayer(id), this.#room.getDiscProperties(0));
    return hostReportingContacts(onContact, () => this.#loseTrack());
  }

  /** Call for each host from `newHost`, with the store that its room commits to. */
  watch({ room }, store) {
    [this.#room, this.#auths] = [room, new Map()];
    const before = (object, name, note) => {
      const call = object[name];
      object[name] = (...args) => {
        note(...args);
        return call?.apply(object, args);
      };
    };
    before(room, "onPlayerJoin", ({ id, auth }) => this.#auths.set(id, auth));
    before(room, "onPlayerTeamChange", ({ id }) => this.#seatChanged(id));
    before(room, "onPlayerLeave", ({ id }) => {
      this.#seatChanged(id);
      this.#auths.delete(id);
    });
    before(room, "onGameStart", () => this.#start());
    before(room, "onGameTick", () => {
      this.#ticks++;
      this.#sheet.time = room.getScores().time;
    });
    before(room, "onPlayerBallKick", (player) => this.#touch(player, null));
    before(room, "setDiscProperties", (disc) => disc === 0 && this.#loseTrack());
    before(room, "onPositionsReset", () => this.#touches.splice(0));
    // The host stops only after its batch of ticks, and a goal in those comes after the whistle.
    before(room, "stopGame", () => {
      this.#isWhistled = true;
    });
    before(room, "onTeamGoal", (team) => this.#isWhistled || this.#sheet.goal(team, this.#touches));
    before(room, "onTeamVictory", () => {
      this.#sheet.mustBeSaved = this.#sheet.isMatch && !this.#homeClub;
      this.victories += Number(this.#sheet.mustBeSaved);
    });
    before(room, "onGameStop", () => {
      this.#sheet.stop();
      assert(!this.#sheet.mustBeSaved || this.#sheet.wasSaved, "a finished match was not saved");
    });
    before(store, "commitMatch", (record) => {
      this.#takeSeats();
      this.#enter(record);
    });
  }

  /** From now on the games are the periods of one match, in which these auths are red. Null ends that. */
  followClub(auths) {
    this.#homeClub = auths;
    if (auths) this.#sheet = null;
  }

  /** The least and the most of a stat, over all players. */
  sumOf(stat) {
    return [0, 1].map((end) => [...this.totals.values()].reduce((sum, count) => sum + count[stat][end], 0));
  }

  async audit(store) {
    assert.equal((await store.overview()).matches, this.saved);
    assert.equal(await store.playerCount(), this.committed.size);
    for (const counts of [this.totals, this.committed]) {
      for (const [auth, count] of counts) assertWithin(count, (await store.player(auth)) ?? {}, auth);
    }
  }

  #seats() {
    return this.#room
      .getPlayerList()
      .flatMap(({ id, team }) => (team === 0 ? [] : { id, team, auth: this.#auths.get(id) }));
  }

  #start() {
    const seats = this.#seats();
    if (!this.#homeClub || !this.#sheet) this.#sheet = new MatchSheet(seats);
    const areEndsChanged = seats.some(({ auth, team }) => this.#homeClub?.includes(auth) === (team === 2));
    this.#sheet.start(seats, areEndsChanged);
    [this.#touches, this.#isWhistled] = [[], false];
  }

  #takeSeats() {
    const scores = this.#room.getScores();
    if (scores) this.#sheet.seat(this.#seats(), scores.time);
  }

  /** The host can play a tick and take a disc away in one go, and its API then shows no trace of that disc's touch. */
  #seatChanged(id) {
    const [latest] = this.#touches;
    if (latest?.id === id && latest.tick === this.#ticks && latest.ball) this.#loseTrack();
    this.#takeSeats();
  }

  #loseTrack() {
    this.#touches = [UNKNOWN];
  }

  /** `ball` is as it came to him, or null if that was not seen. */
  #touch({ id, team }, ball) {
    const [latest] = this.#touches;
    if (latest?.id === id && latest.team === team) {
      latest.tick = this.#ticks;
      return;
    }
    const touch = { id, team, auth: this.#auths.get(id), tick: this.#ticks, ball };
    this.#touches = latest?.tick === this.#ticks ? [{ ...UNKNOWN, tick: this.#ticks }] : [touch, latest];
  }

  #enter(record) {
    const sheet = this.#sheet;
    assert(sheet.isMatch && !sheet.wasSaved, "practice was saved, or a match twice");
    sheet.wasSaved = true;
    this.saved++;
    this.goals += sheet.score[1] + sheet.score[2];
    this.openGoals += sheet.openGoals;
    const winner = sheet.winner(record.forfeit);
    assert.deepEqual([record.score, record.winner], [{ red: sheet.score[1], blue: sheet.score[2] }, winner]);
    const lines = new Map(record.lines.flatMap((line) => (line.auth === null ? [] : [[line.auth, statsIn(line)]])));
    for (const [auth, stats] of lines) {
      assert(sheet.parts.has(auth), `${auth} did not play`);
      for (const stat of STATS) add(countIn(this.committed, auth), stat, statOf(stats, stat));
    }
    for (const [auth, count] of sheet.counts(winner)) {
      assertWithin(count, lines.get(auth) ?? {}, auth);
      for (const stat of STATS) add(countIn(this.totals, auth), stat, ...count[stat]);
    }
  }
}

/** One match: a game, or all the periods of a league match. */
class MatchSheet {
  /** By auth. */
  parts = new Map();
  score = { 1: 0, 2: 0 };
  openGoals = 0;
  /** The running game's clock. */
  time = 0;
  isMatch;
  mustBeSaved = false;
  wasSaved = false;
  #seats = [];
  #seatedAt = 0;
  #seconds = 0;
  #areEndsChanged = false;

  constructor(starters) {
    this.isMatch = new Set(starters.map(({ team }) => team)).size === 2;
    for (const seat of starters) this.#partOf(seat).isStarter = true;
  }

  start(seats, areEndsChanged) {
    [this.#seatedAt, this.#areEndsChanged] = [0, areEndsChanged];
    this.seat(seats, 0);
  }

  stop() {
    this.seat(this.#seats, Math.max(this.time, this.#seatedAt));
  }

  seat(seats, time) {
    for (const seat of this.#seats) this.#partOf(seat).seconds += time - this.#seatedAt;
    this.#seconds += time - this.#seatedAt;
    [this.#seats, this.#seatedAt, this.time] = [seats, time, time];
    for (const seat of seats) this.#partOf(seat);
    for (const [auth, part] of this.parts) {
      part.wentOff ||= !seats.some((seat) => seat.auth === auth && this.#sideOf(seat.team) === part.side);
    }
  }

  goal(team, [last, previous]) {
    this.score[this.#sideOf(team)]++;
    const credit = (touch, stat) => add(this.#partOf(touch).count, stat, 1);
    const leaveOpen = (stats) => {
      this.openGoals++;
      for (const { count } of this.parts.values()) for (const stat of stats) add(count, stat, 0, 1);
    };
    if (!last) return;
    if (last.team === team) {
      credit(last, "goals");
      if (previous?.team === team) credit(previous, "assists");
      else if (previous?.id === null) leaveOpen(["assists"]);
    } else if (last.ball && Math.hypot(last.ball.xspeed, last.ball.yspeed) < 0.1) {
      // A ball that lay still was not going in already.
      credit(last, "ownGoals");
    } else {
      leaveOpen(CREDITS);
    }
  }

  winner(isForfeit) {
    const sizeOf = (side) => this.#seats.filter(({ team }) => this.#sideOf(team) === side).length;
    const [red, blue] = isForfeit ? [sizeOf(1), sizeOf(2)] : [this.score[1], this.score[2]];
    return red === blue ? null : red > blue ? 1 : 2;
  }

  *counts(winner) {
    for (const [auth, part] of this.parts) {
      if (auth === null) continue;
      const { count, seconds, side, isStarter, wentOff } = part;
      const overQuarter = seconds - this.#seconds / 4;
      const mayCount = isStarter || overQuarter > -BLUR_SECONDS;
      // Why a player went off, and what staff did, decide their results: results-model.ts holds the room to that.
      const mustCount = overQuarter > BLUR_SECONDS && !wentOff && auth !== authOf("Owner");
      add(count, "games", Number(mustCount), Number(mayCount));
      for (const [stat, isHis] of Object.entries({ wins: winner === side, losses: winner === other(side) })) {
        add(count, stat, Number(mustCount && isHis), Number(mayCount && (isHis || wentOff)));
      }
      // A visit of a few seconds leaves no line.
      const least = seconds < 5 + BLUR_SECONDS ? 0 : Math.round(seconds - BLUR_SECONDS);
      add(count, "playtime", least, Math.round(seconds + BLUR_SECONDS));
      yield [auth, count];
    }
  }

  #sideOf(team) {
    return this.#areEndsChanged ? other(team) : team;
  }

  #partOf({ auth, team }) {
    if (!this.parts.has(auth)) this.parts.set(auth, { side: this.#sideOf(team), seconds: 0, count: noCount() });
    return this.parts.get(auth);
  }
}
