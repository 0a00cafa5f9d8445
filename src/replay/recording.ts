// The .hbr2 file: a header, then in raw deflate the goal markers, the room as it was at first, and the events.
import { deflateSync } from "fflate";
import { TICKS_PER_SECOND } from "../engine/football/scoreboard.ts";
import type { Stadium } from "../engine/stadium/stadium.ts";
import { opponentOf, type Side } from "../engine/team.ts";
import { ByteReader, ByteWriter, damaged, listOf, ReplayError, record, u16, u32, varint } from "./bytes.ts";
import { isAtKeys, type RoomEvent, readKeys, roomEvent } from "./events.ts";
import { inflate } from "./inflate.ts";
import { type RoomSnapshot, roomSnapshot } from "./snapshot.ts";
import { side } from "./stadium-format.ts";

/** "HBR2", and "HBRP" of the game's Flash version. */
const MAGIC = 0x48425232;
const FLASH_MAGIC = 0x48425250;
const VERSION = 3;
const HEADER_BYTES = 12;
const MAX_HOURS = 24;
/** A busy room records about 1 MB an hour, unpacked, and a script that edits discs in every tick about 30. */
const MAX_MB = 64;
const MAX_BYTES = MAX_MB * 2 ** 20;
/** Starts and stadiums are cheap to write and dear to play, so a made-up file could keep a reader busy for hours. */
const MAX_GAMES = 2000;

const header = record({ magic: u32, version: u32, frames: u32 });
const markerList = listOf(record({ framesSinceLast: varint, conceded: side }), u16);

export interface GoalMarker {
  readonly frame: number;
  /** The side that scored. */
  readonly team: Side;
}

/** A recording that has been read and checked. */
export interface Replay {
  /** Its length, at 60 a second. */
  readonly frames: number;
  /** Whether the file ends too soon. `frames` is then as far as it goes. */
  readonly isCutOff: boolean;
  /** The goals as the game noted them while it recorded. */
  readonly markers: readonly GoalMarker[];
  /** @internal */
  readonly room: RoomSnapshot;
  /** @internal */
  readonly events: Uint8Array;
}

/** Throws a `ReplayError` for anything that cannot be played. */
export function readReplay(bytes: Uint8Array | ArrayBuffer): Replay {
  if (typeof bytes?.byteLength !== "number")
    throw new TypeError("A replay is given as its bytes: read the file first.");
  const { frames, isCutOff, markers, room, reader } = readBeginning(new Uint8Array(bytes));
  const start = reader.at;
  const { end, lastFrame } = checkEvents(reader, frames, isCutOff);
  reader.at = start;
  const length = isCutOff ? lastFrame : frames;
  const events = reader.take(end - start);
  return { frames: length, isCutOff, markers: markers.filter(({ frame }) => frame < length), room, events };
}

/** The stadium on which a recording begins. The host has no other way to tell it. */
export const stadiumOfRecording = (bytes: Uint8Array): Stadium => readBeginning(bytes).room.stadium;

/** For a caller who knows a file's size before he has its bytes. */
export function checkFileSize(size: number): void {
  if (size > MAX_BYTES) throw tooLarge();
}

/** All that comes before the events, with the reader standing at the first of them. */
function readBeginning(bytes: Uint8Array): Omit<Replay, "events"> & { reader: ByteReader } {
  const frames = readHeader(bytes);
  const { bytes: body, isWhole } = inflate(bytes.subarray(HEADER_BYTES), MAX_BYTES, tooLarge);
  const reader = new ByteReader(body);
  try {
    let frame = 0;
    const goals = markerList.read(reader).map(({ framesSinceLast, conceded }) => {
      frame += framesSinceLast;
      return { frame, team: opponentOf(conceded) };
    });
    return { frames, isCutOff: !isWhole, markers: goals, room: roomSnapshot.read(reader), reader };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw isWhole ? damaged("its room is incomplete") : cutOffAtOnce();
  }
}

const tooLarge = (): ReplayError => new ReplayError(`The replay is too large: it holds more than ${MAX_MB} MB.`);
const cutOffAtOnce = (): ReplayError => new ReplayError("The replay is cut off before any play. Download it again.");

function readHeader(bytes: Uint8Array): number {
  if (bytes.length === 0) throw new ReplayError("The file is empty.");
  const start = new Uint8Array(HEADER_BYTES);
  start.set(bytes.subarray(0, HEADER_BYTES));
  const { magic, version, frames } = header.read(new ByteReader(start));
  if (magic === FLASH_MAGIC || version === FLASH_MAGIC) {
    throw new ReplayError("This is a replay of the old Flash game (.hbr). Only .hbr2 can be read.");
  }
  if (magic !== MAGIC) throw new ReplayError('This is not a Haxball replay: it does not begin with "HBR2".');
  if (bytes.length <= HEADER_BYTES) throw cutOffAtOnce();
  if (version !== VERSION) throw new ReplayError(`The replay is of version ${version}. Only ${VERSION} can be read.`);
  if (frames > MAX_HOURS * 3600 * TICKS_PER_SECOND) {
    throw new ReplayError(`The replay is too long: it lasts more than ${MAX_HOURS} hours.`);
  }
  return frames;
}

/** Reads every event once, so that playing cannot fail. Returns where the last whole one ends, and its frame. */
function checkEvents(reader: ByteReader, frames: number, isCutOff: boolean): { end: number; lastFrame: number } {
  let [end, lastFrame] = [reader.at, 0];
  const counts = { start: 0, stadium: 0 };

  function count({ type }: RoomEvent): void {
    if ((type !== "start" && type !== "stadium") || ++counts[type] <= MAX_GAMES) return;
    throw new ReplayError(`The replay is too large: it holds more than ${MAX_GAMES} games or stadiums.`);
  }

  try {
    while (!reader.isAtEnd) {
      const frame = lastFrame + reader.varint();
      if (isAtKeys(reader)) readKeys(reader);
      else count(roomEvent.read(reader));
      if (frame > frames) throw damaged("its events go on after its end");
      end = reader.at;
      lastFrame = frame;
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    if (!isCutOff) throw damaged("its last event is incomplete");
  }
  return { end, lastFrame };
}

/** Writes a recording as things happen. Frames count from its start. */
export class Recorder {
  readonly #body = new ByteWriter();
  #lastFrame = 0;

  /** `events`, if given, are all of them, as a `Replay` holds them. */
  constructor(room: RoomSnapshot, events: ArrayLike<number> = []) {
    roomSnapshot.write(this.#body, room);
    this.#body.append(events);
  }

  add(frame: number, event: RoomEvent): void {
    this.#body.varint(frame - this.#lastFrame);
    roomEvent.write(this.#body, event);
    this.#lastFrame = frame;
  }

  finish(frames: number, goals: readonly GoalMarker[]): Uint8Array {
    const body = new ByteWriter();
    const gaps = goals.map(({ frame, team }, place) => ({
      framesSinceLast: frame - (goals[place - 1]?.frame ?? 0),
      conceded: opponentOf(team),
    }));
    markerList.write(body, gaps);
    body.append(this.#body.bytes);
    const file = new ByteWriter();
    header.write(file, { magic: MAGIC, version: VERSION, frames });
    file.append(deflateSync(body.bytes, { level: 3 }));
    return file.bytes.slice();
  }
}

/** A recording that is stopped in `onTeamGoal` lacks the tick of that goal. This adds it, if it can read the bytes. */
export function withLastGoal(bytes: Uint8Array, team: Side): Uint8Array {
  try {
    const { frames, markers, room, events } = readReplay(bytes);
    return new Recorder(room, events).finish(frames + 1, [...markers, { frame: frames, team }]);
  } catch (error) {
    if (error instanceof ReplayError) return bytes;
    throw error;
  }
}
