import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import type { Rule } from './rule.ts';

/** W = A⁺B. With A = UΣVᵀ, the keys are the rows of (A⁺)ᵀ = UΣ⁺Vᵀ. */
export const projection: Rule = {
  keys({ rows, length }) {
    const svd = new SingularValueDecomposition(new Matrix(rows.map((row) => Array.from(row))), {
      autoTranspose: true,
    });
    // Dependent rows leave singular values that are only rounding error; Σ⁺ drops them.
    const noise = 16 * Number.EPSILON * Math.max(rows.length, length) * svd.norm2;
    const sigmas = svd.diagonal.filter((sigma) => sigma > noise);
    const u = svd.leftSingularVectors;
    const v = sigmas.map((_, r) => Float64Array.from(svd.rightSingularVectors.getColumn(r)));
    return rows.map((_, p) => {
      const key = new Float64Array(length);
      sigmas.forEach((sigma, r) => {
        const share = u.get(p, r) / sigma;
        const direction = v[r];
        for (let i = 0; i < length; i++) key[i] += share * direction[i];
      });
      return key;
    });
  },
};
