import { recallWords } from '../../../i18n/recall/index.ts';
import { useWords } from '../../../ui/appearance.ts';
import type { ButtonProps } from '../../../ui/controls/button.tsx';
import { DialogButton } from '../../../ui/dialog.tsx';
import { onDemand } from '../../../ui/on-demand.ts';
import type { WhyProps } from '../why/why-panel.tsx';

const WhyPanel = onDemand(async () => (await import('../why/why-panel.tsx')).WhyPanel);

/** Opens the cause of a result, and its cures. */
export function WhyButton({
  network,
  stored,
  ...button
}: Omit<WhyProps, 'onClose'> & Omit<ButtonProps, 'content'>) {
  const { heading } = useWords(recallWords).why;
  return (
    <DialogButton
      small
      wide
      heading={heading}
      content={(close) => <WhyPanel network={network} stored={stored} onClose={close} />}
      {...button}
    />
  );
}
