import { Check } from 'lucide-react';
import { memo, useMemo, useState } from 'react';
import { wordMistakes } from '../../../course/checking/word-mistakes.ts';
import { attempt, firstGap, isUnchecked } from '../../../course/class-edits.ts';
import { mistakesIn, solutionOf, tablesOf, wrongEntries } from '../../../course/exercise.ts';
import type { Worksheet } from '../../../course/worksheet.ts';
import { range } from '../../../engine/index.ts';
import { exerciseWords } from '../../../i18n/en/exercise.ts';
import { readingWords } from '../../../i18n/en/reading.ts';
import { workingWords } from '../../../i18n/en/working.ts';
import { wordFault } from '../../../i18n/faults.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Card, Hint, Message, Row, Stack } from '../../../ui/layout.tsx';
import type { Answer, Task } from '../../../workspace/classwork.ts';
import { OutcomeBadge } from '../../../lab/outcome-badge.tsx';
import { commit } from './commit.ts';
import { Entries } from '../../../lab/exercise/entries.tsx';
import styles from '../../../lab/exercise/exercise.module.css';
import { PairsAtHand } from '../../../lab/exercise/givens.tsx';
import { useTyping } from './use-typing.ts';

interface TaskCardProps {
  worksheet: Worksheet;
  task: Task;
  number: number;
  answer: Answer;
  finished: boolean;
}

/** An attempt's marks. A state is marked as a whole, since a sign that is wrong can only be the other. */
function marksOf(worksheet: Worksheet, task: Task, checked: readonly string[]) {
  const exact = wrongEntries(worksheet, task, checked);
  const [, states] = tablesOf(worksheet, task);
  const sums = exact.slice(0, states?.start);
  const answers = range(states?.rows ?? 0).map((row) =>
    exact
      .slice(states.start + row * states.cols)
      .slice(0, states.cols)
      .includes(true),
  );
  return {
    hinted: [...sums, ...answers.flatMap((wrong) => range(states.cols).map(() => wrong))],
    right: !exact.includes(true),
    sums: sums.filter(Boolean).length,
    answers: answers.filter(Boolean).length,
    mistakes: mistakesIn(worksheet, task, checked),
  };
}

export const TaskCard = memo(function TaskCard(props: TaskCardProps) {
  const { worksheet, task, number, answer, finished } = props;
  const { typed, checked, attempts } = answer;
  const language = useLanguage();
  const words = useWords(exerciseWords);
  const { fault, focus, onType, boxProps } = useTyping(worksheet, task);
  const [refused, setRefused] = useState<Answer>();
  const marks = useMemo(
    () => (checked.length > 0 ? marksOf(worksheet, task, checked) : null),
    [worksheet, task, checked],
  );
  const locked = finished || (marks?.right ?? false);
  const gap = refused === answer ? firstGap(worksheet, task, answer) : -1;
  const wrong = finished
    ? wrongEntries(worksheet, task, typed)
    : (marks?.hinted ?? []).map((is, at) => is && typed[at] === checked[at]);
  if (gap >= 0) wrong[gap] = true;

  function check() {
    const first = firstGap(worksheet, task, answer);
    if (first < 0) return commit(attempt(task));
    setRefused(answer);
    focus(first);
  }

  return (
    <Card
      title={`${number}. ${words.tasks[task]}`}
      actions={attempts > 0 && <Hint>{words.attempts(attempts)}</Hint>}
    >
      <Hint>{words.about[task]}</Hint>
      {task === 'weights' && !locked && <PairsAtHand worksheet={worksheet} />}
      <Stack {...boxProps}>
        {fault && (
          <Message tone="problem">
            {wordFault(
              language,
              fault,
              words.faults,
              workingWords(language).faults,
              readingWords(language).faults,
            )}
          </Message>
        )}
        <Entries
          {...{ worksheet, task, typed, wrong }}
          solution={finished ? solutionOf(worksheet, task) : undefined}
          onType={locked ? undefined : onType}
        />
        <Row className={styles.verdict}>
          {!finished && (
            <Button
              type="submit"
              look={locked ? undefined : 'primary'}
              icon={Check}
              aria-disabled={attempts > 0 && !isUnchecked(answer)}
              onClick={check}
            >
              {words.check}
            </Button>
          )}
          <div role="status">
            {gap >= 0 ? (
              words.gap
            ) : marks?.right ? (
              <OutcomeBadge outcome="hit">{words.right}</OutcomeBadge>
            ) : (
              marks && (
                <>
                  <OutcomeBadge outcome="miss">
                    {words.wrong(marks.sums, marks.answers)}
                  </OutcomeBadge>{' '}
                  {wordMistakes(language, marks.mistakes, worksheet.pairs).join(' ') ||
                    (marks.sums > 0 ? words.noMistake : words.wholeAnswers)}
                </>
              )
            )}
          </div>
        </Row>
      </Stack>
    </Card>
  );
});
