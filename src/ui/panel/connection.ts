// All that the panel knows of a room comes through a connection, as plain JSON.
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { LeagueAnswers } from "../../features/league/requests.ts";
import type { LedgerAnswers } from "../../features/ledger/index.ts";
import type { ModerationView, ShownSanction } from "../../features/moderation/requests.ts";
import type { StoreAnswers } from "../../features/panel/index.ts";
import type { ChatLine } from "../../features/remote-chat/index.ts";
import type { Language, Reader } from "../../room/chat/texts.ts";
import type { Answer, RoomView } from "../../room/plugins/remote.ts";
import type { TabSection } from "../../room/plugins/tabs.ts";

/** Either call rejects if the room cannot be reached. */
export interface Connection {
  view(language?: Language): Promise<RoomView>;
  request(name: string, input: unknown, language?: Language): Promise<Answer>;
}

const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** To a room in the same page. It passes only what a socket would. */
export const connectionTo = (
  room: Pick<Connection, "request"> & { view(language?: Language): RoomView },
): Connection => ({
  view: async (language) => asJson(room.view(language)),
  request: async (name, input, language) => asJson(await room.request(name, input, language)),
});

type Answers = StoreAnswers &
  LeagueAnswers &
  LedgerAnswers & { sanctions: ShownSanction[]; chat: ChatLine[] } & Record<`tab ${string}`, TabSection<string>[]>;

export interface PanelState {
  view: RoomView;
  /** Absent in a room without that feature. */
  moderation?: ModerationView;
  read: Reader;
  /** Rejects if the room refuses. */
  ask<Name extends keyof Answers>(name: Name, input?: unknown): Promise<Answers[Name]>;
  /** Shows a refusal by itself. Resolves to whether it was done. */
  act(name: string, input?: unknown): Promise<boolean>;
  /** Counts the actions, after each of which everything is read again. */
  actions: number;
  /** False in a tab that is out of sight. */
  isShown: boolean;
}

export const PanelContext = createContext<PanelState>(null as never);

export const usePanel = (): PanelState => useContext(PanelContext);

const POLL_MS = 1000;

/** Asks at once when the inputs change, and again some time after each answer. With null it rests. */
export function usePolled<Value>(
  ask: (() => Promise<Value>) | null,
  inputs: unknown[],
  ms = POLL_MS,
): { value?: Value; error?: unknown } {
  const [latest, setLatest] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    if (!ask) return;
    let timer: ReturnType<typeof setTimeout>;
    let isWanted = true;
    const poll = async (): Promise<void> => {
      const news = await ask().then(
        (value) => ({ value, error: undefined }),
        (error) => ({ error }),
      );
      if (!isWanted) return;
      setLatest((earlier) => ({ ...earlier, ...news }));
      wait();
    };
    const wait = (): void => {
      timer = setTimeout(() => (document.hidden ? wait() : poll()), ms);
    };
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [!ask, ...inputs]);
  return latest;
}

/** The room's latest answer, kept fresh while the tab is in sight. A failure stops that tab. */
export function useAnswer<Name extends keyof Answers>(
  name: Name,
  input?: unknown,
  ms?: number,
): Answers[Name] | undefined {
  const { ask, read, actions, isShown } = usePanel();
  const inputs = [name, JSON.stringify(input), read.language, actions];
  const { value, error } = usePolled(isShown ? () => ask(name, input) : null, inputs, ms);
  if (error) throw error;
  return value;
}
