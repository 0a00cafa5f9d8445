import { showMessage } from "../chat/show-message.ts";
import { builtInField, type Field, fieldForSize, isSameField } from "./field.ts";
import type { Room } from "./room.ts";

/** Which stadium the host has, and which it should have next. */
export class Fields {
  /** Null while the host has a stadium that the script did not load, since no call returns its geometry. */
  loaded: Field | null = builtInField("Classic");
  loadedName = "Classic";
  readonly #room: Room;
  /** "foreign" is whatever an admin loaded through the game. */
  #choice: Field | "bySize" | "foreign" = "bySize";
  #ownChanges = 0;

  constructor(room: Room) {
    this.#room = room;
  }

  /** The football stadium for the next game; null keeps an admin's. */
  due(perSide: number): Field | null {
    // A mode with a stadium of its own has replaced the admin's, which cannot be brought back.
    if (this.#choice === "foreign" && this.loaded) this.#choice = "bySize";
    if (this.#choice === "foreign") return null;
    return this.#choice === "bySize" ? fieldForSize(this.#room.settings.stadiums, perSide) : this.#choice;
  }

  choose(choice: Field | "bySize"): void {
    this.#choice = choice;
  }

  isLoaded(field: Field | null): boolean {
    return field === null || (this.loaded !== null && isSameField(field, this.loaded));
  }

  /** The host ignores this during a game. */
  load(field: Field | null): void {
    if (field === null || this.isLoaded(field)) return;
    if (field.hbs === null) this.#room.host.setDefaultStadium(field.stadium.name);
    else this.#room.host.setCustomStadium(field.hbs);
    this.loaded = field;
    this.#ownChanges++;
  }

  changed(name: string): void {
    this.loadedName = name;
    if (this.#ownChanges > 0) {
      this.#ownChanges--;
      return;
    }
    this.loaded = null;
    this.#choice = "foreign";
    showMessage(this.#room, (m) => m.match.unknownStadium, { tone: "warning" });
  }
}
