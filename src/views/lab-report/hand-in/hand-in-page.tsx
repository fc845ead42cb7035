import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Paper } from '../../../course/report/document.ts';
import type { CoverSubject } from '../../../course/report/report.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import styles from '../../../lab/lab.module.css';
import { PaperActions } from '../../../lab/paper/paper-actions.tsx';
import { PaperView } from '../../../lab/paper/paper-view.tsx';
import { useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { download } from '../../../ui/download.ts';
import { JobStatus, type JobProgress } from '../../../ui/job-status.tsx';
import { Card, Hint, Message, Row } from '../../../ui/layout.tsx';
import { ConclusionsCard, ConclusionsWarning, type Drafted } from './conclusions.tsx';
import { TitleForm } from './title-form.tsx';

const ENDINGS = { matlab: 'm', numpy: 'py' } as const;

type Program = keyof typeof ENDINGS;

interface HandInPageProps {
  subject: CoverSubject;
  year: number;
  /** `null` while it is being worked out by the `awaited` job. */
  paper: Paper | null;
  awaited: JobProgress;
  /** Whether the paper on show has caught up with the forms. Until then it cannot be downloaded. */
  current: boolean;
  fileName: string;
  scripts: { name: string; write: (program: Program) => string } | null;
  conclusions: Drafted | null;
  /** What the reader should know before downloading, and what else they can choose. */
  notices?: ReactNode;
  options?: ReactNode;
}

/** A paper's preview, with all that goes into it and every way to take it away. */
export function HandInPage(props: HandInPageProps) {
  const { subject, year, paper, current, scripts, conclusions } = props;
  const words = useWords(labWords).handIn;
  const work = useWorkspace();
  return (
    <div className={styles.split}>
      <div className={styles.controls}>
        <TitleForm {...{ subject, year }} />
        <Card title={words.download}>
          {!work.personal.title.student?.trim() && (
            <Message tone="caution">{words.nameless}</Message>
          )}
          {props.notices}
          {conclusions && <ConclusionsWarning drafted={conclusions} />}
          <PaperActions
            paper={current && paper ? { ...paper, work } : null}
            fileName={props.fileName}
          />
          {props.options}
          <Row role="group" aria-label={words.scripts}>
            {(['matlab', 'numpy'] as const).map((program) => (
              <Button
                key={program}
                small
                icon={Download}
                disabled={!scripts}
                onClick={() =>
                  scripts &&
                  download(
                    `${scripts.name}.${ENDINGS[program]}`,
                    scripts.write(program),
                    'text/plain',
                  )
                }
              >
                {words[program]}
              </Button>
            ))}
          </Row>
          <Hint>{words.format}</Hint>
        </Card>
        {conclusions && <ConclusionsCard drafted={conclusions} />}
      </div>
      {paper ? <PaperView paper={paper} /> : <JobStatus job={props.awaited} />}
    </div>
  );
}
