import { Copy, Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ExportFormat, ExportSubject } from '../../formats/exports/index.ts';
import { exportWords } from '../../i18n/en/export.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useResultsHidden } from '../../store/exercise.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { optionsOf, Segmented } from '../../ui/controls/choice.tsx';
import { download } from '../../ui/download.ts';
import { JobStatus } from '../../ui/job-status.tsx';
import { Heading, Hint, Row, Scroll } from '../../ui/layout.tsx';
import { ResultsHidden } from '../../ui/results-hidden.tsx';
import { showsCodes } from '../../workspace/models.ts';
import styles from './export.module.css';

const SUBJECTS: ExportSubject[] = ['patterns', 'weights', 'traces'];
const FORMATS: Record<ExportFormat, string> = {
  csv: 'CSV',
  matlab: 'MATLAB',
  numpy: 'NumPy',
  latex: 'LaTeX',
};

const SHOWN = { lines: 60, characters: 200 };

function startOf(text: string): string {
  const lines = text.split(/\r?\n/, SHOWN.lines + 1);
  return lines
    .map((line, at) =>
      at === SHOWN.lines
        ? '…'
        : line.length > SHOWN.characters
          ? `${line.slice(0, SHOWN.characters)}…`
          : line,
    )
    .join('\n');
}

export function ExportForm() {
  const language = useLanguage();
  const words = useWords(exportWords);
  const { grid, pairs, input, settings } = useWorkspace();
  const [subject, setSubject] = useState<ExportSubject>(pairs.length > 0 ? 'patterns' : 'weights');
  const [format, setFormat] = useState<ExportFormat>('csv');
  const request = useMemo(
    () => ({ grid, pairs, input, settings, subject, format, language }),
    [grid, pairs, input, settings, subject, format, language],
  );
  const hidden = useResultsHidden() && subject !== 'patterns';
  const job = useJob('patterns.write', !hidden && request);
  const file = job.status === 'done' ? job.output : undefined;
  const [copying, setCopying] = useState<{
    file: typeof file;
    outcome: 'copied' | 'copiedCells' | 'notCopied';
  }>();

  async function copy({ text, pasted }: NonNullable<typeof file>) {
    try {
      await navigator.clipboard.writeText(pasted ?? text);
      setCopying({ file, outcome: pasted ? 'copiedCells' : 'copied' });
    } catch {
      setCopying({ file, outcome: 'notCopied' });
    }
  }

  return (
    <>
      <Heading>
        <Segmented
          label={words.subject}
          value={subject}
          options={optionsOf(SUBJECTS, words.subjects)}
          onChange={setSubject}
        />
        <Segmented
          label={words.format}
          value={format}
          options={optionsOf(Object.keys(FORMATS) as ExportFormat[], FORMATS)}
          onChange={setFormat}
        />
      </Heading>
      <Hint>{words.about[subject](showsCodes(settings))}</Hint>
      <Scroll label={words.preview} className={styles.preview}>
        {file ? (
          <pre>{startOf(file.text)}</pre>
        ) : hidden ? (
          <ResultsHidden />
        ) : (
          <JobStatus job={job} />
        )}
      </Scroll>
      <Row>
        <Button
          look="primary"
          icon={Download}
          disabled={!file}
          onClick={() => file && download(file.name, file.text, file.mimeType)}
        >
          {words.download(file?.name ?? '')}
        </Button>
        <Button icon={Copy} disabled={!file} onClick={() => file && void copy(file)}>
          {words.copy}
        </Button>
        <Hint role="status">{copying && copying.file === file && words[copying.outcome]}</Hint>
      </Row>
    </>
  );
}
