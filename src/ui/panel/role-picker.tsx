import type { JSX } from "preact";
import { visibleName } from "../../room/names.ts";
import type { Room } from "../../room/room.ts";
import { ROLE_NAMES, type Role } from "../../storage/access.ts";
import { giveRole } from "./host-deeds.ts";

interface Props {
  room: Room;
  auth: string | null;
  name: string;
}

export function RolePicker({ room, auth, name }: Props): JSX.Element {
  const { roles } = room.moderation;
  if (auth === null) return <small>no auth, so no role</small>;
  if (roles.isFixed(auth)) return <small>owner by the settings</small>;
  return (
    <select
      aria-label={`Role of ${visibleName(name)}`}
      value={ROLE_NAMES[roles.roleOf(auth)]}
      onChange={({ currentTarget }) => giveRole(room, { auth, name, role: currentTarget.selectedIndex as Role })}
    >
      {ROLE_NAMES.map((role) => (
        <option value={role}>{role}</option>
      ))}
    </select>
  );
}
