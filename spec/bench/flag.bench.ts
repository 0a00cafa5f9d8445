// How long a round of capture the flag lasts between bots, and what happens in it.
// Then the extremes of whole matches at every size. A number as argument sets the matches a size.
import { playMatch, playRounds } from "../support/flag-rounds.ts";

const MATCHES = Number(process.argv.slice(2).find(Number) ?? 20);
const ROUNDS = 4;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const rows = [];
for (const teamSize of [1, 3, 5]) {
  const matches = [];
  for (const seed of SEEDS) matches.push(await playRounds({ teamSize, rounds: ROUNDS, seed }));
  const lengths = matches.flatMap(({ played }) => played.map(({ seconds }) => seconds)).sort((a, b) => a - b);
  const quantile = (share) => Math.round(lengths[Math.floor(share * (lengths.length - 1))]);
  const perRound = (pattern) =>
    +(matches.reduce((sum, { count }) => sum + count(pattern), 0) / lengths.length).toFixed(1);
  rows.push({
    sides: `${teamSize}v${teamSize}`,
    rounds: lengths.length,
    "median s": quantile(0.5),
    "middle half s": `${quantile(0.25)}–${quantile(0.75)}`,
    "longest s": quantile(1),
    tags: perRound(/ tags /),
    releases: perRound(/^🔓/u),
    captures: perRound(/ captures /),
  });
}
console.table(rows);

console.log(`The most for one player in ${MATCHES} matches a size:`);
for (let teamSize = 1; teamSize <= 11; teamSize++) {
  const matches = [];
  for (let seed = 1; seed <= MATCHES; seed++) matches.push(await playMatch({ teamSize, seed }));
  const most = (figure) => `${figure} ${Math.max(...matches.map((match) => match[figure]))}`;
  const errors = matches.flatMap((match) => match.errors).length;
  console.log(
    `${teamSize}v${teamSize}: ${["tags", "releases", "captures", "messagesASecond"].map(most).join(", ")}, errors ${errors}`,
  );
}
