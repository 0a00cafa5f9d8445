// People who leave, rejoin, open more tabs and toggle !afk, and staff who drag, kick and restart, at any moment.
import { pickFrom } from "../../src/engine/random.ts";
import { authOf, Key } from "./official-host/index.ts";
import { MatchModel } from "./results-model.ts";

const LOOK_SECONDS = 0.05;

export class RowdyEvening {
  /** How many matches ended in each way. */
  endings = {};
  /** The guest that each name has in the room. */
  guests = new Map();
  #host;
  #store;
  #random;
  #options;
  #model = null;
  #ending = null;
  #goers = new Set();
  /** A deed of staff counts from when it reaches the host, with the score as it is then. */
  #whenHeard = null;
  #lastScore = null;
  #lastId = null;
  #skills = new Map();

  /** `onLook` is called twenty times a second. */
  constructor(host, store, random, options) {
    [this.#host, this.#store, this.#random, this.#options] = [host, store, random, options];
    this.#watch();
  }

  get present() {
    return [...this.guests.values()].filter(({ connected }) => connected);
  }

  async play(seconds) {
    const end = this.#now + seconds;
    while (this.#now < end) {
      this.#whenHeard = null;
      await pickFrom(this.#deeds(), this.#random)();
      // Most deeds take effect at once. Seen only at the next look, each would put the model's clocks 50 ms out.
      await this.#host.seconds(0);
      this.#model?.look(this.#seats(), this.#host.room.getScores(), this.#now, this.#goers);
      await this.pass(0.2 + this.#random() ** 2 * 12);
      for (const { heard } of this.present) heard.length = 0;
    }
  }

  async pass(seconds) {
    for (let left = seconds; left > 0; left -= LOOK_SECONDS) {
      await this.#host.seconds(LOOK_SECONDS);
      await this.#look();
    }
  }

  async join(name) {
    const guest = await this.#host.join(name);
    if (guest.connected) this.guests.set(name, guest);
    return guest;
  }

  get #now() {
    return this.#host.clock.now() / 1000;
  }

  #seats() {
    return new Map(this.#host.room.getPlayerList().flatMap(({ name, team }) => (team ? [[name, team]] : [])));
  }

  #deeds() {
    const pick = (items) => pickFrom(items, this.#random);
    const { names, staff, wanted = () => names.length * 0.7 } = this.#options;
    const join = () => this.join(pick(names));
    const anyone = pick(this.present);
    if (!anyone) return [join];
    const go = (deed) => () => {
      this.#goers.add(anyone.name);
      deed();
    };
    const press = () => {
      for (const guest of this.present.filter(() => this.#random() < 0.8)) guest.press(pick(Object.values(Key)));
    };
    const leave = go(() => anyone.leave());
    const toggle = go(() => anyone.say("!afk"));
    const score = () => this.#score(pick([-1, 1]));
    const comingAndGoing = this.present.length < wanted(this.#now) ? [join, join, join, leave] : [join, leave, leave];
    const everyone = [...comingAndGoing, toggle, toggle, press, press, press, score, score];
    const boss = this.present.find(({ name }) => name === staff);
    return boss && this.#random() < 0.5 ? [...everyone, ...this.#staffDeeds(boss, anyone)] : everyone;
  }

  #staffDeeds(boss, anyone) {
    const target = this.#random() < 0.3 ? boss : anyone;
    const team = pickFrom([0, 1, 2], this.#random);
    const either = (...deeds) => pickFrom(deeds, this.#random)();
    const stop = () => {
      this.#whenHeard = (model) => model.staffStops(boss.name);
      either(...["!rr", "!swap", "!shuffle"].map((line) => () => boss.say(line)), () => boss.stopGame());
    };
    const move = () => {
      if (this.#host.room.getPlayer(target.id).team === team) return;
      this.#whenHeard = (model) => model.staffMoves(boss.name, target.name, team);
      if (target === boss) this.#goers.add(boss.name);
      either(
        () => boss.moveToTeam(target.id, team),
        () => boss.say(`!move #${target.id} ${["spec", "red", "blue"][team]}`),
      );
    };
    const kick = () => {
      if (target === boss) return;
      this.#whenHeard = (model) => model.staffMoves(boss.name, target.name, 0);
      either(
        () => boss.kick(target.id, "", false),
        () => boss.say(`!kick #${target.id}`),
      );
    };
    return [stop, move, move, kick];
  }

  #score(towards) {
    const { room } = this.#host;
    const post = room.getDiscProperties(1);
    if (post) room.setDiscProperties(0, { x: towards * (Math.abs(post.x) - 9), y: 0, xspeed: towards * 2, yspeed: 0 });
  }

  #watch() {
    const { room } = this.#host;
    const before = (event, note) => {
      const handler = room[event];
      room[event] = (...args) => {
        note(...args);
        return handler(...args);
      };
    };
    const hear = () => {
      if (this.#model) this.#whenHeard?.(this.#model);
      this.#whenHeard = null;
    };
    const end = (wasWon) => {
      if (this.#model) this.#ending = { model: this.#model, wasWon, score: room.getScores() ?? this.#lastScore };
      this.#model = null;
    };
    before("onPlayerChat", hear);
    before("onPlayerKicked", (_player, _reason, _ban, by) => by && hear());
    before("onPlayerTeamChange", (_player, by) => by && hear());
    before("onPlayerActivity", ({ name }) => this.#model?.pressed(name));
    before("onTeamVictory", () => end(true));
    before("onGameTick", () => {
      this.#lastScore = room.getScores();
    });
    before("onTeamGoal", () => {
      this.#lastScore = room.getScores();
      this.#model?.look(this.#seats(), this.#lastScore, this.#now, this.#goers);
    });
    before("onGameStop", (by) => {
      if (by) hear();
      end(false);
    });
    before("onGameStart", () => {
      const seats = this.#seats();
      this.#lastScore = room.getScores();
      this.#goers.clear();
      const isJudged = this.#options.checksResults !== false && new Set(seats.values()).size === 2;
      this.#model = isJudged ? new MatchModel(seats, this.#options.teamSize, this.#now) : null;
    });
  }

  async #look() {
    if (this.#ending) await this.#checkEnding();
    const seats = this.#seats();
    this.#model?.look(seats, this.#host.room.getScores(), this.#now, this.#goers);
    for (const name of this.#goers) if (!seats.has(name)) this.#goers.delete(name);
    this.#options.onLook?.();
  }

  async #checkEnding() {
    const { model, ...ending } = this.#ending;
    this.#ending = null;
    const [latest] = await this.#store.matches(1);
    const record = latest && latest.id !== this.#lastId ? latest : null;
    this.#lastId = latest?.id;
    const kind = model.check(record, { ...ending, skills: this.#skills });
    this.endings[kind] = (this.endings[kind] ?? 0) + 1;
    if (record?.rated) this.endings.rated = (this.endings.rated ?? 0) + 1;
    for (const name of model.people.keys()) this.#skills.set(name, (await this.#store.player(authOf(name)))?.skill);
  }
}
