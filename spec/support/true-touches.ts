import { createOfficialHost } from "./official-host/host.ts";
import { officialSource } from "./official-host/index.ts";

// The minified names are those of the haxball.js version that package.json pins.
const MEETING_OF_TWO_DISCS = "Cg(a) {";
const ROOM_STATE = "let y = new Oa();";

/**
 * An official host that tells what its API does not: `onContact(playerId)` for each collision of a player with disc 0,
 * at the moment when the physics resolves it, and `onOtherContact()` for each with another disc, such as a bot or a post.
 */
export async function hostReportingContacts(onContact, onOtherContact = () => {}) {
  const spy = { state: null, meet: null };
  const source = officialSource
    .replace(MEETING_OF_TWO_DISCS, "$& module.spy.meet(this, a);")
    .replace(ROOM_STATE, "$& module.spy.state = y;");
  spy.meet = (first, second) => {
    if (first !== spy.state.D.ia.A[0]) return;
    const [x, y, reach] = [first.a.x - second.a.x, first.a.y - second.a.y, first.M + second.M];
    if (x * x + y * y > reach * reach) return;
    const player = spy.state.ba.find(({ N }) => N === second);
    if (player) onContact(player.ma);
    else onOtherContact();
  };
  globalThis.contactSpy = spy;
  const host = await createOfficialHost(`module.spy = globalThis.contactSpy; ${source}`);
  delete globalThis.contactSpy;
  return host;
}
