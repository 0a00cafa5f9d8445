import { plural } from "./notices.ts";
import type { AmendRequest, PlayerSummary, Store, StoredMatch } from "./store.ts";

export const matchTitle = ({ endedAt, score, lines }: StoredMatch): string =>
  `${new Date(endedAt).toISOString().slice(0, 16).replace("T", " ")} UTC, ${score.red}–${score.blue}, ` +
  lines.map(({ name }) => name).join(", ");

const playerTitle = (player: PlayerSummary | null, auth: string): string =>
  player ? `"${player.name}" (${plural(player.games, "game")}, auth ${auth})` : `the auth ${auth}`;

/** What a request will do, for the owner to read before he confirms it. */
export async function describeAmendment(store: Store, request: AmendRequest): Promise<string> {
  const titleOf = async (auth: string): Promise<string> => playerTitle(await store.player(auth), auth);
  if ("season" in request) {
    return `This starts the season "${request.season}" with empty boards, and draws every rating halfway back to 1,000. All-time totals and earlier seasons stay.`;
  }
  if ("void" in request) {
    const match = await store.match(request.void);
    return `This takes a match out of all totals, boards and ratings: ${match ? matchTitle(match) : request.void}.`;
  }
  if ("merge" in request) {
    return `This gives all the stats of ${await titleOf(request.merge)} to ${await titleOf(request.into)}. Roles and bans stay where they are.`;
  }
  if ("erase" in request) {
    return `This erases ${await titleOf(request.erase)}: his stats, role and bans, and his name in matches, replays and the log.`;
  }
  return `This takes the dump "${request.removeDump}" out of all totals. Matches played in Touchline stay.`;
}
