import { Download } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import { appendixOf } from '../../../formats/scripts/appendix.ts';
import { matlabScript } from '../../../formats/scripts/matlab.ts';
import { numpyScript } from '../../../formats/scripts/numpy.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { reportWords } from '../../../i18n/en/report.ts';
import { changePersonal, redrawnPairs, resetDigits } from '../../../course/edits.ts';
import { describeBody, describeReport } from '../../../course/report/report.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Checkbox } from '../../../ui/controls/choice.tsx';
import { download } from '../../../ui/download.ts';
import { JobStatus } from '../../../ui/job-status.tsx';
import { Card, Hint, Message, Row } from '../../../ui/layout.tsx';
import styles from '../../../lab/lab.module.css';
import { PaperView } from '../../../lab/paper/paper-view.tsx';
import { useClasswork, type Lab } from '../../../lab/use-lab.ts';
import { ConclusionsCard, ConclusionsWarning } from './conclusions.tsx';
import { PaperActions } from '../../../lab/paper/paper-actions.tsx';
import { TitleForm } from './title-form.tsx';
import { useReportLanguage } from '../../../lab/paper/use-report-language.ts';

const SCRIPTS = [
  { name: 'matlab', file: 'bam_lab.m', write: matlabScript },
  { name: 'numpy', file: 'bam_lab.py', write: numpyScript },
] as const;

/** The report's preview, with all that goes into it and every way to take it away. */
export function HandIn({ lab }: { lab: Lab }) {
  const { awaited } = lab;
  const { handIn: words, patterns } = useWords(labWords);
  const { include } = useWords(reportWords).comparisons;
  const language = useReportLanguage();
  const work = useWorkspace();
  const { personal } = work;
  const [year] = useState(() => new Date().getFullYear());
  const classwork = useClasswork();
  // A comparison that a lecturer has asked for stays.
  const optional = !classwork && lab.worksheet.comparisons.length > 0;
  const compared = !(optional && personal.withoutComparison);
  const worksheet = useMemo(
    () => (compared ? lab.worksheet : { ...lab.worksheet, comparisons: [] }),
    [lab.worksheet, compared],
  );
  const findings = useMemo(
    () => lab.findings && { ...lab.findings, worksheet },
    [lab.findings, worksheet],
  );
  const compare = (on: boolean) =>
    edit(changePersonal({ withoutComparison: on ? undefined : true }));
  const { variant } = worksheet;
  const redrawn =
    worksheet.builtInVariant === undefined ? [] : redrawnPairs(work).map(({ label }) => label);
  const wanted = useMemo(
    () => findings && { findings, language, classwork },
    [findings, language, classwork],
  );
  // The paper follows the forms by a frame or two, in which it cannot be taken away.
  const drawn = useDeferredValue(wanted, null);
  const parts = useMemo(
    () =>
      drawn && {
        ...drawn,
        body: describeBody(drawn.findings, drawn.language, drawn.classwork),
        appendix: appendixOf(drawn.findings.worksheet, drawn.language),
      },
    [drawn],
  );
  const paper = useMemo(
    () => parts && describeReport({ ...parts, personal, year }),
    [parts, personal, year],
  );

  return (
    <div className={styles.split}>
      <div className={styles.controls}>
        <TitleForm worksheet={worksheet} year={year} />
        <Card title={words.download}>
          {!personal.title.student?.trim() && <Message tone="caution">{words.nameless}</Message>}
          {redrawn.length > 0 && (
            <Message
              actions={
                <Button small onClick={() => edit(resetDigits)}>
                  {patterns.reset}
                </Button>
              }
            >
              {words.redrawn(redrawn)}
            </Message>
          )}
          {findings && <ConclusionsWarning findings={findings} />}
          <PaperActions
            paper={drawn === wanted && paper ? { ...paper, work } : null}
            fileName={variant ? `bam-lab-variant-${variant}` : 'bam-lab'}
          />
          {optional && (
            <Checkbox checked={compared} onChange={compare}>
              {include}
            </Checkbox>
          )}
          <Row role="group" aria-label={words.scripts}>
            {SCRIPTS.map(({ name, file, write }) => (
              <Button
                key={name}
                small
                icon={Download}
                onClick={() => download(file, write(worksheet, language), 'text/plain')}
              >
                {words[name]}
              </Button>
            ))}
          </Row>
          <Hint>{words.format}</Hint>
        </Card>
        {findings && <ConclusionsCard findings={findings} />}
      </div>
      {paper ? <PaperView paper={paper} /> : <JobStatus job={awaited} />}
    </div>
  );
}
