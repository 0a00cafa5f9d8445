import { splitText } from "../../room/plugin.ts";

const MESSAGE_LIMIT = 2000;
/** Escaping at most doubles a piece, and bold adds four stars. */
const PIECE_LIMIT = (MESSAGE_LIMIT - 4) / 2;

const MARKUP = new RegExp(
  [
    /[\\*_~`|[\]<>@]/, // emphasis, code, spoilers, masked links, quotes and mentions
    /\//, // bare links and invitations
    /:(?=[\w+-]+:)/, // emoji by name
    /[#+-](?<=^\s*.)/, // headings and lists
    /\.(?<=^\s*\d+.)/, // numbered lists
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

/** Discord shows a punctuation mark that follows a backslash as it is. It refuses half a surrogate pair. */
const escaped = (text: string): string => text.replace(MARKUP, "\\$&").replace(/\p{Surrogate}/gu, "\ufffd");

/** Plain text between a bold title and a link, as the contents of Discord messages. Discord refuses a blank one. */
export function makeContents(title: string, text: string, link?: string): string[] {
  const headings = splitText(title.replace(/\s+/g, " ").trim(), PIECE_LIMIT).map((piece) => `**${escaped(piece)}**`);
  const contents: string[] = [];
  for (const piece of [...headings, ...splitText(text, PIECE_LIMIT).map(escaped), ...(link ? [link] : [])]) {
    const last = contents.at(-1);
    if (last !== undefined && last.length + piece.length < MESSAGE_LIMIT) contents[contents.length - 1] += `\n${piece}`;
    else contents.push(piece);
  }
  return contents.filter((content) => content.trim() !== "");
}
