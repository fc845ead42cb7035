import type { Remedy } from '../../engine/cures/index.ts';
import type { Cause } from '../../engine/diagnosis/index.ts';
import type { Language } from '../language.ts';
import { formatNumber } from '../numbers.ts';

/** A stored pair's label, in quotation marks. */
export type Name = (pair: number) => string;

type Table<Fact extends { kind: string }> = {
  readonly [Kind in Fact['kind']]: (fact: Extract<Fact, { kind: Kind }>, name: Name) => string;
};

export interface DiagnosisWords {
  readonly causeTitles: Record<Cause['kind'], string>;
  readonly causes: Table<Cause>;
  /** Each is a clause in the infinitive or imperative, with no capital and no full stop. */
  readonly remedies: Table<Remedy>;
  readonly fewest: string;
  readonly allBack: (bothWays: boolean) => string;
  readonly someBack: (back: number, total: number) => string;
}

/** With its sign, and with enough decimals that a small share does not read as 0. */
export function formatShare(language: Language, value: number): string {
  const digits = value === 0 ? 0 : Math.max(2, 1 - Math.floor(Math.log10(Math.abs(value))));
  return `${value > 0 ? '+' : ''}${formatNumber(language, value, digits)}`;
}

/** Units' numbers as the screen has them, pair by pair. */
export function byPair(pixels: readonly { pair: number; unit: number }[]): [number, string[]][] {
  return [...new Set(pixels.map(({ pair }) => pair))].map((p) => [
    p,
    pixels.filter(({ pair }) => pair === p).map(({ unit }) => String(unit + 1)),
  ]);
}

/** The first few names, and "+n" for the rest. */
export function someOf(pairs: readonly number[], name: Name): string[] {
  return pairs.length <= 5
    ? pairs.map(name)
    : [...pairs.slice(0, 4).map(name), `+${pairs.length - 4}`];
}
