import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { LANGUAGES, type Language, readerOf, type Text } from "../../room/chat/texts.ts";
import type { Store } from "../../storage/store.ts";
import { renderInShadow } from "../shadow.tsx";
import { Tabs } from "../tabs.tsx";
import { LANGUAGE_NAMES, messageOf } from "../wording.ts";
import { type Connection, PanelContext, type PanelState, usePanel, usePolled } from "./connection.ts";
import { DataTab } from "./data-tab.tsx";
import { LeagueTab } from "./league-tab.tsx";
import { MatchesView } from "./match-list.tsx";
import { ModerationView } from "./moderation-view.tsx";
import styles from "./panel.css" with { type: "text" };
import { PluginTab } from "./plugin-tab.tsx";
import { RoomView, type RoomViewProps } from "./room-view.tsx";
import { StatsView } from "./stats-view.tsx";
import { words } from "./words.ts";

/** A panel needs these styles around it. */
export const mountPanel = (element: Element, content: ComponentChildren): (() => void) =>
  renderInShadow(element, styles, content);

interface PanelTab {
  id: string;
  title: Text;
  /** It can call `usePanel`. */
  content: ComponentChildren;
}

interface Props extends RoomViewProps {
  connection: Connection;
  /** Tabs that only this place can have. */
  tabs?: readonly PanelTab[];
  /** The store, if it is in this page: only then can files be exported and imported. */
  store?: Store;
}

export function Panel({ connection, tabs = [], store, ...roomView }: Props): JSX.Element {
  const [chosen, choose] = useState<Language>();
  const [actions, setActions] = useState(0);
  const [refusal, setRefusal] = useState("");
  const { value: view, error } = usePolled(() => connection.view(chosen), [connection, chosen, actions]);
  const read = readerOf(chosen ?? view?.language ?? "en");
  const trouble = error ? read(words.unreachable({ cause: messageOf(error) })) : refusal;
  if (!view)
    return (
      <p class="view" role="alert">
        {trouble}
      </p>
    );

  async function ask<Value>(name: string, input?: unknown): Promise<Value> {
    const answer = await connection.request(name, input, read.language);
    if ("refusal" in answer) throw new Error(answer.refusal);
    return answer.value as Value;
  }

  async function act(name: string, input?: unknown): Promise<boolean> {
    const failure = await ask(name, input).then(() => "", messageOf);
    setRefusal(failure);
    setActions((count) => count + 1);
    return !failure;
  }

  const state = { view, moderation: view.plugins.moderation as PanelState["moderation"], read, ask, act, actions };
  const all: PanelTab[] = [
    {
      id: "room",
      title: words.room(),
      content: <RoomView {...roomView} languagePicker={<LanguagePicker choose={choose} />} />,
    },
    { id: "stats", title: words.stats(), content: <StatsView /> },
    { id: "matches", title: words.matches(), content: <MatchesView /> },
    ...(view.plugins.league ? [{ id: "league", title: words.league(), content: <LeagueTab /> }] : []),
    ...view.tabs.map((tab) => ({ ...tab, content: <PluginTab id={tab.id} /> })),
    { id: "moderation", title: words.moderation(), content: <ModerationView /> },
    { id: "data", title: words.data(), content: <DataTab store={store} /> },
    ...tabs,
  ];
  const shown = all.map(({ id, title, content }) => ({
    id,
    title: read(title),
    content: (isShown: boolean) => (
      <PanelContext.Provider value={{ ...state, isShown }}>
        <Boundary>{content}</Boundary>
      </PanelContext.Provider>
    ),
  }));
  return (
    <div class="panel" lang={read.language}>
      <Tabs label={read(words.panel())} tabs={shown} />
      {trouble && (
        <p class="trouble row" role="alert">
          <span class="grow">{trouble}</span>
          {!error && (
            <button type="button" onClick={() => setRefusal("")}>
              OK
            </button>
          )}
        </p>
      )}
    </div>
  );
}

function LanguagePicker({ choose }: { choose(language: Language): void }): JSX.Element {
  const { read } = usePanel();
  return (
    <select
      aria-label={read(words.language())}
      value={read.language}
      onChange={({ currentTarget }) => choose(currentTarget.value as Language)}
    >
      {LANGUAGES.map((language) => (
        <option value={language}>{LANGUAGE_NAMES[language]}</option>
      ))}
    </select>
  );
}

/** A fault stops at the tab that it is in. */
function Boundary({ children }: { children: ComponentChildren }): JSX.Element {
  const { read } = usePanel();
  const [error, retry] = useErrorBoundary();
  if (!error) return <div class="view">{children}</div>;
  return (
    <div class="view">
      <p role="alert">{read(words.viewFailed({ cause: messageOf(error) }))}</p>
      <button type="button" onClick={retry}>
        {read(words.tryAgain())}
      </button>
    </div>
  );
}
