/** A net input nearer to zero than this counts as zero. */
export const TOLERANCE = 1e-9;

/** +1 if net > 0, −1 if net < 0; at net = 0 the unit keeps its state (Kosko's convention). */
export function activate(net: number, state: number): number {
  // Comparisons as numbers: a branch on a net's sign is mispredicted half of the time.
  const sign = Number(net >= TOLERANCE) - Number(net <= -TOLERANCE);
  return sign === 0 ? state : sign;
}
