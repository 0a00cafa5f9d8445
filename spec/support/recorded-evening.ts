import { pickFrom, seededRandom } from "../../src/engine/random.ts";
import { DEFAULT_STADIUM_NAMES } from "../../src/engine/stadium/default-stadiums.ts";
import { Playback } from "../../src/replay/playback.ts";
import { smallPitch } from "./small-pitch.ts";

const ODD_PITCH = smallPitch({
  name: "Ñandú ⚽🏆",
  kickOffReset: "full",
  playerPhysics: { kickback: 0.4, kickingDamping: 0.9, gravity: [0, 0.002] },
  vertexes: [-90, 90].map((y) => ({ x: 120, y })),
  segments: [{ v0: 0, v1: 1, curve: -70, bias: 3, color: "ff0000" }],
  discs: [{ pos: [0, 100], cGroup: ["ball", "kick", "score"] }, { pos: [40, 100] }, { pos: [-40, 100] }],
  joints: [
    { d0: 1, d1: 2 },
    { d0: 1, d1: 3, length: [20, 60], strength: 0.01 },
  ],
});

/** Every number of every disc, the score and the clock, and who is where. */
const momentOf = (discs, scores, players) =>
  JSON.stringify([
    discs.map(Object.values),
    scores,
    players.map(({ id, name, team, admin }) => [id, name, team, admin]),
  ]);

/**
 * Records a random evening on either host, beginning at some point in it. Returns the file, and the room as the
 * script saw it before each recorded tick.
 */
export async function recordEvening(host, seed, { turns = 300, withNaN = true } = {}) {
  const random = seededRandom(seed);
  const upTo = (count) => Math.floor(random() * count);
  const any = (items) => pickFrom(items, random);
  const room = host.HBInit({ noPlayer: seed % 2 === 0, maxPlayers: 30, roomName: "Evening" });
  const [moments, goals] = [[], []];
  let guests = [];
  let joins = 0;
  const anyone = () => any(guests) ?? { id: 999 };
  const join = async () => {
    guests.push(await host.join(`${any(["Zoë", "🦊", "Bo"])} ${joins++}`));
    room.setPlayerTeam(guests.at(-1).id, 1 + (joins % 2));
    room.setPlayerAdmin(guests.at(-1).id, random() < 0.4);
  };
  const deeds = [
    join,
    join,
    () => anyone().leave?.(),
    () => anyone().kick?.(anyone().id, "out", false),
    () => anyone().moveToTeam?.(anyone().id, upTo(3)),
    () => anyone().setAdmin?.(anyone().id, random() < 0.5),
    () => anyone().autoTeams?.(),
    () => anyone().say?.("olé"),
    () => anyone().pauseGame?.(random() < 0.2),
    () => anyone().startGame?.(),
    () => random() < 0.3 && anyone().stopGame?.(),
    () => room.pauseGame(false),
    () => room.startGame(),
    () => room.sendAnnouncement("Hear 📣", null, 0xff0000, "bold"),
    () => room.setTeamsLock(random() < 0.5),
    () => room.setTeamColors(1 + upTo(2), upTo(360), 0, [1, 2]),
    () => room.setPlayerAvatar(anyone().id, "★"),
    () => room.setKickRateLimit(upTo(8), upTo(30), upTo(4)),
    () => room.reorderPlayers([anyone().id, anyone().id], random() < 0.5),
    () => room.setDiscProperties(0, { x: any([-250, 250]), y: 0, xspeed: any([-9, 9]) * random() }),
    () => room.setDiscProperties(upTo(12), { yspeed: random(), radius: 5 + 10 * random(), color: upTo(999) }),
    () => {
      // Whoever kicks from the ball's very centre divides 0 by 0.
      const { x, y } = room.getBallPosition() ?? {};
      room.setPlayerDiscProperties(anyone().id, { x: withNaN ? x : x - 20, y, xspeed: 1, cMask: upTo(64) });
    },
    () => {
      if (random() < 0.4) room.stopGame();
      room.setScoreLimit(upTo(3));
      if (random() < 0.4) room.setDefaultStadium(any(DEFAULT_STADIUM_NAMES));
      else room.setCustomStadium(any([ODD_PITCH, smallPitch()]));
      room.startGame();
    },
  ];

  function startRecording() {
    room.startRecording();
    room.onTeamGoal = (team) => goals.push(team);
    room.onGameTick = () => {
      const discs = Array.from({ length: room.getDiscCount() }, (_, index) => room.getDiscProperties(index));
      moments.push(momentOf(discs, room.getScores(), room.getPlayerList()));
    };
  }

  for (let count = 0; count < 4; count++) await join();
  room.startGame();
  const firstTurn = upTo(turns / 3);
  for (let turn = 0; turn < turns; turn++) {
    if (turn === firstTurn) startRecording();
    guests = guests.filter(({ connected }) => connected);
    if (random() < 0.5) await any(deeds)();
    for (const guest of guests) if (guest.connected && random() < 0.6) chase(room, guest, random);
    await host.seconds(0.05 * (1 + upTo(4)));
  }
  return { bytes: room.stopRecording(), moments, goals };
}

/** On the simulated host, every third guest steers and aims. */
function chase(room, guest, random) {
  const [ball, self] = [room.getBallPosition(), room.getPlayer(guest.id)?.position];
  const [x, y] = ball && self ? [ball.x - self.x || 0, ball.y - self.y || 0] : [0, 0];
  const kicks = random() < 0.5;
  const aim = { x: random() - 0.5, y: random() - 0.5, power: random() };
  if (guest.steer && guest.id % 3 === 0) guest.steer({ x: x / 30, y: y / 30, kick: kicks ? aim : null });
  else guest.press((x > 0 ? 8 : 4) | (y > 9 ? 2 : 0) | (y < -9 ? 1 : 0) | (kicks ? 16 : 0));
}

export const momentIn = ({ game, members }) =>
  game &&
  momentOf(
    game.discs.map((_, index) => game.disc(index)),
    game.scores,
    members,
  );

export function momentsOf(replay) {
  const playback = new Playback(replay);
  const moments = [];
  playback.listener = { beforeTick: () => moments.push(momentIn(playback.room)) };
  playback.playTo(replay.frames);
  return moments;
}
