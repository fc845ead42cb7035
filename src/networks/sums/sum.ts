import type { Layer, Vector } from '../../engine/index.ts';
import type { Address } from './address.ts';

/** What a sum lights up outside its panel. */
export interface Light {
  /** The input's units, each with its term, where the sum is over the input as it is drawn. */
  readonly terms?: Partial<Record<Layer, Vector>>;
  /** Otherwise, the units that it is about. */
  readonly marks?: Partial<Record<Layer, Vector>>;
  /** The units of every stored pair that a weight is made of. */
  readonly stored?: Partial<Record<Layer, Vector>>;
  /** Each pair's share; `undefined` for one that has no part in the sum. */
  readonly pairs?: ArrayLike<number | undefined>;
}

/** A number opened into its terms. */
export interface Sum {
  readonly address: Address;
  /** The pair whose unit it is, in the Hamming network. */
  readonly pair?: number;
  /** The quantity and its formula, as `Formula` takes them. */
  readonly name: string;
  readonly formula?: string;
  /** By unit or by pair, in the engine's order. */
  readonly terms: Vector;
  readonly over: Layer | 'pairs';
  /** A last term, which is of no unit. */
  readonly extra?: { readonly of: 'bias' | 'external'; readonly value: number };
  readonly total: number;
  /** The decimals to write it with, where its table fixes them. */
  readonly digits?: number;
  /** It is a weight of 0 from a neuron to itself, which the network leaves out. */
  readonly noSelf?: boolean;
  /** The unit that the sum sets, and what it is compared with; MAXNET only cuts it off. */
  readonly sets?: {
    readonly name: string;
    readonly value: number;
    readonly threshold?: number;
    readonly kept?: boolean;
    /** The net input is above the highest output that MAXNET allows. */
    readonly clipped?: boolean;
  };
  readonly light: Light;
}

export const SYMBOLS = { image: { state: 'x', stored: 's' }, code: { state: 'y', stored: 't' } };

export function only(length: number, ...units: number[]): Int8Array {
  const marks = new Int8Array(length);
  for (const unit of units) marks[unit] = 1;
  return marks;
}

/** The unit of a step whose net input this sum is, if it is one. */
export function unitOf(sum: Sum | null, step: number): number | undefined {
  const at = sum?.address;
  return at?.of === 'net' && at.step === step ? at.unit : undefined;
}

/** The sum, if it is a net input's. A part that shows only those need not be drawn again for any other. */
export const netSumOnly = (sum: Sum | null) => (sum?.address.of === 'net' ? sum : null);
