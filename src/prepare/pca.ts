import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { range, seededRandom, transpose, type Vector } from '../engine/index.ts';
import { DEVIATIONS } from './scale.ts';
import { deviationOf, meanOf, type Span } from './statistics.ts';
import { rowOf, rowsAt, type Frame, type Parts, type Progress } from './table.ts';

export const MAX_COMPONENTS = 128;

export interface Pca {
  readonly means: Float64Array;
  /** Unit vectors, the largest variance first; each has its largest weight positive. */
  readonly components: readonly Float64Array[];
  /** Each component's share of the whole variance. */
  readonly explained: readonly number[];
}

/** Every dot product of the vectors, four at a time, which halves the reads from memory. */
function gram(vectors: readonly Float64Array[], progress?: Progress): Matrix {
  const n = vectors.length;
  const products = new Matrix(n, n);
  for (let i = 0; i < n; i++) {
    progress?.((i / n) ** 2);
    const a = vectors[i];
    for (let j = 0; j <= i; j += 4) {
      const [b0, b1, b2, b3] = [0, 1, 2, 3].map((k) => vectors[Math.min(j + k, i)]);
      let [s0, s1, s2, s3] = [0, 0, 0, 0];
      for (let r = 0; r < a.length; r++) {
        const x = a[r];
        s0 += x * b0[r];
        s1 += x * b1[r];
        s2 += x * b2[r];
        s3 += x * b3[r];
      }
      [s0, s1, s2, s3].slice(0, i - j + 1).forEach((sum, k) => {
        products.set(i, j + k, sum).set(j + k, i, sum);
      });
    }
  }
  return products;
}

/** Σ weightᵢ·vectorᵢ, added to `sum`. */
function combination(
  vectors: readonly Float64Array[],
  weights: Vector,
  sum: Float64Array = new Float64Array(vectors[0].length),
): Float64Array {
  vectors.forEach((vector, i) => {
    const weight = weights[i];
    for (let r = 0; r < sum.length; r++) sum[r] += weight * vector[r];
  });
  return sum;
}

function directed(vector: Float64Array): Float64Array {
  const largest = vector.reduce((most, x) => (Math.abs(x) > Math.abs(most) ? x : most));
  const length = Math.sign(largest) * Math.hypot(...vector);
  return vector.map((x) => x / length);
}

const centred = (columns: Frame['columns'], means: Vector) =>
  columns.map((column, f) => column.map((value) => value - means[f]));

/**
 * The SVD X = UΣVᵀ of the centred columns, through the smaller of XᵀX = VΣ²Vᵀ and XXᵀ = UΣ²Uᵀ,
 * so that the rows are read once however many they are.
 */
export function fitPca({ columns, labels }: Frame, progress?: Progress): Pca {
  const means = Float64Array.from(columns, meanOf);
  const x = centred(columns, means);
  const rows = labels.length < columns.length ? transpose(x) : null;
  const products = gram(rows ?? x, progress);
  const { realEigenvalues: squares, eigenvectorMatrix } = new EigenvalueDecomposition(
    products.div(products.trace() || 1),
    { assumeSymmetric: true },
  );
  // Dependent columns leave values that are only rounding error.
  const order = range(squares.length)
    .sort((a, b) => squares[b] - squares[a])
    .filter((k, place) => place === 0 || squares[k] > 1e-13)
    .slice(0, MAX_COMPONENTS);
  return {
    means,
    components: order.map((k) => {
      const vector = Float64Array.from(eigenvectorMatrix.getColumn(k));
      return directed(rows ? combination(rows, vector) : vector);
    }),
    explained: order.map((k) => squares[k]),
  };
}

/** The rows' coordinates along the components. */
export function project({ means, components }: Pca, frame: Frame, progress?: Progress): Frame {
  const x = centred(frame.columns, means);
  const columns = components.map((weights, k) => {
    progress?.(k / components.length);
    return combination(x, weights);
  });
  return { columns, labels: frame.labels };
}

/** The scaled row that the first `count` of a row's coordinates stand for. */
export function reconstruct({ means, components }: Pca, scores: Vector, count: number) {
  return combination(components.slice(0, count), scores, means.slice());
}

/** The fewest components that explain this share of the variance, or else all that there are. */
export function componentsFor({ explained }: Pca, share: number): number {
  let sum = 0;
  return explained.findIndex((part) => (sum += part) >= share - 1e-9) + 1 || explained.length;
}

/**
 * The thermometer's span for coordinates. The first component sets it for all, which keeps their
 * distances: with a span each, the last and least would count as much as the first.
 */
export function spanOfComponents({ columns }: Frame): Span {
  const reach = DEVIATIONS * deviationOf(columns[0]);
  return { low: -reach, high: reach };
}

const SCATTER_ROWS = 600;
const EXAMPLE_ROWS = 6;

/** What there is to look at: training rows in the first two components, and a few whole test rows. */
export function glimpseOf({ train, test }: Parts, scaledTest: Frame) {
  const random = seededRandom(1);
  const plane = { ...train, columns: train.columns.slice(0, 2) };
  return {
    scatter: rowsAt(plane, random.sample(train.labels.length, SCATTER_ROWS)),
    examples: random
      .sample(test.labels.length, EXAMPLE_ROWS)
      .map((row) => ({ row: rowOf(scaledTest, row), scores: rowOf(test, row) })),
  };
}
