import { createSocket } from "node:dgram";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { Pitch } from "./pitch.ts";

/** A socket on a free loopback port, closed when the test ends. */
export async function listen(onText = (_text, _sender) => {}) {
  const socket = createSocket("udp4", (datagram, sender) => onText(datagram.toString(), sender));
  socket.bind(0, "127.0.0.1");
  await once(socket, "listening");
  onTestFinished(() => new Promise((resolve) => socket.close(resolve)));
  return { port: socket.address().port, send: (text, to) => socket.send(`${text}\0`, to.port, to.address) };
}

/**
 * Speaks the soccer server's protocol over UDP, in its synchronous mode: a cycle ends when every player is done.
 * Play starts once `players` have joined, and the first goal, or the last of `cycles`, ends the match.
 */
export async function standInServer({ side = "l", players = 1, cycles = 600, place = (_pitch) => {} } = {}) {
  const pitch = new Pitch();
  const seats = [];
  const received = [];
  const tellAll = (text) => {
    for (const seat of seats) seat.tell(text);
  };

  function openCycle() {
    const { x, y } = pitch.ball.position;
    const isGoal = Math.abs(x) > 52.5 && Math.abs(y) < 7;
    if (isGoal) tellAll(`(hear ${pitch.time} referee goal_${x > 0 ? "l" : "r"}_1)`);
    if (isGoal || pitch.time >= cycles) return tellAll(`(hear ${pitch.time} referee time_over)`);
    for (const seat of seats) {
      seat.isDone = false;
      for (const text of [...pitch.senses(seat.player), "(think)"]) seat.tell(text);
    }
  }

  function hear(seat, text) {
    received.push(text);
    if (/^\((kick|dash|turn) /.test(text)) seat.player.command ??= text.slice(0, -1);
    if (text !== "(done)\0") return;
    seat.isDone = true;
    if (!seats.every(({ isDone }) => isDone)) return;
    pitch.step();
    openCycle();
  }

  const door = await listen((text, sender) => {
    received.push(text);
    const team = /^\(init ([\w-]+) \(version 19\)\)\0$/.exec(text)?.[1];
    if (!team) return door.send("(error illegal_command_form)", sender);
    if (seats.length === players)
      return door.send("(error no_more_player_or_goalie_or_illegal_client_version)", sender);
    const player = pitch.add(team, { x: (side === "l" ? -10 : 10) * (seats.length + 1), y: 5 });
    const own = spareSockets.pop();
    own.seat = { player, isDone: false, tell: (text) => own.send(text, sender) };
    seats.push(own.seat);
    own.seat.tell(`(init ${side} ${player.number} before_kick_off)`);
    if (seats.length < players) return;
    place(pitch);
    tellAll("(hear 0 referee play_on)");
    openCycle();
  });
  const spareSockets = await Promise.all(
    Array.from({ length: players }, async () => {
      const own = await listen((text) => hear(own.seat, text));
      return own;
    }),
  );
  return { port: door.port, pitch, received };
}
