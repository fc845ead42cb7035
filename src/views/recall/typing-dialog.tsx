import { useEffect, type ComponentType } from 'react';
import type { NetworkKind } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { setView, useViewState } from '../../networks/view-state.ts';
import { useWords } from '../../ui/appearance.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { onDemand } from '../../ui/on-demand.tsx';

const WeightsEditor = onDemand(
  async () => (await import('./weights/weights-editor.tsx')).WeightsEditor,
);
const ActivationsEditor = onDemand(
  async () => (await import('./weights/activations-editor.tsx')).ActivationsEditor,
);

const EDITORS: Record<NetworkKind, ComponentType<{ kind: NetworkKind; onDone: () => void }>> = {
  bam: WeightsEditor,
  hamming: ActivationsEditor,
  hopfield: WeightsEditor,
};

const close = () => setView({ typing: null });

/** The editor of the numbers that an exercise gives a network. Several buttons open it. */
export function TypingDialog() {
  const words = useWords(recallWords);
  const kind = useViewState((view) => view.typing);
  useEffect(() => close, []);
  if (!kind) return null;
  const Editor = EDITORS[kind];
  return (
    <Dialog title={words.typing[kind]} onClose={close}>
      <Editor kind={kind} onDone={close} />
    </Dialog>
  );
}
