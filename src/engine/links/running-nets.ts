import { addScaled } from '../vector.ts';
import type { Link, Matrix, Voting } from './link.ts';

/** The net inputs of a layer that is linked to itself, kept up to date as its neurons change. */
export interface RunningNets {
  startFrom(signals: Int8Array): void;
  /** The net input of neuron i. */
  into(i: number): number;
  /** Neuron i now sends this signal. */
  update(i: number, signal: number): void;
}

/** The nets are x·W, so a change of xᵢ moves them along row i of W. */
function matrixNets(link: Link, matrix: Matrix, diagonal: boolean): RunningNets {
  const x = new Int8Array(link.source.length);
  const nets = new Float64Array(x.length);
  let leftOut: Float64Array | undefined;
  return {
    startFrom(signals) {
      leftOut ??= nets.map((_, i) => (diagonal ? 0 : matrix.at(i, i)));
      x.set(signals);
      nets.set(link.net(x));
    },
    into: (i) => nets[i] - x[i] * (leftOut as Float64Array)[i],
    update(i, signal) {
      addScaled(nets, signal - x[i], matrix.row(i));
      x[i] = signal;
    },
  };
}

/** Votes this small, even all of them together, are lost in the rounding of the largest. */
const NEGLIGIBLE = 1e-19;

/** A change of xᵢ moves every overlap by ±2. Only the pairs near the top have votes that count. */
function votedNets(
  { source }: Link,
  voting: Voting,
  voteByLag: Float64Array,
  diagonal: boolean,
): RunningNets {
  const x = new Int8Array(source.length);
  const overlaps = new Float64Array(source.rows.length);
  const leaders = new Int32Array(overlaps.length);
  const tooFar = voteByLag.findIndex((vote) => vote < NEGLIGIBLE);
  // A neuron's own signal can close a gap of 2.
  const reach = tooFar < 0 ? Infinity : tooFar + 2;
  let count = 0;

  function findLeaders(): void {
    let top = -Infinity;
    for (let p = 0; p < overlaps.length; p++) if (overlaps[p] > top) top = overlaps[p];
    count = 0;
    for (let p = 0; p < overlaps.length; p++) if (top - overlaps[p] < reach) leaders[count++] = p;
  }

  return {
    startFrom(signals) {
      x.set(signals);
      voting.overlaps(x, overlaps);
      findLeaders();
    },
    into(i) {
      const own = diagonal ? 0 : x[i];
      const signs = source.columns[i];
      let top = -Infinity;
      for (let at = 0; at < count; at++) {
        const seen = overlaps[leaders[at]] - own * signs[leaders[at]];
        if (seen > top) top = seen;
      }
      let net = 0;
      for (let at = 0; at < count; at++) {
        const p = leaders[at];
        net += voteByLag[(top - overlaps[p] + own * signs[p]) | 0] * signs[p];
      }
      return net;
    },
    update(i, signal) {
      addScaled(overlaps, signal - x[i], source.columns[i]);
      x[i] = signal;
      findLeaders();
    },
  };
}

/** Without `diagonal`, a neuron's own signal is left out of its net input. */
export function runningNets(link: Link, diagonal: boolean): RunningNets {
  const { matrix, voting } = link;
  if (voting?.voteByLag) return votedNets(link, voting, voting.voteByLag, diagonal);
  return matrixNets(link, matrix as Matrix, diagonal);
}
