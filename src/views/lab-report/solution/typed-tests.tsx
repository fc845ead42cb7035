import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { Problem } from '../../../course/solution/problem.ts';
import { detailOf, fromWritten, type Layer } from '../../../engine/index.ts';
import {
  hasAmbiguousZero,
  readVectors,
  statesOf,
  type TypedVector,
  type ZeroMeaning,
} from '../../../formats/text/vector.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { readingWords } from '../../../i18n/en/reading.ts';
import { wordFault } from '../../../i18n/faults.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { optionsOf, Select } from '../../../ui/controls/choice.tsx';
import { Field, TextArea } from '../../../ui/controls/field.tsx';
import { Message, Row } from '../../../ui/layout.tsx';
import { LAB_LIMITS } from '../../../workspace/lab-work.ts';
import type { Add } from './add-tests.tsx';

/** The typed rows as vectors of this length. Values that stand in a column are one vector. */
function vectorsIn(text: string, length: number): TypedVector[] {
  const rows = readVectors(text);
  const isColumn = rows.length === length && rows.every((row) => row.length === 1);
  return isColumn ? [rows.flat()] : rows;
}

/** Test inputs that are typed or pasted, one on each line. */
export function TypedTests(props: { problem: Problem; sides: readonly Layer[]; add: Add }) {
  const { problem, sides, add } = props;
  const { notation } = problem;
  const language = useLanguage();
  const words = useWords(labWords).solution.typed;
  const reading = useWords(readingWords);
  const [text, setText] = useState('');
  const [picked, pick] = useState<Layer>('image');
  const [refusal, refuse] = useState<{ text: string; asksZero?: true }>();
  const side = sides.includes(picked) ? picked : 'image';
  const { length } = notation[side].order;

  function submit(zero?: ZeroMeaning) {
    let vectors: TypedVector[];
    try {
      vectors = vectorsIn(text, length);
    } catch (error) {
      return refuse({ text: wordFault(language, detailOf(error), reading.faults) });
    }
    const wrong = vectors.findIndex((vector) => vector.length !== length);
    if (vectors.length === 0) return refuse({ text: words.needs(1, 0, length) });
    if (wrong >= 0) return refuse({ text: words.needs(wrong + 1, vectors[wrong].length, length) });
    // A 0 means the same on every line.
    const all = vectors.flat();
    if (!zero && hasAmbiguousZero(all, notation.binary)) {
      return refuse({ text: reading.vector.whichZero, asksZero: true });
    }
    const states = statesOf(all, notation.binary, zero) ?? [];
    const tests = vectors.map((_, at) => ({
      label: '',
      side,
      probe: fromWritten(states.slice(at * length, (at + 1) * length), notation[side]),
    }));
    refuse(undefined);
    if (add(tests)) setText('');
  }

  return (
    <>
      <Field stacked label={words.label(length, notation.binary)}>
        <TextArea
          aria-label={words.name}
          rows={3}
          spellCheck={false}
          maxLength={LAB_LIMITS.typedTests}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            refuse(undefined);
          }}
        />
      </Field>
      <Row>
        <Button icon={Plus} disabled={text.trim() === ''} onClick={() => submit()}>
          {words.add}
        </Button>
        {sides.length > 1 && (
          <Select
            label={words.layer}
            value={side}
            options={optionsOf(sides, words.layers)}
            onChange={pick}
          />
        )}
      </Row>
      {refusal && (
        <Message
          tone={refusal.asksZero ? 'caution' : 'problem'}
          actions={
            refusal.asksZero && (
              <Row role="group" aria-label={reading.zero.label}>
                {(['off', 'unknown'] as const).map((zero) => (
                  <Button key={zero} small onClick={() => submit(zero)}>
                    {reading.zero.meanings[zero]}
                  </Button>
                ))}
              </Row>
            )
          }
        >
          {refusal.text}
        </Message>
      )}
    </>
  );
}
