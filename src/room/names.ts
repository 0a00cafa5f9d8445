import { resolveConfusablesTransformer } from "obscenity";

interface Named {
  id: number;
  name: string;
}

interface Labelled {
  name: string;
  label: string;
}

const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
// U+2800, the empty Braille cell, is the usual way to an invisible name.
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A player's words on one line, unable to forge another line or to turn the text around them. */
export const plainText = (text: string): string => text.replace(CONTROLS, " ").trim();

export const withoutInvisibles = (text: string): string => text.replace(INVISIBLE, "");

/** What a name or a word is compared by: letter case, accents, underscores and unseen characters make no difference. */
export function folded(text: string): string {
  return withoutInvisibles(text.normalize("NFKD").toLowerCase())
    .replace(/\p{M}/gu, "")
    .replaceAll("ı", "i")
    .replace(/[\s_]+/g, " ")
    .trim();
}

/** Boxed and flag letters too. Signs are left alone, or the hearts in "❤Ana❤" would be two more letters. */
const FOREIGN_LETTER = /(?![a-zA-Z])[\p{L}\u{1f150}-\u{1f1ff}]/gu;
const confusables = resolveConfusablesTransformer();

function latinLetterFor(letter: string): string {
  const code = letter.codePointAt(0) as number;
  return String.fromCodePoint(confusables.transform(code) ?? code);
}

/** In the small Latin letters that it looks like, whatever its alphabet, style and accents. */
export function latinised(text: string): string {
  const bare = withoutInvisibles(text.normalize("NFKD")).replace(/\p{M}/gu, "");
  return bare.replaceAll("ı", "i").replace(FOREIGN_LETTER, latinLetterFor).toLowerCase();
}

/** What is left of a name at a glance. Within a word, nobody tells I from l or 1. */
function outlineOf(name: string): string {
  const latin = latinised(name);
  const letters = latin.replace(/[^\p{L}\p{N}]/gu, "") || latin.trim();
  return letters.length < 3 ? letters : letters.replace(/[i1]/g, "l").replaceAll("0", "o").replaceAll("rn", "m");
}

export const looksLike = (name: string, other: string): boolean =>
  folded(name) === folded(other) || outlineOf(name) === outlineOf(other);

const isBlank = (name: string): boolean => withoutInvisibles(name).trim() === "";

export function visibleName(name: string): string {
  if (isBlank(name)) return "(no name)";
  // Isolates keep a right-to-left name from reordering the figures beside it.
  return RIGHT_TO_LEFT.test(name) ? `\u2068${plainText(name)}\u2069` : plainText(name);
}

/** A name that is blank, poses as an id or as "(host)", or looks like another's is shown with its bearer's id. */
export function labelFor({ id, name }: Named, others: readonly { name: string }[]): string {
  const poses = /^#|\( ?#|^\(.*\)$/.test(folded(name));
  const misleads = isBlank(name) || poses || others.some((other) => looksLike(other.name, name));
  return misleads ? `${visibleName(name)} (#${id})` : visibleName(name);
}

/** Whether his label says more than his name. */
export const isMarked = ({ name, label }: Labelled): boolean => label !== visibleName(name);

/** What the store calls him. A name that needs a mark in the room keeps it, or it would pass for its owner's. */
export const savedName = (player: Labelled): string => (isMarked(player) ? player.label : player.name);

export const labelsOf = (players: readonly { label: string }[]): string => players.map(({ label }) => label).join(", ");
