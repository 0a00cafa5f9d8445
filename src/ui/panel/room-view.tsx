import type { JSX } from "preact";
import { BLUE, RED, SPECTATORS, sideName } from "../../engine/team.ts";
import { scoreAt } from "../../room/chat/figures.ts";
import { visibleName } from "../../room/names.ts";
import { LINK_SECONDS, TOKEN_PAGE } from "../../room/open-room.ts";
import type { Player } from "../../room/player.ts";
import type { Room } from "../../room/room.ts";
import { useBeat } from "../beat.ts";
import { CopyButton } from "../copy-button.tsx";
import { Importer } from "./importer.tsx";
import { List } from "./list.tsx";
import { RolePicker } from "./role-picker.tsx";

/** Where the store's notice of other scripts' stats turns to advice for the console. */
const CONSOLE_ADVICE = " To bring them in";

export interface OpenRoom {
  room: Room;
  /** By the room's clock. */
  openedAt: number;
  /** On the simulated host, whose link leads nowhere. */
  isOffline?: boolean;
}

export function RoomView(opened: OpenRoom): JSX.Element {
  useBeat();
  const { room } = opened;
  const { claim, roles } = room.moderation;
  const present = ([RED, BLUE, SPECTATORS] as const).flatMap((team) => room.playersOn(team));
  const absent = roles.grants().filter(({ auth }) => !room.players.getPlayerByAuth(auth));
  return (
    <>
      <section>
        <h2 class="grow">{room.settings.roomName}</h2>
        <p class="muted">{stateOfPlay(room)}</p>
        <Link {...opened} />
        {claim.code && <ClaimCode command={`!claim ${claim.code}`} />}
      </section>
      <List title="In the room" none="Nobody is here." items={present} keyOf={({ id }) => id}>
        {(player) => (
          <>
            <Whereabouts room={room} player={player} />
            <span class="grow">{player.label}</span>
            <RolePicker room={room} auth={player.auth} name={player.name} />
          </>
        )}
      </List>
      <List title="Absent staff" none="Nobody else has a role." items={absent} keyOf={({ auth }) => auth}>
        {({ auth, name }) => (
          <>
            <span class="grow">{visibleName(name)}</span>
            <RolePicker room={room} auth={auth} name={name} />
          </>
        )}
      </List>
    </>
  );
}

function stateOfPlay(room: Room): string {
  const { game } = room.cycle;
  const play = game ? `${game.plan.isPractice ? "Practice" : "Match"} ${scoreAt(room.scores())}` : "No game running";
  const parts = [`${room.players.list.length} of ${room.settings.maxPlayers} players`, play, room.fields.loadedName];
  return [...parts, ...(room.moderation.door.isLockedDown ? ["Locked down"] : [])].join(" · ");
}

function Link({ room, openedAt, isOffline }: OpenRoom): JSX.Element {
  const { link, settings, clock } = room;
  if (isOffline) return <p class="card">This room is offline. A real one shows its link here.</p>;
  if (link) {
    return (
      <p class="card row">
        <a class="grow" href={link} target="_blank" rel="noreferrer">
          {link}
        </a>
        <CopyButton label="Copy link" text={() => link} />
      </p>
    );
  }
  if (settings.token && clock.now() - openedAt < LINK_SECONDS * 1000) return <p class="card">Waiting for the link…</p>;
  return (
    <p class="card" role="alert">
      The room has no link yet. {settings.token ? "The token is probably stale:" : "Solve the captcha on this page, or"}{" "}
      <a href={TOKEN_PAGE} target="_blank" rel="noreferrer">
        get a new token
      </a>
      , put it in the settings, reload the page and paste again.
    </p>
  );
}

function ClaimCode({ command }: { command: string }): JSX.Element {
  return (
    <p class="card row">
      <span class="grow">
        No owner yet. Join and type:
        <br />
        <code>{command}</code>
      </span>
      <CopyButton label="Copy code" text={() => command} />
    </p>
  );
}

function Whereabouts({ room, player }: { room: Room; player: Player }): JSX.Element {
  const team = room.lineUp.teamOf(player.id);
  const place = team ? sideName(team) : player.afk ? "away" : "queue";
  return <span class={`place ${team ? place : "muted"}`}>{place}</span>;
}

/** What the store had to say at start. Other scripts' stats can be brought in from here. */
export function Notices({ room }: OpenRoom): JSX.Element {
  return (
    <>
      {room.store.notices.map((notice) => {
        const [news, advice] = notice.text.split(CONSOLE_ADVICE);
        return (
          <div class="card stack">
            <p>{news}</p>
            {advice && <Importer store={room.store} from="page" />}
          </div>
        );
      })}
    </>
  );
}
