import { GraduationCap, Presentation, RotateCcw, SlidersHorizontal } from 'lucide-react';
import { memo } from 'react';
import { recallWords } from '../../i18n/en/recall.ts';
import { NetworkChoice } from '../../networks/network-choice.tsx';
import { useResultsHidden } from '../../store/exercise.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { resetConventions } from '../../workspace/edits/settings.ts';
import { conventionsInForce } from '../../workspace/models.ts';
import styles from './recall.module.css';
import { openSlideShow } from '../../store/slide-show.ts';

const Conventions = onDemand(async () => (await import('./conventions.tsx')).Conventions);
const ConventionChips = onDemand(
  async () => (await import('../../ui/conventions/convention-chips.tsx')).ConventionChips,
);

/** What the page is for or, once any are set, the conventions; and the ways to see more. */
export const Toolbar = memo(function Toolbar() {
  const words = useWords(recallWords);
  const grid = useWorkspace((workspace) => workspace.grid);
  const settings = useWorkspace((workspace) => workspace.settings);
  const { conventions } = settings;
  const hidden = useResultsHidden();
  const unusual = conventionsInForce({ grid, settings });
  return (
    <div className={styles.toolbar}>
      {unusual.length === 0 ? (
        <p className={styles.welcome}>{words.welcome}</p>
      ) : (
        <div className={styles.unusual}>
          <ConventionChips conventions={conventions} shown={unusual} />
          <Button
            small
            look="quiet"
            icon={RotateCcw}
            onClick={() => edit(resetConventions(unusual))}
          >
            {words.conventions.reset}
          </Button>
        </div>
      )}
      <div className={styles.ways}>
        <NetworkChoice />
        <DialogButton
          wide
          icon={SlidersHorizontal}
          heading={words.conventions.button}
          content={() => <Conventions />}
        >
          {words.conventions.button}
        </DialogButton>
        <Button icon={GraduationCap} onClick={() => openSlideShow('lessons')}>
          {words.lessons}
        </Button>
        <Button icon={Presentation} disabled={hidden} onClick={() => openSlideShow('present')}>
          {words.present}
        </Button>
      </div>
    </div>
  );
});
