import { reportWords } from '../../i18n/en/report.ts';
import { lowered } from '../../i18n/grammar.ts';
import type { Language } from '../../i18n/language.ts';
import {
  brokenByCure,
  comparisonOf,
  failuresOfStored,
  isUnknown,
  pairsBack,
  tallyOf,
  type Check,
  type Findings,
} from '../results.ts';
import { wordingOf } from '../wording.ts';
import type { Worksheet } from '../worksheet.ts';

const MOST = { subjects: 6, causes: 4 };

/** A failure's root cause, and its ending where that is a finding of its own. */
export const tellingCauses = ({ causes }: Check) =>
  causes.filter(({ kind }, at) => at === 0 || kind === 'drift' || kind === 'negative');

/** Each kind of cause once, with the first recall that shows it, and then the other failures. */
export function summariseFailures(
  failures: readonly Check[],
  worksheet: Worksheet,
  language: Language,
): string[] {
  const say = wordingOf(language, worksheet);
  const told = new Set<string>();
  const others: Check[] = [];
  const explanations = failures.flatMap((check) => {
    const causes =
      told.size < MOST.causes ? tellingCauses(check).filter(({ kind }) => !told.has(kind)) : [];
    for (const { kind } of causes) told.add(kind);
    if (causes.length === 0) others.push(check);
    return causes.length > 0 ? [say.failed(check), ...say.writtenCauses({ ...check, causes })] : [];
  });
  if (others.length === 0) return explanations;
  const subjects = others.slice(0, MOST.subjects).map((check) => lowered(say.subject(check)));
  const { alsoFailed } = reportWords(language).answers;
  return [...explanations, alsoFailed(say.list(subjects, others.length))];
}

/** Conclusions that sum up the results, a paragraph a line. */
export function draftConclusions(findings: Findings, language: Language): string {
  const { worksheet, results, cured } = findings;
  const { conclusions: words, comparisons } = reportWords(language);
  const { pairs } = worksheet;
  const [m, n, k] = [pairs.length, pairs[0].image.length, pairs[0].code.length];

  function because(checks: readonly Check[]) {
    const kinds = checks.flatMap(tellingCauses).map(({ kind }) => words.reasons[kind] ?? []);
    const clauses = [...new Set(kinds.flat())].slice(0, MOST.causes);
    return clauses.length > 0 && words.because(clauses);
  }
  const failures = failuresOfStored(results);
  const { hits, total } = tallyOf(results.distorted);
  const repaired = results.distorted.flatMap(({ outcome, index }) =>
    outcome === 'hit' ? [worksheet.distortions[index].flips.length] : [],
  );
  const { right } = comparisonOf(results);
  const standings = worksheet.comparisons.map(({ kind }) => {
    const lead = right(kind) - right('bam');
    return { kind, say: words.compared[lead > 0 ? 'better' : lead < 0 ? 'worse' : 'alike'] };
  });
  const compared =
    standings.length > 1 && standings.every(({ say }) => say === standings[0].say)
      ? [standings[0].say(comparisons.subjects.others)]
      : standings.map(({ kind, say }) => say(comparisons.subjects[kind]));
  const cure = cured && wordingOf(language, worksheet).cure(cured.cure);
  return [
    [words.built(m, n, k), words.learned],
    failures.length === 0
      ? [words.stable]
      : [
          words.unstable(pairsBack(results), m),
          because(failures),
          words.property,
          m > Math.min(n, k) && words.overloaded(Math.min(n, k)),
        ],
    [
      total > 0 && words.repairs(hits, total),
      because(results.distorted.filter((check) => !isUnknown(check))),
      repaired.some(Boolean) && words.mostRepaired(Math.max(...repaired), n),
      results.distorted.some(isUnknown) && words.unknown,
    ],
    compared,
    cure ? [words.cure(cure.change), brokenByCure(findings).length > 0 && words.price] : [],
  ]
    .map((sentences) => sentences.filter(Boolean).join(' '))
    .filter(Boolean)
    .join('\n');
}
