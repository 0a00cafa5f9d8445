// Whom staff mean by what they type: someone in the room, someone who has just left, or anyone whom the store knows.
import {
  folded,
  joined,
  type Player,
  type PluginRoom,
  playersCalled,
  roomMessages,
  type Text,
  visibleName,
} from "../../room/plugin.ts";
import { AUTH } from "../../storage/format.ts";
import { playersCalled as storedPlayersCalled } from "../../storage/search.ts";
import { messages } from "./messages.ts";

/** Someone who has not been here lately, so that his address is unknown. */
export interface Absentee {
  auth: string;
  name: string;
  label: string;
}

/** A `Player` may have left the room. */
export type Target = Player | Absentee;

export const isVisitor = (target: Target): target is Player => "id" in target;

export const shortAuth = (auth: string): string => `${auth.slice(0, 6)}…`;

interface Reading<Person extends Target = Target> {
  target: Person;
  /** How many words name him. */
  used: number;
}

const REMEMBERED_MS = 3_600_000;
/** Bounds the memory in a flood of joins. */
const MOST_REMEMBERED = 2000;
const MOST_LISTED = 10;
const MAX_NAME_UNITS = 25;
/** A slow database must not hold up a ban. */
const PATIENCE_MS = 1000;

/** A name may run over several words, and a time or a reason may follow it. */
function spellingsIn(words: readonly string[]): string[] {
  const [first] = words;
  const longer = /^[#@]/.test(first) ? [] : words.slice(1).map((_, place) => words.slice(0, place + 2).join(" "));
  return [first, ...longer.filter(({ length }) => length <= MAX_NAME_UNITS)];
}

const absentee = ({ auth, name }: { auth: string; name: string }): Absentee => ({
  auth,
  name: name || shortAuth(auth),
  label: visibleName(name || shortAuth(auth)),
});

export class Targets {
  readonly #room: PluginRoom;
  /** Newest first. */
  #leavers: { player: Player; at: number }[] = [];

  constructor(room: PluginRoom) {
    this.#room = room;
    room.on("leave", ({ player }) => {
      this.#leavers = [{ player, at: room.clock.now() }, ...this.#recent().slice(0, MOST_REMEMBERED)];
    });
  }

  /** Those who left in the last hour, newest first. */
  get leavers(): Player[] {
    return this.#recent().map(({ player }) => player);
  }

  /** Of those in the room and these `leavers`. Someone who came several times is found once, as he last was. */
  readingsOf(words: readonly string[], leavers: readonly Player[]): Reading<Player>[] {
    const { players, addressOf } = this.#room;
    const list = [...players.list, ...leavers];
    const readings = spellingsIn(words).flatMap((typed, place) =>
      [...playersCalled({ list }, typed), ...list.filter(({ auth }) => auth === typed)].map((target) => ({
        target,
        used: place + 1,
      })),
    );
    const isSame = (a: Player, b: Player): boolean =>
      a.identity === b.identity || (!this.#isHere(b) && addressOf(a) === addressOf(b));
    return readings.filter(({ target }, place) => !readings.slice(0, place).some((it) => isSame(it.target, target)));
  }

  /**
   * The store is asked only for a longer name than the room has, so that "Bo Bell" is never Bo with the reason "Bell".
   * @param listed Those who have a role or a sanction: they may have no stats.
   * @param isDealtWith A leaver of whom it holds gives way to a namesake.
   */
  async find(
    words: readonly string[],
    listed: readonly { auth: string; name: string }[],
    isDealtWith: (leaver: Player) => boolean,
  ): Promise<Reading | { refusal: Text }> {
    const all = this.readingsOf(words, this.leavers);
    const open = all.filter(({ target }) => this.#isHere(target) || !isDealtWith(target));
    const seen = open.length > 0 ? open : all;
    const usedBySeen = Math.max(0, ...seen.map(({ used }) => used));
    const known = await Promise.all(
      spellingsIn(words).map(async (typed, place) => {
        const found = place < usedBySeen ? [] : await this.#knownAs(typed, listed, seen.length > 0);
        return found.map((target) => ({ target, used: place + 1 }));
      }),
    );
    const others = known.flat().filter(({ target }) => !seen.some((it) => it.target.auth === target.auth));
    return this.onlyOf<Target>([...seen, ...others], words[0]);
  }

  /** If the words can be read as two different people, neither is meant. */
  onlyOf<Person extends Target>(readings: Reading<Person>[], typed: string): Reading<Person> | { refusal: Text } {
    if (readings.length === 1) return readings[0];
    if (readings.length === 0) return { refusal: roomMessages.noSuchPlayer({ name: typed }) };
    const entryOf = ({ target }: Reading): Text => {
      const entry = `${isVisitor(target) ? `#${target.id}` : target.auth} ${target.label}`;
      return isVisitor(target) && this.#isHere(target) ? entry : messages.notHere({ name: entry });
    };
    return { refusal: roomMessages.ambiguous({ players: joined(readings.slice(0, MOST_LISTED).map(entryOf), ", ") }) };
  }

  async #knownAs(typed: string, listed: readonly { auth: string; name: string }[], canDoWithout: boolean) {
    if (/^#\d+$/.test(typed)) return [];
    const { store, clock } = this.#room;
    const name = typed.replace(/^@/, "");
    const asking = storedPlayersCalled(store, typed);
    const late = (): Promise<never[]> => new Promise((resolve) => clock.after(PATIENCE_MS, () => resolve([])));
    const stored = await (canDoWithout || AUTH.test(name) ? Promise.race([asking.catch(() => []), late()]) : asking);
    const found = [
      ...(AUTH.test(name) ? [{ auth: name, name: "" }] : []),
      ...stored,
      ...listed.filter((it) => it.auth === name || folded(it.name) === folded(name)),
    ];
    return [...new Map(found.map((it) => [it.auth, absentee(it)])).values()];
  }

  #isHere(player: Player): boolean {
    return this.#room.players.getPlayerByID(player.id) === player;
  }

  #recent(): { player: Player; at: number }[] {
    return this.#leavers.filter(({ at }) => at > this.#room.clock.now() - REMEMBERED_MS);
  }
}
