import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { LedgerAnswers } from "../../features/ledger/index.ts";
import { messages } from "../../features/ledger/messages.ts";
import { type Kind, matchTitle } from "../../features/ledger/plan.ts";
import { fileStamp, timeSpan } from "../../room/chat/figures.ts";
import type { Text } from "../../room/chat/texts.ts";
import type { Overview, Store } from "../../storage/store.ts";
import { Button } from "../buttons.tsx";
import { download } from "../download.ts";
import { hinted, messageOf } from "../wording.ts";
import { useAnswer, usePanel } from "./connection.ts";
import { words } from "./data-words.ts";
import { Importer } from "./importer.tsx";
import { useMatches } from "./match-list.tsx";
import { words as panelWords } from "./words.ts";

/** @param store Files go between the page and the store as streams, so a panel in another place has no such parts. */
export function DataTab({ store }: { store?: Store }): JSX.Element | undefined {
  const { read } = usePanel();
  const overview = useAnswer("overview");
  const matches = useMatches() ?? [];
  if (!overview) return undefined;
  const { seasons, dumps } = overview;
  const field = (label: Text): JSX.Element => <input class="grow" required {...hinted(read(label))} />;
  const matchOptions = matches.map((match): Option => [match.id, matchTitle(match)]);
  const dumpOptions = dumps.map(
    ({ source, players }): Option => [source, `${source} (${players.toLocaleString(read.language)})`],
  );
  return (
    <>
      {store && <Exporter store={store} overview={overview} />}
      {store && (
        <section>
          <h3>{read(words.import())}</h3>
          <p>{read(words.importHelp())}</p>
          <Importer store={store} from="file" />
        </section>
      )}
      <Amendment kind="season" note={seasons.map(({ season }) => season).join(" → ")}>
        {field(words.name())}
      </Amendment>
      <Amendment kind="void">
        <Picker label={read(panelWords.recentMatches())} options={matchOptions} />
      </Amendment>
      <Amendment kind="merge">
        {field(words.old())}
        {field(words.new())}
      </Amendment>
      <Amendment kind="erase">{field(words.player())}</Amendment>
      {dumps.length > 0 && (
        <Amendment kind="removeDump">
          <Picker label={read(words.name())} options={dumpOptions} />
        </Amendment>
      )}
    </>
  );
}

type Option = [value: string, text: string];

function Picker({ label, options }: { label: string; options: Option[] }): JSX.Element {
  return (
    <select class="grow" required aria-label={label} style="width: 0">
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

function Exporter({ store, overview }: { store: Store; overview: Overview }): JSX.Element {
  const { read, view } = usePanel();
  const [status, setStatus] = useState<number | string>("");
  const { exportedAt, isPersistent } = overview;
  const minutesAgo = exportedAt === null ? null : Math.max(0, Math.floor((view.now - exportedAt) / 60_000));

  async function exportStats(): Promise<void> {
    if (typeof status === "number") return;
    const name = `touchline-${fileStamp(view.now)}.json`;
    setStatus(0);
    try {
      download(name, await store.exportFile((done, total) => setStatus(Math.floor((100 * done) / total))));
      setStatus(name);
    } catch (error) {
      setStatus(messageOf(error));
    }
  }

  return (
    <section>
      <h3>{read(words.export())}</h3>
      <p>
        {read(words.exportHelp())}{" "}
        <b>{read(minutesAgo === null ? words.neverExported() : words.lastExport({ time: timeSpan(minutesAgo) }))}</b>
      </p>
      {!isPersistent && <p class="card warning">{read(words.notPersistent())}</p>}
      <div class="row">
        <Button class="primary" act={exportStats}>
          {read(words.export())}
        </Button>
        <small role="status">{typeof status === "number" ? `${status}%` : status}</small>
      </div>
    </section>
  );
}

/** Sends its fields in their order, shows what the room would do, and lets that be confirmed. */
function Amendment({ kind, note, children }: { kind: Kind; note?: string; children: ComponentChildren }): JSX.Element {
  const { read, ask, act } = usePanel();
  const [plan, setPlan] = useState<LedgerAnswers["plan"]>();
  const [status, setStatus] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const title = read(words[kind]());
  const show = (text: string, shown?: LedgerAnswers["plan"]): void => {
    setStatus(text);
    setPlan(shown);
  };

  function submit(event: Event): void {
    event.preventDefault();
    const fields = form.current?.querySelectorAll<HTMLInputElement>("input, select") ?? [];
    ask("plan", { kind, words: [...fields].map(({ value }) => value) }).then(
      (answer) => show(answer.description, answer),
      (error) => show(messageOf(error)),
    );
  }

  async function close(ticket?: string): Promise<void> {
    form.current?.querySelector("button")?.focus();
    show(ticket ? "…" : "");
    if (ticket) show((await act("confirm", ticket)) ? read(messages.done()) : "");
  }

  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {note && <p class="muted">{note}</p>}
      <form class="row wraps" ref={form} onSubmit={submit} onInput={() => show("")}>
        {children}
        <button type="submit">{read(words.preview())}</button>
      </form>
      <p class="lines words" role="status">
        {status}
      </p>
      {plan && (
        <div class="row">
          <Button class="primary" act={() => close(plan.ticket)}>
            {read(words.confirm())}
          </Button>
          <Button act={() => close()}>{read(words.cancel())}</Button>
        </div>
      )}
    </section>
  );
}
