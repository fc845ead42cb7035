import { useEffect } from 'react';
import { answerWords } from '../../i18n/en/answer.ts';
import { useWords } from '../../ui/appearance.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { setView, useViewState } from '../view-state.ts';

const WhyPanel = onDemand(async () => (await import('../why/why-panel.tsx')).WhyPanel);

const close = () => setView({ why: null });

/** The cause of a result, and its cures. It outlives the button that opened it, which a cure may replace. */
export function WhyDialog() {
  const words = useWords(answerWords).why;
  const subject = useViewState((view) => view.why);
  useEffect(() => close, []);
  return (
    subject && (
      <Dialog
        wide
        title={subject.stored ? words.ofStored[subject.stored.side] : words.heading}
        onClose={close}
      >
        <WhyPanel {...subject} onClose={close} />
      </Dialog>
    )
  );
}
