import { Movement, secondsOf, TICKS_A_SAMPLE, Track } from "../analysis/movement.ts";
import { botNameOf, Lineup, type PitchView } from "../analysis/pitch-view.ts";
import { type PlaySummary, PlayWatcher } from "../analysis/play-watcher.ts";
import type { Game } from "../engine/football/game.ts";
import { TICKS_PER_SECOND } from "../engine/football/scoreboard.ts";
import type { DiscProperties } from "../engine/stadium/stadium.ts";
import { BLUE, RED, type Side } from "../engine/team.ts";
import type { RoomEvent } from "./events.ts";
import { type GameReport, type GoalReport, type PlayerName, type PlayerReport, successOf } from "./report.ts";
import type { Member, RoomState } from "./room-state.ts";

/** A replayed game as the live analysis expects to see one. */
class ReplayedPitch implements PitchView {
  readonly hasLiveDiscs = true;
  readonly #room: RoomState;
  readonly #game: Game;

  constructor(room: RoomState, game: Game) {
    this.#room = room;
    this.#game = game;
  }

  getPlayerList(): Member[] {
    return this.#room.members.toSorted((a, b) => (a.player?.disc.index ?? 0) - (b.player?.disc.index ?? 0));
  }

  getDiscCount(): number {
    return this.#game.discCount;
  }

  getDiscProperties(index: number): DiscProperties | null {
    return this.#game.discs[index] ?? null;
  }

  getPlayerDiscProperties(id: number): DiscProperties | null {
    return this.#room.member(id)?.player?.disc ?? null;
  }
}

/** Someone who has been on the pitch, with the side that he came on for. */
interface Participant {
  readonly name: string;
  readonly team: Side;
  kicks: number;
}

/** Tells the analysis of one game what a live room would, and puts together its report. */
export class GameAnalysis {
  readonly #room: RoomState;
  readonly #game: Game;
  readonly #startFrame: number;
  readonly #startTime: number;
  readonly #watcher: PlayWatcher;
  readonly #lineup: Lineup;
  readonly #movement: Movement;
  /** By id. */
  readonly #players = new Map<number, Participant>();
  readonly #goals: GoalReport[] = [];
  #ticksToSample = 1;

  constructor(room: RoomState, game: Game, startFrame: number) {
    const pitch = new ReplayedPitch(room, game);
    this.#room = room;
    this.#game = game;
    this.#startFrame = startFrame;
    this.#startTime = game.scores.time;
    this.#watcher = new PlayWatcher(pitch, game.stadium);
    this.#lineup = new Lineup(pitch, game.stadium);
    this.#movement = new Movement(game.stadium);
    this.#watcher.onTouch = ({ playerId, side, isKick }) => {
      const player = this.#player(playerId, side);
      if (isKick) player.kicks++;
    };
    this.seatsChanged();
  }

  seatsChanged(): void {
    this.#watcher.seatsChanged();
    this.#lineup.update();
    for (const { playerId, side } of this.#lineup.everyone()) this.#player(playerId, side);
  }

  /** Another script's referee puts the ball on its spot, and whoever then takes it has intercepted nothing. */
  beforeEvent(event: RoomEvent): void {
    this.#watcher.afterTicks();
    if (event.type !== "disc" || event.isPlayer || event.target !== 0) return;
    if (event.changes.x !== undefined || event.changes.y !== undefined) this.#watcher.stopPlay();
  }

  tick(): void {
    const { phase } = this.#game;
    if (phase === "play" || phase === "kickoff") this.#watcher.tick();
    if (phase !== "play" || --this.#ticksToSample > 0) return;
    this.#ticksToSample = TICKS_A_SAMPLE;
    this.#movement.sample(this.#game.discs[0], this.#lineup.everyone());
  }

  kick(member: Member): void {
    this.#watcher.kick(member);
  }

  goal(team: Side, frame: number): void {
    const { scorer, assist, ownGoal, speed } = this.#watcher.goal(team);
    const { x, y } = this.#game.discs[0];
    this.#goals.push({
      frame,
      time: this.#game.scores.time,
      team,
      ball: [x, y],
      scorer: scorer === null ? null : this.#nameOf(scorer),
      assist: assist === null ? null : this.#nameOf(assist),
      isOwnGoal: ownGoal,
      speed,
    });
  }

  positionsReset(): void {
    this.#watcher.positionsReset();
    this.#movement.positionsReset();
  }

  report(endFrame: number): GameReport {
    // A recording that ends at the whistle has no event after its last tick.
    this.#watcher.afterTicks();
    const summary = this.#watcher.summary();
    const { ball, extent, players } = this.#movement;
    const { red, blue, time } = this.#game.scores;
    const [redThird, middle, blueThird] = ball.secondsInThirds;
    for (const [id, { samplesForRed }] of players) this.#player(id, samplesForRed > 0 ? RED : BLUE);
    return {
      startFrame: this.#startFrame,
      endFrame,
      stadium: this.#game.stadium.name,
      score: { red, blue },
      seconds: secondsOf((time - this.#startTime) * TICKS_PER_SECOND),
      goals: this.#goals,
      players: Array.from(this.#players.keys(), (id) => this.#reportPlayer(id, summary)),
      shots: summary.shots.map(({ playerId, side, ...shot }) => ({ by: this.#nameOf(playerId), team: side, ...shot })),
      passes: this.#countPasses(summary),
      possession: { red: secondsOf(summary.possessionTicks.red), blue: secondsOf(summary.possessionTicks.blue) },
      thirds: { red: redThird, middle, blue: blueThird },
      heatMap: ball.heatMap,
      extent: [extent.x, extent.y],
    };
  }

  #reportPlayer(id: number, { earned, passes: tried }: PlaySummary): PlayerReport {
    const { name, team: firstTeam, kicks } = this.#player(id, RED);
    const track = this.#movement.players.get(id) ?? new Track();
    const team = track.samplesForRed === 0 ? firstTeam : track.samplesForRed > 0 ? RED : BLUE;
    const { shots = 0, saves = 0, passes = 0, interceptions = 0 } = earned.get(id) ?? {};
    const failedPasses = tried.filter(({ from, to }) => from === id && to === null).length;
    const scored = this.#goals.filter(({ scorer }) => scorer?.id === id);
    const ownGoals = scored.filter(({ isOwnGoal }) => isOwnGoal).length;
    const [defence, middle, attack] = team === RED ? track.secondsInThirds : track.secondsInThirds.reverse();
    return {
      id,
      name,
      team,
      seconds: track.seconds,
      goals: scored.length - ownGoals,
      assists: this.#goals.filter(({ assist }) => assist?.id === id).length,
      ownGoals,
      shots,
      saves,
      passes,
      failedPasses,
      passSuccess: successOf(passes, failedPasses),
      interceptions,
      kicks,
      distance: Math.round(track.distance),
      thirds: { defence, middle, attack },
      heatMap: track.heatMap,
    };
  }

  #countPasses({ passes }: PlaySummary): GameReport["passes"] {
    const pairs = new Map<string, GameReport["passes"][number]>();
    for (const { from, to } of passes) {
      if (to === null) continue;
      const pair = pairs.get(`${from} ${to}`) ?? { from: this.#nameOf(from), to: this.#nameOf(to), count: 0 };
      pair.count++;
      pairs.set(`${from} ${to}`, pair);
    }
    return [...pairs.values()].sort((a, b) => b.count - a.count);
  }

  #nameOf(id: number): PlayerName {
    return { id, name: this.#player(id, RED).name };
  }

  /** Enters him, on this side, if he is new. */
  #player(id: number, team: Side): Participant {
    const known = this.#players.get(id);
    if (known) return known;
    const player = { name: this.#room.member(id)?.name ?? botNameOf(this.#game.stadium, -id), team, kicks: 0 };
    this.#players.set(id, player);
    return player;
  }
}
