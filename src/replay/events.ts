// Everything that can happen in a room, and how a recording holds it.
import { deflateSync } from "fflate";
import type { DiscProperties, Stadium } from "../engine/stadium/stadium.ts";
import {
  ByteReader,
  ByteWriter,
  bytesOf,
  type Codec,
  damaged,
  f32,
  flag,
  i32,
  listOf,
  name,
  optionalText,
  record,
  text,
  u8,
  u16,
  varint,
} from "./bytes.ts";
import { inflate } from "./inflate.ts";
import { team, teamColors } from "./snapshot.ts";
import { stadium } from "./stadium-format.ts";

/** Three times what a stadium takes with every list full. */
const MAX_STADIUM_BYTES = 256 * 1024;

export interface DiscEdit {
  /** A player's id, or else a disc's number. */
  target: number;
  isPlayer: boolean;
  changes: Partial<DiscProperties>;
  /** The simulated host makes analogue input out of edits, within the tick. It marks them by a bit that the game ignores. */
  isSteering: boolean;
}

const FRACTIONS = [
  ...["x", "y", "xspeed", "yspeed", "xgravity", "ygravity"],
  ...["radius", "bCoeff", "invMass", "damping"],
] as const;
/** In the order of their bits. */
const EDITABLE = [...FRACTIONS, "color", "cMask", "cGroup"] as readonly (keyof DiscProperties)[];
/** Every edit has this one shape, which makes applying it several times as fast. */
const NO_CHANGES = Object.fromEntries(EDITABLE.map((property) => [property, undefined]));
const STEERING_BIT = 1 << 15;

const discEdit: Codec<DiscEdit> = {
  read(reader) {
    const target = i32.read(reader);
    const isPlayer = reader.u8() !== 0;
    const bits = u16.read(reader);
    const changes: Record<string, number | undefined> = { ...NO_CHANGES };
    for (let bit = 0; bit < EDITABLE.length; bit++) {
      if (bits & (1 << bit)) changes[EDITABLE[bit]] = bit < FRACTIONS.length ? f32.read(reader) : i32.read(reader);
    }
    return { target, isPlayer, changes, isSteering: (bits & STEERING_BIT) !== 0 };
  },
  write(writer, { target, isPlayer, changes, isSteering }) {
    i32.write(writer, target);
    writer.u8(Number(isPlayer));
    const bitsAt = writer.reserve(2);
    let bits = isSteering ? STEERING_BIT : 0;
    for (const [bit, property] of EDITABLE.entries()) {
      const value = changes[property];
      if (value === undefined) continue;
      bits |= 1 << bit;
      (bit < FRACTIONS.length ? f32 : i32).write(writer, value);
    }
    writer.view.setUint16(bitsAt, bits);
  },
};

const packedStadium: Codec<Stadium> = {
  read(reader) {
    const { bytes, isWhole } = inflate(bytesOf(u16).read(reader), MAX_STADIUM_BYTES, () =>
      damaged("a stadium in it is too large"),
    );
    if (!isWhole) throw damaged("a stadium in it does not unpack");
    return stadium.read(new ByteReader(bytes));
  },
  write(writer, value) {
    const unpacked = new ByteWriter();
    stadium.write(unpacked, value);
    bytesOf(u16).write(writer, deflateSync(unpacked.bytes));
  },
};

/** An event's number in a recording is its place here. */
const FORMATS = {
  announcement: record({ text, color: i32, style: u8, sound: u8 }),
  typing: record({ state: u8 }),
  checksum: record({ bytes: bytesOf(varint) }),
  keys: record({ keys: i32 }),
  chat: record({ text }),
  join: record({ id: i32, name, country: optionalText, avatar: optionalText }),
  /** With a reason, he was kicked. */
  leave: record({ id: i32, reason: optionalText, ban: flag }),
  start: record<object>({}),
  stop: record<object>({}),
  pause: record({ isPaused: flag }),
  /** 0 is the score limit, and 1 the time limit. */
  limit: record({ which: i32, value: i32 }),
  stadium: record({ stadium: packedStadium }),
  team: record({ id: i32, team }),
  lock: record({ isLocked: flag }),
  admin: record({ id: i32, isAdmin: flag }),
  autoTeams: record<object>({}),
  outOfSync: record({ isOutOfSync: flag }),
  pings: record({ pings: listOf(varint, varint) }),
  ownAvatar: record({ avatar: optionalText }),
  colors: record({ team, colors: teamColors }),
  reorder: record({ moveToTop: flag, ids: listOf(i32) }),
  kickRateLimit: record({ min: i32, rate: i32, burst: i32 }),
  avatar: record({ avatar: optionalText, id: i32 }),
  disc: discEdit,
};

type EventType = keyof typeof FORMATS;

/** `by` is the id of whoever caused it. */
export type RoomEvent<Type extends EventType = EventType> = {
  [Each in Type]: { type: Each; by: number } & ReturnType<(typeof FORMATS)[Each]["read"]>;
}[Type];

const TYPES = Object.keys(FORMATS) as EventType[];
const KEYS = TYPES.indexOf("keys");

export const roomEvent: Codec<RoomEvent> = {
  read(reader) {
    const by = u16.read(reader);
    const number = reader.u8();
    const type = TYPES[number];
    if (!type) throw damaged(`it holds an event of the unknown kind ${number}`);
    const event = FORMATS[type].read(reader) as { type: EventType; by: number };
    event.type = type;
    event.by = by;
    return event as RoomEvent;
  },
  write(writer, event) {
    u16.write(writer, event.by);
    writer.u8(TYPES.indexOf(event.type));
    (FORMATS[event.type] as Codec<unknown>).write(writer, event);
  },
};

/** Nine events in ten are changes of keys, which are worth reading without making an object. */
export const isAtKeys = ({ view, at }: ByteReader): boolean => view.getUint8(at + 2) === KEYS;

/** Returns the keys. The sender's id is at the event's start. */
export const readKeys = (reader: ByteReader): number => reader.view.getInt32(reader.skip(7) + 3);

/** Walks through a recording's events. They stay as bytes, which is far smaller than objects. */
export class EventCursor {
  /** The frame of the next event; `NEVER` after the last. */
  frame = 0;
  readonly #reader: ByteReader;

  constructor(events: Uint8Array) {
    this.#reader = new ByteReader(events);
    this.#findNext();
  }

  get place(): { frame: number; at: number } {
    return { frame: this.frame, at: this.#reader.at };
  }

  set place({ frame, at }: { frame: number; at: number }) {
    this.frame = frame;
    this.#reader.at = at;
  }

  next(): RoomEvent {
    const event = roomEvent.read(this.#reader);
    this.#findNext();
    return event;
  }

  /** Applies the next event if it is a change of keys, and tells whether it was. */
  pressKeys(room: { press(id: number, keys: number): void }): boolean {
    const reader = this.#reader;
    if (!isAtKeys(reader)) return false;
    room.press(reader.view.getUint16(reader.at), readKeys(reader));
    this.#findNext();
    return true;
  }

  #findNext(): void {
    this.frame = this.#reader.isAtEnd ? NEVER : this.frame + this.#reader.varint();
  }
}

/** Later than any frame, yet a small integer, which is faster to keep than `Infinity`. */
export const NEVER = 2 ** 30 - 1;
