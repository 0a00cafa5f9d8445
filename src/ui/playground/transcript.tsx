import type { JSX } from "preact";
import type { Line } from "../../hosts/simulated/index.ts";
import { visibleName } from "../../room/names.ts";
import { cssColor } from "../pitch/scene.ts";

const LINES_KEPT = 200;

/** An announcement has no speaker. */
export interface ChatLine extends Pick<Line, "text" | "color" | "style"> {
  serial: number;
  speaker?: string;
}

export const withLine = (lines: readonly ChatLine[], line: Omit<ChatLine, "serial">): ChatLine[] => [
  ...lines.slice(1 - LINES_KEPT),
  { ...line, serial: (lines.at(-1)?.serial ?? 0) + 1 },
];

/** The style sheet scrolls it from its end, so it stays there unless the reader has scrolled back. */
export function Transcript({ lines }: { lines: readonly ChatLine[] }): JSX.Element {
  return (
    <div role="log">
      <div>
        {lines.map(({ serial, speaker, text, color, style }) => (
          <p
            key={serial}
            class={style ?? undefined}
            style={typeof color === "number" ? { color: cssColor(color) } : {}}
          >
            {speaker !== undefined && <b>{visibleName(speaker)}: </b>}
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}
