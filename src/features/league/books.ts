import { type Actor, joined, type PluginRoom, type Refusal, type Text, visibleName } from "../../room/plugin.ts";
import { batchesOf } from "../../storage/backend.ts";
import { AUTH } from "../../storage/format.ts";
import {
  type Club,
  type Layer,
  type League,
  LIMITS,
  layerKey,
  leagueIds,
  type Rules,
  readLeague,
  STARTED,
  valuesUnder,
} from "../../storage/league.ts";
import { Turns } from "../../storage/turns.ts";
import { messages } from "./messages.ts";
import { idOf, isName, type LeagueSetting, MAX_NAME_LENGTH, withDefaults } from "./setting.ts";

/** Set anew with every change, so that other rooms need read only this to know of one. */
const REVISION = "revision";
/** A new season copies every club's players, and the game must run meanwhile. */
const WRITES_AT_ONCE = 50;

type Entry = [key: string, value: unknown];

export const clubCalled = ({ clubs }: League, name: string): Club | undefined =>
  clubs.find(({ id }) => id === idOf(name));

export const clubWith = (clubs: readonly Club[], auth: string | null): Club | undefined =>
  clubs.find(({ players }) => players.some((player) => player.auth === auth));

export const noSuchClub = ({ clubs }: League, name: string): Text =>
  joined(
    [
      messages.noSuchClub({ name: visibleName(name) }),
      clubs.length > 0 && messages.clubsAre({ names: clubs.map(({ name }) => name).join(", ") }),
    ],
    " ",
  );

/** The room's league in the store: reading it, and changing its rules, clubs and players. */
export class Books {
  /** Changes whenever the league does. */
  revision: string | undefined;
  /** As far as was last read. */
  hasLeague: boolean;
  onChange = async (): Promise<void> => {};
  readonly #room: PluginRoom;
  readonly #setting: LeagueSetting;
  readonly #turns = new Turns();
  #areSettingsSaved = false;
  #sharedReading: Promise<League | null> | null = null;
  #heard = Promise.resolve();

  constructor(room: PluginRoom, setting: LeagueSetting) {
    this.#room = room;
    this.#setting = setting;
    this.hasLeague = setting !== null;
    room.data.onChange(async () => this.#noteRevision(await room.data.get<string>(REVISION)));
  }

  /** The settings name the league, so the panel cannot start another. */
  get isNamedBySettings(): boolean {
    return this.#setting !== null;
  }

  read(): Promise<League | null> {
    return this.#turns.take(() => this.#read());
  }

  /** All who ask at once get the same reading, so that a flood of `!table` holds up nobody. */
  readShared(): Promise<League | null> {
    this.#sharedReading ??= this.read().finally(() => {
      this.#sharedReading = null;
    });
    return this.#sharedReading;
  }

  /** One at a time, each on the league as the last one left it. */
  async act(deed: (league: League) => Refusal | Promise<Refusal>): Promise<Refusal> {
    const refusal = await this.#turns.take(async () => {
      const league = await this.#read();
      return league ? deed(league) : messages.noLeague();
    });
    await this.#heard;
    return refusal;
  }

  /** Null takes an edit back, and false removes what the settings gave. */
  async edit(league: string, edits: Entry[]): Promise<null> {
    await this.#write(league, "edits", edits);
    await this.noteChange();
    return null;
  }

  async noteChange(): Promise<void> {
    const revision = this.#room.newId();
    await this.#room.data.set(REVISION, revision);
    this.#noteRevision(revision);
  }

  /** Under a new name it begins a new league, with the clubs of the last. */
  setRules(by: Actor, given: Partial<Rules>): Promise<Refusal> {
    return this.#turns.take(async () => {
      const last = await this.#read();
      const rules = withDefaults({ ...last, ...given });
      const id = idOf(rules.name);
      if (!isName(rules.name)) return messages.badName({ max: MAX_NAME_LENGTH });
      if (id !== last?.id && this.isNamedBySettings) return messages.namedBySettings();
      const isNew = id !== last?.id && !(await leagueIds(this.#room.store)).includes(id);
      const clubs = (isNew ? (last?.clubs ?? []) : []).flatMap(entriesOf);
      const { halfMinutes, timeouts, rounds } = rules;
      this.#room.record(by, "league", rules.name, `2 × ${halfMinutes} min, timeouts ${timeouts}, rounds ${rounds}`);
      await this.#write(id, "edits", [["rules", rules], ...clubs]);
      // Last, so that no room takes up a league that has only some of its clubs.
      if (id !== last?.id) await this.#room.data.set(STARTED + id, this.#room.clock.now());
      await this.noteChange();
      return null;
    });
  }

  addClub(by: Actor, name: string, kit: unknown): Promise<Refusal> {
    return this.act((league) => {
      if (!isName(name)) return messages.badName({ max: MAX_NAME_LENGTH });
      if (clubCalled(league, name)) return messages.clubExists({ name });
      if (league.clubs.length >= LIMITS.clubs) return messages.tooManyClubs({ max: LIMITS.clubs });
      this.#room.record(by, "add club", name);
      return this.edit(league.id, [[`club/${idOf(name)}`, { name, kit }]]);
    });
  }

  setKit(by: Actor, name: string, kit: unknown): Promise<Refusal> {
    return this.#actOnClub(name, (league, club) => {
      this.#room.record(by, "club kit", club.name);
      return this.edit(league.id, [[`club/${club.id}`, { name: club.name, kit }]]);
    });
  }

  /** Its players and results are kept, and are back if it is added again. */
  removeClub(by: Actor, name: string): Promise<Refusal> {
    return this.#actOnClub(name, (league, club) => {
      this.#room.record(by, "remove club", club.name);
      return this.edit(league.id, [[`club/${club.id}`, false]]);
    });
  }

  sign(by: Actor, clubName: string, auth: string | null, name: string): Promise<Refusal> {
    return this.#actOnClub(clubName, (league, club) => {
      if (auth === null || !AUTH.test(auth)) return messages.badAuth();
      const [present, shown] = [clubWith(league.clubs, auth), name ? visibleName(name) : auth];
      if (present) return present === club ? null : messages.inTwoClubs({ name: shown, club: present.name });
      if (club.players.length >= LIMITS.players) return messages.clubFull({ club: club.name, max: LIMITS.players });
      this.#room.record(by, "sign", shown, club.name);
      return this.edit(league.id, [[`player/${auth}`, { club: club.id, name }]]);
    });
  }

  release(by: Actor, auth: string): Promise<Refusal> {
    return this.act((league) => {
      const club = clubWith(league.clubs, auth);
      if (!club) return null;
      const name = club.players.find((player) => player.auth === auth)?.name;
      this.#room.record(by, "release", name ? visibleName(name) : auth, club.name);
      return this.edit(league.id, [[`player/${auth}`, false]]);
    });
  }

  #actOnClub(name: string, deed: (league: League, club: Club) => Refusal | Promise<Refusal>): Promise<Refusal> {
    return this.act((league) => {
      const club = clubCalled(league, name);
      return club ? deed(league, club) : noSuchClub(league, name);
    });
  }

  async #write(league: string, layer: Layer, entries: Entry[]): Promise<void> {
    for (const batch of batchesOf(entries, WRITES_AT_ONCE)) {
      await Promise.all(batch.map(([key, value]) => this.#room.data.set(layerKey(league, layer, key), value)));
    }
  }

  #noteRevision(revision: string | undefined): void {
    if (revision === this.revision) return;
    this.revision = revision;
    this.hasLeague = true;
    this.#heard = this.onChange().catch((error: Error) =>
      this.#room.log.warn(`The league could not be read. ${error.message}`),
    );
  }

  /** The settings are saved by the first reading that finds the database up. */
  async #read(): Promise<League | null> {
    if (this.#setting && !this.#areSettingsSaved) await this.#saveSettings(this.#setting);
    this.#areSettingsSaved = true;
    const league = await readLeague(this.#room.store, this.#setting ? idOf(this.#setting.name) : undefined);
    this.hasLeague = league !== null;
    return league;
  }

  /** What has changed in the settings is newer than the panel's edit of it. With only a name, a room just joins a league. */
  async #saveSettings({ name, clubs, ...rules }: NonNullable<LeagueSetting>): Promise<void> {
    const { store, data, clock } = this.#room;
    const id = idOf(name);
    const [saved, edits, startedAt] = await Promise.all([
      valuesUnder(store, layerKey(id, "settings")),
      valuesUnder(store, layerKey(id, "edits")),
      data.get(STARTED + id),
    ]);
    const wanted = new Map<string, unknown>(clubs ? Array.from(saved.keys(), (key) => [key, undefined]) : []);
    if (clubs || Object.keys(rules).length > 0 || !startedAt) wanted.set("rules", withDefaults({ name, ...rules }));
    for (const club of clubs ?? []) {
      const players = club.players.map((auth) => ({ auth, name: "" }));
      for (const [key, value] of entriesOf({ ...club, id: idOf(club.name), players })) wanted.set(key, value);
    }
    const changes = [...wanted].filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(saved.get(key)));
    if (changes.length === 0 && startedAt) return;
    await this.#write(id, "settings", changes);
    if (!startedAt) await data.set(STARTED + id, clock.now());
    const outdated = changes.filter(([key]) => edits.has(key)).map(([key]): Entry => [key, null]);
    await this.edit(id, outdated);
  }
}

const entriesOf = ({ id, name, kit, players }: Club): Entry[] => [
  [`club/${id}`, { name, kit }],
  ...players.map(({ auth, name }): Entry => [`player/${auth}`, { club: id, name }]),
];
