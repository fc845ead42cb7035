import { signOf, TOLERANCE } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import {
  decimalsFor,
  formatNumber,
  formatSign,
  formatWithHalf,
  isRounded,
} from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Formula } from '../../ui/formula.tsx';
import { Hint, PlainTable } from '../../ui/layout.tsx';
import type { Sum } from './sum.ts';

/** Of a longer sum, the first few terms are written out, and a button opens them all. */
const MOST_TERMS = 20;
const FIRST_TERMS = 8;
const TERMS_A_PAGE = 32;

interface SpeltSumProps {
  sum: Sum;
  /** The step and the neuron that it belongs to. */
  where: string;
  /** Its terms in the order in which they are written, and where each comes from. */
  terms: readonly number[];
  sourceOf: (term: number) => string;
  /** Whether states are written as 0 and 1. */
  binary: boolean;
}

/** Writes a sum's numbers as the tables round them, with more decimals only to tell a small one from 0. */
function useWriting({ sum, terms }: SpeltSumProps) {
  const language = useLanguage();
  const usual = sum.digits ?? decimalsFor([...terms, sum.total]);
  const digitsOf = (value: number) =>
    Math.abs(value) < TOLERANCE
      ? usual
      : Math.max(usual, 1 - Math.floor(Math.log10(Math.abs(value))));
  const write = (value: number) => formatNumber(language, value, digitsOf(value));
  const halves = terms.filter((term) => Math.abs(term) === 0.5).length > terms.length / 2;
  return {
    write,
    writeTerm: halves && !sum.digits ? (term: number) => formatWithHalf(language, term) : write,
    /** "=", or "≈" where any of the values is rounded on screen. */
    equals: (...values: number[]) =>
      values.some((value) => isRounded(value, digitsOf(value))) ? '≈' : '=',
  };
}

function AllTerms(props: SpeltSumProps) {
  const { sum, terms, sourceOf } = props;
  const words = useWords(recallWords).sum;
  const { write, equals } = useWriting(props);
  const page = usePage(terms.length, TERMS_A_PAGE);
  const soFar = (at: number) => terms.slice(0, at + 1).reduce((total, term) => total + term);
  return (
    <>
      <Formula text={`${sum.name} = ${sum.formula} ${equals(sum.total)} ${write(sum.total)}`} />
      <Pager page={page} label={words.terms} />
      <PlainTable
        label={words.terms}
        head={words.columns}
        rows={page.shown.map((at) => [sourceOf(at), write(terms[at]), write(soFar(at))])}
      />
      {equals(...terms) === '≈' && <Hint>{words.rounded}</Hint>}
    </>
  );
}

/** What follows from a sum: how it compares with the threshold, and the state that it sets. */
function Consequence(props: SpeltSumProps) {
  const { sets, total } = props.sum;
  const words = useWords(recallWords).sum;
  const { write } = useWriting(props);
  if (!sets) return null;
  const { name, value, threshold, kept, clipped } = sets;
  const result = (text: string) => <Formula text={`${name}\u00a0=\u00a0${text}`} />;
  if (threshold === undefined) {
    return (
      <>
        {clipped ? words.clipped : words.so} {result(write(value))}
      </>
    );
  }
  const side = signOf(total - threshold);
  const relation = `\u00a0${'<=>'[side + 1]}\u00a0${threshold === 0 ? 0 : 'θ'}`;
  return (
    <>
      {(side !== 0 || threshold !== 0) && <Formula text={relation} />}
      {side === 0 && kept ? words.keeps : words.so}{' '}
      {result(props.binary ? String(Math.max(0, value)) : formatSign(value))}
    </>
  );
}

/** A sum written out term by term, with what follows from it. */
export function SpeltSum(props: SpeltSumProps) {
  const { sum, where, terms, binary } = props;
  const words = useWords(recallWords).sum;
  const { write, writeTerm, equals } = useWriting(props);
  const { address, name, formula, total } = sum;
  const cut = terms.length > MOST_TERMS;
  const spelt = (cut ? terms.slice(0, FIRST_TERMS) : terms)
    .map((term, at) =>
      at === 0
        ? writeTerm(term)
        : `${signOf(term) < 0 ? '−' : '+'}\u00a0${writeTerm(Math.abs(term))}`,
    )
    .join(' ')
    .concat(cut ? '\u00a0+\u00a0…' : '');
  const plus = address.of === 'unit' && total > 0 && !binary ? '+' : '';

  return (
    <span>
      {where && <strong>{where}: </strong>}
      <Formula text={formula ? `${name} = ${formula}` : name} />
      {terms.length > 1 && <Formula text={` ${equals(...terms)} ${spelt}`} />}
      {cut && (
        <DialogButton
          small
          look="quiet"
          heading={words.terms}
          content={() => <AllTerms {...props} />}
        >
          {words.allTerms(terms.length)}
        </DialogButton>
      )}
      <strong>
        <Formula text={` ${equals(total, ...terms)} ${plus}${write(total)}`} />
      </strong>
      <Consequence {...props} />
      {address.of === 'unit' && words.sends}
      {sum.noSelf && words.noSelf}
    </span>
  );
}
