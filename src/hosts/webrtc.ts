// The WebRTC that haxball.js 2 is given in place of its own. That one crashes the process when a visitor hangs up
// just as the room is sending to him, and no JavaScript can guard against it.
import { Module } from "node:module";
import { PeerConnection } from "node-datachannel";
import * as standard from "node-datachannel/polyfill";

type Description = Awaited<ReturnType<standard.RTCPeerConnection["createAnswer"]>>;

/** A host never calls. Left to itself, the library would make an offer as soon as it has a channel. */
class AnsweringConnection extends standard.RTCPeerConnection {
  readonly #native: PeerConnection;

  constructor({ iceServers = [] }: RTCConfiguration) {
    const native = new PeerConnection("visitor", {
      iceServers: iceServers.flatMap(({ urls }) => urls),
      disableAutoNegotiation: true,
    });
    super({ peerConnection: native });
    this.#native = native;
    const announce = (candidate: standard.RTCIceCandidate | null): unknown =>
      this.dispatchEvent(Object.assign(new Event("icecandidate"), { candidate }));
    // A browser's candidates have no "a=", and a null follows the last.
    native.onLocalCandidate((line, sdpMid) =>
      announce(new standard.RTCIceCandidate({ candidate: line.replace(/^a=/, ""), sdpMid, sdpMLineIndex: 0 })),
    );
    native.onGatheringStateChange((state) => state === "complete" && announce(null));
  }

  override createAnswer(): Promise<Description> {
    this.#native.setLocalDescription("answer");
    return super.createAnswer();
  }

  override createDataChannel(label: string, options?: RTCDataChannelInit): standard.RTCDataChannel {
    const channel = super.createDataChannel(label, options);
    const send = channel.send.bind(channel);
    channel.send = (data) => {
      try {
        send(data as ArrayBuffer);
      } catch {
        // He has just hung up, as `close` will tell. The host would print a stack trace for each message.
      }
    };
    return channel;
  }
}

/** Call it before haxball.js is loaded. `require` must find the very copy of the library that haxball.js asks for. */
export function replaceWebRtc(require: NodeJS.Require): void {
  const path = require.resolve("@roamhq/wrtc");
  const exports = { ...standard, RTCPeerConnection: AnsweringConnection };
  require.cache[path] = Object.assign(new Module(path), { exports, loaded: true });
}
