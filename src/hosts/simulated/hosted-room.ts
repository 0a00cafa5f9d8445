import type { Steering } from "../../engine/football/controls.ts";
import { SIDES, SPECTATORS, type Team } from "../../engine/team.ts";
import type { RoomEvent } from "../../replay/events.ts";
import { type GoalMarker, Recorder } from "../../replay/recording.ts";
import { HOST_ID, Member, type RoomListener, RoomState } from "../../replay/room-state.ts";
import { newRoom } from "../../replay/snapshot.ts";
import type { HostEvents, HostPlayer, JoiningPlayer, RoomConfig } from "../../room/host-api.ts";
import { AnalogueInputs } from "./analogue-inputs.ts";

interface Recording {
  readonly recorder: Recorder;
  readonly goals: GoalMarker[];
  frames: number;
}

/** The room behind the host's API. Every change is an event, which is recorded, applied, and told to the script. */
export class HostedRoom {
  events: Partial<HostEvents> = {};
  readonly state: RoomState;
  readonly #analogue: AnalogueInputs;
  #recording: Recording | null = null;

  constructor() {
    this.state = new RoomState(newRoom(""));
    this.state.listener = this.#listener();
    this.#analogue = new AnalogueInputs(this.state, (event) => this.send(event));
  }

  open({ roomName, playerName, noPlayer }: RoomConfig, events: Partial<HostEvents>): void {
    this.events = events;
    this.state.name = roomName ?? "Headless Room";
    const host = new Member({ id: HOST_ID, name: playerName ?? "Host", country: null });
    if (!noPlayer) this.state.members.push(Object.assign(host, { admin: true }));
  }

  send(event: RoomEvent): void {
    this.#recording?.recorder.add(this.#recording.frames, event);
    this.state.apply(event);
  }

  player(id: number | null): HostPlayer | null {
    const member = this.state.member(id ?? NaN);
    return member ? describe(member) : null;
  }

  admit(id: number, { name, auth, conn }: Pick<JoiningPlayer, "name" | "auth" | "conn">): void {
    this.send({ type: "join", by: HOST_ID, id, name, country: null, avatar: null });
    const player = this.player(id);
    if (player) this.events.onPlayerJoin?.({ ...player, auth, conn });
  }

  press(id: number, keys: number): void {
    this.#analogue.release(id);
    this.send({ type: "keys", by: id, keys });
    this.#reportActivity(id);
  }

  steer(id: number, steering: Steering): void {
    if (this.#analogue.steer(id, steering)) this.#reportActivity(id);
  }

  tick(): void {
    if (this.state.game?.isFrozen === false) {
      this.events.onGameTick?.();
      this.#analogue.apply();
    }
    this.state.step();
    if (this.#recording) this.#recording.frames++;
  }

  startRecording(): void {
    this.#recording = { recorder: new Recorder(this.state.snapshot()), goals: [], frames: 0 };
  }

  stopRecording(): Uint8Array | null {
    const recording = this.#recording;
    this.#recording = null;
    return recording?.recorder.finish(recording.frames, recording.goals) ?? null;
  }

  #reportActivity(id: number): void {
    const member = this.state.member(id);
    if (member?.player) this.events.onPlayerActivity?.(describe(member));
  }

  #listener(): RoomListener {
    return {
      onLeave: (member) => {
        this.#analogue.release(member.id);
        this.events.onPlayerLeave?.(describe(member));
      },
      onTeamChange: (member, by) => {
        this.#analogue.release(member.id);
        this.events.onPlayerTeamChange?.(describe(member), this.player(by));
      },
      onAdminChange: (member, by) => this.events.onPlayerAdminChange?.(describe(member), this.player(by)),
      onTeamsLock: (isLocked, by) => this.events.onTeamsLockChange?.(isLocked, this.player(by)),
      onKickRateLimit: (limit, by) => this.events.onKickRateLimitSet?.(...limit, this.player(by)),
      onStadiumChange: (by) => this.events.onStadiumChange?.(this.state.stadium.name, this.player(by)),
      onGameStart: (_, by) => {
        this.#analogue.releaseAll();
        this.events.onGameStart?.(this.player(by));
      },
      onGameStop: (_, by) => this.events.onGameStop?.(this.player(by)),
      onPause: (isPaused, by) => this.events[isPaused ? "onGamePause" : "onGameUnpause"]?.(this.player(by)),
      onKick: (member) => this.events.onPlayerBallKick?.(describe(member)),
      onGoal: (team) => {
        this.#recording?.goals.push({ frame: this.#recording.frames, team });
        this.events.onTeamGoal?.(team);
      },
      onPositionsReset: () => {
        this.#analogue.releaseAll();
        this.events.onPositionsReset?.();
      },
      onVictory: () => this.state.game && this.events.onTeamVictory?.(this.state.game.scores),
    };
  }
}

export const teamOf = (team: Team): Team => SIDES.find((side) => side === Number(team)) ?? SPECTATORS;

export function describe({ name, team, id, admin, player }: Member): HostPlayer {
  return { name, team, id, admin, position: player && { x: player.disc.x, y: player.disc.y } };
}
