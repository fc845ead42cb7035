import { exponential } from './exponential.ts';
import { hebb } from './hebb.ts';
import { projection } from './projection.ts';

export const RULES = { hebb, projection, exponential };

export type RuleName = keyof typeof RULES;

export const RULE_NAMES = Object.keys(RULES) as RuleName[];
