import type { FaultDetail } from '../../engine/index.ts';
import type { SourceResult } from '../../formats/read-source.ts';
import { importWords } from '../../i18n/en/import.ts';
import { fileWords } from '../../i18n/en/files.ts';
import { readingWords } from '../../i18n/en/reading.ts';
import { wordFault } from '../../i18n/faults.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { Message } from '../../ui/layout.tsx';
import styles from './import.module.css';
import type { Alternative } from './proposals.ts';

interface RemarksProps {
  results: readonly SourceResult[];
  readings?: Alternative['readings'];
  names: readonly string[];
}

const MOST_LISTED = 12;

/** What could not be read, then the slips and the changes not applied, then what was passed over. */
export function Remarks({ results, readings, names }: RemarksProps) {
  const language = useLanguage();
  const words = useWords(importWords);
  const tables = [words.faults, readingWords(language).faults, fileWords(language).faults];

  const remarks = results
    .flatMap(({ fault, excerpts }, s) => {
      const own = readings?.[s]?.remarks ?? [];
      const told = (detail: FaultDetail & { line?: number }, tone: 'problem' | 'caution') => ({
        tone,
        name: 'name' in detail ? '' : names[s],
        text: wordFault(language, detail, ...tables),
        excerpt: excerpts?.[detail.line ?? 0],
      });
      const passed = own.flatMap((remark) =>
        remark.code === 'not-a-pattern' ? [words.place(remark.line, remark.label)] : [],
      );
      const listed = passed.length > MOST_LISTED ? [...passed.slice(0, MOST_LISTED), '…'] : passed;
      return [
        ...(fault ? [told(fault, 'problem')] : []),
        ...own.filter(({ code }) => code !== 'not-a-pattern').map((slip) => told(slip, 'caution')),
        ...(passed.length > 0
          ? [
              {
                tone: undefined,
                name: names[s],
                text: words.passedOver(listed.join(', ')),
                excerpt: '',
              },
            ]
          : []),
      ];
    })
    .sort((a, b) => Number(b.tone === 'problem') - Number(a.tone === 'problem'));
  const page = usePage(remarks.length, 3);

  return (
    <>
      {page.shown.map((r) => {
        const { tone, name, text, excerpt } = remarks[r];
        return (
          <Message key={r} tone={tone}>
            {name && <strong>{name}: </strong>}
            {text}
            {excerpt && <code className={styles.excerpt}>{excerpt}</code>}
          </Message>
        );
      })}
      <Pager page={page} label={words.remarks} />
    </>
  );
}
