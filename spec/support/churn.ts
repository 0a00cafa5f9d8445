// A crowd that joins, leaves, idles, drags and pauses at random, and the promises that must hold whatever it does.
import assert from "node:assert/strict";
import { pickFrom } from "../../src/engine/random.ts";
import { Key } from "./official-host/index.ts";

const DEFAULT_FLAG_X = 875;

const sorted = (ids) => [...ids].sort((a, b) => a - b);

export class Crowd {
  guests = [];
  /** Seconds in which two or more were ready and no game had run for over ten. */
  stalledSeconds = 0;
  #host;
  #room;
  #random;
  #names;
  #withoutGame = 0;
  #adminsGap = 1;
  #evenAt = 0;

  /** `names` is the pool that visitors come from. "Owner" must own the room. */
  constructor(host, room, random, names) {
    this.#host = host;
    this.#room = room;
    this.#random = random;
    this.#names = names;
    this.#watchDrags();
  }

  /** Up to three things in one instant, then a wait of up to `seconds`, then the checks. */
  async step(seconds, moreDeeds = []) {
    const deeds = [...this.#deeds(), ...moreDeeds];
    for (let count = 1 + Math.floor(this.#random() ** 3 * 3); count > 0; count--) await pickFrom(deeds, this.#random)();
    await this.pass(0.1);
    this.#check();
    await this.pass(this.#random() ** 2 * seconds);
    this.#check();
    for (const { heard } of this.guests) heard.splice(0, heard.length - 50);
  }

  async enter(name, options = {}) {
    this.guests.push(await this.#host.join(name, options));
  }

  anyone() {
    this.guests = this.guests.filter(({ connected }) => connected);
    return pickFrom(this.guests, this.#random);
  }

  owner() {
    return this.guests.find(({ name, connected }) => connected && name === "Owner");
  }

  /** The host drops whoever talks faster than this. */
  say(guest, line) {
    if (!guest || this.#host.clock.now() < guest.quietUntil) return;
    guest.quietUntil = this.#host.clock.now() + 1000;
    guest.say(line);
  }

  #deeds() {
    const pick = (items) => pickFrom(items, this.#random);
    const join = () =>
      this.owner() ? this.enter(pick(this.#names), this.#random() < 0.05 ? { auth: null } : {}) : this.enter("Owner");
    const leave = () => this.anyone()?.leave();
    const type = (lines) => () => this.say(this.anyone(), pick(lines));
    const drag = () => this.owner()?.moveToTeam(this.anyone().id, pick([0, 1, 2]));
    const pause = () => this.owner()?.pauseGame(this.#random() < 0.25);
    const move = () => this.anyone()?.press(pick(Object.values(Key)));
    const score = () => this.#score(pick([-1, 1]));
    const typed = [type(["!afk"]), type(["!red", "!blue", "!red", "!blue", "!spec"]), type(["1", "top", "!flag"])];
    return [join, join, join, leave, leave, drag, pause, move, score, score, score, ...typed];
  }

  /** Any two from the pitch, so that it may be an assisted goal, a lone one or an own goal. */
  async #score(towards) {
    const { room } = this.#host;
    const onPitch = room.getPlayerList().filter(({ position }) => position);
    if (onPitch.length === 0 || !this.#room.scheduler.game) return;
    const [last] = onPitch.splice(Math.floor(this.#random() * onPitch.length), 1);
    if (this.#room.scheduler.game.mode.sport === "flag") {
      await this.#visit(last, { x: last.team === 1 ? DEFAULT_FLAG_X : -DEFAULT_FLAG_X, y: 0 });
      return;
    }
    const first = pickFrom(onPitch, this.#random);
    const x = towards * (Math.abs(this.#room.fields.loaded.stadium.goals[0].p0.x) - 40);
    const reach = room.getDiscProperties(0).radius + room.getPlayerDiscProperties(last.id).radius;
    room.setDiscProperties(0, { x, y: 0, xspeed: 0, yspeed: 0.01 });
    await this.pass(0.05);
    if (first) await this.#visit(first, { x, y: 1 - reach, xspeed: 0, yspeed: 0 });
    await this.#visit(last, { x: x - towards * (reach + 1), y: 0, xspeed: towards * 5, yspeed: 0 });
  }

  async #visit({ id, position }, place) {
    this.#host.room.setPlayerDiscProperties(id, place);
    await this.pass(0.1);
    this.#host.room.setPlayerDiscProperties(id, { ...position, xspeed: 0, yspeed: 0 });
  }

  async pass(seconds) {
    for (let left = seconds; left > 0; left -= 0.5) {
      const slice = Math.min(left, 0.5);
      await this.#host.seconds(slice);
      const gap = this.#gap();
      if (
        gap <= this.#adminsGap ||
        this.#room.scheduler.match?.isRated !== false ||
        this.#room.seating.teamMode.isManual
      )
        this.#evenAt = this.#host.clock.now();
      const isWaiting = this.#host.room.getScores() === null && this.#room.seating.queue.readyCount >= 2;
      this.#withoutGame = isWaiting && !this.#room.seating.teamMode.isManual ? this.#withoutGame + slice : 0;
      if (this.#withoutGame > 10 && !this.#isCaptainBusy()) this.stalledSeconds += slice;
    }
  }

  /** Bots count. */
  #gap() {
    const { lineUp, scheduler } = this.#room;
    return lineUp.gap - ((scheduler.match && scheduler.game?.bots.length) ?? 0);
  }

  /** A captain who answers earns the next pick more time. */
  #isCaptainBusy() {
    const lately = this.guests.flatMap(({ heard }) => heard.slice(-12));
    return this.#room.seating.isPicking && lately.some(({ text }) => / picks /.test(text));
  }

  #check() {
    const { lineUp, seating } = this.#room;
    const onHost = [0, 1, 2].map((team) => this.#host.room.getPlayerList().filter((player) => player.team === team));
    assert.deepEqual(
      onHost.map((players) => sorted(players.map(({ id }) => id))),
      [lineUp.spect, lineUp.red, lineUp.blue].map(sorted),
    );
    if (seating.teamMode.isManual) return;
    if (seating.isPicking) {
      assert.equal(this.#host.room.getScores(), null, "a pick is open during a game");
      return;
    }
    const [spectators, red, blue] = onHost;
    const gap = this.#gap();
    const { match } = this.#room.scheduler;
    // During a match the sides have 15 s to even out, a rated one keeps its own, and a seat may not be everyone's.
    if (this.#host.room.getScores() !== null && match?.isRated !== false) return;
    if (gap <= this.#adminsGap) this.#evenAt = this.#host.clock.now();
    assert(
      this.#host.clock.now() - this.#evenAt <= (match ? 15_500 : 0),
      `${red.length}v${blue.length}, by no admin's doing`,
    );
    this.#adminsGap = Math.max(1, Math.min(lineUp.gap, this.#adminsGap));
    const waits = spectators.some(({ id }) => !seating.queue.isUnready(id));
    assert(
      match || !waits || Math.min(red.length, blue.length) >= lineUp.max_players,
      "someone waits while a seat is free",
    );
  }

  #watchDrags() {
    const { room } = this.#host;
    const handler = room.onPlayerTeamChange;
    room.onPlayerTeamChange = (player, by) => {
      const size = (team) => this.#room.lineUp.sizeOf(team);
      handler(player, by);
      if (by && player.team !== 0) this.#adminsGap = Math.max(this.#adminsGap, Math.abs(size(1) - size(2)));
    };
  }
}
