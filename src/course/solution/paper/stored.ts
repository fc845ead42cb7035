import { isLinked, sameVector, type Layer } from '../../../engine/index.ts';
import { scoreOf, type Answer, type SolvedNetwork } from '../solve.ts';
import { weightDivisor, type SolutionContext } from './context.ts';
import { MOST } from './limits.ts';
import { recallsTable, resultText } from './tables.ts';
import { engineState } from './test-inputs.ts';

/** MAXNET's first and last steps tell enough of a stored pattern. */
const MAXNET_ROWS = 3;

/** Whether the very first step leaves the stored pattern as it is. */
function staysPut({ recall }: Answer): boolean {
  const { before, state } = recall.stepAt(0);
  return sameVector(before ?? [], state);
}

/** What the check of one side shows, in a sentence. */
export function storedSummary(context: SolutionContext, solved: SolvedNetwork, side: Layer) {
  const { network } = solved;
  const answers = solved.stored.filter(({ input }) => input.side === side);
  const { correct, total } = scoreOf(answers);
  const { summaries } = context.words.stored;
  if (!isLinked(network)) return summaries.wins(correct, total);
  if (!network.sides.includes('code'))
    return summaries.stable(answers.filter(staysPut).length, total);
  const settled = summaries[side](correct, total);
  if (side === 'code') return settled;
  // A one-pass associator is judged by its first pass alone.
  const atOnce = answers.filter(({ input, recall }) =>
    sameVector(engineState(context, recall.stepAt(0)), context.problem.pairs[input.meant[0]].code),
  ).length;
  return atOnce === correct ? settled : `${summaries.firstPass(atOnce, total)} ${settled}`;
}

function writeSide(context: SolutionContext, solved: SolvedNetwork, side: Layer): void {
  const { out, words, say } = context;
  const { stored, columns } = words;
  const { network } = solved;
  const answers = solved.stored.filter(({ input }) => input.side === side);
  const shown = answers.slice(0, MOST.checked);
  const first = answers[0].recall.stepAt(0);
  const place = first.order?.[0] ?? 0;
  out.explain(
    stored[side].text(out.cite('table')),
    shown.length < answers.length && stored.firstOnly(shown.length),
    isLinked(network) && !network.sides.includes('code') && stored.stable,
  );
  if (first.sumAt) {
    const sum = say.sum(first.sumAt(place), weightDivisor(network));
    const net = { symbol: 'net', sub: String(place + 1) };
    out.say(stored.example(context.grammar.quote(answers[0].input.label)), [
      net,
      ` = ${sum}\u00a0=\u00a0${say.number(first.net[place])}.`,
    ]);
  }
  out.table(
    context.titled(network, stored[side].table),
    recallsTable(context, shown, isLinked(network) ? MOST.storedSteps : MAXNET_ROWS),
  );

  const failed = answers.filter(({ correct }) => !correct);
  out.explain(
    storedSummary(context, solved, side),
    failed.length > 0 && stored.seeFailures(out.cite('table')),
    failed.length > MOST.patterns && stored.firstOnly(MOST.patterns),
  );
  if (failed.length === 0) return;
  out.table(context.titled(network, stored[side].failures), {
    head: [columns.input, columns.result],
    widths: [45, 130],
    groups: failed.slice(0, MOST.patterns).map((answer) => ({
      name: answer.input.label,
      rows: [[resultText(context, { ...answer, correct: null })]],
    })),
  });
}

/** The check of each stored pattern, from each side that the network takes. */
export function writeStored(context: SolutionContext, solved: SolvedNetwork): void {
  if (solved.stored.length === 0) return;
  context.out.section(context.titled(solved.network, context.words.stored.title));
  for (const side of solved.network.sides) writeSide(context, solved, side);
}
