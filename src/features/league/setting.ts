import * as v from "valibot";
import { folded, notList, parsedBy, plainText, typedNumber, wholeBetween } from "../../room/plugin.ts";
import { AUTH } from "../../storage/format.ts";
import { LIMITS, type Rules } from "../../storage/league.ts";

export const DEFAULT_RULES: Rules = { name: "League", halfMinutes: 7, timeouts: 2, rounds: 1 };
export const MAX_NAME_LENGTH = 30;

/** What a league or a club is known by, however its name is typed. It is one part of a key. */
export const idOf = (name: string): string => [...folded(name).replaceAll("/", " ")].slice(0, MAX_NAME_LENGTH).join("");

export const isName = (name: string): boolean =>
  name.length <= MAX_NAME_LENGTH && idOf(name) !== "" && !/\p{Cs}/u.test(name);

export const tidyName = v.pipe(v.string(), v.transform(plainText));

/** Whoever dresses the teams knows what a kit is. */
export const kit: v.GenericSchema<unknown, unknown> = v.nullish(
  v.custom((given) => ["string", "object"].includes(typeof given) && JSON.stringify(given).length <= 500),
  null,
);

export const RULE_RANGES = {
  halfMinutes: { min: 0.05, max: 99 },
  timeouts: { min: 0, max: 20 },
  rounds: { min: 1, max: LIMITS.rounds },
};
const { halfMinutes, timeouts, rounds } = RULE_RANGES;

export const rulesSchema = {
  halfMinutes: v.optional(v.pipe(typedNumber, v.minValue(halfMinutes.min), v.maxValue(halfMinutes.max))),
  timeouts: v.optional(wholeBetween(timeouts.min, timeouts.max)),
  rounds: v.optional(wholeBetween(rounds.min, rounds.max)),
};

const players = v.pipe(v.array(v.pipe(v.string(), v.trim())), v.maxLength(LIMITS.players));
const club = v.lazy((given) =>
  Array.isArray(given)
    ? v.pipe(
        players,
        v.transform((players) => ({ players, kit: null })),
      )
    : v.strictObject({ players: v.optional(players, []), kit }),
);

export interface WrittenClub {
  name: string;
  players: string[];
  kit: unknown;
}

function checkedName(name: string): string {
  if (isName(name)) return name;
  throw new Error(`"${name.slice(0, 40)}" is no name: a name has 1 to ${MAX_NAME_LENGTH} characters.`);
}

function parseClubs(given: object): WrittenClub[] {
  if (Object.keys(given).length > LIMITS.clubs) throw new Error(`A league has at most ${LIMITS.clubs} clubs.`);
  const clubs = Object.entries(given).map(([typed, entry]) => {
    const name = checkedName(plainText(typed));
    const { output, success } = v.safeParse(club, entry);
    if (success) return { name, ...output };
    throw new Error(`The club ${name} must be { players: [up to ${LIMITS.players} auths], kit }.`);
  });
  const [names, clubsByAuth] = [new Map<string, string>(), new Map<string, string>()];
  for (const { name, players } of clubs) {
    if (names.has(idOf(name))) throw new Error(`${names.get(idOf(name))} and ${name} are the same name.`);
    names.set(idOf(name), name);
    for (const auth of new Set(players)) {
      if (!AUTH.test(auth))
        throw new Error(`In ${name}, "${auth.slice(0, 50)}" is no auth: an auth has 43 characters.`);
      if (clubsByAuth.has(auth)) throw new Error(`${auth} is in two clubs: ${clubsByAuth.get(auth)} and ${name}.`);
      clubsByAuth.set(auth, name);
    }
  }
  return clubs;
}

export const leagueSetting = {
  default: null,
  takes: '{ name, halfMinutes: 7, timeouts: 2, rounds: 1, clubs: { Lions: { players: ["auth", …], kit } } }, or null',
  schema: v.nullable(
    v.pipe(
      notList,
      v.strictObject({
        name: v.optional(v.pipe(tidyName, parsedBy(checkedName)), DEFAULT_RULES.name),
        ...rulesSchema,
        clubs: v.optional(
          v.pipe(
            notList,
            v.custom<object>((given) => typeof given === "object" && given !== null),
            parsedBy(parseClubs),
          ),
        ),
      }),
    ),
  ),
};

export type LeagueSetting = v.InferOutput<typeof leagueSetting.schema>;

/** Rules that are left out have their defaults. */
export const withDefaults = ({
  name = DEFAULT_RULES.name,
  halfMinutes = DEFAULT_RULES.halfMinutes,
  timeouts = DEFAULT_RULES.timeouts,
  rounds = DEFAULT_RULES.rounds,
}: Partial<Rules>): Rules => ({ name, halfMinutes, timeouts, rounds });
