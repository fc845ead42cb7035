import { toolWords } from '../../../i18n/en/tools.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Checkbox, optionsOf, Segmented } from '../../../ui/controls/choice.tsx';
import { Hint } from '../../../ui/layout.tsx';
import {
  invertInput,
  restoreInput,
  setInputSide,
  startFromDigit,
} from '../../../workspace/edits/input.ts';
import { DIGITS, holdsDigits } from '../../../workspace/fonts.ts';
import { recallsFromCodes } from '../../../workspace/models.ts';
import { setView, useViewState } from '../../../networks/view-state.ts';
import { DamageForm } from './damage-form.tsx';
import styles from './input.module.css';

function Digits() {
  const words = useWords(toolWords).input;
  const pairs = useWorkspace((workspace) => workspace.pairs);
  return (
    <div role="group" aria-label={words.startFrom} className={styles.digits}>
      <Hint aria-hidden>{words.startFrom}</Hint>
      {DIGITS.map((digit) => {
        const stored = pairs.some(({ label }) => label === String(digit));
        return (
          <Button
            key={digit}
            small
            title={stored ? words.stored : words.notStored}
            data-stored={stored || undefined}
            onClick={() => edit(startFromDigit(digit))}
          >
            {digit}
          </Button>
        );
      })}
    </div>
  );
}

function Sides() {
  const words = useWords(toolWords).input;
  const given = useWorkspace(({ input }) => (input.withCode ? 'both' : input.side));
  return (
    <div className={styles.digits}>
      <Hint aria-hidden>{words.side}</Hint>
      <Segmented
        label={words.side}
        value={given}
        options={optionsOf(['image', 'code', 'both'] as const, words.sides)}
        onChange={(choice) =>
          edit(choice === 'both' ? setInputSide('image', true) : setInputSide(choice))
        }
      />
    </div>
  );
}

/** The input's less common tools. */
export function InputTools() {
  const { input: words, fragile } = useWords(toolWords);
  const brush = useViewState((view) => view.brush);
  const showFragile = useViewState((view) => view.showFragile);
  const takesCodes = useWorkspace(({ settings }) => recallsFromCodes(settings));
  const restorable = useWorkspace((workspace) => restoreInput(workspace) !== workspace);
  const digits = useWorkspace(holdsDigits);
  return (
    <>
      {takesCodes && <Sides />}
      {digits && <Digits />}
      <div className={styles.buttons}>
        <Button onClick={() => edit(invertInput)}>{words.invert}</Button>
        <Button aria-disabled={!restorable} onClick={() => edit(restoreInput)}>
          {words.restore}
        </Button>
      </div>
      <DamageForm />
      <Checkbox
        checked={brush === 'unknown'}
        onChange={(checked) => setView({ brush: checked ? 'unknown' : 'ink' })}
      >
        {words.unknownBrush}
      </Checkbox>
      <Checkbox checked={showFragile} onChange={(checked) => setView({ showFragile: checked })}>
        {fragile.show}
      </Checkbox>
    </>
  );
}
