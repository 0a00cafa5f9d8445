import { rate, rating } from "openskill";
import type { Result } from "./match-record.ts";

export interface Skill {
  mu: number;
  sigma: number;
}

export const NEWCOMER_SKILL: Readonly<Skill> = rating();

/** Rated matches to play before a rating is ranked. */
export const PLACEMENT_MATCHES = 5;

/** Far beyond any real skill, and small enough that openskill's exponentials stay finite. */
export const MU_LIMIT = 150;

/** How far a side's play strays from its skill in one match: openskill's default. */
const BETA = 25 / 6;

const NEWCOMER_RATING = 1000;
const POINTS_PER_MU = 40;

const PLACES: Record<Result, number[]> = { win: [1, 2], draw: [1, 1], loss: [2, 1] };

/** Shown without the uncertainty, so a win never lowers it and a loss never raises it. */
export const shownRating = ({ mu }: Skill): number =>
  Math.max(1, Math.round(NEWCOMER_RATING + POINTS_PER_MU * (mu - NEWCOMER_SKILL.mu)));

export const withPoints = ({ mu, sigma }: Skill, points: number): Skill => ({ mu: mu + points / POINTS_PER_MU, sigma });

/** At the start of a season: halfway back to a newcomer's rating, and to his uncertainty. */
export const drawnBack = ({ mu, sigma }: Skill): Skill => ({
  mu: (mu + NEWCOMER_SKILL.mu) / 2,
  sigma: (sigma + NEWCOMER_SKILL.sigma) / 2,
});

/** Red's chance of winning, from 0 to 1, in the Plackett–Luce model that `rate` fits. */
export function winChance(redSkills: readonly Skill[], blueSkills: readonly Skill[]): number {
  const strength = (side: readonly Skill[]): number => side.reduce((sum, { mu }) => sum + mu, 0);
  const variance = [...redSkills, ...blueSkills].reduce((sum, { sigma }) => sum + sigma ** 2, 2 * BETA ** 2);
  return 1 / (1 + Math.exp((strength(blueSkills) - strength(redSkills)) / Math.sqrt(variance)));
}

/** One player's skill after his own result, which for a quitter need not be his side's. */
export function skillAfter(own: Skill, mates: Skill[], opponents: Skill[], result: Result): Skill {
  const size = Math.max(mates.length + 1, opponents.length);
  const sides = [filledTo(size, [own, ...mates]), filledTo(size, opponents)];
  const [[{ mu, sigma }]] = rate(sides, { rank: PLACES[result] });
  return { mu: Math.max(-MU_LIMIT, Math.min(MU_LIMIT, mu)), sigma: Math.min(sigma, NEWCOMER_SKILL.sigma) };
}

/** Substitutes lengthen a side's list without making it stronger, and openskill adds skills up. */
function filledTo(size: number, side: Skill[]): Skill[] {
  const mean = (part: keyof Skill): number => side.reduce((sum, skill) => sum + skill[part], 0) / side.length;
  const average = side.length > 0 ? { mu: mean("mu"), sigma: mean("sigma") } : NEWCOMER_SKILL;
  return Array.from({ length: size }, (_, seat) => side[seat] ?? average);
}
