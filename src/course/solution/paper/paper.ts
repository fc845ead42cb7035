import { defaultEpsilon, isLinked, RULES } from '../../../engine/index.ts';
import { commonWords } from '../../../i18n/en/common.ts';
import { reportWords } from '../../../i18n/en/report.ts';
import { solutionWords } from '../../../i18n/en/solution.ts';
import type { Language } from '../../../i18n/language.ts';
import type { Block } from '../../report/document.ts';
import type { CoverSubject } from '../../report/report.ts';
import type { Problem } from '../problem.ts';
import { hasMaxnet, scoreOf, type Solution, type SolvedNetwork } from '../solve.ts';
import { contextOf, type SolutionContext } from './context.ts';
import { writeMaxnetMethod, writeMethod } from './method.ts';
import { writeStatement } from './statement.ts';
import { storedSummary, writeStored } from './stored.ts';
import { resultText } from './tables.ts';
import { changedFirstPass, lastStep, writeResults, writeSteps, writeTests } from './test-inputs.ts';
import { writeWeights } from './weights.ts';

/** The conclusions name the results of this many test inputs. */
const MOST_RESULTS = 5;

function writeMaxnet(context: SolutionContext): void {
  const { out, words, say, maxnet } = context;
  if (!maxnet) return;
  const { model, recall } = maxnet;
  const { net } = recall.stepAt(0);
  out.section('MAXNET');
  out.explain(words.method.maxnet.alone(net.length, say.numbers(net)));
  writeMaxnetMethod(context, { ...model, epsilon: model.epsilon ?? defaultEpsilon(net.length) });
  writeSteps(context, recall, (table) => words.maxnet[table]);
  out.say(lastStep(context, recall), words.tests.result(say.ending(recall)));
}

/** The title page names the networks as its topic. */
export function solutionSubject(
  { models, activations }: Problem,
  language: Language,
): CoverSubject {
  const { names } = reportWords(language).comparisons;
  const { title: name, ministry } = solutionWords(language).cover;
  const topics = models.map((model) =>
    activations && hasMaxnet(model) ? 'MAXNET' : names[model.kind],
  );
  return { variant: null, title: topics.join('. '), name, ministry };
}

/** The numbered sections of a worked solution. */
export function describeSolution(solution: Solution, language: Language): readonly Block[] {
  const context = contextOf(solution, language);
  writeStatement(context);
  for (const solved of solution.networks) {
    writeMethod(context, solved);
    writeWeights(context, solved.network);
    writeStored(context, solved);
    writeTests(context, solved);
  }
  writeMaxnet(context);
  writeResults(context);
  return context.out.blocks;
}

function concludeOn(context: SolutionContext, solved: SolvedNetwork): string[] {
  const { words, labWords, grammar, language, problem } = context;
  const { conclusions } = words;
  const { network, stored, tests } = solved;
  const name = labWords.comparisons.names[network.kind];
  const m = problem.pairs.length;
  const score = scoreOf(tests);
  const results = tests.map((answer) =>
    [
      conclusions.result(grammar.quote(answer.input.label), resultText(context, answer)),
      changedFirstPass(context, answer),
    ]
      .filter(Boolean)
      .join(' '),
  );
  return [
    !isLinked(network)
      ? conclusions.scored(m)
      : RULES[network.rule].learns
        ? conclusions.trained(name, m, commonWords(language).rules[network.rule].phrase)
        : conclusions.given(name),
    ...(stored.length > 0 ? network.sides.map((side) => storedSummary(context, solved, side)) : []),
    ...results.slice(0, MOST_RESULTS),
    ...(results.length > MOST_RESULTS ? [conclusions.more(results.length - MOST_RESULTS)] : []),
    ...(score.total > 1 ? [conclusions.score(score.correct, score.total)] : []),
  ];
}

/** Conclusions that sum up the results, with a line for each network. */
export function concludeSolution(solution: Solution, language: Language): string {
  const context = contextOf(solution, language);
  const { words, say, networks, maxnet } = context;
  return [
    ...networks.map((solved) => concludeOn(context, solved).join(' ')),
    ...(maxnet ? [words.conclusions.maxnet(say.ending(maxnet.recall))] : []),
  ].join('\n');
}
