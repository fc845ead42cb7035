import { useEffect } from 'react';
import { answerWords } from '../../i18n/en/answer.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { setView, useViewState } from '../view-state.ts';

const WhyPanel = onDemand(async () => (await import('../why/why-panel.tsx')).WhyPanel);
const WhyTabs = onDemand(async () => (await import('../why/why-tabs.tsx')).WhyTabs);

const close = () => setView({ why: null });

/** The cause of a result, its cures, and how the network works. It outlives the button that opened it, which a cure may replace. */
export function WhyDialog() {
  const { networks } = useCommonWords();
  const words = useWords(answerWords).why;
  const subject = useViewState((view) => view.why);
  useEffect(() => close, []);
  if (!subject) return null;
  const { network, stored } = subject;
  const title = stored ? words.ofStored[stored.side] : words.heading;
  return (
    <Dialog wide title={title(networks[network])} onClose={close}>
      {stored ? (
        <WhyPanel {...subject} onClose={close} />
      ) : (
        <WhyTabs network={network} onClose={close} />
      )}
    </Dialog>
  );
}
