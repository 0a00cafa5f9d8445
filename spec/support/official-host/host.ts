// Runs the official host, as the haxball.js package ships it, with no network and on virtual time.
import JSON5 from "json5";
import pako from "pako";
import { addressOf, authOf } from "../../../src/hosts/simulated/identity.ts";
import { createVirtualClock, settle } from "../../../src/hosts/simulated/virtual-clock.ts";
import { buffer, optionalText, reader, text, u16, u32 } from "./bytes.ts";
import { Guest } from "./guest.ts";

export { Key } from "./guest.ts";
export { authOf };

const PROTOCOL_VERSION = 9;
const GAME_LOOP_MS = 50;
export const TICK_MS = 1000 / 60;

/** `source` is the text of haxball.js's main file. */
export async function createOfficialHost(source, { clock = createVirtualClock() } = {}) {
  const joining = new Map();
  const log = [];
  let lobby = null;
  let newestPeer = null;
  let hostStartedAt = 0;
  let tickets = 0;
  let catchUp = null;

  class Request {
    status = 200;
    open(_method, url) {
      const data = url.endsWith("/geo")
        ? { code: "xx", lat: 0, lon: 0 }
        : { action: "connect", url: "memory:", token: "" };
      this.response = { data };
    }
    setRequestHeader() {}
    send() {
      queueMicrotask(() => this.onload());
    }
  }

  class Lobby {
    readyState = 1;
    constructor() {
      lobby = this;
      queueMicrotask(() => {
        this.onopen();
        this.onmessage({ data: buffer([5, ...text("offline")]) });
      });
    }
    send(data) {
      const read = reader(data);
      if (read.u8() !== 0) return;
      const guest = joining.get(read.i32());
      if (guest && data.byteLength === 7) guest.refused = read.u16();
    }
  }

  class Peer {
    channels = [];
    constructor() {
      newestPeer = this;
    }
    createDataChannel() {
      this.channels.push({ readyState: "open" });
      return this.channels.at(-1);
    }
    async setRemoteDescription() {}
    async setLocalDescription() {
      this.onicecandidate?.({ candidate: null });
    }
    async createAnswer() {
      return { sdp: "" };
    }
    close() {
      this.guest?.detach();
    }
  }

  const modules = {
    "@roamhq/wrtc": { RTCPeerConnection: Peer, RTCIceCandidate: Object, RTCSessionDescription: Object },
    // Accepts every signature, so that a test can choose a player's auth.
    "@peculiar/webcrypto": {
      Crypto: class {
        subtle = { importKey: async () => ({}), verify: async () => true };
      },
    },
    url: { parse: String },
    "https-proxy-agent": { HttpsProxyAgent: Object },
    xhr2: Request,
    ws: Lobby,
    perf_hooks: { performance: { now: clock.now } },
    json5: JSON5,
    pako,
  };
  const module = {};
  const scope = {
    ...clock.timers,
    setInterval(run, ms) {
      if (ms === GAME_LOOP_MS) catchUp = run;
      return clock.timers.setInterval(run, ms);
    },
    module,
    require: (name) => modules[name] ?? {},
    window: { console: { log: (entry) => log.push(entry) } },
  };
  new Function(...Object.keys(scope), source)(...Object.values(scope));
  const init = await module.exports;

  const host = {
    clock,
    /** What the host caught while handling a player's message; it then kicks that player as "Bad actor". */
    log,
    /** The room object, once HBInit has been called. */
    room: null,
    config: null,
    HBInit(config) {
      hostStartedAt = clock.now();
      host.config = config;
      host.room = init(config);
      return host.room;
    },
    async join(name, { auth = authOf(name), ip, password = null } = {}) {
      await settle();
      const ticket = ++tickets;
      const guest = new Guest({ name, auth, hostStartedAt }, clock, pako.inflateRaw);
      const offer = [0, ...text(""), ...text("[]"), ...u16(PROTOCOL_VERSION), ...optionalText(password)];
      const address = text(ip ?? addressOf(ticket));
      joining.set(ticket, guest);
      newestPeer = null;
      lobby.onmessage({ data: buffer([1, ...u32(ticket), ...address, ...pako.deflateRaw(Uint8Array.from(offer))]) });
      const peer = newestPeer;
      await settle();
      joining.delete(ticket);
      if (peer) {
        peer.guest = guest;
        guest.attach(peer.channels);
        peer.channels[0].onopen();
        await settle();
      }
      return guest;
    },
    /** Lets time pass as it does in a quiet room: ticks come in batches of three. */
    seconds: (count) => clock.advance(count * 1000),
    /** Runs exactly one frame, as happens in a busy room. */
    async tick() {
      const frame = Math.floor((clock.now() - hostStartedAt) * 0.06);
      await clock.advance(hostStartedAt + (frame + 1.5) * TICK_MS - clock.now());
      catchUp();
      await settle();
    },
  };
  return host;
}
