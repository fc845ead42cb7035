import { matrixLink } from '../links/matrix-link.ts';
import type { Rule } from './rule.ts';

/** W is typed, not learned. A BAM goes back through Wᵀ. */
export const given: Rule = {
  learns: false,
  general: false,
  off: -1,
  hasMatrix: true,
  reciprocal: true,
  selfOnly: false,
  diagonal: 'kept',
  conventions: [],
  link: (source, target, { learned }) => matrixLink(source, target, learned),
};
