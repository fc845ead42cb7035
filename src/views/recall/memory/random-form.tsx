import { useState } from 'react';
import { LIMITS } from '../../../engine/index.ts';
import { toolWords } from '../../../i18n/en/tools.ts';
import { openWorkspace } from '../../../store/open-workspace.ts';
import { useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { NumberField } from '../../../ui/controls/field.tsx';
import { Hint, Row } from '../../../ui/layout.tsx';
import { MAX_DAMAGE_SEED } from '../../../workspace/damage.ts';
import { randomMemory } from '../../../workspace/edits/replace-memory.ts';
import { ApplyForm, SizeFields } from './grid-form.tsx';

/** Replaces the memory by seeded random patterns. */
export function RandomForm({ onDone }: { onDone: () => void }) {
  const { random: words, input } = useWords(toolWords);
  const [grid, setGrid] = useState({ ...useWorkspace((workspace) => workspace.grid), depth: 1 });
  const [count, setCount] = useState(useWorkspace(({ pairs }) => pairs.length) || 3);
  const [percent, setPercent] = useState(50);
  const [seed, setSeed] = useState(1);
  return (
    <ApplyForm
      apply={words.apply}
      onApply={() => {
        onDone();
        openWorkspace(randomMemory({ grid, count, ink: percent / 100, seed }));
      }}
    >
      <SizeFields size={grid} onChange={setGrid} />
      <Row>
        <NumberField
          label={words.count}
          value={count}
          min={1}
          max={LIMITS.pairs}
          onChange={setCount}
        />
        <NumberField
          label={words.ink}
          value={percent}
          digits={1}
          min={1}
          max={99}
          onChange={setPercent}
        />
        <NumberField
          label={input.seed}
          value={seed}
          min={0}
          max={MAX_DAMAGE_SEED}
          onChange={setSeed}
        />
      </Row>
      <Hint>{words.about}</Hint>
    </ApplyForm>
  );
}
