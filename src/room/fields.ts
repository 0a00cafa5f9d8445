import { isDefaultStadium } from "../engine/stadium/default-stadiums.ts";
import { makeStadium } from "../engine/stadium/make-stadium.ts";
import { ReplayError } from "../replay/bytes.ts";
import { stadiumOfRecording } from "../replay/recording.ts";
import { type Field, type FieldBySize, fieldForSize, isSameField, StadiumLibrary } from "./field.ts";
import { messages } from "./messages.ts";
import type { Parts } from "./parts.ts";

/** Which stadium the host has, and which it should have next. */
export class Fields {
  readonly library = new StadiumLibrary();
  /** Null only if the host has an admin's stadium and would not tell its shape. */
  loaded: Field | null = this.library.field("Classic", 1);
  loadedName = "Classic";
  readonly #parts: Pick<Parts, "host" | "settings" | "say">;
  /** Null is that stadium of unknown shape. */
  #choice: readonly FieldBySize[] | null;
  #ownChanges = 0;

  constructor(parts: Pick<Parts, "host" | "settings" | "say">) {
    const { stadiums, maps } = parts.settings;
    this.#parts = parts;
    this.#choice = stadiums;
    for (const { field } of stadiums) if (field.hbs !== null) this.library.add(field.stadium.name, field);
    for (const [name, field] of Object.entries(maps)) this.library.add(name, field);
  }

  get choice(): readonly FieldBySize[] | null {
    return this.#choice;
  }

  /** The stadium for the next game, unless its mode has one of its own; null keeps one of unknown shape. */
  due(perSide: number): Field | null {
    // A mode with a stadium of its own has replaced that one, which cannot be brought back.
    if (this.#choice === null && this.loaded) this.choose();
    return this.#choice && fieldForSize(this.#choice, perSide);
  }

  /** With no family it is the `stadiums` setting again. */
  choose(family: readonly FieldBySize[] = this.#parts.settings.stadiums): void {
    this.#choice = family;
  }

  isLoaded(field: Field | null): boolean {
    return field === null || isSameField(field, this.loaded);
  }

  /** The host ignores this during a game. */
  load(field: Field | null): void {
    if (field === null || this.isLoaded(field)) return;
    if (field.hbs === null) this.#parts.host.setDefaultStadium(field.stadium.name);
    else this.#parts.host.setCustomStadium(field.hbs);
    this.loaded = field;
    this.#ownChanges++;
  }

  changed(name: string): void {
    this.loadedName = name;
    if (this.#ownChanges > 0) {
      this.#ownChanges--;
      return;
    }
    const field = this.#readFromHost();
    this.loaded = field;
    this.#choice = field && [{ from: 1, field }];
    if (!field) this.#parts.say(messages.unknownStadium(), { tone: "warning" });
  }

  /** No call returns a stadium's shape, but a recording begins with it. Between games the room is making none. */
  #readFromHost(): Field | null {
    const { host } = this.#parts;
    host.startRecording();
    try {
      const stadium = stadiumOfRecording(host.stopRecording() ?? new Uint8Array());
      return { stadium, hbs: isDefaultStadium(stadium) ? null : makeStadium(stadium) };
    } catch (error) {
      if (error instanceof ReplayError) return null;
      throw error;
    }
  }
}
