// Where the organiser sets up a league: its rules, its clubs and their players.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { DEFAULT_RULES, MAX_NAME_LENGTH, RULE_RANGES } from "../../features/league/setting.ts";
import type { Text } from "../../room/chat/texts.ts";
import type { Club, Rules } from "../../storage/league.ts";
import { Button, MoreButton } from "../buttons.tsx";
import { hinted, nameOrAuth } from "../wording.ts";
import { usePanel } from "./connection.ts";
import { words } from "./league-words.ts";
import { focusList } from "./list.tsx";
import { words as panelWords } from "./words.ts";

interface FormProps {
  label: Text;
  /** Gets the fields by their names. The form keeps what was typed unless it resolves to true. */
  send(fields: Record<string, FormDataEntryValue>): Promise<boolean>;
  isEmptied?: boolean;
  children: ComponentChildren;
}

export function Form({ label, send, isEmptied, children }: FormProps): JSX.Element {
  const { read } = usePanel();

  async function submit(event: Event): Promise<void> {
    const form = event.currentTarget as HTMLFormElement;
    event.preventDefault();
    if ((await send(Object.fromEntries(new FormData(form)))) && isEmptied) form.reset();
  }

  return (
    <form class="fields row wraps" onSubmit={submit}>
      {children}
      <button type="submit">{read(label)}</button>
    </form>
  );
}

/** Asks in its own label: the browser's dialog would freeze the game that this page is hosting. */
export function SureButton({ label, act }: { label: Text; act(button: HTMLElement): unknown }): JSX.Element {
  const { read } = usePanel();
  const [isAsking, setAsking] = useState(false);
  return (
    <span onFocusOut={() => setAsking(false)}>
      <Button
        act={(button) => {
          setAsking(!isAsking);
          if (isAsking) act(button);
        }}
      >
        {read(isAsking ? words.sure({ action: label }) : label)}
      </Button>
    </span>
  );
}

export function RulesForm({ rules, isNameFixed }: { rules?: Rules; isNameFixed?: boolean }): JSX.Element {
  const { read, act } = usePanel();
  const shown = rules ?? DEFAULT_RULES;
  return (
    <section aria-label={read(words.rules())}>
      <h3>{read(words.rules())}</h3>
      <Form label={rules ? panelWords.save() : words.start()} send={(fields) => act("leagueRules", fields)}>
        <label class="row">
          <span class="grow">{read(words.name())}</span>
          <input name="name" required maxLength={MAX_NAME_LENGTH} readOnly={isNameFixed} defaultValue={shown.name} />
        </label>
        {(["halfMinutes", "timeouts", "rounds"] as const).map((name) => (
          <label class="row">
            <span class="grow">{read(words[name]())}</span>
            <input
              name={name}
              type="number"
              class="goals"
              required
              step={name === "halfMinutes" ? "any" : 1}
              {...RULE_RANGES[name]}
              defaultValue={shown[name]}
            />
          </label>
        ))}
      </Form>
      {rules && !isNameFixed && <small>{read(words.newSeason())}</small>}
    </section>
  );
}

export function Clubs({ clubs }: { clubs: Club[] }): JSX.Element {
  const { read, act, view } = usePanel();
  const signed = new Set(clubs.flatMap(({ players }) => players.map(({ auth }) => auth)));
  const free = view.players.filter(({ auth }) => auth !== null && !signed.has(auth));
  return (
    <section aria-label={read(words.clubs())} tabIndex={-1}>
      <h3>{read(words.clubs())}</h3>
      {clubs.map((club) => (
        <ClubCard key={club.id} club={club} free={free} />
      ))}
      <Form label={words.add()} isEmptied send={(fields) => act("leagueAddClub", fields)}>
        <input class="grow" name="name" {...hinted(read(words.newClub()))} required maxLength={MAX_NAME_LENGTH} />
      </Form>
    </section>
  );
}

interface ClubProps {
  club: Club;
  /** Those in the room who have no club. */
  free: { auth: string | null; label: string }[];
}

function ClubCard({ club: { name: club, kit, players }, free }: ClubProps): JSX.Element {
  const { read, act } = usePanel();
  const [isOpen, setOpen] = useState(false);
  const send = (name: string, input: object) => (button: HTMLElement) => {
    focusList(button);
    return act(name, input);
  };
  return (
    <section class="card" aria-label={club} tabIndex={-1}>
      <div class="row">
        <b class="grow">{club}</b>
        <MoreButton label={`${club} ⋯`} isOpen={isOpen} setOpen={setOpen} />
      </div>
      {players.map(({ auth, name }) => {
        const shown = nameOrAuth(name, auth);
        return (
          <div key={auth} class="row">
            <span class="grow" title={auth}>
              {shown}
            </span>
            <Button
              class="plain"
              aria-label={read(words.remove({ name: shown }))}
              act={send("leagueRelease", { auth })}
            >
              ✕
            </Button>
          </div>
        );
      })}
      <div class="row wraps">
        {free.map(({ auth, label }) => (
          <Button
            key={auth}
            aria-label={read(words.addTo({ name: label, club }))}
            act={send("leagueSign", { club, auth })}
          >
            + {label}
          </Button>
        ))}
      </div>
      {isOpen && (
        <>
          <Form label={words.add()} isEmptied send={({ auth }) => act("leagueSign", { club, auth })}>
            <input class="grow" name="auth" {...hinted(read(words.byAuth()))} required />
          </Form>
          <Form label={panelWords.save()} send={({ kit }) => act("leagueKit", { club, kit: kit || null })}>
            <input
              class="grow"
              name="kit"
              {...hinted(read(words.kit()))}
              defaultValue={typeof kit === "string" ? kit : ""}
              maxLength={100}
            />
          </Form>
          <SureButton label={words.remove({ name: club })} act={send("leagueRemoveClub", { club })} />
        </>
      )}
    </section>
  );
}
