const NET = 'y_{p} − ε·Σ_{q≠p} y_{q}';

/** What an iteration computes, as `Formula` takes it. T is the highest output. */
export const iterationFormula = (clip: number | null) =>
  clip === null ? `y_{p} = max(0, ${NET})` : `y_{p} = min(T, max(0, ${NET}))`;
