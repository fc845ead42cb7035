import { carriers, isLinked, sameVector, zeroCount } from '../../engine/index.ts';
import type { commonWords } from '../../i18n/en/common.ts';
import { lowered } from '../../i18n/grammar.ts';
import { labelsOf } from '../../i18n/pair-label.ts';
import { networkView } from '../network-views.ts';
import type { AnswerWords } from '../panel/network-view.ts';
import type { ShownRun } from '../runs/run.ts';
import type { Reading } from './reading.ts';

/** How many images carry the code, where only that of the ending is stored. A class has many. */
function sharers({ network, result }: Pick<ShownRun, 'network' | 'result'>): number {
  const { pairs } = network.memory;
  const onlyCode =
    result.verdict === 'partial' && carriers(pairs, result.image, 'image').length === 0;
  return onlyCode ? result.matches.length : 0;
}

/** Where the network ended, in plain words. */
function ending(
  words: AnswerWords['answer'],
  { network, result }: ShownRun,
  { outcome, byImage }: Reading,
): string {
  const { pairs, image: images } = network.memory;
  const { verdict, matches, image, code, period } = result;
  const labels = labelsOf(pairs, matches);
  const stepName = isLinked(network) ? network.stepName : 'pass';
  switch (verdict) {
    case 'stored':
      if (!code && !byImage) return words.sharedImage(labels);
      if (outcome === 'code-only') return words.otherImage;
      return outcome === 'miss' ? words.otherPair(labels) : '';
    case 'stable':
      return '';
    case 'tie':
      return code ? words.sharedCode(matches.length) : words.tie(labels);
    case 'inverse':
      return words.inverse(labels);
    case 'partial': {
      if (sharers({ network, result }) > 1) return words.blend(matches.length);
      const withImage = matches.filter((p) => image && sameVector(images.rows[p], image));
      return withImage.length > 0
        ? words.imageOnly(labelsOf(pairs, withImage))
        : words.codeOnly(labels);
    }
    case 'spurious':
      return code ? words.spuriousPair : words.spurious;
    case 'undecided':
      return image ? words.undecided(zeroCount(image) + zeroCount(code)) : words.noSurvivor;
    case 'cycle':
      return period ? words.cycle[stepName](period) : words.wanders(result.steps.length);
  }
}

/** The verdict in a word or two, or the outcome where that is what matters. */
export function headlineOf(
  common: ReturnType<typeof commonWords>,
  words: AnswerWords,
  { network, result }: ShownRun,
  { outcome }: Reading,
): string {
  if (outcome === 'miss' || outcome === 'code-only') return common.outcomes[outcome];
  const imagesOnly = isLinked(network) && !network.sides.includes('code');
  const stored = imagesOnly ? words.answer.storedImage : common.verdicts.stored;
  if (outcome === 'hit') {
    const { hit } = common.outcomes;
    return result.verdict === 'stored' ? `${hit}: ${lowered(stored)}` : hit;
  }
  if (sharers({ network, result }) > 1) return words.answer.storedCode;
  return result.verdict === 'stored' ? stored : common.verdicts[result.verdict];
}

export function verdictText(words: AnswerWords, run: ShownRun, reading: Reading): string {
  const { outcome, nearer, meant, label } = reading;
  const source =
    meant === null
      ? ''
      : nearer !== null
        ? words.answer.nearer(label ?? '', meant)
        : outcome === 'miss'
          ? words.answer.expected(meant)
          : '';
  const course = nearer === null ? networkView(run).course(words, run, outcome !== 'neutral') : '';
  return [source, ending(words.answer, run, reading), course].filter(Boolean).join(' ');
}
