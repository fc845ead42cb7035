import { useId, useState, type FormEvent } from 'react';
import { LIMITS } from '../../../engine/index.ts';
import { asOneRow, matrixText } from '../../../formats/text/matrix.ts';
import { weightWords } from '../../../i18n/en/weights.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Field, TextInput } from '../../../ui/controls/field.tsx';
import { Message, Row, Stack } from '../../../ui/layout.tsx';
import { setActivations } from '../../../workspace/edits/given.ts';
import { NumbersPreview } from './numbers-preview.tsx';
import { readTyped } from './read-typed.ts';

type Words = ReturnType<typeof weightWords>['activations'];

function problemOf(values: readonly number[], words: Words): string | undefined {
  if (values.length > LIMITS.pairs) return words.tooMany(values.length, LIMITS.pairs);
  const tooBig = values.findIndex((value) => !(Math.abs(value) <= LIMITS.givenValue));
  return tooBig >= 0 ? words.tooBig(tooBig + 1, LIMITS.givenValue) : undefined;
}

/** The numbers that MAXNET starts from, typed as an exercise gives them. */
export function ActivationsEditor({ onDone }: { onDone: () => void }) {
  const language = useLanguage();
  const words = useWords(weightWords).activations;
  const problemId = useId();
  const current = useWorkspace(({ settings }) => settings.activations);
  const [text, setText] = useState(() =>
    matrixText(current ? [current] : [])
      .replace(/ +/g, ' ')
      .trim(),
  );

  const { rows, problem: unread } = readTyped(asOneRow(text), language);
  const problem = rows ? problemOf(rows.flat(), words) : unread;
  const values = problem ? undefined : rows?.flat();

  function apply(activations: readonly number[] | null) {
    edit(setActivations(activations));
    onDone();
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (values) apply(values);
  }

  return (
    <form onSubmit={submit}>
      <Stack>
        <p>{words.meaning}</p>
        <Field stacked label={words.label}>
          <TextInput
            autoFocus
            spellCheck={false}
            placeholder="0.2 0.4 0.6 0.8"
            value={text}
            aria-invalid={problem !== undefined}
            aria-describedby={problem && problemId}
            onChange={({ target }) => setText(target.value)}
          />
        </Field>
        {problem && (
          <div id={problemId}>
            <Message tone="problem">{problem}</Message>
          </div>
        )}
        {values && <NumbersPreview label={words.preview} rows={[values]} />}
        <Row>
          <Button type="submit" look="primary" disabled={!values}>
            {words.use}
          </Button>
          {current && <Button onClick={() => apply(null)}>{words.useScores}</Button>}
        </Row>
      </Stack>
    </form>
  );
}
