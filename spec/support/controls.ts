export const RED = 1;
export const BLUE = 2;

/** What tests do to a room. It works through the host alone, so it serves the pasted script too. */
export function controls(host) {
  const names = (team) => host.room.getPlayerList().flatMap((player) => (player.team === team ? player.name : []));
  const scores = () => host.room.getScores();

  async function until(isDone, limitSeconds = 30) {
    for (let waited = 0; !isDone(); waited += 0.05) {
      if (waited > limitSeconds) throw new Error(`Still waiting after ${limitSeconds} s for ${isDone}`);
      await host.seconds(0.05);
    }
  }

  /** Starts the clock, if a kick-off is being waited for. */
  async function kickOff() {
    await until(() => scores() !== null);
    const { time } = scores();
    await until(() => {
      host.room.setDiscProperties(0, { yspeed: 0.01 });
      return scores().time > time;
    });
  }

  /** Rolls the ball over the line, after a touch by each of these guests in turn. Returns in the celebration. */
  async function score(side, ...touchers) {
    await kickOff();
    const forwards = side === RED ? 1 : -1;
    const still = { xspeed: 0, yspeed: 0 };
    for (const { id } of touchers) {
      const home = host.room.getPlayer(id).position;
      host.room.setDiscProperties(0, { x: 0, y: 0, ...still });
      host.room.setPlayerDiscProperties(id, { x: 0, y: -26, xspeed: 0, yspeed: 2 });
      await host.seconds(0.1);
      host.room.setPlayerDiscProperties(id, { ...home, ...still });
      await host.seconds(0.1);
    }
    const goals = () => scores().red + scores().blue;
    const before = goals();
    const goalLine = Math.abs(host.room.getDiscProperties(1).x);
    host.room.setDiscProperties(0, { x: forwards * (goalLine - 5), y: 0, xspeed: forwards * 2, yspeed: 0 });
    await until(() => goals() > before);
  }

  return {
    until,
    kickOff,
    score,
    scores,
    teams: () => ({ red: names(RED), blue: names(BLUE), spec: names(0) }),
    /** All in one instant. */
    async joinAll(...wanted) {
      const guests = [];
      for (const name of wanted) guests.push(await host.join(name));
      return guests;
    },
    /** Takes as long as the host's own chat limit needs. Returns what the speaker heard meanwhile. */
    async say(guest, line, seconds = 1) {
      const from = guest.heard.length;
      guest.say(line);
      await host.seconds(seconds);
      return heard(guest, from);
    },
    /** Plays the running or coming match out for this side. Returns when the host has stopped it. */
    async win(side, ...touchers) {
      await until(() => scores() !== null);
      while (scores()[side === RED ? "red" : "blue"] < scores().scoreLimit) await score(side, ...touchers);
      await until(() => scores() === null);
    },
    started: () => until(() => scores() !== null),
  };
}

export const heard = (guest, from = 0) =>
  guest.heard
    .slice(from)
    .map(({ text }) => text)
    .join("\n");
