import { merged, sourceOf } from "../../stats/merge.ts";
import type { PlayerRecord } from "../../stats/player-record.ts";
import type { Backend, Draft } from "../backend.ts";
import { batchesOf } from "../batches.ts";
import { adoptedNotice, peersNotice, setAsideNotice } from "../notices.ts";
import type { Survey } from "./page-copy.ts";

/** Takes in what only localStorage holds, and gives what the admin should hear of the page. */
export async function adoptFrom({ differing, unreadableKeys, peers }: Survey, backend: Backend): Promise<string[]> {
  let adopted = 0;
  for (const records of batchesOf(differing)) {
    adopted += await backend.transact({ auths: records.map(({ auth }) => auth) }, (draft) => {
      for (const found of records) adopt(found, draft);
      return draft.savedPlayers.size;
    });
  }
  const known = await backend.players(peers);
  const waiting = peers.filter((auth) => !known.get(auth)?.shares.some((share) => sourceOf(share) !== null));
  return [
    ...(unreadableKeys.length > 0 ? [setAsideNotice(unreadableKeys, "localStorage")] : []),
    ...(adopted > 0 ? [adoptedNotice(adopted)] : []),
    ...(waiting.length > 0 ? [peersNotice(waiting.length)] : []),
  ];
}

/** Of a player it knows, IndexedDB is right, unless the copy brings later matches from another browser. */
function adopt(found: PlayerRecord, draft: Draft): void {
  const held = draft.player(found.auth);
  const shares = found.shares.filter(({ origin }) => !held || origin !== draft.origin);
  const record = merged(held, { ...found, shares });
  if (record.shares !== held?.shares) draft.savePlayer(record);
}
