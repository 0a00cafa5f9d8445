import { kmAnHourOf } from "../../analysis/movement.ts";
import type { PitchView } from "../../analysis/pitch-view.ts";
import { type GoalCredit, PlayWatcher } from "../../analysis/play-watcher.ts";
import { opponentOf, SIDES, type Side, sideName } from "../../engine/team.ts";
import {
  type Analysis,
  definePlugin,
  type Game,
  type HostPlayer,
  type HostRoom,
  type Match,
  type Phase,
  type Play,
  type PluginRoom,
  scoreAt,
  type Text,
} from "../../room/plugin.ts";
import { messages } from "./messages.ts";

/** Goals, assists, shots and the rest, for every mode whose sport is football. */
export const football = definePlugin({
  name: "football",
  messages,
  modes: { football: () => ({ sport: "football" }) },
  setup(room) {
    for (const id of ["goals", "assists", "ownGoals"] as const) {
      room.stat(id, messages[id](), { group: "results", report: "names" });
    }
    room.stat("cleanSheets", messages.cleanSheets(), { group: "results", report: "names", aliases: ["cs"] });
    room.stat("mvps", messages.mvps(), { group: "results", report: "names", aliases: ["mvp"] });
    for (const id of ["shots", "saves", "passes", "interceptions"] as const) {
      room.stat(id, messages[id](), { group: "detail", report: "totals" });
    }
    room.eachGame((game) => (game.mode.sport === "football" ? new Football(room, game) : undefined));
    room.on("matchEnd", ({ match }) => creditKeepers(match));
  },
});

/** The few calls that run every tick, on an object of their own, where they are found at once. */
const pitchOf = ({ getDiscCount, getDiscProperties, getPlayerDiscProperties, getPlayerList }: HostRoom): PitchView => ({
  getDiscCount,
  getDiscProperties,
  getPlayerDiscProperties,
  getPlayerList,
});

class Football implements Play {
  readonly #room: PluginRoom;
  readonly #game: Game;
  readonly #watcher: PlayWatcher;

  constructor(room: PluginRoom, game: Game) {
    this.#room = room;
    this.#game = game;
    this.#watcher = new PlayWatcher(pitchOf(room.host), game.field?.stadium ?? null);
    this.#watcher.onTouch = ({ playerId: id, side: team, isKick, x, y, speed }) =>
      room.emit("touch", { player: game.playerOf(id), id, team, isKick, x, y, speed });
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

  goal(team: Side): void {
    const credit = this.#watcher.goal(team);
    const { ownGoal: isOwnGoal, speed } = credit;
    const [scorer, assist] = [credit.scorer, credit.assist].map((id) => this.#game.playerOf(id));
    const tally = this.#game.match?.tally;
    if (scorer && isOwnGoal) tally?.add(scorer.id, "ownGoals");
    else if (scorer) tally?.addGoalTo(scorer.id);
    if (assist) tally?.addAsisTo(assist.id);
    this.#room.say(this.#goalText(credit), { tone: sideName(team) });
    this.#room.emit("goal", { team, scorer, assist, isOwnGoal, speed });
  }

  finish(match: Match): Analysis {
    const { field, scores } = this.#game;
    const { earned, shots, redPossession, keepers } = this.#watcher.summary();
    for (const [id, counts] of earned) if (match.tally.has(id)) match.tally.addAll(id, counts);
    for (const team of SIDES) {
      const id = keepers[sideName(team)];
      if (id !== null) match.tally.addKeeping(id, this.#game.nameOf(id) ?? "", match.sideOf(team), scores.time);
    }
    const { width = 0, height = 0 } = field?.stadium ?? {};
    return {
      redPossession,
      shots: shots.map(({ playerId, ...shot }) => ({ ...shot, name: this.#game.nameOf(playerId) ?? "" })),
      pitch: width > 0 && height > 0 ? { width, height } : null,
    };
  }

  save(copy: Match): Analysis {
    return this.finish(copy);
  }

  #goalText(credit: GoalCredit): Text {
    const [scorer, assist] = [credit.scorer, credit.assist].map((id) => this.#game.nameOf(id));
    const { match, scores } = this.#game;
    const score = scoreAt(match?.score ?? scores, match?.sideNames);
    const figures = { score, speed: kmAnHourOf(credit.speed) };
    if (!scorer) return messages.unclaimedGoal(figures);
    if (credit.ownGoal) return messages.ownGoal({ scorer, ...figures });
    return assist ? messages.assistedGoal({ scorer, assist, ...figures }) : messages.goal({ scorer, ...figures });
  }
}

function creditKeepers({ tally, score }: Match): void {
  for (const side of SIDES) if (score[sideName(opponentOf(side))] === 0) tally.addToKeeper(side, "cleanSheets");
}
