// The rules of results, written again from the manual. It sees only the host's player list, its score, and what the
// test did; it shares no code with the room.
import assert from "node:assert/strict";
import { rate, rating } from "openskill";

const GRACE = 15;
/** The model looks every 50 ms, so this near a limit either outcome is right. */
const BLUR = 0.25;

const other = (side) => 3 - side;
const leaderOf = ({ red, blue }) => (red === blue ? null : red > blue ? 1 : 2);

export class MatchModel {
  people = new Map();
  /** What the rules demand of the ending: "atScore", "nothing", or null while play decides. */
  demanded = null;
  #score = { red: 0, blue: 0, time: 0 };
  #teamSize;
  /** The side of a staff member who would have stopped the match to escape its forfeit. */
  #aboutToForfeit = null;
  #now;
  /** Whether each side is too short to play on, and for how many seconds it has been, with no break of `GRACE`. */
  #isTooShort = { 1: false, 2: false };
  #tooShortFor = { 1: 0, 2: 0 };
  #mannedFor = { 1: 0, 2: 0 };
  /** Those whom staff are taking off or moving in this instant. */
  #byStaff = new Set();

  /** `seats` is name → side. */
  constructor(seats, teamSize, now) {
    this.#teamSize = teamSize;
    this.#now = now;
    this.isRated = seats.size === 2 * teamSize && [...seats.values()].filter((side) => side === 1).length === teamSize;
    for (const [name, side] of seats) this.#add(name, side).isStarter = true;
  }

  get #isYoung() {
    return this.#score.red + this.#score.blue === 0 && this.#score.time < 60;
  }

  pressed(name) {
    if (this.people.get(name)?.isOn) this.people.get(name).hasPressed = true;
  }

  staffStops(name) {
    this.demanded ??= this.#isLosing(name) ? "atScore" : "nothing";
  }

  /** `to` is a side, or 0 for the spectators and for a kick. */
  staffMoves(name, target, to) {
    const [staff, moved] = [this.people.get(name), this.people.get(target)];
    const isOpponent = moved?.isOn && staff && moved.side !== staff.side;
    if (moved?.isOn && moved.side === to) return;
    const hasSteppedOut = to === 0 && moved?.isStarter && this.#verdictOf(moved) === null && moved.side !== staff?.side;
    if (this.#isLosing(name) && (name === target || isOpponent || hasSteppedOut)) this.demanded ??= "atScore";
    if (this.demanded || !moved || (name === target && to === 0)) return;
    const isAcross = to === other(moved.side) && !this.isRated;
    if (!isAcross && !(to === 0 && moved.isOn)) return;
    this.#byStaff.add(target);
    if (!staff || name === target || !moved.isOn) return;
    if (!isOpponent) staff.getsNoDiscount = true;
    else if (leaderOf(this.#score) !== staff.side) staff.mayNotWin = true;
  }

  /** `goers` are those who have done something to leave the pitch. */
  look(seats, score, now, goers) {
    const [played, passed] = [score.time - this.#score.time, now - this.#now];
    const sizeOf = (side) => [...this.people.values()].filter((it) => it.isOn && it.side === side).length;
    for (const person of this.people.values()) {
      if (person.isOn) person.seconds[person.side] += played;
      if (person.isOn && sizeOf(person.side) < this.#teamSize) person.short += played;
      if (person.isOffByChoice) person.off += passed;
    }
    for (const side of [1, 2]) {
      this.#mannedFor[side] = this.#isTooShort[side] ? 0 : this.#mannedFor[side] + passed;
      if (this.#isTooShort[side]) this.#tooShortFor[side] += passed;
      else if (this.#mannedFor[side] >= GRACE) this.#tooShortFor[side] = 0;
    }
    [this.#score, this.#now] = [score, now];
    if (this.demanded) return;

    for (const [name, person] of this.people) {
      const side = seats.get(name);
      const noResult = () => this.#judge(person, "none");
      if (this.#byStaff.has(name) && side !== person.side && (person.isOn || side)) noResult();
      else if (person.isOn && !side && goers.has(name) && person.isStarter) {
        if (person.hasPressed) person.isOffByChoice = true;
        else noResult();
      } else if (person.isOn && side === other(person.side)) {
        assert(!this.isRated, `${name} was moved across in a rated match`);
        const couldHaveGone = [...this.people.values()].some(
          (it) => it.isOn && it.side === person.side && !it.isStarter,
        );
        assert(
          !(person.isStarter && couldHaveGone) || this.#verdictOf(person) !== null,
          "a substitute cost a starter his result",
        );
        noResult();
      } else if (side === other(person.side)) {
        assert(
          !this.isRated && (this.#isYoung || this.#verdictOf(person) !== null),
          `${name} changed sides for his own gain`,
        );
      }
      person.isOn = side !== undefined;
      if (side) Object.assign(person, { side, isOffByChoice: false });
    }
    this.#byStaff.clear();
    for (const [name, side] of seats) if (!this.people.has(name)) this.#add(name, side);
    for (const side of [1, 2]) {
      this.#isTooShort[side] = sizeOf(side) === 0 || (this.isRated && sizeOf(side) <= this.#teamSize - 2);
      assert(this.#tooShortFor[side] < GRACE + BLUR, "a side that is too short did not forfeit");
    }
  }

  /** Holds the room's record, or its lack of one, against the rules. Returns the kind of ending. */
  check(record, { score, wasWon, skills }) {
    const forfeiter =
      (this.demanded && this.#aboutToForfeit) ||
      [1, 2].find((side) => this.#isTooShort[side] && this.#tooShortFor[side] > GRACE - BLUR);
    this.#score = score;
    if (!record) {
      assert(!wasWon && this.demanded !== "atScore", "a result was wiped out");
      assert(this.demanded === "nothing" || this.#isYoung, "a match that was worth keeping was dropped");
      return "dropped";
    }
    assert.notEqual(this.demanded, "nothing", `a stopped match was saved: ${JSON.stringify([score, ...this.people])}`);
    const isForfeit =
      Boolean(forfeiter) &&
      !wasWon &&
      (!this.demanded || forfeiter === this.#aboutToForfeit) &&
      !this.#isTooShort[other(forfeiter)];
    const isOvertimeUp = score.time >= score.timeLimit + 180;
    assert(wasWon || this.demanded || forfeiter || isOvertimeUp || !this.isRated, "a rated match was cut short");
    const winner = isForfeit ? other(forfeiter) : leaderOf(score);
    assert.deepEqual([record.winner, record.forfeit, record.rated], [winner, isForfeit, this.isRated]);

    for (const [name, person] of this.people) {
      const line = record.lines.find((it) => it.name === name);
      const expected = this.#resultOf(person, winner);
      if (expected === undefined) continue;
      assert.equal(line?.result ?? null, expected, `${name}'s result: ${JSON.stringify(person)}`);
      const change = record.ratingChanges.find(({ auth }) => auth === line?.auth);
      assert.equal(Boolean(change), this.isRated && person.isStarter && expected !== null, `whether ${name} is rated`);
      if (change) this.#checkRating(name, expected, change, skills);
    }
    const winningSides = new Set(record.lines.flatMap(({ result, side }) => (result === "win" ? side : [])));
    assert(winningSides.size <= 1, "opponents both won");
    return isForfeit ? "forfeit" : (this.demanded ?? (wasWon ? "won" : "cutShort"));
  }

  #add(name, side) {
    const person = { side, isOn: true, isStarter: false, seconds: { 1: 0, 2: 0 }, short: 0, off: 0, verdict: null };
    return this.people.set(name, person).get(name);
  }

  #judge(person, verdict) {
    person.verdict = this.#verdictOf(person) === null ? verdict : this.#verdictOf(person);
    person.isOffByChoice = false;
  }

  /** Undefined where the model's sight is too coarse to tell. */
  #verdictOf({ verdict, off }) {
    if (verdict !== null) return verdict;
    return Math.abs(off - GRACE) < BLUR ? undefined : off > GRACE ? "loss" : null;
  }

  #isLosing(name) {
    if (!this.demanded) this.#aboutToForfeit = null;
    const person = this.people.get(name);
    if (!person) return false;
    // A stop has one outcome or the other, so here the model must take its own clock as exact.
    const verdict = person.verdict ?? (person.off >= GRACE ? "loss" : null);
    if (verdict === null && !this.#isYoung && this.#isTooShort[person.side]) {
      if (leaderOf(this.#score) !== other(person.side)) this.#aboutToForfeit = person.side;
      return true;
    }
    return verdict === "loss" || ((person.isOn || verdict !== "none") && leaderOf(this.#score) === other(person.side));
  }

  #resultOf(person, winner) {
    const { seconds, isStarter, mayNotWin } = person;
    const verdict = this.#verdictOf(person);
    const side = isStarter || seconds[1] === seconds[2] ? person.side : seconds[1] > seconds[2] ? 1 : 2;
    const ofHisSide = winner === null ? "draw" : winner !== side ? "loss" : mayNotWin ? null : "win";
    if (verdict === undefined) return ofHisSide === "loss" && person.verdict === null ? "loss" : undefined;
    if (verdict !== null) return verdict === "loss" ? "loss" : null;
    const overQuarter = seconds[1] + seconds[2] - this.#score.time / 4;
    if (isStarter || overQuarter > BLUR) return ofHisSide;
    return overQuarter < -BLUR ? null : undefined;
  }

  /** From the starters alone, so that nothing a substitute or a visitor does can move it. */
  #checkRating(name, result, { before, after }, skills) {
    const person = this.people.get(name);
    const starters = (side) =>
      [...this.people].flatMap(([it, { isStarter, side: his }]) =>
        isStarter && his === side && it !== name ? it : [],
      );
    const skillOf = (it) => skills.get(it) ?? rating();
    const sides = [[name, ...starters(person.side)], starters(other(person.side))].map((side) => side.map(skillOf));
    const [[{ mu }]] = rate(sides, { rank: { win: [1, 2], draw: [1, 1], loss: [2, 1] }[result] });
    const overQuarter = person.short - this.#score.time / 4;
    const isHalved = result === "loss" && this.#verdictOf(person) === null && !person.getsNoDiscount && overQuarter > 0;
    if (result === "loss" && (Math.abs(overQuarter) < BLUR || this.#verdictOf(person) === undefined)) return;
    const expected = 40 * (mu - skillOf(name).mu) * (isHalved ? 0.5 : 1);
    assert(Math.abs(after - before - expected) <= 1, `${name}'s rating moved ${after - before}, not ${expected}`);
  }
}
