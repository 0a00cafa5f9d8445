import type { JSX } from "preact";
import { en } from "../../chat/languages/en.ts";
import { plainText, visibleName } from "../../room/names.ts";
import type { Room } from "../../room/room.ts";
import type { Sanction } from "../../storage/access.ts";
import { useBeat } from "../beat.ts";
import { dateAndTime } from "../wording.ts";
import { useAnswer } from "./answer.ts";
import { liftSanction } from "./host-deeds.ts";
import { List } from "./list.tsx";

const LOG_LINES = 500;

export function ModerationView({ room }: { room: Room }): JSX.Element {
  const log = useAnswer(() => room.store.log(LOG_LINES));
  return (
    <>
      <Sanctions room={room} kind="ban" title="Bans" none="Nobody is banned." />
      <Sanctions room={room} kind="mute" title="Mutes" none="Nobody is muted." />
      {log && (
        <List title="Log" none="Kicks, bans and changes of role are noted here." items={log} keyOf={({ id }) => id}>
          {({ at, by, action, target, detail }) => (
            <p class="grow">
              {by}: <b>{action}</b> {target} {detail && `(${detail})`}
              <br />
              <small>{dateAndTime(at)}</small>
            </p>
          )}
        </List>
      )}
    </>
  );
}

interface Props {
  room: Room;
  kind: Sanction["kind"];
  title: string;
  none: string;
}

function Sanctions({ room, kind, ...headings }: Props): JSX.Element {
  const [, beatNow] = useBeat();
  const { sanctions } = room.moderation;

  function lift(sanction: Sanction): void {
    liftSanction(room, sanction);
    beatNow();
  }

  return (
    <List {...headings} items={sanctions.inForce(kind).reverse()} keyOf={({ id }) => id}>
      {(sanction) => {
        const [name, minutes] = [visibleName(sanction.name), sanctions.minutesLeft(sanction)];
        const term = `${en.span(minutes)}${minutes === null ? "" : " left"}`;
        return (
          <>
            <p class="grow">
              {name}
              <br />
              <small>
                {[term, `by ${visibleName(sanction.by)}`, plainText(sanction.reason)].filter(Boolean).join(" · ")}
              </small>
            </p>
            <button type="button" aria-label={`Lift the ${kind} of ${name}`} onClick={() => lift(sanction)}>
              Lift
            </button>
          </>
        );
      }}
    </List>
  );
}
