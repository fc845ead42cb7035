import { loadVariant } from '../../course/edits.ts';
import { editingWords } from '../../i18n/en/editing.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { goTo } from '../../store/navigation.ts';
import { openWorkspace } from '../../store/open-workspace.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Hint } from '../../ui/layout.tsx';
import { VARIANTS } from '../../workspace/variants.ts';
import styles from './toolbar.module.css';

function openVariant(number: number): void {
  openWorkspace(loadVariant(number));
  goTo('report');
}

/** The lab's variants, each of which opens in Lab report. */
export function VariantList() {
  const words = useWords(editingWords).presets;
  return (
    <>
      <div role="group" aria-label={words.lab} className={styles.variants}>
        {VARIANTS.map(({ store }, at) => (
          <Button key={at} look="quiet" onClick={() => openVariant(at + 1)}>
            {words.variant(at + 1, store.join(' '))}
          </Button>
        ))}
      </div>
      <Hint>{useWords(recallWords).otherLab}</Hint>
    </>
  );
}
