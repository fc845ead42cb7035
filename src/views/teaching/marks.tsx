import { Download, FileUp } from 'lucide-react';
import { useState } from 'react';
import type { StudentRow } from '../../course/students.ts';
import { isLecturerFile } from '../../formats/lecturer-file-name.ts';
import { marksCsv, wordUnreadable } from '../../formats/marks-csv.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { classSize } from '../../store/handing-out.ts';
import { openWorkspaceFile } from '../../store/open-file.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { download } from '../../ui/download.ts';
import { useIncoming, type Incoming } from '../../ui/use-incoming.ts';
import { FileButton } from '../../ui/controls/file-button.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Card, Hint, Message } from '../../ui/layout.tsx';
import type { LecturerCopy } from '../../workspace/classwork.ts';
import { addFiles, clearFiles, stopReading, useSubmissions } from './handed-in.ts';
import { MarksTable } from './marks-table.tsx';
import { StudentWork } from './student-work.tsx';
import styles from './teaching.module.css';

/** A lecturer's file on its own is an assignment to open. Anything else is to be marked. */
async function take(incoming: Incoming): Promise<void> {
  if (!('files' in incoming)) return;
  const { files, entries } = incoming;
  if (files.length === 1 && (await isLecturerFile(files[0]))) await openWorkspaceFile(files[0]);
  else await addFiles(files, entries);
}

/** The class's files, marked against a version that was handed out. */
export function Marks({ copy, version }: { copy: LecturerCopy; version: number }) {
  const language = useLanguage();
  const words = useWords(teachingWords).marks;
  const { files, share, refusal } = useSubmissions();
  const [opened, open] = useState<StudentRow>();
  const dragging = useIncoming((incoming) => void take(incoming));
  const { assignment } = copy.handedOut[version];
  const others = copy.handedOut.toSpliced(version, 1).map((other) => other.assignment);
  const versions = [assignment, ...others.toReversed()];
  const students = classSize(copy, assignment);
  const job = useJob('teaching.marks', files.length > 0 && { versions, students, files }, {
    keep: true,
  });
  const rows = job.output;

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
          accept=".docx,.odt,.json,.zip"
          onFiles={(chosen) => void take({ files: chosen })}
        >
          {words.choose}
        </FileButton>
        <p>{words.drop}</p>
        <Hint>{words.local}</Hint>
      </div>
      {assignment.exercise.length === 0 && <Message>{words.noExercise}</Message>}
      {refusal && (
        <Message tone="problem">{`${wordUnreadable(language, refusal)} ${words.noneAdded}`}</Message>
      )}
      {share !== null && (
        <JobStatus
          job={{ status: 'pending', share, cancel: stopReading, retry: stopReading }}
          doing={words.reading}
        />
      )}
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
          <MarksTable rows={rows} onOpen={open} />
          <Hint>{words.about}</Hint>
        </Card>
      )}
      {opened && rows?.includes(opened) && (
        <StudentWork row={opened} versions={versions} onClose={() => open(undefined)} />
      )}
    </>
  );
}
