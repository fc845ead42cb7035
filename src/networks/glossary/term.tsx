import type { ReactNode } from 'react';
import { glossaryWords } from '../../i18n/en/glossary.ts';
import { useWords } from '../../ui/appearance.ts';
import { useTooltip } from '../../ui/tooltip.tsx';
import styles from './term.module.css';

export type TermName = keyof ReturnType<typeof glossaryWords>;

/** A term that explains itself in one sentence when it is pointed at, tapped or focused. */
export function Term({ name, children }: { name: TermName; children: ReactNode }) {
  const { trigger, tooltip } = useTooltip(useWords(glossaryWords)[name]);
  return (
    <>
      <dfn tabIndex={0} className={styles.term} data-term={name} {...trigger}>
        {children}
      </dfn>
      {tooltip}
    </>
  );
}

/** A text in which `{pair|pairs}` makes the word "pairs" the term `pair`. */
export function TextWithTerms({ text }: { text: string }) {
  return text.split(/\{(.*?)\}/).map((part, at) => {
    if (at % 2 === 0) return part;
    const [name, word] = part.split('|');
    return (
      <Term key={at} name={name as TermName}>
        {word}
      </Term>
    );
  });
}
