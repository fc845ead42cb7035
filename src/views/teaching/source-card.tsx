import { useState } from 'react';
import { fromBuiltInLab, fromMemory, fromTable } from '../../course/setting/drafting.ts';
import { detailOf, type FaultDetail } from '../../engine/index.ts';
import { readVariantsTable, writeVariantsTable } from '../../formats/variants-table.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { wordFault } from '../../i18n/faults.ts';
import { useResultsHidden } from '../../store/exercise.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { optionsOf, Segmented } from '../../ui/controls/choice.tsx';
import { TextArea } from '../../ui/controls/field.tsx';
import { Card, Hint, Message, Row } from '../../ui/layout.tsx';
import { ResultsHidden } from '../../ui/results-hidden.tsx';
import type { Assignment, Variant } from '../../workspace/classwork.ts';
import { FONTS } from '../../workspace/fonts.ts';
import { changeDraft } from '../../store/assignments.ts';
import { GeneratorForm } from './generator-form.tsx';
import styles from './teaching.module.css';

const SOURCES = ['generator', 'table', 'built-in', 'memory'] as const;

/** Where the variants come from. */
export function SourceCard({ assignment }: { assignment: Assignment }) {
  const language = useLanguage();
  const { source: words, faults } = useWords(teachingWords);
  const { fonts } = useCommonWords();
  const hidden = useResultsHidden();
  const pairCount = useWorkspace(({ pairs }) => pairs.length);
  const [source, setSource] = useState<(typeof SOURCES)[number]>('generator');
  const [fault, setFault] = useState<FaultDetail>();
  // What was typed stays until the variants change.
  const [typed, setTyped] = useState<{ text: string; over: readonly Variant[] }>();
  const { variants, glyphs } = assignment;
  const text = typed?.over === variants ? typed.text : writeVariantsTable(variants, words.distort);

  const attempt = (action: () => void) => () => {
    setFault(undefined);
    try {
      action();
    } catch (error) {
      setFault(detailOf(error));
    }
  };

  return (
    <Card title={words.title}>
      <Segmented
        label={words.title}
        value={source}
        options={optionsOf(SOURCES, words.names)}
        onChange={(next) => attempt(() => setSource(next))()}
      />
      <div hidden={source !== 'generator'}>
        <GeneratorForm assignment={assignment} />
      </div>
      {source === 'table' && (
        <>
          <Hint>{words.aboutTable}</Hint>
          <TextArea
            className={styles.table}
            aria-label={words.table}
            rows={11}
            spellCheck={false}
            value={text}
            onChange={({ target }) => setTyped({ text: target.value, over: variants })}
          />
          <Button
            look="primary"
            onClick={attempt(() => changeDraft(fromTable(readVariantsTable(text, glyphs))))}
          >
            {words.useTable}
          </Button>
        </>
      )}
      {source === 'built-in' && (
        <>
          <Hint>{words.aboutBuiltIn}</Hint>
          <Row>
            {FONTS.map((font) => (
              <Button key={font} onClick={attempt(() => changeDraft(fromBuiltInLab(font)))}>
                {words.inFont(fonts[font])}
              </Button>
            ))}
          </Row>
        </>
      )}
      {source === 'memory' && (
        <>
          {hidden ? <ResultsHidden /> : <Hint>{words.aboutMemory(pairCount)}</Hint>}
          <Button
            look="primary"
            disabled={hidden || pairCount === 0}
            onClick={attempt(() => changeDraft(fromMemory(useWorkspace.getState())))}
          >
            {words.useMemory}
          </Button>
        </>
      )}
      {fault && <Message tone="problem">{wordFault(language, fault, faults)}</Message>}
    </Card>
  );
}
