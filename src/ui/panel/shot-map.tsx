import type { JSX } from "preact";
import { sideName } from "../../engine/team.ts";
import { visibleName } from "../../room/names.ts";
import type { MatchRecord } from "../../stats/match-record.ts";
import { plural } from "../wording.ts";

export function ShotMap({ pitch, shots }: Pick<MatchRecord, "pitch" | "shots">): JSX.Element | null {
  if (!pitch || shots.length === 0) return null;
  const width = Math.max(pitch.width, ...shots.map(({ x }) => Math.abs(x)));
  const height = Math.max(pitch.height, ...shots.map(({ y }) => Math.abs(y)));
  return (
    <>
      <svg class="shots" viewBox={`${-width} ${-height} ${2 * width} ${2 * height}`} role="img" aria-label="Shot map">
        <path d={`M0 ${-height}V${height}`} />
        <circle r={height / 3} />
        {shots.map(({ x, y, side, name, scored }) => (
          <circle class={sideName(side)} cx={x} cy={y} r={width / 40} fill={scored ? "currentColor" : "transparent"}>
            <title>{visibleName(name)}</title>
          </circle>
        ))}
      </svg>
      <small>{plural(shots.length, "shot")} on target: ● goal, ○ no goal.</small>
    </>
  );
}
