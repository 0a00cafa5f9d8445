import { ROLE_NAMES } from "../access.ts";
import { counted, plural } from "../notices.ts";
import type { ImportReport } from "../store.ts";

const DUMP_EFFECTS = {
  new: "is new",
  adds: "is added on top of the dumps that are there",
  replaces: "replaces the earlier copy of it",
};

const ROLES_NAMED = 20;

/** All that an import changes and ignores, a sentence each, but for the entries that it skips. */
export function describeImport(report: ImportReport): string[] {
  const { added, updated, unchanged, matches, dumps, amendments, access, data, ignoredFields } = report;
  const listed = (title: string, parts: string[]): string[] => {
    const any = parts.filter((part) => !part.startsWith("0 "));
    return any.length > 0 ? [`${title}: ${any.join(", ")}.`] : [];
  };
  const roles = access.roles.slice(0, ROLES_NAMED).map(({ name, role }) => `"${name}" is ${ROLE_NAMES[role]}`);
  return [
    `Players: ${counted(added)} added, ${counted(updated)} updated, ${counted(unchanged)} unchanged.`,
    ...listed("Matches", [`${counted(matches.added)} added`, `${counted(matches.known)} known already`]),
    ...dumps.map(
      ({ source, players, effect }) => `The dump "${source}" of ${plural(players, "player")} ${DUMP_EFFECTS[effect]}.`,
    ),
    ...listed("An owner's changes", [
      plural(amendments.seasons, "new season"),
      plural(amendments.voids, "voided match", "voided matches"),
      plural(amendments.merges, "merged player"),
      plural(amendments.erasures, "erased player"),
      plural(amendments.removedDumps, "removed dump"),
    ]),
    ...listed(access.isLeftOut ? "Roles and bans that are left out" : "Roles and bans", [
      `${plural(access.roles.length, "role")} (${roles.join(", ")})`,
      plural(access.bans, "ban"),
      plural(access.lifts, "lifted ban"),
    ]),
    ...listed("Plugins' data", [plural(data, "value")]),
    ...listed("Fields that are not read", ignoredFields),
  ];
}
