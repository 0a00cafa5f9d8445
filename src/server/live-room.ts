import { FEATURES } from "../features/index.ts";
import { loadHaxball } from "../hosts/haxball-js.ts";
import type { LobbyListener } from "../hosts/lobby-watch.ts";
import { outliveStrayFaults } from "../hosts/stray-faults.ts";
import { LINK_SECONDS, type Opening, type OpenRoom, openRoom } from "../room/open-room.ts";
import type { Room } from "../room/room.ts";
import { TOKEN_PAGE } from "../room/settings.ts";
import { MODERATOR } from "../storage/access.ts";

/** Only an open room is healthy. "badToken", "unreachable" and "dropped" are final: they need a new process. */
type LobbyState =
  { status: "opening" | "open" } | { status: "reconnecting" | "badToken" | "unreachable" | "dropped"; cause: string };

export interface LiveRoomOptions extends Omit<Opening, "HBInit" | "features"> {
  features?: Opening["features"];
  proxy: URL | null;
}

const NEW_TOKEN = `Get a new token at ${TOKEN_PAGE} and start again.`;
const DROPPED = {
  en: "Haxball's lobby dropped the room, so nobody can join. Its host must start it again with a new token.",
  es: "El lobby de Haxball desconectó la sala y nadie puede entrar. El host debe abrirla de nuevo con otro token.",
  pt: "O lobby do Haxball desconectou a sala e ninguém consegue entrar. O host precisa abri-la de novo com outro token.",
  tr: "Haxball lobisi odanın bağlantısını kesti, kimse katılamıyor. Host odayı yeni bir token ile yeniden açmalı.",
};
const LOOK_MS = 1000;
/** A dropped room is kept for those who are still in it, until they have not played for this long. */
const IDLE_MS = 10 * 60_000;

/** One room on haxball.js, and how it stands with Haxball's lobby. A process can hold one, once. */
export class LiveRoom {
  state: LobbyState = { status: "opening" };
  /** The room as soon as it exists, which is before it has a link. Never settles if it cannot be made: see `failed`. */
  readonly room: Promise<Room>;
  /** Rejects with the cause, when the room could not open, or was dropped and has nobody left who plays. */
  readonly failed: Promise<never>;
  readonly #options: LiveRoomOptions;
  #opened: OpenRoom | null = null;
  #fail: (error: unknown) => void = () => {};

  constructor(options: LiveRoomOptions) {
    this.#options = options;
    this.failed = new Promise((_, reject) => {
      this.#fail = reject;
    });
    this.room = new Promise((resolve) =>
      this.#open().then(resolve, (error) => this.#giveUp("unreachable", error.message)),
    );
  }

  /** Finishes pending writes and posts. The process must then exit, for haxball.js cannot close a room. */
  close(): Promise<void> {
    return (this.#opened ?? this.#options.store).close();
  }

  async #open(): Promise<Room> {
    const { proxy, ...parts } = this.#options;
    const { clock, log } = parts;
    clock.after(LINK_SECONDS * 1000, () => {
      if (this.state.status !== "opening") return;
      this.#giveUp(
        "unreachable",
        `Haxball gave no link in ${LINK_SECONDS} s. Check the network, and the proxy if any.`,
      );
    });
    const HBInit = await loadHaxball({ proxy, log, lobby: this.#lobbyListener() });
    this.#opened = await openRoom({ features: FEATURES, ...parts, HBInit });
    const { room } = this.#opened;
    room.events.on("link", () => this.#become({ status: "open" }));
    if (room.link) this.#become({ status: "open" });
    return room;
  }

  #lobbyListener(): LobbyListener {
    const { clock, log } = this.#options;
    const isOpening = (): boolean => this.state.status === "opening";
    return {
      tokenRefused: () => {
        if (isOpening()) this.#giveUp("badToken", `Haxball refused the token: it is stale or mistyped. ${NEW_TOKEN}`);
        else this.#drop("it asked for a new token");
      },
      dismissed: () => {
        if (isOpening()) this.#giveUp("badToken", `Haxball's lobby sent the room away. ${NEW_TOKEN}`);
        else this.#drop("it closed the connection for good");
      },
      lost: (cause) => {
        if (isOpening()) this.#giveUp("unreachable", `No room was opened: ${cause}.`);
        if (this.state.status !== "open") return;
        this.#become({ status: "reconnecting", cause });
        log.warn(`Nobody can join for now: ${cause}. The room plays on, and tries again every minute.`);
      },
      fault: outliveStrayFaults(log, clock),
    };
  }

  #become(state: LobbyState): void {
    this.state = state;
    const { status } = state;
    if (this.#opened && (status === "reconnecting" || status === "dropped")) this.#opened.room.status = status;
  }

  #giveUp(status: "badToken" | "unreachable", cause: string): void {
    this.#become({ status, cause });
    this.#fail(new Error(cause));
  }

  #drop(reason: string): void {
    const room = this.#opened?.room;
    if (!room || !["open", "reconnecting"].includes(this.state.status)) return;
    const cause = `Haxball's lobby dropped the room: ${reason}. ${NEW_TOKEN}`;
    this.#become({ status: "dropped", cause });
    // An alert reaches only admins, and a moderator may be the only one here who can fetch them.
    room.alert({ code: "dropped", text: DROPPED });
    room.say(DROPPED, { to: room.players.list.filter((it) => it.authorization === MODERATOR), tone: "warning" });
    this.#failOnceUnused(room, new Error(cause), this.#options.clock.now());
  }

  /** Players are connected to the host itself, so their match goes on without the lobby. */
  #failOnceUnused(room: Room, error: Error, playedAt: number): void {
    const { clock } = this.#options;
    if (room.players.list.length === 0 || clock.now() - playedAt > IDLE_MS) this.#fail(error);
    else clock.after(LOOK_MS, () => this.#failOnceUnused(room, error, room.host.getScores() ? clock.now() : playedAt));
  }
}
