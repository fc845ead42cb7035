import { isLinked, type Network } from '../../../engine/index.ts';
import { reportWords } from '../../../i18n/en/report.ts';
import { solutionWords } from '../../../i18n/en/solution.ts';
import { grammar } from '../../../i18n/grammar.ts';
import type { Language } from '../../../i18n/language.ts';
import { Composer } from '../../report/composer.ts';
import { divisorOf } from '../../working.ts';
import type { Solution } from '../solve.ts';
import { solutionWording } from '../wording.ts';

/** What every section of a worked solution is written from and into. */
export function contextOf(solution: Solution, language: Language) {
  const { problem, networks, maxnet } = solution;
  const { grid } = problem;
  const words = solutionWords(language);
  const labWords = reportWords(language);
  const out = new Composer(labWords.captions);
  const several = networks.length + (maxnet ? 1 : 0) > 1;
  return {
    ...solution,
    language,
    out,
    words,
    /** The sentences that the lab's report has too. */
    labWords,
    grammar: grammar(language),
    say: solutionWording(language, problem),
    /** Whether the patterns are pictures, and not plain vectors. */
    pictured: grid.rows > 1 && grid.cols > 1,
    /** A heading or a caption, with its network's name where the paper has several. */
    titled: ({ kind }: Network, title: string) =>
      several ? words.of(labWords.comparisons.names[kind], title) : title,
  };
}

export type SolutionContext = ReturnType<typeof contextOf>;

/** A network's weights are whole numbers over this, where its rule scales them. */
export const weightDivisor = (network: Network) => (isLinked(network) ? divisorOf(network) : 1);
