import type { CheckedCell, Comparison } from '../../../course/checking/check-working.ts';
import { SHORT_STATE } from '../../../course/checking/guesses.ts';
import type { Part } from '../../../course/checking/mistakes.ts';
import { wordMistakes } from '../../../course/checking/word-mistakes.ts';
import { wordingOf } from '../../../course/wording.ts';
import type { Worksheet } from '../../../course/worksheet.ts';
import { conventionWords } from '../../../i18n/en/conventions.ts';
import { workingWords } from '../../../i18n/en/working.ts';
import { edit } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Hint, Row, Stack } from '../../../ui/layout.tsx';
import { CellTable, GAP, headCell, type TableCell } from '../../../ui/matrix/cell-table.tsx';
import { changeConventions } from '../../../workspace/edits/settings.ts';
import { OutcomeBadge } from '../../../lab/outcome-badge.tsx';
import { useClasswork } from '../../../lab/use-lab.ts';
import styles from './working.module.css';

interface FeedbackProps {
  comparison: Comparison;
  worksheet: Worksheet;
  part: Part;
}

/** The verdict on a student's numbers, the likely mistake, and the cells that differ. */
export function Feedback({ comparison, worksheet, part }: FeedbackProps) {
  const language = useLanguage();
  const words = useWords(workingWords).check;
  const conventions = useWords(conventionWords).names;
  const { right, cells, total, wrong, examples, mistakes, unexplained } = comparison;
  // In a class the lecturer has set the conventions, so to follow others is a mistake.
  const switchTo = useClasswork() ? null : comparison.switchTo;
  const say = wordingOf(language, worksheet);
  const num = say.number;
  const explained = mistakes.some(({ kind }) => kind !== 'transposed');
  const tied = mistakes.some(({ kind }) => kind === 'tie-rule');
  const fewSigns = part === 'state' && total <= SHORT_STATE;
  const advice = wrong === 1 ? words.oneWrong : fewSigns ? words.signsAlone : words.noMistake;

  const tableCell = (cell: CheckedCell): TableCell => ({
    kind: 'value',
    text: num(cell.typed),
    tint: 'transparent',
    ...(cell.wrong && { mark: true, under: num(cell.expected) }),
  });
  const widest = cells.reduce((a, b) => (b.length > a.length ? b : a));

  return (
    <Stack>
      <div role="status" className={styles.lines}>
        {switchTo ? (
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
            {explained && !switchTo && <strong>{words.likely} </strong>}
            {wordMistakes(language, mistakes, worksheet.pairs).join(' ')}
          </p>
        )}
        {tied && <Hint>{words.here(say.tieRule)}</Hint>}
        {unexplained > 0 && <p>{explained ? words.besides(unexplained) : advice}</p>}
        {!explained &&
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
        className={styles.marked}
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
