// A player who knocks through the mock lobby and connects over real WebRTC.
import { generateKeyPairSync, sign } from "node:crypto";
import { createRequire } from "node:module";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { buffer, optionalText, reader, sized, text, u16, u32 } from "../official-host/bytes.ts";
import { Guest } from "../official-host/guest.ts";

const { RTCPeerConnection } = createRequire(createRequire(import.meta.url).resolve("haxball.js"))("@roamhq/wrtc");

const PROTOCOL_VERSION = 9;
const [OFFER, ANSWER, CANDIDATE] = [1, 1, 4];
const CHANNELS = [{ ordered: true }, { ordered: false }, { ordered: false, maxRetransmits: 0 }];
const clock = { now: Date.now, timers: globalThis, errors: [] };
let tickets = 0;

export function newIdentity() {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const { x, y } = publicKey.export({ format: "jwk" });
  return { auth: x, y, privateKey };
}

/** The real host checks the signature, which a `Guest` does not make. */
function signedHello(name, { auth, y, privateKey }, challenge) {
  const claim = [...text(auth), ...text(y), ...challenge];
  const signature = sign("sha256", Uint8Array.from(claim), { key: privateKey, dsaEncoding: "ieee-p1363" });
  const proof = [1, ...u16(claim.length), ...claim, ...signature];
  return buffer([0, ...sized(proof), ...sized([...text(name), ...text("xx"), ...optionalText(null)])]);
}

function seat(guest, identity, channels) {
  const [reliable] = channels;
  function send(data) {
    try {
      reliable.send(data);
    } catch {
      // The channel may close on its own thread at any moment.
      guest.detach();
    }
  }
  const hostEnd = { onmessage: ({ data }) => send(data) };
  guest.attach([hostEnd]);
  for (const channel of channels) {
    channel.onmessage = ({ data }) => {
      const read = reader(data);
      if (read.u8() === 0) send(signedHello(guest.name, identity, read.take(read.varint())));
      else hostEnd.send(data);
    };
  }
}

/**
 * Resolves once the host has answered; `guest.id` is set when he is in. With `isPatient`, the host holds each
 * candidate back for 2.5 s, as it does for a visitor's second attempt. With `isSlow` he ignores the host's own
 * candidates, and so cannot be in before the host has taken his. `more` are candidates beside his real ones.
 */
export async function visit(
  lobby,
  name,
  { identity = newIdentity(), isPatient = false, isSlow = false, more = [] } = {},
) {
  const ticket = ++tickets;
  const send = (type, head, body) =>
    lobby.socket.send(Uint8Array.from([type, ...u32(ticket), ...head, ...deflateRawSync(Uint8Array.from(body))]));
  const sendCandidate = (candidate) =>
    send(CANDIDATE, [], text(JSON.stringify({ sdpMid: "0", sdpMLineIndex: 0, candidate })));
  const peer = new RTCPeerConnection();
  const channels = CHANNELS.map((kind, id) => peer.createDataChannel(`${id}`, { ...kind, id, negotiated: true }));
  const guest = new Guest({ name, auth: identity.auth, hostStartedAt: Date.now() }, clock, inflateRawSync);
  seat(guest, identity, channels);

  const answered = new Promise((resolve) =>
    lobby.on(`${ticket}`, (type, bytes) => type === ANSWER && resolve(bytes)),
  ).then(async (bytes) => {
    const read = reader(inflateRawSync(bytes));
    await peer.setRemoteDescription({ type: "answer", sdp: read.text() });
    for (const candidate of isSlow ? [] : JSON.parse(read.text())) await peer.addIceCandidate(candidate);
  });
  const offer = await peer.createOffer();
  const body = [+isPatient, ...text(offer.sdp), ...text("[]"), ...u16(PROTOCOL_VERSION), ...optionalText(null)];
  send(OFFER, text(`203.0.113.${ticket}`), body);
  for (const candidate of more) sendCandidate(candidate);
  peer.onicecandidate = ({ candidate }) => candidate && sendCandidate(candidate.candidate);
  await peer.setLocalDescription(offer);
  await answered;
  return {
    guest,
    leave() {
      guest.detach();
      peer.close();
    },
  };
}
