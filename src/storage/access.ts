export const ROLE_NAMES = ["player", "moderator", "admin", "owner"] as const;

export const PLAYER = 0;
export const MODERATOR = 1;
export const ADMIN = 2;
export const OWNER = 3;

export type Role = typeof PLAYER | typeof MODERATOR | typeof ADMIN | typeof OWNER;

export interface RoleGrant {
  auth: string;
  name: string;
  role: Role;
}

export interface Sanction {
  id: string;
  kind: "ban" | "mute";
  auth: string | null;
  /** The salted hash of an IP address. Never shown, sent or exported. */
  address: string | null;
  name: string;
  reason: string;
  /** The name of whoever imposed it, and his role at the time. */
  by: string;
  byRole: Role;
  /** Milliseconds since 1970; `until` is null for good. */
  at: number;
  until: number | null;
}

/** Who may do what: small enough that every room keeps all of it in memory. */
export interface Access {
  roles: RoleGrant[];
  sanctions: Sanction[];
}

/** Granting `PLAYER` takes a role away. Each change is harmless to repeat. */
export type AccessChange = { grant: RoleGrant } | { impose: Sanction } | { lift: string };

export function withChange({ roles, sanctions }: Access, change: AccessChange): Access {
  if ("grant" in change) {
    const others = roles.filter(({ auth }) => auth !== change.grant.auth);
    return { roles: change.grant.role === PLAYER ? others : [...others, change.grant], sanctions };
  }
  const changedId = "lift" in change ? change.lift : change.impose.id;
  const others = sanctions.filter(({ id }) => id !== changedId);
  return { roles, sanctions: "lift" in change ? others : [...others, change.impose] };
}

/** A line in the log of who did what. It never holds an address, a code or a password. */
export interface LogEntry {
  id: string;
  at: number;
  by: string;
  action: string;
  target: string;
  detail: string;
}
