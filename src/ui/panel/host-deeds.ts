// Whoever has the page outranks every owner: he could do all this from the console.
import { showMessage } from "../../chat/show-message.ts";
import { ROLE_NAMES, type RoleGrant, type Sanction } from "../../moderation/access.ts";
import { visibleName } from "../../room/names.ts";
import type { Room } from "../../room/room.ts";

/** His name in the moderation log. */
const HOST = "(host)";

export function giveRole(room: Room, grant: RoleGrant): void {
  const [label, roleName] = [visibleName(grant.name), ROLE_NAMES[grant.role]];
  room.moderation.roles.grant(grant);
  room.moderation.record(HOST, "role", label, roleName);
  showMessage(room, (m) => m.moderation.roleGiven(label, m.roles[roleName]), { tone: "good" });
}

export function liftSanction({ moderation }: Room, sanction: Sanction): void {
  moderation.sanctions.lift(sanction);
  moderation.record(HOST, `un${sanction.kind}`, visibleName(sanction.name));
}
