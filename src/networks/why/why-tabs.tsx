import { useState } from 'react';
import type { NetworkKind } from '../../engine/index.ts';
import { whyWords } from '../../i18n/en/why.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useWords } from '../../ui/appearance.ts';
import { optionsOf, Segmented } from '../../ui/controls/choice.tsx';
import { HowItWorks } from '../how/how-it-works.tsx';
import { obstacleTo } from './subject.ts';
import { WhyPanel } from './why-panel.tsx';
import styles from './why.module.css';

const TABS = ['result', 'network'] as const;

/** Why a network gave this result, and how it works. It opens on the second where there is no result to explain. */
export function WhyTabs({ network, onClose }: { network: NetworkKind; onClose: () => void }) {
  const words = useWords(whyWords);
  const [tab, setTab] = useState<(typeof TABS)[number]>(() =>
    obstacleTo(useWorkspace.getState(), network) ? 'network' : 'result',
  );
  return (
    <>
      <Segmented
        className={styles.tabs}
        label={words.tabsName}
        value={tab}
        options={optionsOf(TABS, words.tabs)}
        onChange={setTab}
      />
      {tab === 'result' ? <WhyPanel {...{ network, onClose }} /> : <HowItWorks kind={network} />}
    </>
  );
}
