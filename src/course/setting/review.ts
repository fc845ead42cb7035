import { causeTitle } from '../../i18n/diagnosis/index.ts';
import { handoutWords } from '../../i18n/en/handout.ts';
import { grammar } from '../../i18n/grammar.ts';
import type { Language } from '../../i18n/language.ts';
import type { Assignment } from '../../workspace/classwork.ts';
import { worksheetFor } from '../assignment.ts';
import { tellingCauses } from '../report/conclusions.ts';
import { failuresOfStored, resultsOf, type Findings } from '../results.ts';

/** Each variant worked through. Every student flips other pixels, so here none are flipped. */
export function workVariants(assignment: Assignment, report?: (share: number) => void): Findings[] {
  const undistorted = { ...assignment, flips: 0, comparisons: [] };
  return assignment.variants.map((_, at, { length }) => {
    report?.(at / length);
    const worksheet = worksheetFor(undistorted, at + 1);
    return { worksheet, results: resultsOf(worksheet), cured: null };
  });
}

export const unstored = ({ worksheet }: Findings) =>
  worksheet.distortions.filter(({ pair }) => pair === null);

/** What keeps a variant from working as set, in a few words each. */
export function flagsOf(findings: Findings, language: Language): string[] {
  const causes = failuresOfStored(findings.results).flatMap(tellingCauses);
  return [
    ...unstored(findings).map(({ label }) =>
      handoutWords(language).key.notStored(grammar(language).quote(label)),
    ),
    ...new Set(causes.map((cause) => causeTitle(language, cause))),
  ];
}
