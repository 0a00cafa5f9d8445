// One connected player, speaking the game's own protocol over a data channel.
import { buffer, optionalText, reader, sized, text, u16, u32 } from "./bytes.ts";

export const Key = { up: 1, down: 2, left: 4, right: 8, kick: 16 };

const Action = {
  announcement: 0,
  input: 3,
  chat: 4,
  kick: 6,
  start: 7,
  stop: 8,
  pause: 9,
  team: 12,
  admin: 14,
  autoTeams: 15,
  ownAvatar: 18,
  disc: 23,
};
const PING_MS = 1000;
const INPUT_DELAY_TICKS = 2;

export class Guest {
  name;
  auth;
  /** The id that the host gave this player; null until admitted. */
  id = null;
  /** Chat and announcements shown to this player: { text, by, private }. `by` is null for an announcement. */
  heard = [];
  /** { reason, ban } once kicked. */
  kicked = null;
  /** The close code if turned away: 4100 full, 4101 password, 4102 banned. */
  refused = null;
  connected = false;
  bytesReceived = 0;
  discUpdates = 0;

  #profile;
  #clock;
  #inflate;
  #channel;
  #pinger;

  constructor(profile, clock, inflate) {
    this.#profile = profile;
    this.#clock = clock;
    this.#inflate = inflate;
    this.name = profile.name;
    this.auth = profile.auth;
  }

  /** The host kicks anyone above 10 messages at once or one per 900 ms. */
  say(message) {
    this.#act(Action.chat, text(message));
  }
  /** Holds these keys (a sum of `Key`) from two ticks later until the next call. */
  press(keys) {
    this.#act(Action.input, u32(keys));
  }
  // What the game's own buttons do. The host checks the admin flag.
  moveToTeam(playerId, team) {
    this.#act(Action.team, [...u32(playerId), team]);
  }
  setAdmin(playerId, admin) {
    this.#act(Action.admin, [...u32(playerId), +admin]);
  }
  kick(playerId, reason, ban) {
    this.#act(Action.kick, [...u32(playerId), ...optionalText(reason), +ban]);
  }
  autoTeams() {
    this.#act(Action.autoTeams, []);
  }
  setAvatar(avatar) {
    this.#act(Action.ownAvatar, optionalText(avatar));
  }
  startGame() {
    this.#act(Action.start, []);
  }
  stopGame() {
    this.#act(Action.stop, []);
  }
  pauseGame(paused) {
    this.#act(Action.pause, [+paused]);
  }
  leave() {
    try {
      if (this.connected) this.#channel.onclose();
    } catch (error) {
      this.#clock.errors.push(error);
    }
  }

  attach(channels) {
    this.#channel = channels[0];
    this.connected = true;
    for (const channel of channels) channel.send = (data) => this.#receive(data);
    this.#pinger = this.#clock.timers.setInterval(() => this.#send([2, ...u32(0), ...u32(0), 0]), PING_MS);
  }
  detach() {
    this.connected = false;
    this.#clock.timers.clearInterval(this.#pinger);
  }

  #send(bytes) {
    if (this.connected) this.#channel.onmessage({ data: buffer(bytes) });
  }

  #act(type, payload) {
    const frame = Math.floor((this.#clock.now() - this.#profile.hostStartedAt) * 0.06) + INPUT_DELAY_TICKS;
    this.#send([1, ...u32(frame), ...u32(0), type, ...payload]);
  }

  #receive(data) {
    this.bytesReceived += data.byteLength;
    const read = reader(data);
    const type = read.u8();
    if (type === 0) this.#answerChallenge(read.take(read.varint()));
    else if (type === 1) this.id = reader(this.#inflate(read.take())).u16();
    else if (type === 2) {
      read.i32();
      read.varint();
      const by = read.u16();
      read.i32();
      this.#observe(read, by, false);
    } else if (type === 5) this.kicked = { ban: read.u8() === 1, reason: read.text() };
    else if (type === 6) this.#observe(read, 0, true);
  }

  #observe(read, by, isPrivate) {
    const type = read.u8();
    if (type === Action.announcement) this.heard.push({ text: read.text(), by: null, private: isPrivate });
    if (type === Action.chat) this.heard.push({ text: read.text(), by, private: isPrivate });
    if (type === Action.disc) this.discUpdates++;
  }

  #answerChallenge(challenge) {
    const { name, auth } = this.#profile;
    const claim = auth === null ? null : [...text(auth), ...text(""), ...challenge];
    const proof = claim ? [1, ...u16(claim.length), ...claim] : [];
    const hello = [...text(name), ...text("xx"), ...optionalText(null)];
    queueMicrotask(() => this.#send([0, ...sized(proof), ...sized(hello)]));
  }
}
