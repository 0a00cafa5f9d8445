import { parseToken } from "../room/settings.ts";
import type { Log } from "../room/surroundings.ts";
import type { Clock } from "../storage/clock.ts";
import { Turns } from "../storage/turns.ts";
import { type RoomState, takesToken } from "../ui/admin/protocol.ts";
import { type RoomFacts, type RoomPlan, RoomProcess } from "./room-process.ts";

interface Supervision {
  clock: Clock;
  log: Log;
  env: NodeJS.ProcessEnv;
}

/** One settings file's room, through all its processes: each token gets a new one, which reads the file again. */
export class SupervisedRoom {
  readonly #plan: RoomPlan;
  readonly #parts: Supervision;
  #facts: RoomFacts;
  #process: RoomProcess | null = null;
  /** How it stands while it has no process. */
  #rest: Pick<RoomState, "status" | "cause"> = { status: "waiting", cause: null };
  /** Openings and closings take turns, so that two admins cannot give a room two processes. */
  readonly #turns = new Turns();

  /** Checks the settings. The room stays shut until `start`. */
  static async prepare(plan: RoomPlan, parts: Supervision): Promise<SupervisedRoom> {
    const process = new RoomProcess(parts.clock, parts.env, plan.id);
    const room = new SupervisedRoom(plan, parts, await process.prepare(plan));
    if (room.facts.hasToken) room.#adopt(process);
    else await process.close();
    return room;
  }

  private constructor(plan: RoomPlan, parts: Supervision, facts: RoomFacts) {
    this.#plan = plan;
    this.#parts = parts;
    this.#facts = facts;
  }

  get facts(): RoomFacts {
    return this.#facts;
  }

  get state(): RoomState {
    const { name, isPublic, maxPlayers } = this.#facts;
    const report = this.#process?.report ?? { ...this.#rest, link: null, players: 0 };
    return { id: this.#plan.id, name, isPublic, maxPlayers, ...report };
  }

  get remote(): RoomProcess["remote"] {
    if (!this.#process) throw new Error("The room is not open.");
    return this.#process.remote;
  }

  /** Resolves when it next has no process. */
  async ended(): Promise<void> {
    await this.#process?.ended;
  }

  start(): void {
    if (this.#process) this.#process.run();
    else this.#parts.log.info("The room waits for a token. Paste one in the panel.");
  }

  /** Resolves once the room is opening. A dropped room's players stay in it if the token or the settings are refused here. */
  open(pasted: string): Promise<void> {
    return this.#turns.take(async () => {
      const { clock, env, log } = this.#parts;
      const token = parseToken(pasted);
      if (!token) throw new Error("Paste a token first.");
      if (!takesToken(this.state.status)) throw new Error("The room is open already. Close it first.");
      const process = new RoomProcess(clock, env, this.#plan.id);
      const facts = await process.prepare({ ...this.#plan, overrides: { ...this.#plan.overrides, token } });
      await this.#process?.close();
      log.info("Opening with a token from the panel.");
      this.#facts = facts;
      this.#adopt(process);
      process.run();
    });
  }

  /** Rejects if the room could not finish its writes. */
  close(): Promise<void> {
    return this.#turns.take(async () => {
      const failure = await this.#process?.close();
      if (failure) throw new Error(`The room ${this.#plan.id} did not close well. ${failure}`);
    });
  }

  #adopt(process: RoomProcess): void {
    this.#process = process;
    void process.ended.then((cause) => {
      this.#process = null;
      this.#rest = { status: cause ? "failed" : "closed", cause };
      if (cause) this.#parts.log.error(cause);
    });
  }
}
