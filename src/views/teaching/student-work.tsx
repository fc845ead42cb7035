import { Trash2 } from 'lucide-react';
import { worksheetFor } from '../../course/assignment.ts';
import { wordMistakes } from '../../course/checking/word-mistakes.ts';
import { solutionOf, wrongEntries } from '../../course/exercise.ts';
import type { StudentRow } from '../../course/students.ts';
import { fileNamesOf, flagsInWords } from '../../formats/marks-csv.ts';
import { exerciseWords } from '../../i18n/en/exercise.ts';
import { labWords } from '../../i18n/en/lab.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { NotationContext } from '../../ui/grid/notation.ts';
import { Card, Heading, Hint, Message } from '../../ui/layout.tsx';
import type { Assignment } from '../../workspace/classwork.ts';
import { Entries } from '../../lab/exercise/entries.tsx';
import { Givens } from '../../lab/exercise/givens.tsx';
import { removeFiles } from './handed-in.ts';
import { nameOf, Verdict } from './marks-table.tsx';
import styles from './teaching.module.css';

interface StudentWorkProps {
  row: StudentRow;
  versions: readonly Assignment[];
  onClose: () => void;
}

/** One student's entries beside the right values. It is only read: nothing of the lecturer's changes. */
export function StudentWork({ row, versions, onClose }: StudentWorkProps) {
  const language = useLanguage();
  const words = useWords(teachingWords).marks;
  const { tasks } = useWords(exerciseWords);
  const { classwork, handIn } = useWords(labWords);
  const { files, mark } = row;
  const [{ work, folder, name }] = files;
  const worked = mark?.worked;
  const worksheet = worked && worksheetFor(versions[worked.version], worked.number);
  const facts = [
    work?.group,
    worked && classwork.student(worked.number, worked.variant),
    folder,
    fileNamesOf(row),
  ];
  return (
    <Dialog wide title={nameOf(row, words.nameless)} onClose={onClose}>
      <Heading>
        <Hint className={styles.text}>{facts.filter(Boolean).join(' · ')}</Hint>
        <Button small icon={Trash2} onClick={() => removeFiles(files)}>
          {words.remove}
        </Button>
      </Heading>
      {mark && files.length > 1 && <Hint className={styles.text}>{words.markedFile(name)}</Hint>}
      {flagsInWords(language, row).map((flag) => (
        <Message key={flag} tone="caution">
          {flag}
        </Message>
      ))}
      {worksheet && (
        <NotationContext value={worksheet.notation}>
          {mark.tasks.map((one) => {
            const { task, verdict, mistakes } = one;
            const typed = work?.classwork?.answers[task]?.typed ?? [];
            return (
              <Card key={task} title={tasks[task]} actions={<Verdict mark={one} />}>
                {mistakes.length > 0 && (
                  <p>{wordMistakes(language, mistakes, worksheet.pairs).join(' ')}</p>
                )}
                {verdict === 'wrong' && <Hint>{words.legend}</Hint>}
                {verdict !== 'blank' && (
                  <Entries
                    {...{ worksheet, task, typed }}
                    wrong={wrongEntries(worksheet, task, typed)}
                    solution={solutionOf(worksheet, task)}
                  />
                )}
              </Card>
            );
          })}
          <Givens worksheet={worksheet} title={words.givens} />
        </NotationContext>
      )}
      {work?.conclusions && (
        <Card title={handIn.conclusions}>
          <p className={styles.text}>{work.conclusions}</p>
        </Card>
      )}
    </Dialog>
  );
}
