import { authOf } from "./official-host/index.ts";
import { heard, testRoom } from "./room.ts";

/** A club's players are its first two letters and a number: Li1, Li2, Li3. */
export const playersOf = (club) => [1, 2, 3].map((number) => club.slice(0, 2) + number);

export const leagueOf = (clubs, more = {}) => ({
  name: "Cup",
  halfMinutes: 0.25,
  clubs: Object.fromEntries(clubs.map((club) => [club, { players: playersOf(club).map(authOf) }])),
  ...more,
});

/** A 2v2 league room with the owner in it, who is in no club. */
export async function leagueRoom(settings = {}, parts = {}) {
  const league = leagueOf(["Lions", "Wolves", "Bears"]);
  const rig = await testRoom({ teamSize: 2, stadiums: "Classic", maxPlayers: 30, league, ...settings }, parts);
  const { host, room } = rig;
  const guests = {};

  /** Game time stands still while a database is at work. */
  const request = async (name, input) => {
    const answer = await room.request(name, input);
    return "refusal" in answer ? answer.refusal : answer.value;
  };

  async function enter(...names) {
    for (const name of names) {
      guests[name] = await host.join(name);
      await host.seconds(0.5);
    }
  }

  /** Returns what he heard in the next second. */
  async function type(name, line) {
    const from = guests[name].heard.length;
    guests[name].say(line);
    await host.seconds(0.1);
    await request("league");
    await host.seconds(0.9);
    return heard(guests[name], from);
  }

  async function ready(...names) {
    for (const name of names) await type(name, "!ready");
    await rig.kickOff();
  }

  await request("league");
  await enter("Owner");
  return {
    ...rig,
    guests,
    teams: () => Object.fromEntries(Object.entries(rig.teams()).map(([team, names]) => [team, names.sort()])),
    request,
    enter,
    type,
    ready,
    whistle: (seconds = 30) => rig.until(() => rig.scores() === null, seconds),
    /** For whichever side his colour is, or against it. */
    goal(name, isOwn = false) {
      const { team } = host.room.getPlayer(guests[name].id);
      return rig.score(isOwn ? 3 - team : team, guests[name]);
    },
    async drag(name, team) {
      const from = guests.Owner.heard.length;
      guests.Owner.moveToTeam(guests[name].id, team);
      await host.seconds(0.2);
      return heard(guests.Owner, from);
    },
    async leave(name) {
      guests[name].leave();
      await host.seconds(0.2);
    },
    async isClockRunning() {
      await host.seconds(2.5);
      const { time } = rig.scores();
      await host.seconds(0.2);
      return rig.scores().time > time;
    },
  };
}

/** Lions against Wolves, called and waiting for `!ready`. */
export async function calledMatch(settings = {}, parts = {}, words = "") {
  const rig = await leagueRoom(settings, parts);
  await rig.enter(...playersOf("Lions"), ...playersOf("Wolves"));
  await rig.type("Owner", `!match Lions Wolves ${words}`);
  return rig;
}
