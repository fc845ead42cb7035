/** How far a number that is rounded to two decimals can be from the true one. */
export const ROUNDING = 0.0051;

/** Allows for two decimals, as long as they tell one multiple of 1/divisor from the next. */
export const toleranceFor = (divisor: number) => Math.min(ROUNDING, 0.5 / divisor);

export const sameNumber = (typed: number, value: number, divisor: number) =>
  Math.abs(typed - value) < toleranceFor(divisor);
