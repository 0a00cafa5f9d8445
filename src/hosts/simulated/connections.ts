import { HOST_ID } from "../../replay/room-state.ts";
import type { RoomConfig, TextStyle } from "../../room/host-api.ts";
import type { HostedRoom } from "./hosted-room.ts";

/** The codes with which the host turns a player away. */
export const Refusal = { full: 4100, password: 4101, banned: 4102 } as const;

const MAX_NAME_LENGTH = 25;
/** In the order of their numbers in a recording. */
const STYLES = ["normal", "bold", "italic", "small", "small-bold", "small-italic"];

export interface HeardLine {
  text: string;
  /** The speaker's id; null for an announcement. */
  by: number | null;
  private: boolean;
}

/** An announcement also has the looks that the script gave it. */
export interface Line extends HeardLine {
  color?: number | null;
  style?: TextStyle | null;
  sound?: number | null;
}

/** A guest, as the host sees him. */
export interface Connection {
  readonly name: string;
  readonly auth: string | null;
  readonly conn: string;
  kicked: { reason: string; ban: boolean } | null;
  discUpdates: number;
  connect(id: number): void;
  hangUp(): void;
  hear(line: Line): void;
}

/** Who is connected to the room, who may come in, and how they go. */
export class Connections {
  readonly guests = new Map<number, Connection>();
  password: string | null;
  readonly #room: HostedRoom;
  readonly #log: unknown[];
  readonly #capacity: number;
  readonly #bannedAddresses = new Map<number, string>();
  #lastId = HOST_ID;

  constructor(room: HostedRoom, config: RoomConfig, log: unknown[]) {
    this.#room = room;
    this.#log = log;
    this.#capacity = Math.min(Math.max(config.maxPlayers ?? 12, 2), 30);
    this.password = config.password ?? null;
  }

  refusalFor(guest: Connection, password: string | null): number | null {
    if ([...this.#bannedAddresses.values()].includes(guest.conn)) return Refusal.banned;
    if (this.guests.size >= this.#capacity) return Refusal.full;
    return this.password !== null && password !== this.password ? Refusal.password : null;
  }

  admit(guest: Connection): void {
    const id = ++this.#lastId;
    try {
      if (guest.name.length > MAX_NAME_LENGTH) throw new Error("name too long");
      this.#room.admit(id, guest);
    } catch (error) {
      this.#log.push(error);
      this.disconnect(id);
      return;
    }
    this.guests.set(id, guest);
    guest.connect(id);
  }

  disconnect(id: number): void {
    this.#hangUp(id);
    this.#room.send({ type: "leave", by: HOST_ID, id, reason: null, ban: false });
  }

  /** The host's answer to anything that goes wrong while it handles a player's message. */
  dropAsBadActor(id: number, error: unknown): void {
    this.#log.push(error);
    this.#hangUp(id);
    this.kick(HOST_ID, id, "Bad actor", false);
  }

  kick(by: number, id: number, reason: string, ban: boolean): void {
    const [player, kicker] = [this.#room.player(id), this.#room.player(by)];
    if (!player || id === HOST_ID || !(by === HOST_ID || kicker?.admin)) return;
    this.#room.send({ type: "leave", by, id, reason, ban: Boolean(ban) });
    const guest = this.guests.get(id);
    if (guest) guest.kicked = { ban: Boolean(ban), reason };
    if (guest && ban) this.#bannedAddresses.set(id, guest.conn);
    this.#hangUp(id);
    this.#room.events.onPlayerKicked?.(player, reason, ban, kicker);
  }

  clearBan(id: number): void {
    this.#bannedAddresses.delete(id);
  }

  clearBans(): void {
    this.#bannedAddresses.clear();
  }

  /** Shows a line to one player, or with no target to all. */
  tell(line: Omit<Line, "private">, targetId: number | null = null): void {
    if (targetId !== null) this.guests.get(targetId)?.hear({ ...line, private: true });
    else this.#tellAll(line);
  }

  #tellAll(line: Omit<Line, "private">): void {
    const { text, by, color, style, sound } = line;
    const looks = { color: color ?? -1, style: Math.max(STYLES.indexOf(style ?? "normal"), 0), sound: sound ?? 1 };
    this.#room.send(by === null ? { type: "announcement", by: HOST_ID, text, ...looks } : { type: "chat", by, text });
    for (const guest of this.guests.values()) guest.hear({ ...line, private: false });
  }

  #hangUp(id: number): void {
    this.guests.get(id)?.hangUp();
    this.guests.delete(id);
  }
}
