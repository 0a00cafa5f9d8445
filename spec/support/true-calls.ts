// A second referee for Real Soccer's own stadium, who sees the official physics' contacts as they are resolved.
// He shares no code with the room.
import { pickFrom } from "../../src/engine/random.ts";
import { Key } from "./official-host/index.ts";
import { hostReportingContacts } from "./true-touches.ts";

const [RED, BLUE] = [1, 2];
const [WIDTH, HEIGHT, POST, BALL, CONTACT] = [1150, 600, 124, 9, 24];
/** A kick and the kicker's bump into the ball just after it are one touch. */
const ONE_TOUCH_TICKS = 10;

const other = (team) => RED + BLUE - team;
const isPastTouchline = ({ y }) => Math.abs(y) > HEIGHT + BALL;
const isPastGoalLine = ({ x, y }) => Math.abs(x) > WIDTH + BALL && Math.abs(y) > POST;

/** An official host, and `watch()`, which returns a function that gives the first call due since then. */
export async function hostWithTrueCalls({ offside = false } = {}) {
  let play = null;
  const host = await hostReportingContacts((id) => touched(id, false));

  function touched(id, isKick) {
    if (!play || play.call) return;
    const { team } = host.room.getPlayer(id);
    const isSameTouch = !isKick && play.last?.id === id && play.ticks - play.last.at <= ONE_TOUCH_TICKS;
    play.contacts += isKick ? 0 : 1;
    play.last = { id, team, at: play.ticks };
    if (play.offside.includes(id)) play.call = { kind: "freeKick", team: other(team), ...host.room.getBallPosition() };
    else if (!isSameTouch) play.offside = isKick && offside ? offsideNow(id, team) : [];
  }

  function offsideNow(kicker, team) {
    const players = host.room.getPlayerList().filter(({ position }) => position);
    const isBeyond = (a, b) => (team === RED ? a.x > b.x : a.x < b.x);
    const covering = (mate) => players.filter((each) => each.team !== team && !isBeyond(mate, each.position)).length;
    return players
      .filter((each) => each.team === team && each.id !== kicker)
      .filter(({ position }) => isBeyond(position, { x: 0 }) && isBeyond(position, host.room.getBallPosition()))
      .filter(({ position }) => covering(position) < 2)
      .map(({ id }) => id);
  }

  function ticked() {
    play.ticks++;
    look();
    // The last tick of a batch is seen before the room's calls land.
    queueMicrotask(look);
  }

  function look() {
    if (play.call) return;
    const [before, ball] = [play.ball, host.room.getBallPosition()];
    play.ball = ball;
    if (!isPastTouchline(ball) && !isPastGoalLine(ball)) return;
    let [inside, exit] = [before, ball];
    for (let halving = 0; halving < 40; halving++) {
      const middle = { x: (inside.x + exit.x) / 2, y: (inside.y + exit.y) / 2 };
      if (isPastTouchline(middle) || isPastGoalLine(middle)) exit = middle;
      else inside = middle;
    }
    const defender = exit.x < 0 ? RED : BLUE;
    const team = play.last ? other(play.last.team) : defender;
    const kind = isPastTouchline(exit) ? "throwIn" : team === defender ? "goalKick" : "corner";
    play.call = { kind, team, ...exit };
  }

  let isListening = false;
  function watch() {
    if (!isListening) {
      const { onGameTick, onPlayerBallKick } = host.room;
      host.room.onGameTick = () => [ticked(), onGameTick()];
      host.room.onPlayerBallKick = (player) => [touched(player.id, true), onPlayerBallKick(player)];
      isListening = true;
    }
    play = { ticks: 0, contacts: 0, offside: [], ball: host.room.getBallPosition() };
    return play;
  }
  return { host, watch };
}

const between = (random, low, high) => low + (high - low) * random();
const along = ({ x, y }, angle, ahead, aside = 0) => ({
  x: x + ahead * Math.cos(angle) - aside * Math.sin(angle),
  y: y + ahead * Math.sin(angle) + aside * Math.cos(angle),
});
const moving = (angle, speed) => ({ xspeed: speed * Math.cos(angle), yspeed: speed * Math.sin(angle) });
const anyWay = (random, fastest) => moving(between(random, 0, 2 * Math.PI), fastest * random());

/** No play leaves two players deep in each other. */
const areApart = (players) =>
  players.every((a, rank) => players.slice(0, rank).every((b) => Math.hypot(a.x - b.x, a.y - b.y) >= 30));

/** A ball on its way out, past players who may block it, graze it, kick it or miss it. */
export function wayOut(random, count) {
  const [right, down] = [pickFrom([-1, 1], random), pickFrom([-1, 1], random)];
  const place = pickFrom(["touchline", "goal line", "corner"], random);
  const [x, y, outwards] = {
    touchline: [between(random, 0, WIDTH), HEIGHT + BALL, between(random, 0.3, 2.8)],
    "goal line": [WIDTH + BALL, between(random, POST + 20, HEIGHT - 60), between(random, -0.2, 1.2)],
    corner: [WIDTH + BALL + between(random, -6, 6), HEIGHT + BALL + between(random, -6, 6), between(random, 0.5, 1.1)],
  }[place];
  const angle = Math.atan2(down * Math.sin(outwards), right * Math.cos(outwards));
  const speed = pickFrom([between(random, 2, 6), between(random, 6, 20)], random);
  const run = between(random, 50, 110);
  const start = along({ x: right * x, y: down * y }, angle, -run);
  const players = Array.from({ length: count }, (_, rank) => {
    const role = pickFrom(["away", "grazes", "grazes", "near"], random);
    if (role === "away") return { x: 60 * rank, y: 0, ...moving(0, 0) };
    const aside = role === "near" ? between(random, 0, 35) : CONTACT - between(random, -0.1, 1);
    const spot = along(start, angle, between(random, 26, run + 15), pickFrom([-1, 1], random) * aside);
    return { ...spot, ...anyWay(random, role === "near" ? 3 : 0), keys: random() < 0.15 ? Key.kick : 0 };
  });
  const isOnPitch = !isPastTouchline(start) && Math.abs(start.x) < WIDTH;
  return isOnPitch && areApart(players)
    ? { ball: { ...start, ...moving(angle, speed) }, players, speed, place }
    : wayOut(random, count);
}

/** A pass to a running team-mate, with him, the defenders, the ball and the halfway line all nearly level. */
export function closePass(random, teams) {
  const team = pickFrom([RED, BLUE], random);
  const forwards = team === RED ? 1 : -1;
  const receiver = { x: forwards * pickFrom([between(random, -3, 6), between(random, 100, 800)], random), y: 0 };
  const angle = pickFrom([between(random, -1, 1), between(random, 1.53, 1.6)], random) + (team === RED ? 0 : Math.PI);
  const ball = along(receiver, angle, -between(random, 50, 110));
  const attackers = [
    { ...along(ball, angle, -26), ...moving(0, 0), keys: Key.kick },
    { ...receiver, ...anyWay(random, 1) },
  ];
  const players = teams.map((each, rank) => {
    if (each === team && attackers.length > 0) return attackers.shift();
    const ahead = pickFrom([between(random, -2, 2), between(random, -150, 100)], random);
    const y = random() < 0.15 ? between(random, 20, 40) : 200 + 40 * rank;
    return { x: receiver.x + forwards * ahead, y, ...anyWay(random, 2.5) };
  });
  return { ball: { ...ball, ...moving(0, 0) }, players };
}
