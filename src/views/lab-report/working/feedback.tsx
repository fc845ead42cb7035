import type { CheckedCell, Comparison } from '../../../course/checking/check-working.ts';
import { SHORT_STATE } from '../../../course/checking/guesses.ts';
import { isCommonConvention, mixesUpStates } from '../../../course/checking/mistakes.ts';
import type { Question } from '../../../course/checking/question.ts';
import { wordMistakes } from '../../../course/checking/word-mistakes.ts';
import { Neuron, USUAL_CONVENTIONS } from '../../../engine/index.ts';
import { conventionWords } from '../../../i18n/en/conventions.ts';
import { workingWords } from '../../../i18n/en/working.ts';
import { formatNumber, formatSign, isRounded } from '../../../i18n/numbers.ts';
import { edit } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { classes } from '../../../ui/classes.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Hint, Row, Stack } from '../../../ui/layout.tsx';
import { CellTable, GAP, headCell, type TableCell } from '../../../ui/matrix/cell-table.tsx';
import { changeConventions } from '../../../workspace/edits/settings.ts';
import { OutcomeBadge } from '../../../lab/outcome-badge.tsx';
import { useClasswork } from '../../../lab/use-lab.ts';
import styles from './working.module.css';

/** As many as the worked solution shows. */
const DIGITS = 4;

/** The verdict on a student's numbers, the likely mistake, and the cells that differ. */
export function Feedback({ comparison, question }: { comparison: Comparison; question: Question }) {
  const language = useLanguage();
  const words = useWords(workingWords).check;
  const { names: conventions, tieRule } = useWords(conventionWords);
  const { right, cells, total, wrong, examples, mistakes, unexplained, areSigns } = comparison;
  // In a class the lecturer has set the conventions, so to follow others is a mistake.
  const isFree = useClasswork() === null;
  const switchTo = isFree ? comparison.switchTo : null;
  const num = (value: number) => formatNumber(language, value, DIGITS);
  const causes = mistakes.filter(({ kind }) => kind !== 'transposed');
  const notMistake = switchTo !== null && causes.every(isCommonConvention);
  const mayBeBook = !notMistake && (switchTo !== null || (isFree && causes.some(mixesUpStates)));

  function advice(): string {
    if (causes.length > 0) return words.besides(unexplained);
    if (wrong === 1) return words.oneWrong;
    if (areSigns && total <= SHORT_STATE) return words.signsAlone;
    return question.part !== 'weights' && question.step > 0 ? words.earlierStep : words.noMistake;
  }

  function ownTieRule(): string {
    const neuron = new Neuron({ ...USUAL_CONVENTIONS, ...question.model });
    const state = neuron.atThreshold === null ? null : neuron.signal(neuron.atThreshold);
    return tieRule(
      neuron.threshold,
      state === null ? null : neuron.binary ? num(state) : formatSign(state),
    );
  }

  const tableCell = (cell: CheckedCell): TableCell => ({
    kind: 'value',
    text: num(cell.typed),
    tint: 'transparent',
    ...(cell.wrong && { mark: true, under: num(cell.expected) }),
  });
  const isFine = cells
    .flat()
    .some((cell) => isRounded(cell.typed, 1) || isRounded(cell.expected, 1));
  const widest = cells.reduce((a, b) => (b.length > a.length ? b : a));

  return (
    <Stack>
      <div role="status" className={styles.lines}>
        {notMistake ? (
          <OutcomeBadge outcome="neutral">{words.notMistake}</OutcomeBadge>
        ) : !right ? (
          <OutcomeBadge outcome="miss">{words.wrong(wrong, total)}</OutcomeBadge>
        ) : (
          <OutcomeBadge outcome={mistakes.length > 0 ? 'code-only' : 'hit'}>
            {mistakes.length > 0 ? words.rightButTurned : words.right(total)}
          </OutcomeBadge>
        )}
        {mistakes.length > 0 && (
          <p>
            {causes.length > 0 && !notMistake && <strong>{words.likely} </strong>}
            {wordMistakes(language, mistakes, question.pairs).join(' ')}
          </p>
        )}
        {mayBeBook && <p>{words.unlessBook}</p>}
        {causes.some(({ kind }) => kind === 'tie-rule') && <Hint>{words.here(ownTieRule())}</Hint>}
        {unexplained > 0 && <p>{advice()}</p>}
        {causes.length === 0 &&
          examples.map(({ row, col, typed, expected }) => (
            <Hint key={`${row} ${col}`}>
              {words.cell(row + 1, col + 1, num(typed), num(expected))}
            </Hint>
          ))}
      </div>
      {switchTo && (
        <Row>
          <Button onClick={() => edit(changeConventions(switchTo))}>{words.switchTo}</Button>
          {switchTo.threshold !== undefined && (
            <Hint>{`${conventions.threshold} = ${num(switchTo.threshold)}`}</Hint>
          )}
        </Row>
      )}
      <CellTable
        label={words.marked}
        className={classes(styles.marked, isFine && styles.fine)}
        rows={[
          [GAP, ...widest.map(({ col }) => headCell(col + 1))],
          ...cells.map((row, r) => [headCell(r + 1), ...row.map(tableCell)]),
        ]}
      />
      {wrong > 0 && <Hint>{words.legend}</Hint>}
      {cells.flat().length < total && <Hint>{words.corner}</Hint>}
    </Stack>
  );
}
