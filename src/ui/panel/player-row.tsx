// What the host can do to a player: give him a role, kick, mute or ban him.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { sideName } from "../../engine/team.ts";
import { roleText } from "../../room/chat/commands.ts";
import { timeSpan } from "../../room/chat/figures.ts";
import { sideText } from "../../room/messages.ts";
import { visibleName } from "../../room/names.ts";
import type { RoomView } from "../../room/plugins/remote.ts";
import { ADMIN, MODERATOR, OWNER, PLAYER, ROLE_NAMES, type Role } from "../../storage/access.ts";
import { Button, MoreButton } from "../buttons.tsx";
import { hinted } from "../wording.ts";
import { usePanel } from "./connection.ts";
import { focusList } from "./list.tsx";
import { words } from "./words.ts";

const ROLES = [PLAYER, MODERATOR, ADMIN, OWNER] as const;
/** In minutes. Only a ban can be for good. */
const TERMS = [10, 60, 24 * 60, 7 * 24 * 60, null];
const MAX_REASON_LENGTH = 80;

export function PlayerRow({ player }: { player: RoomView["players"][number] }): JSX.Element {
  const { read, moderation } = usePanel();
  const [isOpen, setOpen] = useState(false);
  const { id, team, label } = player;
  const place = team ? sideText(team) : player.isAway ? words.away() : words.queue();
  return (
    <>
      <small class={`place ${team ? sideName(team) : ""}`}>{read(place)}</small>
      <span class="grow">{label}</span>
      {moderation && (
        <>
          <RolePicker auth={player.auth} name={player.name} />
          <MoreButton label={read(words.actOn({ name: label }))} isOpen={isOpen} setOpen={setOpen} />
        </>
      )}
      {isOpen && <SanctionForm id={id} close={() => setOpen(false)} />}
    </>
  );
}

function SanctionForm({ id, close }: { id: number; close(): void }): JSX.Element {
  const { read, act } = usePanel();
  const [reason, setReason] = useState("");
  const [minutes, setMinutes] = useState(TERMS[0]);

  async function impose(name: string, button: HTMLElement): Promise<void> {
    focusList(button);
    if (await act(name, { id, reason, minutes })) close();
  }

  return (
    <div class="sanction card">
      <input
        {...hinted(read(words.reason()))}
        maxLength={MAX_REASON_LENGTH}
        onInput={({ currentTarget }) => setReason(currentTarget.value)}
      />
      <select
        aria-label={read(words.term())}
        onChange={({ currentTarget }) => setMinutes(TERMS[currentTarget.selectedIndex])}
      >
        {TERMS.map((term) => (
          <option>{read(term ? timeSpan(term) : words.forGood())}</option>
        ))}
      </select>
      {(["mute", "ban", "kick"] as const).map((name) => (
        <Button disabled={name === "mute" && !minutes} act={(button) => impose(name, button)}>
          {read(words[name]())}
        </Button>
      ))}
    </div>
  );
}

/** Keys change a closed list at every step, so a role that they reach waits for Enter or the button. */
export function RolePicker({ auth, name }: { auth: string | null; name: string }): JSX.Element | null {
  const { read, act, moderation } = usePanel();
  const [picked, setPicked] = useState<{ role: Role; isSent?: true }>();
  const isByKey = useRef(false);
  const select = useRef<HTMLSelectElement>(null);
  const { role = PLAYER, isFixed } = moderation?.staff.find((it) => it.auth === auth) ?? {};
  const isWaiting = picked && !picked.isSent && picked.role !== role;
  if (!moderation) return null;
  if (auth === null || isFixed) return <small>{read(isFixed ? words.fixedOwner() : words.noAuth())}</small>;

  async function give(role: Role): Promise<void> {
    setPicked({ role, isSent: true });
    select.current?.focus();
    await act("role", { auth, name, role });
    setPicked(undefined);
  }

  function keyDown(event: KeyboardEvent): void {
    isByKey.current = true;
    if (event.key === "Escape") setPicked(undefined);
    if (event.key !== "Enter" || !isWaiting) return;
    event.preventDefault();
    void give(picked.role);
  }

  function change(): void {
    const role = ROLES[select.current?.selectedIndex ?? 0];
    if (isByKey.current) setPicked({ role });
    else void give(role);
  }

  return (
    <>
      <select
        ref={select}
        aria-label={read(words.roleOf({ name: visibleName(name) }))}
        value={ROLE_NAMES[picked?.role ?? role]}
        onKeyDown={keyDown}
        onPointerDown={() => {
          isByKey.current = false;
        }}
        onChange={change}
      >
        {ROLES.map((role) => (
          <option value={ROLE_NAMES[role]}>{read(roleText(role))}</option>
        ))}
      </select>
      {isWaiting && (
        <Button class="primary" act={() => give(picked.role)}>
          {read(words.save())}
        </Button>
      )}
    </>
  );
}
