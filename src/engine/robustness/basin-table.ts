import type { Recall } from '../types.ts';
import { keyOf } from '../vector.ts';

/** A final state or a cycle, as far as counting needs it. */
export interface Attractor {
  /** The first pair that carries its code, or −1. */
  readonly answer: number;
  /** Its image, packed, or −1. */
  readonly image: number;
}

/** Where every possible input ends: input x on `attractors[attractorOf[x]]`. */
export interface BasinTable {
  readonly attractorOf: Uint16Array;
  readonly attractors: readonly Attractor[];
}

export const NOWHERE: Attractor = { answer: -1, image: -1 };

/** The same for recalls that end in the same state, the same cycle, or with the same winners. */
export function attractorKey(recall: Recall): string {
  const { verdict, matches, period, image, code } = recall;
  if (verdict === 'stored' || verdict === 'tie') return matches.join();
  if (!period) return `${keyOf(image ?? [])} ${keyOf(code ?? [])}`;
  const states = recall.steps.slice(-period).map(({ state }) => keyOf(state));
  return states.sort((a, b) => Number(a > b) - Number(a < b)).join();
}

/** Is told what share of a long count is done. */
export type Progress = (share: number) => void;
