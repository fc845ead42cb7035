import type { Weights } from '../links/link.ts';
import type { Patterns } from '../packed/patterns.ts';
import { exponential } from './exponential.ts';
import { given } from './given.ts';
import { hebb } from './hebb.ts';
import { hebb01 } from './hebb01.ts';
import { projection } from './projection.ts';
import { storkey } from './storkey.ts';

export const RULES = { hebb, projection, exponential, storkey, hebb01, given };

export type RuleName = keyof typeof RULES;

export const RULE_NAMES = Object.keys(RULES) as RuleName[];

export const generalOf = (names: readonly RuleName[]) =>
  names.filter((name) => RULES[name].general);

/** What a rule learns from some rows. Every network on those rows shares it. */
export function learnedBy(name: RuleName, source: Patterns): Weights {
  let learned = source.learned.get(name);
  if (!learned) source.learned.set(name, (learned = RULES[name].learn?.run(source) ?? []));
  return learned;
}
