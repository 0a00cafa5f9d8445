// What a room script costs per tick at 4v4 on Big, and in Real Soccer, beside the official engine's own tick in the same run.
// Paths of other room scripts may be given as arguments. Each run has a process of its own, as a real room has.
import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const TIMED_ROOM = join(import.meta.dirname, "../support/timed-room.ts");
const ROUNDS = 3;

const scripts = [
  fileURLToPath(import.meta.resolve("#room-script")),
  ...process.argv.slice(2).filter((word) => word.endsWith(".js")),
];

const timeRoom = (script, play) =>
  JSON.parse(execFileSync(process.execPath, ["--import", "tsx", TIMED_ROOM, script, ...play.split(" ")]));

console.log("| Script | Play | Official tick, µs | Script, mean µs | Script ÷ tick | Script, 99.9th percentile µs |");
console.log("|---|---|---|---|---|---|");
for (const play of ["positions", "scrum", "positions realSoccer", "scrum realSoccer"]) {
  for (const script of play.endsWith("realSoccer") ? scripts.slice(0, 1) : scripts) {
    const rounds = Array.from({ length: ROUNDS }, () => timeRoom(script, play));
    const { engine, mean, rare } = rounds.sort((a, b) => a.mean / a.engine - b.mean / b.engine)[ROUNDS >> 1];
    const figures = [engine.toFixed(2), mean.toFixed(2), (mean / engine).toFixed(2), rare.toFixed(0)];
    console.log(`| ${[basename(script), play, ...figures].join(" | ")} |`);
  }
}
console.log(
  `\nThe median of ${ROUNDS} rounds. In "positions" one player a side chases the ball; in "scrum" all eight do.`,
);
