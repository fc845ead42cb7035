import { FileText, Printer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { changePersonal } from '../../course/edits.ts';
import type { Paper } from '../../course/report/document.ts';
import { labWords } from '../../i18n/en/lab.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { edit } from '../../store/workspace-store.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Field } from '../../ui/controls/field.tsx';
import { LanguageSelect } from '../../ui/controls/language-select.tsx';
import { download } from '../../ui/download.ts';
import { JobStatus } from '../../ui/job-status.tsx';
import { Row } from '../../ui/layout.tsx';
import { useReportLanguages } from './use-report-language.ts';

const DOCX = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

/** Word, print and the language of a paper, which is `null` while it is being worked out. */
export function PaperActions({ paper, fileName }: { paper: Paper | null; fileName: string }) {
  const words = useWords(labWords).handIn;
  const language = useReportLanguages().wanted;
  const ready = paper?.language === language;
  const [order, setOrder] = useState<{ paper: Paper; name: string } | null>(null);
  const job = useJob('report.docx', order?.paper);
  const file = job.output;
  useEffect(() => {
    if (file && order) download(order.name, file, DOCX);
  }, [file, order]);

  return (
    <>
      <Row>
        <Button
          look="primary"
          icon={FileText}
          disabled={!ready}
          onClick={() => paper && setOrder({ paper, name: `${fileName}.docx` })}
        >
          {words.word}
        </Button>
        <Button icon={Printer} disabled={!ready} onClick={() => print()}>
          {words.print}
        </Button>
      </Row>
      <JobStatus job={job} doing={words.making} />
      <Field label={words.language}>
        <LanguageSelect
          label={words.language}
          value={language}
          onChange={(next) => edit(changePersonal({ language: next }))}
        />
      </Field>
    </>
  );
}
