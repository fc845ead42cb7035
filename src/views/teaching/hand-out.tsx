import { Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import { fileNameOf } from '../../formats/file-name.ts';
import { MAX_LINK_LENGTH, packLink } from '../../formats/workspace/link.ts';
import { FILE_ENDING, writeFile } from '../../formats/workspace/write.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { setStudents } from '../../store/assignments.ts';
import { classSize } from '../../store/handing-out.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { optionsOf, Segmented } from '../../ui/controls/choice.tsx';
import { NumberField } from '../../ui/controls/field.tsx';
import { download } from '../../ui/download.ts';
import { JobStatus } from '../../ui/job-status.tsx';
import { Card, Hint, Message, Row } from '../../ui/layout.tsx';
import { LinkField, pageAddress } from '../../ui/link-field.tsx';
import { ResultsHidden } from '../../ui/results-hidden.tsx';
import { CLASS_LIMITS } from '../../workspace/class-limits.ts';
import type { Assignment, LecturerCopy } from '../../workspace/classwork.ts';
import { invitationTo } from '../../workspace/invitation.ts';
import { PaperActions } from '../../lab/paper/paper-actions.tsx';
import { useReportLanguage } from '../../lab/paper/use-report-language.ts';
import shared from '../../lab/lab.module.css';
import { PaperView } from '../../lab/paper/paper-view.tsx';
import { SaveLecturerFile } from './lecturer-file.tsx';
import { useKeyHidden } from './use-key-hidden.ts';

const PAPERS = ['sheets', 'key'] as const;

const FILE_NAMES = { sheets: 'bam-task-sheets', key: 'bam-answer-key' };

function ClassCard({ assignment }: { assignment: Assignment }) {
  const words = useWords(teachingWords).handOut;
  const [made, setMade] = useState<{ link: string; of: Assignment }>();
  useEffect(() => {
    void packLink(invitationTo(assignment)).then((packed) =>
      setMade({ link: `${pageAddress()}#/report/${packed}`, of: assignment }),
    );
  }, [assignment]);
  const link = made?.of === assignment && made.link;
  const name = (fileNameOf(assignment.title) || 'assignment') + FILE_ENDING;
  const save = () => download(name, writeFile(invitationTo(assignment)), 'application/json');
  return (
    <Card title={words.forClass}>
      <p>{assignment.exercise.length > 0 ? words.asExercise : words.withResults}</p>
      {link && link.length <= MAX_LINK_LENGTH && (
        <LinkField key={link} link={link} about={words.aboutLink} />
      )}
      {link && link.length > MAX_LINK_LENGTH && <Message tone="caution">{words.tooLarge}</Message>}
      <Row>
        <Button icon={Download} onClick={save}>
          {words.saveFile}
        </Button>
      </Row>
    </Card>
  );
}

/** A handed-out version: its link and file for the class, the lecturer's file, the task sheets and the key. */
export function HandOut({ copy, assignment }: { copy: LecturerCopy; assignment: Assignment }) {
  const words = useWords(teachingWords).handOut;
  const language = useReportLanguage();
  const [kind, setKind] = useState<(typeof PAPERS)[number]>('sheets');
  const students = classSize(copy, assignment);
  const hidden = useKeyHidden() && kind === 'key';
  const wanted = !hidden && { kind, assignment, students, language };
  const job = useJob('teaching.paper', wanted, { rest: true });
  return (
    <div className={shared.split}>
      <div className={shared.controls}>
        <ClassCard assignment={assignment} />
        <Card title={words.forYou}>
          <p>{words.aboutOwn}</p>
          <Row>
            <SaveLecturerFile copy={copy} title={assignment.title} />
          </Row>
        </Card>
        <Card title={words.papers}>
          <Segmented
            label={words.papers}
            value={kind}
            options={optionsOf(PAPERS, words.kinds)}
            onChange={setKind}
          />
          <Hint>{words.about[kind]}</Hint>
          <NumberField
            label={words.students}
            value={students}
            min={1}
            max={CLASS_LIMITS.students}
            onChange={setStudents}
          />
          <PaperActions paper={job.output ?? null} fileName={FILE_NAMES[kind]} />
        </Card>
      </div>
      {hidden && <ResultsHidden />}
      {job.output ? <PaperView paper={job.output} /> : <JobStatus job={job} />}
    </div>
  );
}
