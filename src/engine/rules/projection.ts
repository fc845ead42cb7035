import { linearLink } from '../links/linear-link.ts';
import { pseudoInverseColumns } from './pseudo-inverse.ts';
import type { Rule } from './rule.ts';

/** W = A⁺B. A pair's key is its column of the pseudo-inverse. */
export const projection: Rule = {
  learns: true,
  general: true,
  off: -1,
  hasMatrix: true,
  reciprocal: false,
  selfOnly: false,
  diagonal: 'chosen',
  conventions: [],
  learn: { run: ({ rows }) => pseudoInverseColumns(rows), work: (m, n) => 4 * m * m * n },
  link: (source, target, { learned }) => linearLink(source, target, { keys: learned }),
};
