import { useDeferredValue, useMemo, useState } from 'react';
import { reportFileName } from '../../../formats/file-name.ts';
import { appendixOf } from '../../../formats/scripts/appendix.ts';
import { matlabScript } from '../../../formats/scripts/matlab.ts';
import { numpyScript } from '../../../formats/scripts/numpy.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { reportWords } from '../../../i18n/en/report.ts';
import { changePersonal, redrawnPairs, resetDigits } from '../../../course/edits.ts';
import { draftConclusions } from '../../../course/report/conclusions.ts';
import { fingerprint } from '../../../course/results.ts';
import { describeBody, describeReport } from '../../../course/report/report.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Checkbox } from '../../../ui/controls/choice.tsx';
import { Message } from '../../../ui/layout.tsx';
import { useClasswork, type Lab } from '../../../lab/use-lab.ts';
import { HandInNote } from '../exercise/hand-in-note.tsx';
import { HandInPage } from './hand-in-page.tsx';
import { useReportLanguage } from '../../../lab/paper/use-report-language.ts';

const SCRIPTS = { matlab: matlabScript, numpy: numpyScript };

/** The lab's report on paper. */
export function HandIn({ lab }: { lab: Lab }) {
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
  const fileName = reportFileName(work, worksheet.variant);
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
  const conclusions = useMemo(
    () => findings && { draft: draftConclusions(findings, language), basis: fingerprint(findings) },
    [findings, language],
  );

  return (
    <HandInPage
      {...{ year, paper, conclusions }}
      subject={worksheet}
      awaited={lab.awaited}
      current={drawn === wanted}
      fileName={fileName}
      scripts={{ name: 'bam_lab', write: (program) => SCRIPTS[program](worksheet, language) }}
      notices={
        <>
          {classwork && <HandInNote fileName={fileName} />}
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
        </>
      }
      options={
        optional && (
          <Checkbox checked={compared} onChange={compare}>
            {include}
          </Checkbox>
        )
      }
    />
  );
}
