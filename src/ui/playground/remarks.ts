import type { Line } from "../../hosts/simulated/index.ts";

const REMARKS_KEPT = 200;

/** A line in the chat box. An announcement has no speaker. */
export interface Remark extends Pick<Line, "text" | "color" | "style"> {
  serial: number;
  speaker?: string;
}

export const withRemark = (remarks: readonly Remark[], remark: Omit<Remark, "serial">): Remark[] => [
  ...remarks.slice(1 - REMARKS_KEPT),
  { ...remark, serial: (remarks.at(-1)?.serial ?? 0) + 1 },
];
