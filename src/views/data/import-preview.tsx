import { useMemo, useState } from 'react';
import type { FileBytes } from '../../formats/read-file.ts';
import { DECIMAL_MARKS } from '../../formats/tables/numbers.ts';
import type { ReadOptions, Tabs } from '../../formats/tables/read-table.ts';
import { LOCALES } from '../../i18n/language.ts';
import type { JobOutput } from '../../jobs/runner/job-table.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { canLabel, likelyChoices, type ColumnChoices } from '../../prepare/roles.ts';
import { firstPipeline } from '../../prepare/settings.ts';
import { TABLE_LIMITS } from '../../prepare/table.ts';
import { addTable } from '../../store/data/data-store.ts';
import { useLanguage } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Checkbox, optionsOf, Segmented, Select } from '../../ui/controls/choice.tsx';
import { EncodingSelect } from '../../ui/controls/encoding-select.tsx';
import { Field } from '../../ui/controls/field.tsx';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { Heading, Message, Row, PlainTable } from '../../ui/layout.tsx';
import { changed, LabelAndShape } from './column-choices.tsx';
import styles from './data.module.css';
import { columnName } from './names.ts';
import { Status } from './step.tsx';
import { useDataWords } from './study.ts';
import { TableNotes } from './table-notes.tsx';

/** From this many bytes, the reader's worker is worth ending for the memory that it holds. */
const LARGE = 2 ** 21;

interface PreviewProps {
  name: string;
  reading: JobOutput<'data.read'>;
  /** The user's own choice, which outlasts another reading of the same cells. */
  chosen?: ColumnChoices;
  onChoose: (choices: ColumnChoices) => void;
  /** Whether nothing is left to ask about how the file is read. */
  settled: boolean;
  onDone: () => void;
}

function Preview({ name, reading, chosen, onChoose, settled, onDone }: PreviewProps) {
  const { table, sample, skipped } = reading;
  const words = useDataWords();
  const { columns, lines } = table;
  const likely = useMemo(() => likelyChoices(columns, lines.length), [columns, lines]);
  // Which columns only number the rows depends on the reading.
  const choices =
    chosen && chosen.label < columns.length
      ? changed(columns, chosen, { excluded: likely.excluded })
      : likely;
  const page = usePage(columns.length, 10);
  const shown = [choices.label, ...page.shown.filter((c) => c !== choices.label)];
  const labelled = canLabel(columns[choices.label]);
  const bold = (text: string, at: number) => (at === 0 ? <strong key={at}>{text}</strong> : text);
  function accept() {
    addTable(name, { table, skipped }, firstPipeline(columns, choices));
    onDone();
  }
  return (
    <>
      <Row className={styles.fields}>
        <LabelAndShape columns={columns} choices={choices} onChange={onChoose} />
      </Row>
      {!labelled && <Message tone="problem">{words.import.noLabel(TABLE_LIMITS.classes)}</Message>}
      <Heading>
        <h3>{words.table.size(lines.length, columns.length)}</h3>
        <Pager page={page} label={words.table.columns} />
      </Heading>
      <div className={styles.preview}>
        <PlainTable
          label={words.import.read}
          head={shown.map((c, at) => bold(columnName(words, columns, c), at))}
          rows={sample.map((cells) => shown.map((c, at) => bold(cells[c], at)))}
        />
      </div>
      <TableNotes {...{ table, choices, skipped }} />
      <Row className={styles.actions}>
        <Button look="primary" disabled={!labelled || !settled} onClick={accept}>
          {words.import.use}
        </Button>
      </Row>
    </>
  );
}

/** Shows how a file is read, and lets the user correct that before anything changes. */
export function ImportPreview({ file, onDone }: { file: FileBytes; onDone: () => void }) {
  const words = useDataWords().import;
  const { codePages } = LOCALES[useLanguage()];
  const [options, setOptions] = useState<ReadOptions>({ codePages });
  const [choices, setChoices] = useState<ColumnChoices>();
  const job = useJob('data.read', { file, ...options }, { once: file.bytes.length > LARGE });
  const reading = job.output;
  // The controls stay while the file is read again, so that they keep the focus and can undo a fault.
  const [last, setLast] = useState(reading);
  if (reading && reading !== last) setLast(reading);
  const fault = job.status === 'failed' ? (job.fault as { tabs?: Tabs }) : undefined;
  const [tabs, setTabs] = useState<Tabs>();
  const told = reading?.tabs ?? fault?.tabs;
  if (told && !tabs) setTabs(told);
  const set = (change: ReadOptions) => setOptions({ ...options, ...change });
  return (
    <>
      <Row className={styles.fields}>
        {tabs && (
          <Field label={words.tab}>
            <Select
              label={words.tab}
              value={options.tab ?? tabs.chosen}
              options={tabs.names.map((text) => ({ value: text, text }))}
              onChange={(tab) => {
                setOptions({ tab });
                setChoices(undefined);
              }}
            />
          </Field>
        )}
        <EncodingSelect found={[last?.encoding]} onChange={(page) => set({ codePages: [page] })} />
        {last && (
          <Checkbox checked={options.header ?? last.header} onChange={(header) => set({ header })}>
            {words.header}
          </Checkbox>
        )}
      </Row>
      {last?.doubt && (
        <Message
          tone="caution"
          actions={
            <Segmented<string>
              label={words.mark}
              value={options.decimal ?? ''}
              options={optionsOf(DECIMAL_MARKS, words.marks)}
              onChange={(mark) => set({ decimal: mark === ',' ? mark : '.' })}
            />
          }
        >
          {words.doubt(last.doubt.text, last.doubt.line)}
        </Message>
      )}
      <Status job={job} doing={words.reading} />
      {reading && (
        <Preview
          name={file.name}
          reading={reading}
          chosen={choices}
          onChoose={setChoices}
          settled={!reading.doubt || options.decimal !== undefined}
          onDone={onDone}
        />
      )}
    </>
  );
}
