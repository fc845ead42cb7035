import { memo } from 'react';
import { range, signOf, TOLERANCE } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import type { Language } from '../../i18n/language.ts';
import { formatNumber, formatSign, formatWithHalf, isRounded } from '../../i18n/numbers.ts';
import { labelByEnds, pairLabel } from '../../i18n/pair-label.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Formula } from '../../ui/formula.tsx';
import { Hint, PlainTable } from '../../ui/layout.tsx';
import { networkView } from '../network-views.ts';
import { neuronName } from '../panel/neuron-name.ts';
import type { ShownRun } from '../runs/run.ts';
import type { Sum } from './sum.ts';

const MOST_TERMS = 20;

interface Props {
  run: ShownRun;
  sum: Sum;
}

/** As the tables round it, with more decimals only to tell a small vote from none. */
const digitsFor = (value: number) =>
  Math.abs(value) < TOLERANCE ? 2 : Math.max(2, 1 - Math.floor(Math.log10(Math.abs(value))));

const precise = (language: Language, value: number) =>
  formatNumber(language, value, digitsFor(value));

/** "=", or "≈" where any of the values is rounded on screen. */
const equals = (...values: number[]) =>
  values.some((value) => isRounded(value, digitsFor(value))) ? '≈' : '=';

/** Terms with their signs between them. */
function spell(language: Language, terms: readonly number[]): string {
  const halves = terms.filter((term) => Math.abs(term) === 0.5).length > terms.length / 2;
  const write = halves ? formatWithHalf : precise;
  return terms
    .map((term, at) =>
      at === 0
        ? write(language, term)
        : `${signOf(term) < 0 ? '−' : '+'}\u00a0${write(language, Math.abs(term))}`,
    )
    .join(' ');
}

/** The terms in the order in which their units are numbered. */
function termsOf({ run, sum: { terms, over, extra } }: Props): number[] {
  const order =
    over === 'pairs' || terms.length === 0 ? range(terms.length) : run.notation[over].order;
  return [...order.map((at) => terms[at]), ...(extra ? [extra.value] : [])];
}

function AllTerms({ run, sum }: Props) {
  const language = useLanguage();
  const common = useCommonWords();
  const words = useWords(recallWords).sum;
  const terms = termsOf({ run, sum });
  const page = usePage(terms.length, 32);
  function nameOf(at: number): string {
    if (sum.extra && at === terms.length - 1) return words.extras[sum.extra.of];
    if (sum.over === 'pairs') return common.quote(pairLabel(run.network.memory.pairs, at));
    return neuronName(language, run.notation, sum.over, at + 1);
  }
  const soFar = (at: number) => terms.slice(0, at + 1).reduce((total, term) => total + term);
  return (
    <>
      <Formula
        text={`${sum.name} = ${sum.formula} ${equals(sum.total)} ${precise(language, sum.total)}`}
      />
      <Pager page={page} label={words.terms} />
      <PlainTable
        label={words.terms}
        head={words.columns}
        rows={page.shown.map((at) => [
          nameOf(at),
          precise(language, terms[at]),
          precise(language, soFar(at)),
        ])}
      />
      {equals(...terms) === '≈' && <Hint>{words.rounded}</Hint>}
    </>
  );
}

/** What follows from a sum: how it compares with the threshold, and the state that it sets. */
function Consequence({ run, sum: { sets, total } }: Props) {
  const language = useLanguage();
  const words = useWords(recallWords).sum;
  if (!sets) return null;
  const { name, value, threshold, kept, clipped } = sets;
  const shown =
    threshold === undefined
      ? precise(language, value)
      : run.notation.binary
        ? String(Math.max(0, value))
        : formatSign(value);
  const side = threshold === undefined ? 1 : signOf(total - threshold);
  const relation =
    threshold === undefined || (side === 0 && threshold === 0)
      ? ''
      : `\u00a0${'<=>'[side + 1]}\u00a0${threshold === 0 ? 0 : 'θ'}`;
  return (
    <>
      <Formula text={relation} />
      {clipped ? words.clipped : side === 0 && kept ? words.keeps : words.so}{' '}
      <Formula text={`${name}\u00a0=\u00a0${shown}`} />
    </>
  );
}

/** A sum written out term by term, with the step that it belongs to and what follows from it. */
export const SumLine = memo(function SumLine({ run, sum }: Props) {
  const language = useLanguage();
  const all = useWords(recallWords);
  const words = all.sum;
  const { quote } = useCommonWords();
  const { address, pair, name, formula, total } = sum;
  const terms = termsOf({ run, sum });
  const cut = terms.length > MOST_TERMS;
  const spelt = cut
    ? `${spell(language, terms.slice(0, 8))}\u00a0+\u00a0…`
    : spell(language, terms);
  const plus = address.of === 'unit' && total > 0 && !run.notation.binary ? '+' : '';
  const where = [
    address.of === 'net' && networkView(run).stepTitle(all, address.step),
    pair !== undefined && quote(labelByEnds(pairLabel(run.network.memory.pairs, pair))),
  ].filter(Boolean);

  return (
    <span>
      {where.length > 0 && <strong>{where.join(', ')}: </strong>}
      <Formula text={formula ? `${name} = ${formula}` : name} />
      {terms.length > 1 && <Formula text={` ${equals(...terms)} ${spelt}`} />}
      {cut && (
        <DialogButton
          small
          look="quiet"
          heading={words.terms}
          content={() => <AllTerms {...{ run, sum }} />}
        >
          {words.allTerms(terms.length)}
        </DialogButton>
      )}
      <strong>
        <Formula text={` ${equals(total, ...terms)} ${plus}${precise(language, total)}`} />
      </strong>
      <Consequence {...{ run, sum }} />
      {address.of === 'unit' && words.sends}
      {address.of === 'weight' && !formula && address.row === address.col && words.noSelf}
    </span>
  );
});
