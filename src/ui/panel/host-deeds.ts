// Whoever has the page outranks every owner: he could do all this from the console.

import type { Room } from "../../room/room.ts";
import type { RoleGrant, Sanction } from "../../storage/access.ts";

/** His name in the moderation log. */
const HOST = "(host)";

export const giveRole = ({ moderation }: Room, grant: RoleGrant): void => moderation.giveRole(HOST, grant);

export const liftSanction = ({ moderation }: Room, sanction: Sanction): void => moderation.pardon(HOST, [sanction]);
