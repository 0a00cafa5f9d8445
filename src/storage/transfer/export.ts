import type { Backend } from "../backend.ts";
import { playerText, VERSION } from "../format.ts";

export const FORMAT_NAME = "touchline";

/** The export, piece by piece: one record a line, in an order that depends on nothing but the records. */
export async function* exportPieces(backend: Backend): AsyncGenerator<string> {
  const { roles, sanctions } = await backend.access();
  const bans = sanctions
    .filter(({ kind, auth }) => kind === "ban" && auth !== null)
    .map(({ id, auth, name, reason, by, byRole, at, until }) => ({ id, auth, name, reason, by, byRole, at, until }));
  yield `{"format":"${FORMAT_NAME}","version":${VERSION}`;
  yield* list("players", backend.allPlayers(), playerText);
  yield* list("matches", backend.allMatches(), JSON.stringify);
  yield* list("roles", [roles.toSorted((a, b) => (a.auth < b.auth ? -1 : 1))], JSON.stringify);
  yield* list("bans", [bans.toSorted((a, b) => (a.id < b.id ? -1 : 1))], JSON.stringify);
  yield "}\n";
}

export async function exportText(backend: Backend): Promise<string> {
  let text = "";
  // Appending copies nothing, where one join would copy the whole export in a single frame.
  for await (const piece of exportPieces(backend)) text += piece;
  return text;
}

async function* list<T>(
  name: string,
  batches: AsyncIterable<T[]> | T[][],
  textOf: (item: T) => string,
): AsyncGenerator<string> {
  yield `,\n"${name}":[`;
  let separator = "\n";
  for await (const batch of batches) {
    if (batch.length === 0) continue;
    yield separator + batch.map((item) => textOf(item)).join(",\n");
    separator = ",\n";
  }
  yield "]";
}
