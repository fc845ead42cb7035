import { RotateCcw } from 'lucide-react';
import { useMemo } from 'react';
import { editingWords } from '../../../i18n/en/editing.ts';
import { useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { NO_LAB_WORK, NO_PERSONAL } from '../../../workspace/lab-work.ts';
import { same } from '../../../workspace/own-work.ts';
import { withPreset, type Preset } from '../../../workspace/presets.ts';
import type { Workspace } from '../../../workspace/workspace.ts';

/** What loading a preset sets, besides the images by which the list knows it. */
const partsOf = ({ pairs, input, settings }: Workspace) => [
  pairs.map(({ label, code }) => [label, code]),
  [input.side, input.withCode, input.image, input.code],
  [settings.bamRule, settings.hopfieldRule, settings.conventions],
];

/** Loads the preset that the list names, once the work differs from it. With no `preset` to compare, it is always there. */
export function LoadAgain({ preset, onLoad }: { preset?: Preset; onLoad: () => void }) {
  const words = useWords(editingWords).presets;
  const settings = useWorkspace((workspace) => workspace.settings);
  const fresh = useMemo(
    () =>
      preset && partsOf(withPreset({ settings, lab: NO_LAB_WORK, personal: NO_PERSONAL }, preset)),
    [preset, settings],
  );
  const changed = useWorkspace((workspace) => !fresh || !same(partsOf(workspace), fresh));
  return (
    changed && <Button small look="quiet" icon={RotateCcw} label={words.again} onClick={onLoad} />
  );
}
