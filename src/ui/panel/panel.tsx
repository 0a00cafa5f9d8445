import { type ComponentChildren, type JSX, render } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import type { Room } from "../../room/room.ts";
import { Tabs } from "../tabs.tsx";
import theme from "../theme.css" with { type: "text" };
import { messageOf } from "../wording.ts";
import { MatchesView } from "./match-list.tsx";
import { ModerationView } from "./moderation-view.tsx";
import styles from "./panel.css" with { type: "text" };
import { Notices, type OpenRoom, RoomView } from "./room-view.tsx";
import { StatsView } from "./stats-view.tsx";
import { TransferView } from "./transfer-view.tsx";

/** Draws in the element's shadow, where the page's styles do not reach and from where ours do not leak. */
export function renderInShadow(element: Element, content: ComponentChildren): void {
  render(
    <>
      <style>{theme + styles}</style>
      <div class="touchline">{content}</div>
    </>,
    element.shadowRoot ?? element.attachShadow({ mode: "open" }),
  );
}

interface Props extends Pick<OpenRoom, "isOffline"> {
  opening: Promise<Room>;
}

export function Panel({ opening, isOffline }: Props): JSX.Element {
  const [opened, setOpened] = useState<OpenRoom | null>(null);
  const [failure, setFailure] = useState("");
  useEffect(() => {
    opening.then(
      (room) => setOpened({ room, openedAt: room.clock.now(), isOffline }),
      (error) => setFailure(messageOf(error)),
    );
  }, []);
  if (opened) return <Views {...opened} />;
  return (
    <div class="view">
      <p role={failure ? "alert" : "status"}>
        {failure.replaceAll("\n- ", "\n\n") || "Waiting for the Haxball headless host and the stats to load…"}
      </p>
      {failure && <p>When that is put right, paste the script again.</p>}
    </div>
  );
}

function Views(opened: OpenRoom): JSX.Element {
  const { room } = opened;
  // What polls the room is drawn only while it is in sight; an import goes on behind another tab.
  const views = {
    Room: (isShown: boolean) => (
      <View>
        <Notices {...opened} />
        {isShown && <RoomView {...opened} />}
      </View>
    ),
    Stats: (isShown: boolean) => <View>{isShown && <StatsView room={room} />}</View>,
    Matches: (isShown: boolean) => <View>{isShown && <MatchesView store={room.store} />}</View>,
    Moderation: (isShown: boolean) => <View>{isShown && <ModerationView room={room} />}</View>,
    Data: () => (
      <View>
        <TransferView room={room} />
      </View>
    ),
  };
  return <Tabs label="Admin panel" views={views} />;
}

/** A fault stops at the view that it is in. */
function View({ children }: { children: ComponentChildren }): JSX.Element {
  const [error, retry] = useErrorBoundary();
  if (!error) return <div class="view">{children}</div>;
  return (
    <div class="view">
      <p role="alert">This view failed, and the room goes on: {messageOf(error)}</p>
      <button type="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
