import type { JSX } from "preact";
import type { ShownSanction } from "../../features/moderation/requests.ts";
import { timeSpan } from "../../room/chat/figures.ts";
import { joined } from "../../room/chat/texts.ts";
import { plainText, visibleName } from "../../room/names.ts";
import { Button } from "../buttons.tsx";
import { dateAndTime } from "../wording.ts";
import { useAnswer, usePanel } from "./connection.ts";
import { focusList, List } from "./list.tsx";
import { words } from "./words.ts";

const WORDS = {
  ban: { title: words.bans(), none: words.noBans(), lift: words.liftBan },
  mute: { title: words.mutes(), none: words.noMutes(), lift: words.liftMute },
};

export function ModerationView(): JSX.Element {
  const { read, moderation } = usePanel();
  const log = useAnswer("log", null, 3000);
  return (
    <>
      {moderation && <Sanctions />}
      {log && (
        <List title={words.log()} none={words.emptyLog()} items={log} keyOf={({ id }) => id}>
          {({ at, by, action, target, detail }) => (
            <p class="grow">
              {by}: <b>{action}</b> {target} {detail && `(${detail})`}
              <br />
              <small>{dateAndTime(at, read.language)}</small>
            </p>
          )}
        </List>
      )}
    </>
  );
}

function Sanctions(): JSX.Element[] | undefined {
  const all = useAnswer("sanctions")?.toReversed();
  return (
    all &&
    Object.entries(WORDS).map(([kind, { title, none }]) => (
      <List title={title} none={none} items={all.filter((it) => it.kind === kind)} keyOf={({ id }) => id}>
        {(sanction) => <SanctionRow {...sanction} />}
      </List>
    ))
  );
}

function SanctionRow({ id, kind, by, reason, minutesLeft, ...sanction }: ShownSanction): JSX.Element {
  const { read, act } = usePanel();
  const name = visibleName(sanction.name);
  const term = minutesLeft === null ? words.forGood() : words.timeLeft({ time: timeSpan(minutesLeft) });

  function lift(button: HTMLElement): void {
    focusList(button);
    void act("lift", { id });
  }

  return (
    <>
      <p class="grow">
        {name}
        <br />
        <small>{read(joined([term, words.by({ name: visibleName(by) }), plainText(reason)], " · "))}</small>
      </p>
      <Button aria-label={read(WORDS[kind].lift({ name }))} act={lift}>
        {read(words.lift())}
      </Button>
    </>
  );
}
