import { robustnessWords } from '../../i18n/en/robustness.ts';
import { useWords } from '../../ui/appearance.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { Field } from '../../ui/controls/field.tsx';
import type { Lineup } from './choices.ts';
import { useModelName } from './models.ts';

/** Chooses the network and rule that are looked at in detail. */
export function NetworkSelect({ candidates, selected, select }: Lineup) {
  const label = useWords(robustnessWords).network;
  const nameOf = useModelName();
  const options = candidates.map(({ id, model }) => ({ value: id, text: nameOf(model) }));
  return (
    <Field label={label}>
      <Select small label={label} value={selected.id} options={options} onChange={select} />
    </Field>
  );
}
