// An independent count of the matches, kept from the host's own events, to hold against what the room stores.
import assert from "node:assert/strict";
import { authOf } from "./official-host/index.ts";

export class Scorebook {
  /** Matches between people that the host declared won, and all that the room committed. */
  victories = 0;
  saved = 0;
  /** By auth: { games, wins, playtime }, football and flag together. */
  totals = new Map();
  #game = null;

  /** Call for each new host, with the store that its room commits to. */
  watch(host, store) {
    const { room } = host;
    const auths = new Map();
    const before = (event, note) => {
      const handler = room[event];
      room[event] = (...args) => {
        note(...args);
        return handler(...args);
      };
    };
    const recount = () => this.#recount(room, auths);
    before("onPlayerJoin", ({ id, auth }) => auths.set(id, auth));
    before("onPlayerTeamChange", recount);
    before("onPlayerLeave", ({ id }) => {
      recount();
      auths.delete(id);
    });
    before("onGameStart", () => {
      this.#game = { time: 0, seats: [], seconds: new Map(), wasWon: false, wasSaved: false };
      recount();
      this.#game.starters = this.#game.seats;
      this.#game.isMatch = room.getPlayerList().filter(({ team }) => team !== 0).length >= 2;
    });
    before("onTeamVictory", () => {
      this.#game.wasWon = this.#game.isMatch;
      this.victories += Number(this.#game.isMatch);
    });
    before("onGameStop", () => assert(!this.#game.wasWon || this.#game.wasSaved, "a finished match was not saved"));

    const commitMatch = store.commitMatch.bind(store);
    store.commitMatch = (match) => {
      recount();
      this.#enter(match, room.getScores());
      return commitMatch(match);
    };
    return this;
  }

  async audit(store) {
    assert.equal(await store.playerCount(), this.totals.size);
    for (const [auth, counted] of this.totals) {
      const { games, wins, playtime, flagGames, flagWins, flagPlaytime } = await store.player(auth);
      assert.deepEqual({ games: games + flagGames, wins: wins + flagWins, playtime: playtime + flagPlaytime }, counted);
    }
  }

  #recount(room, auths) {
    const game = this.#game;
    const time = room.getScores()?.time;
    if (!game || time === undefined) return;
    for (const { auth } of game.seats) game.seconds.set(auth, (game.seconds.get(auth) ?? 0) + time - game.time);
    game.time = time;
    game.seats = room.getPlayerList().flatMap(({ id, team }) => (team === 0 ? [] : { id, team, auth: auths.get(id) }));
    game.starters &&= game.starters.filter((it) => game.seats.some(({ id, team }) => id === it.id && team === it.team));
  }

  #enter(match, { red, blue }) {
    const game = this.#game;
    assert(game.isMatch && !game.wasSaved, "practice was saved, or a match twice");
    assert.deepEqual(match.score, { red, blue });
    if (!match.forfeit) assert.equal(match.winner, red === blue ? null : red > blue ? 1 : 2);
    game.wasSaved = true;
    this.saved++;
    for (const { auth, result, earned } of match.lines.filter((line) => line.auth !== null)) {
      const playtime = earned.playtime ?? earned.flagPlaytime;
      assert(
        Math.abs(playtime - (game.seconds.get(auth) ?? 0)) <= 0.6,
        `${playtime} s is not ${game.seconds.get(auth)}`,
      );
      const sums = this.totals.get(auth) ?? { games: 0, wins: 0, playtime: 0 };
      this.totals.set(auth, {
        games: sums.games + Number(result !== null),
        wins: sums.wins + Number(result === "win"),
        playtime: sums.playtime + playtime,
      });
    }
    // What the owner does as staff can cost him his result: the model of the rules covers that.
    for (const { auth, team } of game.starters.filter(({ auth }) => auth !== null && auth !== authOf("Owner"))) {
      const result = match.winner === null ? "draw" : match.winner === team ? "win" : "loss";
      assert.equal(match.lines.find((line) => line.auth === auth).result, result);
    }
  }
}
