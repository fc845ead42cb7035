import { useState, type ReactNode } from 'react';
import { LIMITS, unitCount, type Grid } from '../../../engine/index.ts';
import { toolWords } from '../../../i18n/en/tools.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { NumberField } from '../../../ui/controls/field.tsx';
import { Hint, Row, Stack } from '../../../ui/layout.tsx';
import { resize } from '../../../workspace/edits/rewrite.ts';

/** A form that is applied once, with its button, and only while every field is valid. */
export function ApplyForm(props: { apply: string; onApply: () => void; children: ReactNode }) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!event.currentTarget.querySelector('[aria-invalid=true]')) props.onApply();
      }}
    >
      <Stack>
        {props.children}
        <Button type="submit" look="primary">
          {props.apply}
        </Button>
      </Stack>
    </form>
  );
}

export function SizeFields({ size, onChange }: { size: Grid; onChange: (size: Grid) => void }) {
  const words = useWords(toolWords).size;
  return (
    <Row>
      {(['rows', 'cols'] as const).map((side) => (
        <NumberField
          key={side}
          label={words[side]}
          value={size[side]}
          min={1}
          max={LIMITS.side}
          onChange={(value) => onChange({ ...size, [side]: value })}
        />
      ))}
    </Row>
  );
}

/** Resampling loses detail, so the size is applied once, not at every keystroke. */
export function GridForm({ onDone }: { onDone: () => void }) {
  const words = useWords(toolWords).size;
  const [size, setSize] = useState(useWorkspace(({ grid }) => grid));
  const wanted = unitCount(size) <= LIMITS.pixels ? size : { ...size, depth: 1 };
  return (
    <ApplyForm
      apply={words.apply(wanted.rows, wanted.cols)}
      onApply={() => {
        edit(resize(wanted));
        onDone();
      }}
    >
      <SizeFields size={size} onChange={setSize} />
      <Hint>{words.about(LIMITS.side)}</Hint>
    </ApplyForm>
  );
}
