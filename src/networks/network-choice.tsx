import { NETWORK_KINDS } from '../engine/index.ts';
import { recallWords } from '../i18n/en/recall.ts';
import { edit, useWorkspace } from '../store/workspace-store.ts';
import { useCommonWords, useWords } from '../ui/appearance.ts';
import { showNetworks } from '../workspace/edits/networks.ts';
import styles from './network-choice.module.css';

/** Which networks are shown. The last one that is chosen stays chosen. */
export function NetworkChoice() {
  const words = useWords(recallWords).networks;
  const names = useCommonWords().networks;
  const chosen = useWorkspace(({ settings }) => settings.networks);
  return (
    <div role="group" aria-label={words.label} className={styles.choice}>
      {NETWORK_KINDS.map((kind) => {
        const checked = chosen.includes(kind);
        const toggled = checked ? chosen.filter((other) => other !== kind) : [...chosen, kind];
        const isLast = toggled.length === 0;
        return (
          <label key={kind} title={isLast ? words.last : undefined}>
            <input
              type="checkbox"
              checked={checked}
              aria-disabled={isLast || undefined}
              onChange={() => edit(showNetworks(toggled))}
            />
            {names[kind]}
          </label>
        );
      })}
    </div>
  );
}
