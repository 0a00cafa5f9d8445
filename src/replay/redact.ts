import { EventCursor, NEVER, type RoomEvent } from "./events.ts";
import { Recorder, readReplay } from "./recording.ts";
import { HOST_ID, RoomState } from "./room-state.ts";

/** The game's checksums cover the names, and would no longer match. */
const DROPPED: ReadonlySet<RoomEvent["type"]> = new Set(["chat", "announcement", "typing", "checksum"]);

/**
 * The same play with no chat, announcements or room name, and with every kick made a plain leave. A player whose name
 * is a key of `newNames` gets its value instead, and loses his flag and avatars. Throws a `ReplayError` for bad bytes.
 */
export function redactReplay(bytes: Uint8Array, newNames: ReadonlyMap<string, string> = new Map()): Uint8Array {
  const { frames, markers, room, events } = readReplay(bytes);
  const people = new RoomState({ ...room, game: null });
  const renamed = new Set<number>();

  function disguise<Player extends { id: number; name: string }>(player: Player): Player {
    const name = newNames.get(player.name);
    if (name === undefined) return player;
    renamed.add(player.id);
    return { ...player, name, country: null, avatar: null, ownAvatar: null };
  }

  /** A recording also holds kicks by those who had no right to. */
  function hasLeft(event: RoomEvent<"leave">): boolean {
    const { length } = people.members;
    people.apply(event);
    return people.members.length < length;
  }

  function redact(event: RoomEvent): RoomEvent | null {
    if (event.type === "join" || event.type === "admin") people.apply(event);
    if (event.type === "join") return disguise(event);
    if (event.type === "leave") return hasLeft(event) ? { ...event, by: HOST_ID, reason: null, ban: false } : null;
    if (event.type === "ownAvatar" && renamed.has(event.by)) return null;
    if (event.type === "avatar" && renamed.has(event.id)) return null;
    return DROPPED.has(event.type) ? null : event;
  }

  const recorder = new Recorder({ ...room, name: "", members: room.members.map(disguise) });
  for (const cursor = new EventCursor(events); cursor.frame !== NEVER; ) {
    const { frame } = cursor;
    const event = redact(cursor.next());
    if (event) recorder.add(frame, event);
  }
  return recorder.finish(frames, markers);
}
