import type { JSX } from "preact";
import type { TabButton, TabSection } from "../../room/plugins/tabs.ts";
import { Button } from "../buttons.tsx";
import { useAnswer, usePanel } from "./connection.ts";

export const PluginTab = ({ id }: { id: `tab ${string}` }): JSX.Element[] | undefined =>
  useAnswer(id)?.map((section) => <Section {...section} />);

function Section({ title, text, columns = [], rows = [], buttons = [] }: TabSection<string>): JSX.Element {
  const { act } = usePanel();
  const buttonFor = ({ label, request, input }: TabButton<string>): JSX.Element => (
    <Button act={() => act(request, input)}>{label}</Button>
  );
  const classOf = (place: number): string => (typeof rows[0]?.[place] === "string" ? "words" : "");
  return (
    <section aria-label={title}>
      {title && <h3>{title}</h3>}
      {text && <p class="lines">{text}</p>}
      {rows.length > 0 && (
        <div class="scrolls">
          <table>
            <tr>
              {columns.map((column, place) => (
                <th class={classOf(place)}>{column}</th>
              ))}
            </tr>
            {rows.map((row) => (
              <tr>
                {row.map((cell, place) => (
                  <td class={classOf(place)}>{typeof cell === "object" ? buttonFor(cell) : cell}</td>
                ))}
              </tr>
            ))}
          </table>
        </div>
      )}
      {buttons.length > 0 && <div class="row wraps">{buttons.map(buttonFor)}</div>}
    </section>
  );
}
