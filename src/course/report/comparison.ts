import type { Hamming, Hopfield } from '../../engine/index.ts';
import { commonWords } from '../../i18n/en/common.ts';
import { capitalised } from '../../i18n/grammar.ts';
import { comparisonOf } from '../results.ts';
import { comparedNetwork } from '../worksheet.ts';
import type { Context } from './context.ts';
import { scaleFactor, transposed } from './theory.ts';

function describeHamming({ out, words, say, size, worksheet }: Context, network: Hamming): void {
  const { hamming } = words.comparisons;
  const { gain, clip } = network.conventions;
  const [score, image] = [{ base: 'h', sub: 'p' }, transposed('s', 'p')];
  if (gain === 0.5 && network.bias === size.n / 2) {
    out.lead(hamming.counts);
    out.formula([score, '= (x', image, '+ n) / 2 = n −', { base: 'd', sub: 'p' }, '.']);
  } else {
    out.lead(hamming.score(say.exact(gain), say.exact(network.bias)));
    out.formula([score, '= g x', image, '+ b.']);
  }
  out.explain(
    worksheet.notation.binary && hamming.bipolar,
    hamming.maxnet(say.exact(network.epsilon)),
    clip !== null && hamming.clip(say.exact(clip)),
    hamming.difference,
  );
}

function describeHopfield({ out, words, say, worksheet }: Context, network: Hopfield): void {
  const { hopfield } = words.comparisons;
  const { scale, diagonal, update, order, external } = network.conventions;
  const numbers = order?.map((unit) => worksheet.notation.image.numbers[unit]) ?? [];
  const prescribed = update === 'sequential' && numbers.some((number, at) => number !== at + 1);
  out.lead(hopfield.weights);
  out.formula(['V =', ...scaleFactor(scale), transposed('S'), 'S.']);
  out.explain(
    hopfield.diagonal(diagonal),
    hopfield.updates[update],
    prescribed && hopfield.order(say.numbers(numbers)),
    external && hopfield.external,
    hopfield.stopping,
    hopfield.difference,
  );
}

/** The comparison with the other networks that are asked for, if there are any. */
export function writeComparison(context: Context): void {
  const { out, words, say, worksheet, results, traced, language } = context;
  const { comparisons, columns } = words;
  const kinds = worksheet.comparisons.map(({ kind }) => kind);
  if (kinds.length === 0) return;
  const [hamming, hopfield] = [
    comparedNetwork(worksheet, 'hamming'),
    comparedNetwork(worksheet, 'hopfield'),
  ];
  out.section(comparisons.title(kinds.map((kind) => commonWords(language).networks[kind])));
  if (hamming) describeHamming(context, hamming);
  if (hopfield) describeHopfield(context, hopfield);
  out.explain(comparisons.seeTable(out.cite('table')), hamming && comparisons.hamming.order);
  const all = [...kinds, 'bam' as const];
  const scoresWidth = worksheet.pairs.length > 4 ? 70 : 36;
  out.table(comparisons.table, {
    head: [
      columns.input,
      ...(hamming ? [columns.scores] : []),
      ...all.map((kind) => comparisons.names[kind]),
    ],
    widths: [54, ...(hamming ? [scoresWidth] : []), ...kinds.map(() => 40), 47],
    groups: [...results.image.slice(0, traced), ...results.distorted].map((check) => {
      const scores = hamming ? [say.numbers(hamming.recall({ image: check.probe }).scores)] : [];
      const answers = kinds.map((kind) => say.settled(check.comparisons[kind] ?? check));
      return { name: say.subject(check), rows: [[...scores, ...answers, say.settled(check)]] };
    }),
  });
  const { total, right } = comparisonOf(results);
  const tallies = all.every((kind) => right(kind) === right('bam'))
    ? [comparisons.tally(comparisons.subjects.each, right('bam'), total)]
    : all.map((kind) => comparisons.tally(comparisons.subjects[kind], right(kind), total));
  out.say(comparisons.counted, ...tallies.map(capitalised), comparisons.difference);
}
