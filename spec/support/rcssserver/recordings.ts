import { readFileSync } from "node:fs";
import { sharedPath } from "../shared.ts";

const linesOf = (file) =>
  readFileSync(sharedPath(`rcssserver/${file}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The datagrams that a real server sent to one player. */
export const recording = (name) => linesOf(name).flatMap(({ dir, msg }) => (dir === "in" ? [msg] : []));

export const truthOf = (name) => linesOf(`${name}.truth`);
