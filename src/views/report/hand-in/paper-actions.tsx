import { FileText, Printer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { labWords } from '../../../i18n/lab/index.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../i18n/language.ts';
import type { Paper } from '../../../lab/report/document.ts';
import { changePersonal } from '../../../store/edits/lab.ts';
import { useJob } from '../../../store/use-job.ts';
import { edit } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { optionsOf, Select } from '../../../ui/controls/choice.tsx';
import { Field } from '../../../ui/controls/field.tsx';
import { download } from '../../../ui/download.ts';
import { JobStatus } from '../../../ui/job-status.tsx';
import { Row } from '../../../ui/layout.tsx';
import { useReportLanguage } from './use-report-language.ts';

const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

/** Word, print and the language of a paper, which is `null` while it is being worked out. */
export function PaperActions({ paper, fileName }: { paper: Paper | null; fileName: string }) {
  const words = useWords(labWords).handIn;
  const language = useReportLanguage();
  const [order, setOrder] = useState<{ paper: Paper; name: string } | null>(null);
  const job = useJob('report.docx', order?.paper ?? null);
  const file = job.status === 'done' ? job.output : null;
  useEffect(() => {
    if (file && order) download(order.name, file, DOCX);
  }, [file, order]);

  return (
    <>
      <Row>
        <Button
          look="primary"
          icon={FileText}
          disabled={!paper}
          // A copy, so that a second click is a new job.
          onClick={() => paper && setOrder({ paper: { ...paper }, name: `${fileName}.docx` })}
        >
          {words.word}
        </Button>
        <Button icon={Printer} disabled={!paper} onClick={() => print()}>
          {words.print}
        </Button>
      </Row>
      <JobStatus job={job} doing={words.making} />
      <Field label={words.language}>
        <Select
          label={words.language}
          value={language}
          options={optionsOf(LANGUAGES, LANGUAGE_NAMES)}
          onChange={(next) => edit(changePersonal({ language: next }))}
        />
      </Field>
    </>
  );
}
