import { SIDES, sideName } from "../../engine/team.ts";
import type { LeagueView, ShownLeague } from "../../features/league/requests.ts";
import type { SimulatedHost } from "../../hosts/simulated/index.ts";
import type { Room } from "../../room/room.ts";
import type { BotPlayers } from "./bot-players.ts";
import type { Visitor } from "./visitor.ts";

const RULES = { name: "Playground League", halfMinutes: 1, timeouts: 2, rounds: 4 };
/** The visitor plays for the first. */
const CLUBS = [
  { name: "Lions", kit: "/colors red 0 3B2400 FFC233 F07F13 FFC233" },
  { name: "Wolves", kit: "/colors blue 90 FFFFFF 4A5A6A 1D2833 4A5A6A" },
];
const READY_MS = 2000;

/** Two clubs of bots. It does what an organiser does in the panel, and what players type. */
export class BotClubs {
  readonly #room: Room;
  readonly #bots: BotPlayers;
  readonly #visitor: Visitor;

  constructor(host: SimulatedHost, room: Room, bots: BotPlayers, visitor: Visitor) {
    this.#room = room;
    this.#bots = bots;
    this.#visitor = visitor;
    host.clock.timers.setInterval(() => this.#sayReady(), READY_MS);
  }

  get match(): LeagueView["running"] {
    return (this.#room.views.get("league")?.() as LeagueView | undefined)?.running ?? null;
  }

  /** Rejects with the room's refusal. Once the fixtures are all played, it is a knockout. */
  async callMatch(): Promise<void> {
    if (!(await this.#ask("league"))) await this.#ask("leagueRules", RULES);
    await this.#signPlayers();
    const { interrupted, open } = await this.#ask<ShownLeague>("league");
    for (const { club } of interrupted) await this.#ask("leagueAbandon", { club });
    const [home, away] = CLUBS.map(({ name }) => name);
    const isKnockout = !open.some((it) => [home, away].every((club) => club === it.home || club === it.away));
    const { match } = this.#room.scheduler;
    if (match?.isWorthKeeping) match.end();
    await this.#ask("leagueMatch", { home, away, isKnockout });
  }

  /** Each club gets a full side and one substitute. */
  async #signPlayers(): Promise<void> {
    const size = this.#room.choices.teamSize + 1;
    await this.#bots.add(2 * size - 1 - this.#bots.count);
    const everyone = [this.#visitor.guest, ...this.#bots.guests];
    const { clubs } = await this.#ask<ShownLeague>("league");
    for (const [place, club] of CLUBS.entries()) {
      const known = clubs.find(({ name }) => name === club.name);
      if (!known) await this.#ask("leagueAddClub", club);
      for (const { auth } of everyone.slice(place * size, (place + 1) * size)) {
        if (known?.players.some((player) => player.auth === auth)) continue;
        await this.#ask("leagueRelease", { auth });
        await this.#ask("leagueSign", { club: club.name, auth });
      }
    }
  }

  /** The visitor speaks for the side that he is on. In a timeout the bots wait for him to speak first. */
  #sayReady(): void {
    const { lineUp, scheduler } = this.#room;
    const { match, game } = scheduler;
    const notReady = this.match?.notReady ?? [];
    const isTheirTurn = !game || (game.isPaused && notReady.length === 1);
    if (!match || !isTheirTurn) return;
    for (const team of SIDES) {
      const club = match.sideNames?.[sideName(match.sideOf(team))] ?? "";
      const speaker = [this.#visitor.guest, ...this.#bots.guests].find(({ id }) => lineUp.teamOf(id ?? -1) === team);
      if (notReady.includes(club) && speaker !== this.#visitor.guest) speaker?.say("!ready");
    }
  }

  async #ask<Value>(name: string, input?: unknown): Promise<Value> {
    const answer = await this.#room.request(name, input);
    if ("refusal" in answer) throw new Error(answer.refusal);
    return answer.value as Value;
  }
}
