import type { JSX } from "preact";
import { LEVELS, type Level } from "../../agents/bots/levels.ts";
import { BLUE, RED, SPECTATORS } from "../../engine/team.ts";
import type { Player } from "../../room/player.ts";
import { useBeat } from "../beat.ts";
import { Choice } from "./choice.tsx";
import type { Sandbox } from "./sandbox.ts";
import { singleClick } from "./single-click.ts";

export function Teams({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  useBeat(200);
  const { room, visitor } = sandbox;
  const { teamSize } = room.choices;
  const spectators = room.playersOn(SPECTATORS);
  const you = visitor.guest.id;
  return (
    <div class="view">
      <BotButtons sandbox={sandbox} />
      <div class="sides">
        <Squad title="Red" players={room.playersOn(RED)} seats={teamSize} you={you} />
        <Squad title="Blue" players={room.playersOn(BLUE)} seats={teamSize} you={you} />
        <Squad title="Queue" players={spectators.filter(({ afk }) => !afk)} you={you} />
        <Squad title="Away" players={spectators.filter(({ afk }) => afk)} you={you} />
      </div>
      <section>
        <h3>You own this room</h3>
        <p class="muted">
          It is the script that admins paste, so every command works. Try <code>!help</code>, <code>!top</code>,{" "}
          <code>!size 11</code>, <code>!mode flag</code> or <code>!bot hard</code>.
        </p>
      </section>
    </div>
  );
}

function BotButtons({ sandbox: { bots, room, visitor } }: { sandbox: Sandbox }): JSX.Element {
  const freeSeats = (): number => 2 * room.choices.teamSize - room.activePlayers().length;

  /** A full match stays full: one bot takes his seat, and one more waits, so that he sees the teams rotate. */
  async function sitOut(): Promise<void> {
    if (freeSeats() <= 0) await bots.add(freeSeats() + 2);
    visitor.say("!afk");
  }

  return (
    <section>
      <h3>Bot players</h3>
      <p class="muted">They join as people do, so teams rotate and stats count.</p>
      <div class="row wraps">
        <button type="button" class="primary" disabled={bots.isFull} onClick={() => bots.add()}>
          Add bot
        </button>
        <button type="button" disabled={bots.count === 0} onClick={() => bots.removeNewest()}>
          Remove bot
        </button>
        <button type="button" disabled={freeSeats() <= 0} onClick={singleClick(() => bots.add(freeSeats()))}>
          Fill the teams
        </button>
      </div>
      <div class="row wraps">
        <Choice<Level>
          label="Level of new bots"
          options={LEVELS.map((level) => [level, level])}
          chosen={bots.level}
          choose={(level) => Object.assign(bots, { level })}
        />
        <button type="button" disabled={visitor.isAway} onClick={singleClick(sitOut)}>
          Sit out and watch
        </button>
      </div>
      {bots.refusal && <p role="alert">{bots.refusal}</p>}
    </section>
  );
}

interface SquadProps {
  title: string;
  players: Player[];
  seats?: number;
  you: number | null;
}

function Squad({ title, players, seats, you }: SquadProps): JSX.Element {
  return (
    <section class="card" aria-label={title}>
      <h3 class={title.toLowerCase()}>
        {title} · {players.length} {seats && `of ${seats}`}
      </h3>
      <ul>
        {players.map(({ id, label }) => (
          <li key={id}>
            {label} <small>{id === you ? "you" : `#${id}`}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
