// A plugin's own tab in the panel. It is data, not markup, so it crosses a socket and its texts stay text.
import type { Json } from "../../stats/match-record.ts";
import type { Reader, Text } from "../chat/texts.ts";
import type { RequestDefinition } from "./remote.ts";

/** Sends one of the room's requests. */
export interface TabButton<Words = Text> {
  label: Words;
  request: string;
  input?: Json;
}

export type TabCell<Words = Text> = Words | number | TabButton<Words>;

/** Its parts are shown in this order. */
export interface TabSection<Words = Text> {
  title?: Words;
  text?: Words;
  columns?: readonly Words[];
  rows?: readonly (readonly TabCell<Words>[])[];
  buttons?: readonly TabButton<Words>[];
}

export interface TabDefinition {
  title: Text;
  /** Asked for once a second while the tab is in sight. */
  sections(): readonly TabSection[] | Promise<readonly TabSection[]>;
}

const isButton = (cell: TabCell): cell is TabButton => typeof cell === "object" && "request" in cell;

function inWords(
  { title = "", text = "", columns = [], rows = [], buttons = [] }: TabSection,
  read: Reader,
): TabSection<string> {
  const buttonOf = (button: TabButton): TabButton<string> => ({ ...button, label: read(button.label) });
  const cellOf = (cell: TabCell): TabCell<string> =>
    typeof cell === "number" ? cell : isButton(cell) ? buttonOf(cell) : read(cell);
  return {
    title: read(title),
    text: read(text),
    columns: columns.map(read),
    rows: rows.map((row) => row.map(cellOf)),
    buttons: buttons.map(buttonOf),
  };
}

export const requestFor = (name: string, tab: TabDefinition): RequestDefinition<unknown> => ({
  name,
  run: async (_input, _by, read) => (await tab.sections()).map((section) => inWords(section, read)),
});
