import { useId, useState } from 'react';
import { LIMITS, unitCount, type GivenWeights, type NetworkKind } from '../../../engine/index.ts';
import { weightsTextIn } from '../../../formats/text/given.ts';
import { matrixText } from '../../../formats/text/matrix.ts';
import { weightWords } from '../../../i18n/en/weights.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Field, TextArea } from '../../../ui/controls/field.tsx';
import { Hint, Message, Row, Stack } from '../../../ui/layout.tsx';
import { setGivenWeights } from '../../../workspace/edits/given.ts';
import { emptyMemory } from '../../../workspace/edits/pair-list.ts';
import { leadsToCode, shownWeights } from '../../../workspace/given-weights.ts';
import { matrixProblem, sizeProblem } from './matrix-problem.ts';
import { NumbersPreview } from './numbers-preview.tsx';
import { readTyped } from './read-typed.ts';
import styles from './weights.module.css';

const EXAMPLES = {
  square: 'W = 1/3 [ 0 -2  2\n         -2  0 -2\n          2 -2  0 ]',
  toCode: ' 2  0\n 0 -2\n-2  0\n 0  2',
};

const transposed = (rows: GivenWeights) => rows[0].map((_, j) => rows.map((row) => row[j]));

const isRectangle = (rows: GivenWeights) => rows.every(({ length }) => length === rows[0].length);

/** A weight matrix, typed or pasted as an exercise gives it. Nothing changes until it is used. */
export function WeightsEditor({ kind, onDone }: { kind: NetworkKind; onDone: () => void }) {
  const language = useLanguage();
  const words = useWords(weightWords).matrix;
  const problemId = useId();
  const workspace = useWorkspace();
  const [text, setText] = useState(() => matrixText(shownWeights(workspace, kind) ?? []));

  const isSquare = !leadsToCode(kind);
  const { rows, problem: unread } = readTyped(weightsTextIn(text) ?? text, language);
  const problem = rows ? matrixProblem(rows, isSquare, words) : unread;
  const matrix = problem ? undefined : rows;

  const hasPairs = workspace.pairs.length > 0;
  const neededRows = unitCount(workspace.grid);
  const neededColumns = isSquare ? neededRows : workspace.input.code.length;
  const misfit = matrix && hasPairs && sizeProblem(matrix, neededRows, neededColumns, words);

  function apply(alone: boolean) {
    const set = setGivenWeights(kind, matrix!);
    edit((before) => set(alone ? emptyMemory(before) : before));
    onDone();
  }

  return (
    <Stack>
      <p>
        {words.meaning} {!isSquare && words.layers}
      </p>
      <Field stacked label={words.label}>
        <TextArea
          autoFocus
          className={styles.text}
          wrap="off"
          spellCheck={false}
          placeholder={isSquare ? EXAMPLES.square : EXAMPLES.toCode}
          value={text}
          aria-invalid={problem !== undefined}
          aria-describedby={problemId}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      <div id={problemId}>
        {problem ? (
          <Message tone="problem">{problem}</Message>
        ) : (
          <Hint>{words.notation(LIMITS.givenSide)}</Hint>
        )}
      </div>
      {matrix && (
        <NumbersPreview label={words.preview(matrix.length, matrix[0].length)} rows={matrix} />
      )}
      {misfit && (
        <Message tone="caution">
          {words.stored(neededRows, neededColumns)} {misfit} {words.removes}
        </Message>
      )}
      <Row>
        <Button
          look={misfit ? undefined : 'primary'}
          disabled={!matrix || Boolean(misfit)}
          onClick={() => apply(false)}
        >
          {words.use}
        </Button>
        {hasPairs && (
          <Button
            look={misfit ? 'primary' : undefined}
            disabled={!matrix}
            onClick={() => apply(true)}
          >
            {words.useAlone}
          </Button>
        )}
        <Button
          disabled={!rows || !isRectangle(rows)}
          onClick={() => setText(matrixText(transposed(rows!)))}
        >
          {words.transpose}
        </Button>
      </Row>
    </Stack>
  );
}
