const Z = 1.96;

/** Wilson's 95% interval for a share, which stays within 0 and 1 and is not empty at either end. */
export function interval(right: number, total: number): { low: number; high: number } {
  const centre = right + Z ** 2 / 2;
  const reach = Z * Math.sqrt((right * (total - right)) / total + Z ** 2 / 4);
  const scale = total + Z ** 2;
  return {
    low: Math.max(0, (centre - reach) / scale),
    high: Math.min(1, (centre + reach) / scale),
  };
}
