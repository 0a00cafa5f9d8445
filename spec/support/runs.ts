/** How many times wider than usual the seeded tests search: `TOUCHLINE_WIDEN=20 npm test`. */
export const widened = (count) => count * Number(process.env.TOUCHLINE_WIDEN ?? 1);
