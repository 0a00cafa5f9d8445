type Triple = readonly [number, number, number];

/** The three unknowns, times their factors, add up to `value`, give or take `error`. */
export interface Equation {
  readonly factors: Triple;
  readonly value: number;
  readonly error: number;
}

const forEachUnknown = (of: (unknown: number) => number): Triple => [of(0), of(1), of(2)];

const determinant = (a: Triple, b: Triple, c: Triple): number =>
  a[0] * (b[1] * c[2] - b[2] * c[1]) - a[1] * (b[0] * c[2] - b[2] * c[0]) + a[2] * (b[0] * c[1] - b[1] * c[0]);

/** The best fit, by Cramer's rule on the normal equations; all zero if they do not settle one. */
export function leastSquares(equations: readonly Equation[]): Triple {
  const column = (term: (equation: Equation) => number): Triple =>
    forEachUnknown((row) =>
      equations.reduce((sum, each) => sum + (each.factors[row] * term(each)) / each.error ** 2, 0),
    );
  const [a, b, c] = [0, 1, 2].map((unknown) => column(({ factors }) => factors[unknown]));
  const values = column(({ value }) => value);
  const parts = [determinant(values, b, c), determinant(a, values, c), determinant(a, b, values)];
  const fit = forEachUnknown((unknown) => parts[unknown] / determinant(a, b, c));
  return fit.every(Number.isFinite) ? fit : [0, 0, 0];
}
