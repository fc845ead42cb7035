import type { Step } from '../../engine/index.ts';

/** A neuron's output for a net input, as `Formula` takes it. T is the output limit. */
const output = (net: string, clip: number | null) =>
  clip === null ? `y_{p} = max(0, ${net})` : `y_{p} = min(T, max(0, ${net}))`;

export const startFormula = (clip: number | null) => output('net_{p}', clip);

export const iterationFormula = (clip: number | null) => output('y_{p} − ε·Σ_{q≠p} y_{q}', clip);

/** Exercises start MAXNET from activations below 1, and work to four decimals. Scores need two. */
export const maxnetDecimals = ([start]: readonly Step[]) =>
  Math.max(...Array.from(start.state)) < 2 ? 4 : 2;
