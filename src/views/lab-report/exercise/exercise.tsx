import { ArrowRight } from 'lucide-react';
import { answerOf, finish, mayFinish, solvedCount } from '../../../course/class-edits.ts';
import type { Worksheet } from '../../../course/worksheet.ts';
import { exerciseWords } from '../../../i18n/en/exercise.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { useCommonWords, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { DialogButton } from '../../../ui/dialog.tsx';
import { Card, Hint, Row, Stack } from '../../../ui/layout.tsx';
import type { Classwork } from '../../../workspace/classwork.ts';
import { showTab } from '../view-state.ts';
import { commit } from './commit.ts';
import styles from '../../../lab/exercise/exercise.module.css';
import { Givens } from '../../../lab/exercise/givens.tsx';
import { FurtherCopies } from './saved-copies.tsx';
import { TaskCard } from './task-card.tsx';

interface ExerciseProps {
  worksheet: Worksheet;
  classwork: Classwork;
}

function Ending({ classwork }: { classwork: Classwork }) {
  const words = useWords(exerciseWords).ending;
  const { handIn } = useWords(labWords);
  const { cancel } = useCommonWords();
  const { exercise } = classwork.assignment;
  const confirm = (close: () => void) => (
    <>
      <p>{words.warning}</p>
      <Row>
        <Button look="primary" onClick={() => commit(finish)}>
          {words.confirm}
        </Button>
        <Button onClick={close}>{cancel}</Button>
      </Row>
    </>
  );
  return (
    <Card
      title={words.tally(solvedCount(classwork), exercise.length)}
      actions={
        classwork.finished ? (
          <Button look="primary" icon={ArrowRight} onClick={() => showTab('report')}>
            {handIn.next}
          </Button>
        ) : (
          <DialogButton heading={words.finish} disabled={!mayFinish(classwork)} content={confirm}>
            {words.finish}
          </DialogButton>
        )
      }
    >
      <p role="status">{classwork.finished ? words.finished : words.open}</p>
      {!classwork.finished && <Hint>{words.unfinished}</Hint>}
    </Card>
  );
}

/** The student works out W, the net inputs and the answers, before the app shows any of them. */
export function Exercise({ worksheet, classwork }: ExerciseProps) {
  const words = useWords(exerciseWords);
  const { finished, assignment } = classwork;
  return (
    <div className={styles.exercise}>
      <Givens worksheet={worksheet} />
      <Stack>
        <FurtherCopies classwork={classwork} />
        <p className={styles.lead}>{finished ? words.ending.finished : words.lead}</p>
        {assignment.exercise.map((task, at) => (
          <TaskCard
            key={task}
            {...{ worksheet, task, finished }}
            number={at + 1}
            answer={answerOf(classwork, task)}
          />
        ))}
        <Ending classwork={classwork} />
      </Stack>
    </div>
  );
}
