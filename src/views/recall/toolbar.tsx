import { GraduationCap, Presentation, RotateCcw, SlidersHorizontal } from 'lucide-react';
import { memo } from 'react';
import { recallWords } from '../../i18n/en/recall.ts';
import { TextWithTerms } from '../../networks/glossary/term.tsx';
import { NetworkChoice } from '../../networks/network-choice.tsx';
import { useViewState } from '../../networks/view-state.ts';
import { useResultsHidden } from '../../store/exercise.ts';
import { openSlideShow } from '../../store/slide-show.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { Popover } from '../../ui/popover.tsx';
import { resetConventions } from '../../workspace/edits/settings.ts';
import { conventionsInForce, showsCodes } from '../../workspace/models.ts';
import styles from './toolbar.module.css';

const Conventions = onDemand(async () => (await import('./conventions.tsx')).Conventions);
const VariantList = onDemand(async () => (await import('./variant-list.tsx')).VariantList);
const ConventionChips = onDemand(
  async () => (await import('../../ui/conventions/convention-chips.tsx')).ConventionChips,
);

/** What the page is for or, once any are set, the conventions. */
function Introduction() {
  const words = useWords(recallWords);
  const grid = useWorkspace((workspace) => workspace.grid);
  const settings = useWorkspace((workspace) => workspace.settings);
  const pad = useViewState((view) => view.pad);
  const unusual = conventionsInForce({ grid, settings });
  if (unusual.length === 0) {
    return (
      <p className={styles.welcome}>
        <TextWithTerms
          text={words.welcome[pad ? 'pad' : showsCodes(settings) ? 'pairs' : 'images']}
        />
      </p>
    );
  }
  return (
    <div className={styles.unusual}>
      <ConventionChips conventions={settings.conventions} shown={unusual} />
      <Button small look="quiet" icon={RotateCcw} onClick={() => edit(resetConventions(unusual))}>
        {words.conventions.reset}
      </Button>
    </div>
  );
}

/** On the left, where a newcomer starts. On the right, what the panels show and how. */
export const Toolbar = memo(function Toolbar() {
  const words = useWords(recallWords);
  const hidden = useResultsHidden();
  return (
    <div className={styles.toolbar}>
      <Introduction />
      <div className={styles.starts}>
        <span className={styles.newHere}>{words.newHere}</span>
        <Button
          className={styles.lessons}
          icon={GraduationCap}
          onClick={() => openSlideShow('lessons')}
        >
          {words.lessons}
        </Button>
        <Popover look="quiet" className={styles.lab} content={() => <VariantList />}>
          {words.variant}
        </Popover>
      </div>
      <div className={styles.tools}>
        <NetworkChoice />
        <DialogButton
          wide
          look="quiet"
          icon={SlidersHorizontal}
          heading={words.conventions.button}
          content={() => <Conventions />}
        >
          {words.conventions.button}
        </DialogButton>
        <Button
          look="quiet"
          icon={Presentation}
          disabled={hidden}
          onClick={() => openSlideShow('present')}
        >
          {words.present}
        </Button>
      </div>
    </div>
  );
});
