import { messagesIn, type Text } from "../chat/language.ts";
import { fileStamp } from "../chat/languages/figures.ts";
import { showMessage } from "../chat/show-message.ts";
import type { Room } from "../room/room.ts";
import type { MatchRecord } from "../stats/match-record.ts";
import type { RatingChange } from "../storage/store.ts";
import { matchReport } from "./report.ts";
import type { statsTeams } from "./stats-teams.ts";

const RETRY_SECONDS = 30;

export interface FinishedMatch {
  tally: statsTeams;
  record: MatchRecord;
  replay: Uint8Array | null;
  counts: boolean;
}

/** Saves a match and only then reports it, so that a match that was reported is never lost. */
export async function publish(room: Room, { tally, record, replay, counts }: FinishedMatch): Promise<void> {
  if (counts) await save(room, tally);
  const report: Text = (m) => matchReport(m, record, tally.keepers).join("\n");
  showMessage(room, report, { tone: "good" });

  const [title, ...details] = report(messagesIn(room.settings.language)).split("\n");
  const name = `${fileStamp(record.endedAt)}.hbr2`;
  room.log.info(title);
  room.webhooks.reports?.post({ title, text: details.join("\n"), file: replay ? { name, bytes: replay } : undefined });
  if (replay && counts) await room.store.saveReplay(record.id, replay);
}

/** A commit is harmless to repeat, so it is tried for as long as the room is open. */
async function save(room: Room, tally: statsTeams, isRetry = false): Promise<void> {
  try {
    const changes = await tally.storeData(room.store);
    for (const change of changes) room.guard.watch(tellRating(room, change));
  } catch (error) {
    room.guard.report(error);
    if (!isRetry) showMessage(room, (m) => m.report.notSavedYet, { tone: "warning" });
    room.clock.after(RETRY_SECONDS * 1000, () => room.finishBeforeClosing(save(room, tally, true)));
  }
}

async function tellRating(room: Room, change: RatingChange): Promise<void> {
  const player = room.players.getPlayerByAuth(change.auth);
  if (!player) return;
  await room.loadSkill(player);
  showMessage(room, (m) => m.report.ratingChange(change), { to: player });
}
