import type { Weights } from '../links/link.ts';
import { matrixLink } from '../links/matrix-link.ts';
import type { Patterns } from '../packed/patterns.ts';
import { dot, range } from '../vector.ts';
import type { Rule } from './rule.ts';

/** Pattern after pattern, wᵢⱼ += (sᵢsⱼ − sᵢhⱼᵢ − hᵢⱼsⱼ)/n, where hᵢⱼ = Σ_{k≠i,j} wᵢₖsₖ. */
function learn({ rows, length: n }: Patterns): Weights {
  const w = range(n).map(() => new Float64Array(n));
  for (const s of rows) {
    // With a zero diagonal, hᵢⱼ = hᵢ − wᵢⱼsⱼ.
    const h = Float64Array.from(w, (row) => dot(row, s));
    w.forEach((row, i) => {
      for (let j = 0; j < n; j++) {
        row[j] += (s[i] * s[j] - (s[i] * h[j] + h[i] * s[j]) + 2 * row[j]) / n;
      }
      row[i] = 0;
    });
  }
  return w;
}

/** Hebb's rule, less what the weights already make of a new pattern. The pairs do not vote. */
export const storkey: Rule = {
  learns: true,
  general: true,
  off: -1,
  hasMatrix: true,
  reciprocal: true,
  selfOnly: true,
  diagonal: 'zero',
  conventions: [],
  learn: { run: learn, work: (m, n) => 4 * m * n * n },
  link: (source, target, { learned }) => matrixLink(source, target, learned),
};
