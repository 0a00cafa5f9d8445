import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS, type Level } from "../../agents/bots/levels.ts";
import { BLUE, RED, type Side, SPECTATORS } from "../../engine/team.ts";
import type { Player } from "../../room/player.ts";
import { Button, Choice } from "../buttons.tsx";
import { messageOf } from "../wording.ts";
import { useRedraw } from "./redraw.ts";
import type { Sandbox } from "./sandbox.ts";

export function Teams({ sandbox }: { sandbox: Sandbox }): JSX.Element {
  useRedraw(200);
  const { room, visitor } = sandbox;
  const { teamSize } = room.choices;
  const spectators = room.playersOn(SPECTATORS);
  const you = visitor.guest.id;
  const playing = (side: Side): SquadProps["players"] => [
    ...room.playersOn(side),
    ...(room.scheduler.game?.bots ?? []).flatMap((bot) => (bot.side === side ? { id: bot.id, label: bot.name } : [])),
  ];
  return (
    <div class="view">
      <BotButtons sandbox={sandbox} />
      <div class="sides">
        <Squad title="Red" players={playing(RED)} seats={teamSize} you={you} />
        <Squad title="Blue" players={playing(BLUE)} seats={teamSize} you={you} />
        <Squad title="Queue" players={spectators.filter(({ afk }) => !afk)} you={you} />
        <Squad title="Away" players={spectators.filter(({ afk }) => afk)} you={you} />
      </div>
      <LeagueButton sandbox={sandbox} />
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
  const freeSeats = (): number => 2 * room.choices.teamSize - room.players.list.filter(({ afk }) => !afk).length;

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
        <Button disabled={freeSeats() <= 0} act={() => bots.add(freeSeats())}>
          Fill the teams
        </Button>
      </div>
      <div class="row wraps">
        <Choice<Level>
          label="Level of new bots"
          options={LEVELS.map((level) => [level, level])}
          chosen={bots.level}
          choose={(level) => Object.assign(bots, { level })}
        />
        <Button disabled={visitor.isAway} act={sitOut}>
          Sit out and watch
        </Button>
      </div>
      {bots.refusal && <p role="alert">{bots.refusal}</p>}
    </section>
  );
}

function LeagueButton({ sandbox: { clubs } }: { sandbox: Sandbox }): JSX.Element {
  const [{ isBusy, refusal }, setState] = useState({ isBusy: false, refusal: "" });

  async function call(): Promise<void> {
    setState({ isBusy: true, refusal: "" });
    setState({ isBusy: false, refusal: await clubs.callMatch().then(() => "", messageOf) });
  }

  return (
    <section>
      <h3>League night</h3>
      <p class="muted">
        You play for Lions against Wolves: two halves, one score. Try <code>!timeout</code> and <code>!sub</code>, then{" "}
        <code>!table</code>, or League in the admin panel.
      </p>
      <div class="row">
        <Button disabled={isBusy || clubs.match !== null} act={call}>
          Play a league match
        </Button>
      </div>
      {refusal && <p role="alert">{refusal}</p>}
    </section>
  );
}

interface SquadProps {
  title: string;
  players: Pick<Player, "id" | "label">[];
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
            {label} <small>{id === you ? "you" : id < 0 ? "" : `#${id}`}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
