import type { ComponentChildren, JSX } from "preact";
import { scoreAt } from "../../room/chat/figures.ts";
import { joined } from "../../room/chat/texts.ts";
import { LINK_SECONDS } from "../../room/open-room.ts";
import { TOKEN_PAGE } from "../../room/settings.ts";
import { CopyButton } from "../buttons.tsx";
import { nameOrAuth } from "../wording.ts";
import { useAnswer, usePanel } from "./connection.ts";
import { List } from "./list.tsx";
import { PlayerRow, RolePicker } from "./player-row.tsx";
import { words } from "./words.ts";

const NAMES_POLL_MS = 10_000;

export interface RoomViewProps {
  /** On the simulated host, whose link leads nowhere. */
  isOffline?: boolean;
  /** What is shown in place of an alert, by its code. */
  remedies?: Record<string, ComponentChildren>;
}

interface Props extends RoomViewProps {
  languagePicker: ComponentChildren;
}

export function RoomView({ isOffline, remedies, languagePicker }: Props): JSX.Element {
  const { view, moderation, read } = usePanel();
  const { game, players } = view;
  const facts = [
    words.headCount({ count: players.length, most: view.maxPlayers }),
    game ? (game.isPractice ? words.practice : words.match)({ score: scoreAt(game) }) : words.noGame(),
    view.stadium,
    moderation?.isLockedDown && words.lockedDown(),
  ];
  return (
    <>
      <section>
        <div class="row">
          <h2 class="grow">{view.roomName}</h2>
          {languagePicker}
        </div>
        <p class="muted">{read(joined(facts, " · "))}</p>
        {isOffline ? <p class="card">{read(words.offline())}</p> : <Link />}
        {moderation?.claimCode && <ClaimCode command={`!claim ${moderation.claimCode}`} />}
        {view.alerts.map(({ code, text }) => (
          <div key={code} class="card stack warning">
            {remedies?.[code] ?? <p>{text}</p>}
          </div>
        ))}
      </section>
      <List title={words.inTheRoom()} none={words.nobodyHere()} items={players} keyOf={({ id }) => id}>
        {(player) => <PlayerRow player={player} />}
      </List>
      {moderation && <AbsentStaff />}
    </>
  );
}

function Link(): JSX.Element {
  const { view, read } = usePanel();
  const { link, hasToken } = view;
  if (link) {
    return (
      <p class="card row">
        <a class="grow" href={link} target="_blank" rel="noreferrer">
          {link}
        </a>
        <CopyButton text={() => link}>{read(words.copyLink())}</CopyButton>
      </p>
    );
  }
  if (hasToken && view.now - view.openedAt < LINK_SECONDS * 1000)
    return <p class="card">{read(words.awaitingLink())}</p>;
  return (
    <p class="card" role="alert">
      {read(hasToken ? words.staleToken() : words.captcha())}{" "}
      <a href={TOKEN_PAGE} target="_blank" rel="noreferrer">
        {read(words.getToken())}
      </a>
    </p>
  );
}

function ClaimCode({ command }: { command: string }): JSX.Element {
  const { read } = usePanel();
  return (
    <p class="card row">
      <span class="grow">
        {read(words.noOwner())}
        <br />
        <code>{command}</code>
      </span>
      <CopyButton text={() => command}>{read(words.copyCode())}</CopyButton>
    </p>
  );
}

function AbsentStaff(): JSX.Element {
  const { view, moderation } = usePanel();
  const absent = moderation?.staff.filter(({ auth }) => view.players.every((it) => it.auth !== auth)) ?? [];
  const auths = absent.map(({ auth }) => auth);
  const names = useAnswer("names", auths, NAMES_POLL_MS);
  const staff = absent.map((grant) => ({ ...grant, name: names?.[grant.auth] ?? grant.name }));
  return (
    <List title={words.absentStaff()} none={words.noOtherStaff()} items={staff} keyOf={({ auth }) => auth}>
      {({ auth, name }) => (
        <>
          <span class="grow">{nameOrAuth(name, auth)}</span>
          <RolePicker auth={auth} name={name} />
        </>
      )}
    </List>
  );
}
