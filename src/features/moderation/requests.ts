// What the panel sees of moderation, and can do about it. No address goes out, not even as a hash.
import * as v from "valibot";
import { type Player, type PluginRoom, plainText, type Refusal, refuse, roomMessages } from "../../room/plugin.ts";
import type { RoleGrant, Sanction } from "../../storage/access.ts";
import type { Moderation } from "./moderation.ts";

export interface ModerationView {
  claimCode: string | null;
  isLockedDown: boolean;
  /** `isFixed` is an owner by the settings. */
  staff: (RoleGrant & { isFixed: boolean })[];
}

export type ShownSanction = Omit<Sanction, "address"> & { minutesLeft: number | null };

const minutes = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100_000_000));
const reason = v.optional(v.pipe(v.string(), v.maxLength(200), v.transform(plainText)), "");

export function addRequests(room: PluginRoom, moderation: Moderation): void {
  const { roles, sanctions, claim, joinGuard } = moderation;
  const inForce = (): Sanction[] => [...sanctions.inForce("ban"), ...sanctions.inForce("mute")];
  const against = (id: number, act: (player: Player) => Refusal): unknown => {
    const player = room.players.getPlayerByID(id);
    return refuse(player ? act(player) : roomMessages.noSuchPlayer({ name: `#${id}` }));
  };

  room.view(
    (): ModerationView => ({
      claimCode: claim.code,
      isLockedDown: joinGuard.isLockedDown,
      staff: roles.grants().map((grant) => ({ ...grant, isFixed: roles.isFixed(grant.auth) })),
    }),
  );
  room.request({
    name: "sanctions",
    input: v.unknown(),
    run: (): ShownSanction[] =>
      inForce().map((sanction) => {
        const { address: _, ...shown } = sanction;
        return { ...shown, minutesLeft: sanctions.minutesLeft(sanction) };
      }),
  });
  room.request({
    name: "kick",
    input: v.object({ id: v.number(), reason }),
    run: ({ id, reason }, by) => against(id, (player) => room.kick(player, reason, by)),
  });
  room.request({
    name: "mute",
    input: v.object({ id: v.number(), minutes, reason }),
    run: ({ id, minutes, reason }, by) => against(id, (player) => moderation.mute(by, player, minutes, reason)),
  });
  room.request({
    name: "ban",
    input: v.object({ id: v.number(), minutes: v.nullable(minutes), reason }),
    run: ({ id, minutes, reason }, by) => against(id, (player) => moderation.ban(by, player, minutes, reason)),
  });
  room.request({
    name: "lift",
    input: v.object({ id: v.string() }),
    run({ id }, by) {
      const found = inForce().filter((sanction) => sanction.id === id);
      return found.length > 0 ? refuse(moderation.pardon(by, found)) : null;
    },
  });
  room.request({
    name: "role",
    input: v.object({ auth: v.string(), name: v.string(), role: v.picklist([0, 1, 2, 3]) }),
    run: (grant, by) => refuse(moderation.giveRole(by, grant)),
  });
}
