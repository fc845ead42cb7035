import { Download, FileUp } from 'lucide-react';
import { useMemo, useState } from 'react';
import { marksCsv } from '../../formats/marks-csv.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import type { Draft } from '../../storage/assignments.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { download } from '../../ui/download.ts';
import { useIncoming } from '../../ui/use-incoming.ts';
import { FileButton } from '../../ui/controls/file-button.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Card, Hint, Message } from '../../ui/layout.tsx';
import { CLASS_LIMITS } from '../../workspace/class-limits.ts';
import { editionsOf, studentsOf } from './drafts.ts';
import { addFiles, clearFiles, stopReading, usePile, type ReadFile } from './handed-in.ts';
import { MarksTable } from './marks-table.tsx';
import { StudentWork } from './student-work.tsx';
import styles from './teaching.module.css';

const placeOf = ({ mark }: ReadFile) => mark?.worked?.number ?? CLASS_LIMITS.students + 1;

/** The class's files, marked against the assignment on this page. */
export function Marks({ draft }: { draft: Draft }) {
  const language = useLanguage();
  const words = useWords(teachingWords).marks;
  const { files, waiting, done, refused } = usePile();
  const [opened, open] = useState<{ key: string; among: typeof files }>();
  const dragging = useIncoming((incoming) => 'files' in incoming && addFiles(incoming.files));
  const editions = useMemo(() => editionsOf(draft), [draft]);
  const works = useMemo(() => files.flatMap(({ work }) => work ?? []), [files]);
  const ready = waiting.length === 0 && files.length > 0;
  const job = useJob('teaching.marks', ready && { editions, students: studentsOf(draft), works }, {
    keep: true,
  });
  const marks = job.output;
  const rows = useMemo(
    () =>
      marks &&
      files
        .map((file) => ({ ...file, mark: file.work && marks[works.indexOf(file.work)] }))
        .sort((a, b) => placeOf(a) - placeOf(b)),
    [files, works, marks],
  );
  const shown = opened?.among === files && rows?.find(({ key }) => key === opened.key);
  const total = done + waiting.length;
  const reading = {
    status: 'pending',
    share: done / total,
    cancel: stopReading,
    retry: stopReading,
  } as const;

  return (
    <>
      <div
        className={styles.drop}
        data-dragging={dragging || undefined}
        data-empty={files.length === 0 || undefined}
      >
        <FileButton
          multiple
          look="primary"
          icon={FileUp}
          accept=".docx,.odt,.json"
          onFiles={addFiles}
        >
          {words.choose}
        </FileButton>
        <p>{words.drop(CLASS_LIMITS.students)}</p>
        <Hint>{words.local}</Hint>
      </div>
      {draft.assignment.exercise.length === 0 && <Message>{words.noExercise}</Message>}
      {refused && <Message tone="problem">{words.tooMany(refused, CLASS_LIMITS.students)}</Message>}
      {waiting.length > 0 && <JobStatus job={reading} doing={words.reading(done + 1, total)} />}
      <JobStatus job={job} doing={words.marking} />
      {rows && (
        <Card
          title={words.title}
          actions={
            <>
              <Button onClick={clearFiles}>{words.clear}</Button>
              <Button
                look="primary"
                icon={Download}
                onClick={() => download('marks.csv', marksCsv(rows, language), 'text/csv')}
              >
                {words.csv}
              </Button>
            </>
          }
        >
          <p role="status">
            {words.summary(
              rows.length,
              rows.filter(
                ({ mark }) =>
                  mark?.tasks.length && mark.tasks.every(({ verdict }) => verdict === 'right'),
              ).length,
              rows.filter(({ mark }) => mark?.flags.length !== 0).length,
            )}
          </p>
          <MarksTable rows={rows} onOpen={(key) => open({ key, among: files })} />
          <Hint>{words.about}</Hint>
        </Card>
      )}
      {shown && <StudentWork file={shown} editions={editions} onClose={() => open(undefined)} />}
    </>
  );
}
