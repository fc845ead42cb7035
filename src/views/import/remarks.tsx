import type { FaultDetail } from '../../engine/index.ts';
import type { SourceResult } from '../../formats/read-source.ts';
import type { Remark } from '../../formats/text/block.ts';
import { fileWords } from '../../i18n/en/files.ts';
import { importWords } from '../../i18n/en/import.ts';
import { readingWords } from '../../i18n/en/reading.ts';
import { tableWords } from '../../i18n/en/tables.ts';
import { wordFault } from '../../i18n/faults.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { Message } from '../../ui/layout.tsx';
import styles from './import.module.css';
import type { Alternative, Proposal } from './proposals.ts';

interface RemarksProps {
  results: readonly SourceResult[];
  readings?: Alternative['readings'];
  proposals: readonly Proposal[];
  names: readonly string[];
}

interface Said {
  readonly tone?: 'problem' | 'caution';
  readonly name?: string;
  readonly text: string;
  readonly excerpts: readonly (string | undefined)[];
}

const MOST_LISTED = 12;
const MOST_QUOTED = 5;

const listed = (items: readonly string[]) =>
  (items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), '…'] : items).join(', ');

const isAboutCode = ({ code }: Remark) => code === 'code-not-run' || code === 'not-applied';

/** What could not be read, then the code that was not followed and the mistakes, then what was left out. */
export function Remarks({ results, readings, proposals, names }: RemarksProps) {
  const language = useLanguage();
  const words = useWords(importWords);
  const tables = [
    words.faults,
    useWords(readingWords).faults,
    useWords(fileWords).faults,
    useWords(tableWords).faults,
  ];

  function saidOf({ fault, excerpts = {} }: SourceResult, source: number): Said[] {
    const [name, remarks] = [names[source], readings?.[source]?.remarks ?? []];
    const single = (detail: FaultDetail & { line?: number }, tone: Said['tone']) => ({
      tone,
      name: 'name' in detail ? '' : name,
      text: wordFault(language, detail, ...tables),
      excerpts: [excerpts[detail.line ?? 0]],
    });
    const said: Said[] = fault ? [single(fault, 'problem')] : [];

    // However many lines of code were not followed, they make one message.
    const lines = [...new Set(remarks.filter(isAboutCode).map(({ line }) => line))];
    const doubted = proposals.filter(
      (one) => one.source === source && one.remarks.some(isAboutCode),
    );
    if (lines.length > 0)
      said.push({
        tone: 'caution',
        name,
        text: words.notFollowed(
          lines.length,
          listed(lines.map(String)),
          doubted.length,
          listed(doubted.map(({ label }) => label)),
        ),
        excerpts: lines.slice(0, MOST_QUOTED).map((line) => `${line}: ${excerpts[line]}`),
      });

    const passed: string[] = [];
    for (const remark of remarks.filter((one) => !isAboutCode(one))) {
      if (remark.code === 'not-a-pattern') passed.push(words.place(remark.line, remark.label));
      else said.push(single(remark, 'caution'));
    }
    if (passed.length > 0)
      said.push({ name, text: words.passedOver(listed(passed)), excerpts: [] });
    return said;
  }

  const all = results
    .flatMap(saidOf)
    .sort((a, b) => Number(b.tone === 'problem') - Number(a.tone === 'problem'));
  const page = usePage(all.length, 3);

  return (
    <>
      {page.shown.map((r) => {
        const { tone, name, text, excerpts } = all[r];
        return (
          <Message key={r} tone={tone}>
            {name && <strong>{name}: </strong>}
            {text}
            {excerpts.filter(Boolean).map((excerpt) => (
              <code key={excerpt} className={styles.excerpt}>
                {excerpt}
              </code>
            ))}
          </Message>
        );
      })}
      <Pager page={page} label={words.remarks} />
    </>
  );
}
