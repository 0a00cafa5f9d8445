import { PlayWatcher } from "../analysis/play-watcher.ts";
import { showMessage } from "../chat/show-message.ts";
import { opponentOf, SIDES, type Side, sideName } from "../engine/team.ts";
import type { HostPlayer } from "../room/host-api.ts";
import type { Analysis, Mode, Phase, Play, Table } from "./mode.ts";

export const football: Mode = {
  sport: "football",
  field: (due) => due,
  start: (table) => new Football(table),
};

class Football implements Play {
  readonly #table: Table;
  readonly #watcher: PlayWatcher;

  constructor(table: Table) {
    this.#table = table;
    this.#watcher = new PlayWatcher(table.room.host, table.field?.stadium ?? null);
  }

  tick(phase: Phase): void {
    if (phase === "kickOff" || phase === "play") this.#watcher.tick();
  }

  afterTicks(): void {
    this.#watcher.afterTicks();
  }

  kick(player: HostPlayer): void {
    this.#watcher.kick(player);
  }

  seatsChanged(): void {
    this.#watcher.seatsChanged();
  }

  positionsReset(): void {
    this.#watcher.positionsReset();
  }

  goal(side: Side): void {
    const { room, tally } = this.#table;
    const { scorer, assist, ownGoal } = this.#watcher.goal(side);
    if (scorer !== null && ownGoal) tally.add(scorer, "ownGoals");
    else if (scorer !== null) tally.addGoalTo(scorer);
    if (assist !== null) tally.addAsisTo(assist);

    const goal = { side, ownGoal, scorer: tally.labelOf(scorer), assist: tally.labelOf(assist), ...room.scores() };
    showMessage(room, (m) => m.match.goal(goal), { tone: sideName(side) });
  }

  finish(): Analysis {
    const { room, field, tally } = this.#table;
    const { earned, shots, redPossession, keepers } = this.#watcher.summary();
    for (const [id, counts] of earned) tally.addAll(id, counts);
    for (const side of SIDES) {
      const keeper = keepers[sideName(side)];
      if (keeper !== null) tally.addKeeper(keeper, side, room.scores()[sideName(opponentOf(side))] === 0);
    }
    return {
      redPossession,
      shots: shots.map(({ playerId, ...shot }) => ({ ...shot, name: tally.labelOf(playerId) ?? "" })),
      pitch: field && { width: field.stadium.width, height: field.stadium.height },
    };
  }
}
