/**
 * Cuts text into pieces of at most `limit` UTF-16 units: between lines, else between words, else between graphemes.
 * Only the line break or space at a cut is left out, since the end of a piece stands for it.
 */
export function splitText(text: string, limit: number): string[] {
  if (!Number.isInteger(limit) || limit < 2) throw new RangeError(`A piece needs room for 2 units, not ${limit}.`);
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > limit) {
    // Two units past the limit hold a whole code point, which tells whether the last grapheme goes on.
    const [end, next] = cutIn(text.slice(start, start + limit + 2), limit);
    if (end > 0) pieces.push(text.slice(start, start + end));
    start += next;
  }
  return start < text.length ? [...pieces, text.slice(start)] : pieces;
}

/** Where this piece ends and where the next begins. */
function cutIn(head: string, limit: number): [end: number, next: number] {
  const lineBreak = head.lastIndexOf("\n", limit);
  if (lineBreak >= 0) return [head[lineBreak - 1] === "\r" ? lineBreak - 1 : lineBreak, lineBreak + 1];
  const space = head.lastIndexOf(" ", limit);
  if (space > 0) return [space, space + 1];
  const end = new Intl.Segmenter().segment(head).containing(limit)?.index || codePointStart(head, limit);
  return [end, end];
}

/** The last resort, for a grapheme that is itself longer than a piece. */
const codePointStart = (text: string, at: number): number => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at);
