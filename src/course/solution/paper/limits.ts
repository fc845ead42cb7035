/** A paper stays of a size to read. Past these it shows a part and says so; the scripts print everything. */
export const MOST = {
  /** Stored patterns that are listed, and those whose steps are. */
  patterns: 32,
  checked: 12,
  /** Weights in a whole matrix, and the side of the corner that stands for a larger one. */
  weights: 1300,
  corner: 15,
  /** Steps of a stored pattern's recall, and of a test input's. */
  storedSteps: 8,
  testSteps: 40,
  /** Rows and terms in a test input's table of all its sums, and terms in a table of some. */
  sums: 80,
  terms: 1300,
  someTerms: 300,
  /** With more test inputs than this, each gets only some of its sums and steps, and the later ones no figure. */
  detailedTests: 10,
} as const;
