// The supervisor's end of one room's process. The other end is cli/room-main.ts.
import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import type { Language } from "../room/chat/texts.ts";
import type { Answer, RoomView } from "../room/plugins/remote.ts";
import type { Clock } from "../storage/clock.ts";
import { Caller, type Reply } from "../ui/admin/calls.ts";
import type { RoomState } from "../ui/admin/protocol.ts";

const REPORT_MS = 1000;
/** A process that has not answered for this long is stuck. */
const SILENCE_MS = 5000;
/** For reading its settings, and for finishing its writes. Then it is killed. */
const PATIENCE_MS = 60_000;

export interface RoomPlan {
  id: string;
  /** Its settings, which only its own process reads: they may load plugins. */
  file?: string;
  overrides: object;
  db?: string;
  proxy?: string;
}

export type RoomFacts = Pick<RoomState, "name" | "isPublic" | "maxPlayers"> & { hasToken: boolean; db: string };
export type RoomReport = Pick<RoomState, "status" | "cause" | "link" | "players">;

export type RoomMethods = {
  prepare(plan: RoomPlan): Promise<RoomFacts>;
  /** Settles when the room has ended. */
  run(): Promise<void>;
  report(): RoomReport;
  view(language?: Language): Promise<RoomView>;
  request(request: { name: string; input?: unknown; language?: Language }): Promise<Answer>;
  close(): void;
};

export class RoomProcess {
  readonly remote: Caller<RoomMethods>;
  /** Resolves when the process has gone: to why the room failed, or to null if it was closed. */
  readonly ended: Promise<string | null>;
  readonly #child: ChildProcess;
  readonly #clock: Clock;
  #report: RoomReport = { status: "opening", cause: null, link: null, players: 0 };
  /** Of the report that is still to come. */
  #askedAt: number | null = null;
  #failure: string | null = null;
  #isClosing = false;

  constructor(clock: Clock, env: NodeJS.ProcessEnv, id: string) {
    this.#clock = clock;
    // The id is there to tell the rooms apart in a list of processes.
    const child = fork(createRequire(import.meta.url).resolve("#room-main"), [id], { env });
    this.#child = child;
    // A call that cannot be sent fails with all the others when the process has gone.
    this.remote = new Caller((call) => child.send?.(call, () => {}));
    child.on("message", (reply: Reply) => this.remote.hear(reply));
    child.on("error", (error) => (this.#failure ??= `Its process failed: ${error.message}`));
    this.ended = new Promise((resolve) =>
      child.on("close", (code, signal) => {
        if (code !== 0) this.#failure ??= `Its process ended with ${signal ?? `code ${code}`}.`;
        this.remote.end(this.#failure ?? "The room is closed.");
        resolve(this.#failure);
      }),
    );
  }

  get report(): RoomReport {
    if (this.#isClosing) return { ...this.#report, status: "closing", cause: null };
    return this.#isStuck ? { ...this.#report, status: "stuck" } : this.#report;
  }

  /** Rejects with what is wrong in the settings, and then leaves no process behind. */
  async prepare(plan: RoomPlan): Promise<RoomFacts> {
    const spare = this.#killAfter(PATIENCE_MS, "Its settings or plugins never finished loading.");
    try {
      return await this.remote.call("prepare", plan);
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      spare();
    }
  }

  run(): void {
    this.remote.call("run").catch((error) => (this.#failure ??= error.message));
    this.#follow();
  }

  close(): Promise<string | null> {
    this.#isClosing = true;
    this.remote.call("close").catch(() => {});
    const spare = this.#killAfter(this.#isStuck ? SILENCE_MS : PATIENCE_MS, "It did not close, and was killed.");
    return this.ended.finally(spare);
  }

  get #isStuck(): boolean {
    return this.#askedAt !== null && this.#clock.now() - this.#askedAt > SILENCE_MS;
  }

  #follow(): void {
    this.#askedAt = this.#clock.now();
    this.remote.call("report").then(
      (report) => {
        [this.#report, this.#askedAt] = [report, null];
        this.#clock.after(REPORT_MS, () => this.#follow());
      },
      () => {},
    );
  }

  #killAfter(ms: number, failure: string): () => void {
    return this.#clock.after(ms, () => {
      this.#failure ??= failure;
      this.#child.kill("SIGKILL");
    });
  }
}
