import { useState } from 'react';
import { codeWidths, CODINGS, LIMITS, range, type Coding } from '../../../engine/index.ts';
import { toolWords } from '../../../i18n/en/tools.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { optionsOf, Select } from '../../../ui/controls/choice.tsx';
import { Field } from '../../../ui/controls/field.tsx';
import { Hint, Message, Row } from '../../../ui/layout.tsx';
import { hasOwnCodes, mergedAt, setCodeWidth } from '../../../workspace/edits/codes.ts';
import { recode } from '../../../workspace/edits/rewrite.ts';
import { changeSettings } from '../../../workspace/edits/settings.ts';
import { notationOf } from '../../../workspace/models.ts';
import { labelsIn } from '../../../workspace/storable.ts';
import { LAB_CODE_WIDTH } from '../../../workspace/variants.ts';
import type { Edit, Workspace } from '../../../workspace/workspace.ts';

/** A change that would lose something of the user's, and waits for their word. */
interface PendingChange {
  readonly question: string;
  readonly change: Edit;
}

function Confirm({ question, change, onDone }: PendingChange & { onDone: () => void }) {
  const { cancel } = useCommonWords();
  const words = useWords(toolWords).codes;
  return (
    <Message tone="caution">
      <p role="alert">{question}</p>
      <Row>
        <Button
          small
          onClick={() => {
            edit(change);
            onDone();
          }}
        >
          {words.confirm}
        </Button>
        <Button small onClick={onDone}>
          {cancel}
        </Button>
      </Row>
    </Message>
  );
}

/** Codes of the user's own can have any width. Assigned ones need enough bits for their labels. */
function widthsOf(workspace: Workspace): number[] {
  const { pairs, input, settings } = workspace;
  const all = range(LIMITS.bits).map((less) => less + 1);
  if (hasOwnCodes(workspace)) return all;
  const fitting = codeWidths(labelsIn(pairs), settings.coding);
  return all.filter((width) => width === input.code.length || fitting.includes(width));
}

/** The numbers of rows into which a code of this width folds. */
const shapesOf = (width: number) =>
  range(LIMITS.side + 1).filter(
    (rows) =>
      rows > 0 && rows < width && width % rows === 0 && (rows === 1 || width / rows <= LIMITS.side),
  );

/** The kind, width and shape of the codes. */
export function CodesForm() {
  const { codings } = useCommonWords();
  const words = useWords(toolWords).codes;
  const workspace = useWorkspace();
  const [pending, setPending] = useState<PendingChange>();
  const { coding } = workspace.settings;
  const width = workspace.input.code.length;
  const own = hasOwnCodes(workspace);
  const shapes = shapesOf(width);

  function apply(change: Edit, question?: string) {
    setPending(question ? { change, question } : undefined);
    if (!question) edit(change);
  }
  function chooseCoding(choice: Coding) {
    apply(recode(choice, LAB_CODE_WIDTH), own ? words.replacesOwn : undefined);
  }
  function chooseWidth(choice: number) {
    const merged = own && mergedAt(workspace.pairs, choice);
    const question = merged ? words.merges(merged[0] + 1, merged[1] + 1, choice) : undefined;
    apply(setCodeWidth(choice), question);
  }

  return (
    <>
      <Field label={words.coding}>
        <Select
          label={words.coding}
          value={coding}
          options={optionsOf(CODINGS, codings)}
          onChange={chooseCoding}
        />
      </Field>
      <Hint>{own ? words.own : words.about[coding]}</Hint>
      <Field label={words.width}>
        <Select
          label={words.width}
          value={width}
          options={widthsOf(workspace).map((value) => ({ value, text: words.bits(value) }))}
          onChange={chooseWidth}
        />
      </Field>
      {pending && <Confirm {...pending} onDone={() => setPending(undefined)} />}
      {shapes.length > 1 && (
        <Field label={words.shape}>
          <Select
            label={words.shape}
            value={notationOf(workspace).code.grid.rows}
            options={shapes.map((value) => ({
              value,
              text: value === 1 ? words.asRow : words.asPicture(value, width / value),
            }))}
            onChange={(choice) => edit(changeSettings({ codeRows: choice }))}
          />
        </Field>
      )}
      <Button aria-disabled={!own} onClick={() => own && apply(recode(coding, width))}>
        {words.reassign}
      </Button>
    </>
  );
}
