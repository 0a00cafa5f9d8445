import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messages } from "../../features/league/messages.ts";
import type { LeagueView, ShownLeague } from "../../features/league/requests.ts";
import { resultText } from "../../features/league/rulings.ts";
import { visibleName } from "../../room/names.ts";
import { type Fixture, type LeagueResult, type Meeting, meetingKey } from "../../stats/league.ts";
import { LEAGUE_SHEETS, LIMITS } from "../../storage/league.ts";
import { Button, MoreButton } from "../buttons.tsx";
import { download } from "../download.ts";
import { useAnswer, usePanel } from "./connection.ts";
import { Clubs, Form, RulesForm, SureButton } from "./league-forms.tsx";
import { words } from "./league-words.ts";
import { focusList, List } from "./list.tsx";
import { words as panelWords } from "./words.ts";

/** The view tells of every change but a voided match. */
const POLL_MS = 10_000;

export function LeagueTab(): JSX.Element | undefined {
  const { view, read, act } = usePanel();
  const { revision, running, isNamedBySettings } = view.plugins.league as LeagueView;
  const league = useAnswer("league", [revision, running === null], POLL_MS);
  if (league === undefined) return;
  if (league === null) {
    return (
      <>
        <p>{read(words.intro())}</p>
        <RulesForm />
      </>
    );
  }
  return (
    <>
      <h2>{league.name}</h2>
      {running && (
        <div class="card row wraps">
          <p class="grow">
            <b>{running.score}</b>
            <br />
            <small>
              {read(messages[running.stage]())}
              {!running.isPlaying && ` · ${read(words.waitingFor({ clubs: running.notReady.join(", ") }))}`}
            </small>
          </p>
          <SureButton label={words.abandon()} act={() => act("leagueAbandon", {})} />
        </div>
      )}
      {league.interrupted.map(({ score, club }) => (
        <div key={club} class="card warning row wraps">
          <p class="grow">
            {read(words.interrupted())}: {score}
          </p>
          <Button class="primary" act={() => act("leagueResume", { club })}>
            {read(words.resume())}
          </Button>
          <SureButton label={words.abandon()} act={() => act("leagueAbandon", { club })} />
        </div>
      ))}
      {league.clubs.length > 1 && <Standings league={league} />}
      <Clubs clubs={league.clubs} />
      <RulesForm key={league.id} rules={league} isNameFixed={isNamedBySettings} />
    </>
  );
}

function Standings({ league: { name, table, open, results, scorers } }: { league: ShownLeague }): JSX.Element {
  const { read, ask } = usePanel();
  return (
    <>
      <table aria-label={read(messages.table())}>
        <tr>
          {["", "", ...read(words.columns()).split(" ")].map((column) => (
            <th>{column}</th>
          ))}
        </tr>
        {table.map((row) => (
          <tr>
            <td>{row.rank}</td>
            <td class="name words">{row.club}</td>
            {[row.played, row.won, row.drawn, row.lost, row.goalsFor, row.goalsAgainst, <b>{row.points}</b>].map(
              (figure) => (
                <td>{figure}</td>
              ),
            )}
          </tr>
        ))}
      </table>
      <List<Fixture> title={messages.fixtures()} none={messages.none()} items={open} keyOf={meetingKey}>
        {(it) => (
          <MeetingRow
            meeting={it}
            title={read(messages.fixture({ matchday: it.matchday, home: it.home, away: it.away }))}
          />
        )}
      </List>
      <List<LeagueResult> title={messages.results()} none={messages.none()} items={results} keyOf={meetingKey}>
        {(it) => <MeetingRow meeting={it} result={it} title={read(resultText(it))} />}
      </List>
      <List title={messages.scorers()} none={messages.none()} items={scorers} keyOf={({ auth }) => auth}>
        {({ rank, name, club, value }) => (
          <>
            <span class="grow">
              {rank}. {visibleName(name)} <small>{club}</small>
            </span>
            <b>{value}</b>
          </>
        )}
      </List>
      <div class="row wraps">
        {LEAGUE_SHEETS.map((sheet) => (
          <Button act={async () => download(`${name} ${sheet}.csv`, await ask("leagueCsv", { sheet }))}>
            {read(messages[sheet]())} (CSV)
          </Button>
        ))}
      </div>
    </>
  );
}

interface MeetingProps {
  meeting: Meeting;
  result?: LeagueResult;
  title: string;
}

function MeetingRow({ meeting, result, title }: MeetingProps): JSX.Element {
  const { read, act } = usePanel();
  const [isOpen, setOpen] = useState(false);
  const { home, away, leg, isKnockout } = meeting;

  async function rule(verdict: unknown, [first, second] = [home, away]): Promise<boolean> {
    const isDone = await act("leagueResult", { home: first, away: second, leg, isKnockout, verdict });
    if (isDone) setOpen(false);
    return isDone;
  }

  const goals = (name: string, club: string, value?: number): JSX.Element => (
    <input
      name={name}
      type="number"
      class="goals"
      min={0}
      max={LIMITS.goals}
      required
      aria-label={club}
      defaultValue={value}
    />
  );
  const ruling = (label: string, ...verdict: Parameters<typeof rule>): JSX.Element => (
    <Button
      act={(button) => {
        focusList(button);
        return rule(...verdict);
      }}
    >
      {label}
    </Button>
  );
  return (
    <>
      <span class="grow">{title}</span>
      {!result && (
        <Button
          aria-label={`${read(words.play())}: ${home} – ${away}`}
          act={() => act("leagueMatch", { home, away, leg })}
        >
          {read(words.play())}
        </Button>
      )}
      <MoreButton label={read(words.enter({ match: `${home} – ${away}` }))} isOpen={isOpen} setOpen={setOpen} />
      {isOpen && (
        <div class="sanction card row wraps">
          <Form label={panelWords.save()} send={({ home, away }) => rule([home, away])}>
            {goals("home", home, result?.homeGoals)}–{goals("away", away, result?.awayGoals)}
          </Form>
          {ruling(read(words.walkoverFor({ club: home })), "walkover")}
          {ruling(read(words.walkoverFor({ club: away })), "walkover", [away, home])}
          {result && result.kind !== "played" && ruling(read(words.takeBack()), "clear")}
        </div>
      )}
    </>
  );
}
