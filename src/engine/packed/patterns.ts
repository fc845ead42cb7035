import { packSigns, popcount, wordCount } from './bits.ts';
import { transpose } from '../vector.ts';

const MAX_GROUP = 8;
const groupSums = new Float64Array(1 << MAX_GROUP);

/** A bipolar matrix A with one pattern a row, and the two products that every network needs. */
export class Patterns {
  readonly rows: readonly Int8Array[];
  readonly length: number;
  /** By rule, the slow part of its training on these rows. */
  readonly learned = new Map<string, readonly Float64Array[]>();
  /** Rows are combined in groups of this many, through a table of each group's signed sums. */
  readonly #group: number;
  /** Row after row, one bit a neuron, set where the neuron is −1. */
  readonly #packedRows: Int32Array;
  /** For each group of rows and each neuron, one bit a row, set where the neuron is −1. */
  #packedColumns: Uint8Array | undefined;
  #columns: readonly Float64Array[] | undefined;
  readonly #minus: Int32Array;
  readonly #known: Int32Array;

  constructor(rows: readonly Int8Array[], length = rows[0].length) {
    this.rows = rows;
    this.length = length;
    // A table with more entries than a row has neurons would cost more than it saves.
    this.#group = Math.max(1, Math.min(MAX_GROUP, Math.floor(Math.log2(this.length)) - 1));
    const words = wordCount(this.length);
    this.#minus = new Int32Array(words);
    this.#known = new Int32Array(words);
    this.#packedRows = new Int32Array(rows.length * words);
    rows.forEach((row, p) => {
      packSigns(row, this.#minus, this.#known);
      this.#packedRows.set(this.#minus, p * words);
    });
  }

  /** For each neuron, its value in every row. */
  get columns(): readonly Float64Array[] {
    return (this.#columns ??= transpose(this.rows));
  }

  /** oₚ = x·Aₚ: the known neurons, less twice those that disagree. */
  overlaps(x: Int8Array, out: Float64Array = new Float64Array(this.rows.length)): Float64Array {
    const minus = this.#minus;
    const known = this.#known;
    const packed = this.#packedRows;
    const knownCount = packSigns(x, minus, known);
    for (let p = 0, at = 0; p < out.length; p++) {
      let disagree = 0;
      for (let w = 0; w < minus.length; w++) {
        disagree += popcount((packed[at++] ^ minus[w]) & known[w]);
      }
      out[p] = knownCount - 2 * disagree;
    }
    return out;
  }

  /** Σₚ voteₚ·Aₚ */
  combine(votes: Float64Array, out: Float64Array = new Float64Array(this.length)): Float64Array {
    const columns = (this.#packedColumns ??= this.#packColumns());
    const group = this.#group;
    const { length } = this;
    out.fill(0);
    for (let first = 0, at = 0; first < votes.length; first += group) {
      const size = Math.min(group, votes.length - first);
      // Orthogonal patterns mostly vote 0.
      let silent = 0;
      while (silent < size && votes[first + silent] === 0) silent++;
      if (silent === size) {
        at += length;
        continue;
      }
      groupSums[0] = 0;
      for (let row = 0, filled = 1; row < size; row++, filled *= 2) {
        const vote = votes[first + row];
        for (let signs = 0; signs < filled; signs++) {
          groupSums[filled + signs] = groupSums[signs] - vote;
          groupSums[signs] += vote;
        }
      }
      for (let i = 0; i < length; i++) out[i] += groupSums[columns[at + i]];
      at += length;
    }
    return out;
  }

  #packColumns(): Uint8Array {
    const columns = new Uint8Array(Math.ceil(this.rows.length / this.#group) * this.length);
    this.rows.forEach((row, p) => {
      const start = Math.floor(p / this.#group) * this.length;
      for (let i = 0; i < row.length; i++)
        columns[start + i] |= (row[i] >>> 31) << (p % this.#group);
    });
    return columns;
  }
}
