// Hours of a crowded, ill-behaved room on the official host: every mode in turn, a league, plugins and reloads.
import assert from "node:assert/strict";
import "fake-indexeddb/auto";
import { pickFrom, seededRandom } from "../../src/engine/random.ts";
import { clockOn, openBrowserStore, startRoom } from "../../src/index.ts";
import { Crowd } from "../support/churn.ts";
import { leagueOf, playersOf } from "../support/league-room.ts";
import { authOf } from "../support/official-host/index.ts";
import { Scorebook } from "../support/scorebook.ts";
import { pageStorage } from "../support/stores.ts";
import { forgetTransactions } from "./heap.ts";

const START_DATE = Date.UTC(2027, 0, 4);
const CLUBS = ["Lions", "Wolves", "Bears", "Hawks", "Otters", "Foxes"];
const REGULARS = [...CLUBS.flatMap(playersOf), ...Array.from({ length: 22 }, (_, place) => `Regular ${place}`)];
const SETTINGS = {
  owners: [authOf("Owner")],
  maxPlayers: 24,
  idleSeconds: 90,
  scoreLimit: 3,
  timeLimit: 1,
  offside: true,
  bannedWords: ["idiot"],
  league: leagueOf(CLUBS, { halfMinutes: 0.25, rounds: 20 }),
};

/** What the owner types to begin each part of a round. The league match comes last. */
const PROGRAMME = {
  football: ["!mode football", "!map auto", "!mode rotation"],
  futsal: ["!map futsal", "!mode picks"],
  flag: ["!map auto", "!mode flag", "!mode rotation"],
  realSoccer: ["!mode realSoccer", "!mode balanced"],
  manual: ["!mode football", "!mode manual"],
};
const ANYONE_TYPES = [
  ...["!me", "!top", "!goals week", "!rank", "!last", "!help", "!table", "!scorers", "!lang tr", "!bot hard 2"],
  ...["t pass", "gg", "1d10t", "!votemap Small", "!calladmin", "!claim guess", "!cheer", "!snippet", "!nonsense"],
];
const OWNER_TYPES = ["!size 1", "!size 2", "!size 3", "!size 4", "!kit", "!shuffle", "!rr", "!swap", "!bans"];

const cheers = {
  name: "cheers",
  setup(room) {
    const stat = room.stat("cheers", "Cheers");
    room.command({ name: "cheer", help: "Cheers.", run: ({ player }) => void stat.add(player) });
    room.on("goal", ({ team }) => room.data.set("lastGoal", team));
    room.on("join", ({ player }) => room.clock.after(600_000, () => room.say("Still here?", { to: player })));
    room.host.onPlayerActivity = () => {};
  },
};

function snippet(HBInit) {
  const room = HBInit({});
  room.onPlayerJoin = ({ id, name }) => room.sendAnnouncement(`Hello, ${name}`, id);
  room.onPlayerChat = ({ id }, line) => void (line === "!snippet" && room.setPlayerAvatar(id, "S"));
  room.onTeamVictory = () => room.stopRecording();
}

/** Each of its calls throws if a promise is broken. */
export class Soak {
  scorebook = new Scorebook();
  localStorage = pageStorage();
  joins = 0;
  pluginsRemoved = 0;
  /** Saved matches, by the part of the programme. */
  matches = {};
  #random;
  #minutes;
  #earlierPagesMs = 0;
  #page = null;
  #removeCheers = null;

  /** `minutes` is how long each part of a round lasts. */
  constructor({ seed, minutes }) {
    [this.#random, this.#minutes] = [seededRandom(seed), minutes];
  }

  get hours() {
    return (this.#earlierPagesMs + (this.#page?.host.clock.now() ?? 0)) / 3_600_000;
  }

  async open() {
    const { localStorage, scorebook } = this;
    const random = this.#random;
    const newId = () => Array.from({ length: 20 }, () => Math.floor(random() * 16).toString(16)).join("");
    const host = await scorebook.newHost();
    const openedAt = START_DATE + this.#earlierPagesMs;
    const clock = clockOn(host.clock.timers, () => Math.floor(openedAt + host.clock.now()));
    const store = await openBrowserStore({ name: "soak", localStorage, clock, newId });
    const faults = [];
    const log = { info() {}, warn() {}, error: (fault) => faults.push(fault) };
    const touchline = startRoom({ settings: SETTINGS, HBInit: host.HBInit, store, clock, random, newId, log });
    const room = await touchline.room();
    snippet(touchline.HBInit);
    const { onPlayerJoin } = host.room;
    host.room.onPlayerJoin = (player) => {
      this.joins++;
      onPlayerJoin(player);
    };
    scorebook.watch(host, store);
    this.#page = { host, store, touchline, room, faults, crowd: new Crowd(host, room, random, REGULARS) };
  }

  async close() {
    const { host, store, touchline } = this.#page;
    await this.scorebook.audit(store);
    await touchline.close();
    this.#earlierPagesMs += host.clock.now();
    [this.#page, this.#removeCheers] = [null, null];
  }

  use(plugin) {
    return this.#page.touchline.use(plugin);
  }

  async playRound() {
    const { host, crowd } = this.#page;
    for (const [part, lines] of Object.entries(PROGRAMME)) {
      await this.#ownerTypes(...lines);
      const end = host.clock.now() + this.#minutes * 60_000;
      const referee = [() => crowd.owner()?.startGame(), this.#sometimes(0.1, () => crowd.owner()?.stopGame())];
      const deeds = [...this.#staffDeeds(), ...(part === "manual" ? [...referee, ...this.#draftDeeds()] : [])];
      await this.#play(part, deeds, () => host.clock.now() < end);
    }
    await this.#playLeagueMatch();
  }

  /** Empties the room, and waits until it has forgotten what it keeps only for a while. */
  async rest() {
    const { host, crowd } = this.#page;
    await this.#ownerTypes("!mode rotation");
    for (const guest of crowd.guests.splice(0)) guest.leave();
    await host.seconds(3700);
    // It forgets who has left only when the next one leaves.
    (await host.join("Owner")).leave();
    await host.seconds(1);
  }

  async #play(part, moreDeeds, goesOn) {
    const { host, crowd, faults } = this.#page;
    const savedBefore = this.scorebook.saved;
    const deeds = [...this.#deeds(), ...moreDeeds];
    while (goesOn()) {
      await crowd.step(8, deeds);
      forgetTransactions();
      assert.deepEqual([...faults, ...host.log, ...host.clock.errors], []);
      assert.equal(crowd.stalledSeconds, 0);
    }
    await host.seconds(part === "league" ? 20 : 0);
    this.matches[part] = (this.matches[part] ?? 0) + this.scorebook.saved - savedBefore;
  }

  async #playLeagueMatch() {
    const { host, crowd, room } = this.#page;
    const home = this.#pick(CLUBS);
    const away = this.#pick(CLUBS.filter((club) => club !== home));
    const squads = [home, away].flatMap(playersOf);
    await this.#ownerTypes("!size 2");
    crowd.owner().stopGame();
    await host.seconds(1);
    for (const guest of crowd.guests) if (guest !== crowd.owner()) guest.leave();
    for (const name of squads) await crowd.enter(name);
    this.scorebook.followClub(playersOf(home).map(authOf));
    await this.#ownerTypes(`!match ${home} ${away} short${this.#random() < 0.2 ? " knockout" : ""}`);
    // The store is asked first, and virtual time does not wait for it.
    await host.seconds(20);

    const member = () => this.#pick(crowd.guests.filter(({ name }) => squads.includes(name)));
    const ready = () => {
      for (const guest of crowd.guests) if (!host.room.getScores()) crowd.say(guest, "!ready");
    };
    const deeds = [
      ready,
      ready,
      () => crowd.enter(this.#pick(squads)),
      () => crowd.say(member(), this.#pick(["!timeout", `!sub ${this.#pick(squads)} ${this.#pick(squads)}`])),
    ];
    const end = host.clock.now() + 15 * 60_000;
    await this.#play("league", deeds, () => room.scheduler.match?.hasPeriods && host.clock.now() < end);
    await this.#ownerTypes("!abandon");
    this.scorebook.followClub(null);
  }

  async #ownerTypes(...lines) {
    const { host, crowd } = this.#page;
    if (!crowd.owner()) {
      crowd.anyone()?.leave();
      await crowd.enter("Owner");
    }
    for (const line of lines) {
      await host.seconds(1);
      crowd.say(crowd.owner(), line);
      await host.seconds(1);
    }
  }

  #deeds() {
    const { host, crowd, room } = this.#page;
    const kickOff = () =>
      room.scheduler.game?.mode.sport === "football" && host.room.setDiscProperties(0, { yspeed: 0.01 });
    return [
      kickOff,
      kickOff,
      () => crowd.say(crowd.anyone(), this.#pick(ANYONE_TYPES)),
      () => this.#passersBy(),
      () => this.#passersBy(),
      this.#sometimes(0.2, () => this.#swapPlugin()),
    ];
  }

  #staffDeeds() {
    const { crowd } = this.#page;
    const target = () => `#${crowd.anyone()?.id}`;
    const vote = (whom) => crowd.guests.map((guest) => crowd.say(guest, `!vote ${whom}`));
    return [
      this.#sometimes(0.2, () => crowd.say(crowd.owner(), this.#pick(OWNER_TYPES))),
      this.#sometimes(0.1, () => crowd.say(crowd.owner(), `${this.#pick(["!mute", "!ban", "!kick"])} ${target()} 2m`)),
      this.#sometimes(0.05, () => vote(target())),
      // An empty room is how a lone visitor comes to meet the bots.
      this.#sometimes(0.05, () => crowd.guests.map((guest) => guest.leave())),
    ];
  }

  #draftDeeds() {
    const { crowd } = this.#page;
    return [1, 2].map((team) => () => crowd.owner()?.moveToTeam(crowd.anyone().id, team));
  }

  /** Strangers who never come again, or one who comes again and again: under a stolen or rude name, to shout and go. */
  async #passersBy() {
    const { host, crowd } = this.#page;
    const flooder = this.#random() < 0.1 && { auth: authOf(`Flood ${this.joins}`), ip: `10.9.${this.joins}` };
    for (let count = 0; count < 10; count++) {
      const name = this.#pick(["Owner", "1d10t", `Stranger ${this.joins}`, `Stranger ${this.joins}`]);
      const guest = await host.join(name, flooder || { auth: authOf(`Stranger ${this.joins}`) });
      for (let lines = this.#pick([0, 0, 1, 1, 7]); lines > 0; lines--) guest.say(this.#pick(ANYONE_TYPES));
      await crowd.pass(0.1);
      guest.leave();
    }
  }

  async #swapPlugin() {
    if (this.#removeCheers) {
      await this.#removeCheers();
      this.#removeCheers = null;
      this.pluginsRemoved++;
    } else {
      this.#removeCheers = await this.use(cheers);
    }
  }

  #pick(items) {
    return pickFrom(items, this.#random);
  }

  #sometimes(chance, deed) {
    return () => this.#random() < chance && deed();
  }
}
