import { Dices } from 'lucide-react';
import { useState } from 'react';
import { toolWords } from '../../../i18n/en/tools.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { NumberField } from '../../../ui/controls/field.tsx';
import { Hint, Row } from '../../../ui/layout.tsx';
import { flipsFor, MAX_DAMAGE_SEED } from '../../../workspace/damage.ts';
import { damageInput } from '../../../workspace/edits/input.ts';
import styles from './input.module.css';

const damage = (flips: number, seed: number) => edit(damageInput(flips, seed), 'damage');

/** How much random damage the input gets, as a count or a percentage, and from which seed. */
export function DamageForm() {
  const words = useWords(toolWords).input;
  const length = useWorkspace(({ input }) => input[input.side].length);
  const flips = useWorkspace(({ settings }) => Math.min(settings.flips, length));
  const seed = useWorkspace(({ settings }) => settings.seed);
  // Many percentages round to one count, so the typed one stays for as long as it gives that count.
  const [typed, setTyped] = useState(NaN);
  const percent = flipsFor(typed, length) === flips ? typed : (100 * flips) / length;

  return (
    <>
      <Row className={styles.damage}>
        <NumberField
          stacked
          label={words.flips}
          value={flips}
          min={0}
          max={length}
          onChange={(value) => damage(value, seed)}
        />
        <NumberField
          stacked
          label={words.percent}
          value={percent}
          digits={1}
          min={0}
          max={100}
          onChange={(value) => {
            setTyped(value);
            damage(flipsFor(value, length), seed);
          }}
        />
        <NumberField
          stacked
          label={words.seed}
          value={seed}
          min={0}
          max={MAX_DAMAGE_SEED}
          onChange={(value) => damage(flips, value)}
        />
        <Button icon={Dices} label={words.applyDamage} onClick={() => damage(flips, seed)} />
      </Row>
      <Hint>{words.aboutDamage}</Hint>
    </>
  );
}
