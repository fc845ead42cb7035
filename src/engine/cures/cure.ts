import type { Coding } from '../codes.ts';
import type { ConventionName } from '../conventions.ts';
import type { Model } from '../networks/index.ts';
import type { RuleName } from '../rules/index.ts';
import type { Layer } from '../types.ts';
import type { PlainPair, Trial } from './trial.ts';

/** One change. Units count from 0; `fewest` says that every smaller change was tried, and failed. */
export type Remedy =
  | { kind: 'redraw'; pixels: readonly { pair: number; unit: number }[]; fewest: boolean }
  | { kind: 'recode'; coding: Coding; width: number; wider: boolean }
  | { kind: 'rule'; rule: RuleName }
  | { kind: 'convention'; names: readonly ConventionName[] }
  | { kind: 'repair'; layer: Layer; units: readonly number[]; fewest: boolean };

/** Changes that were tried together, and the memory and network that they make. */
export interface Cure {
  readonly remedies: readonly Remedy[];
  readonly pairs: readonly PlainPair[];
  readonly model: Model;
  /** The input, where a remedy repairs it. */
  readonly probe?: readonly number[];
  readonly after: Trial;
}

export const keepsRule = ({ remedies }: Cure) => remedies.every(({ kind }) => kind !== 'rule');

/** The pairs that came back before a cure, and do not after it. */
export function brokenBy({ pairs, after }: Cure, before: Trial): number[] {
  const fails = ({ failures }: Trial, p: number) => failures.some(({ pair }) => pair === p);
  return [...pairs.keys()].filter((p) => fails(after, p) && !fails(before, p));
}

/** Whether every pair comes back from every side, and the subject too. */
export const isComplete = ({ failures, subject }: Trial) =>
  failures.length === 0 && subject?.hit !== false;
