import { memo } from 'react';
import { range } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { brief } from '../../ui/brief.ts';
import { networkView } from '../network-views.ts';
import { neuronName } from '../panel/neuron-name.ts';
import type { ShownRun } from '../runs/run.ts';
import { SpeltSum } from './spelt-sum.tsx';
import type { Sum } from './sum.ts';

/** A sum of a run, with its terms in the order in which their neurons are numbered. */
export const SumLine = memo(function SumLine({ run, sum }: { run: ShownRun; sum: Sum }) {
  const language = useLanguage();
  const words = useWords(recallWords);
  const { quote } = useCommonWords();
  const { notation, network } = run;
  const { pairs } = network.memory;
  const { address, pair, over, extra } = sum;
  const { length } = sum.terms;
  const order = over === 'pairs' || length === 0 ? range(length) : notation[over].order;
  const terms = [...order.map((at) => sum.terms[at]), ...(extra ? [extra.value] : [])];

  function sourceOf(at: number): string {
    if (extra && at === length) return words.sum.extras[extra.of];
    return over === 'pairs'
      ? quote(pairLabel(pairs, at))
      : neuronName(language, notation, over, at + 1);
  }
  const where = [
    address.of === 'net' && networkView(run).stepTitle(words, address.step),
    pair !== undefined && quote(brief(pairLabel(pairs, pair))),
  ].filter(Boolean);
  return (
    <SpeltSum {...{ sum, terms, sourceOf }} where={where.join(', ')} binary={notation.binary} />
  );
});
