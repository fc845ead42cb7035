import { RANGES, safeEpsilon } from '../../engine/index.ts';
import { conventionWords } from '../../i18n/en/conventions.ts';
import { diagramWords } from '../../i18n/en/diagram.ts';
import { glossaryWords } from '../../i18n/en/glossary.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { ConventionControl } from '../../ui/conventions/convention-control.tsx';
import { useNotation } from '../../ui/grid/notation.ts';
import { Hint } from '../../ui/layout.tsx';
import { changeConventions } from '../../workspace/edits/settings.ts';
import { setView } from '../view-state.ts';
import { competitorCount, epsilonOf } from './epsilon.ts';

export function HammingOptions({ onDone }: { onDone: () => void }) {
  const words = useWords(diagramWords).hamming;
  const { names } = useWords(conventionWords);
  const { image } = useNotation();
  const pairCount = useWorkspace(competitorCount);
  const epsilon = useWorkspace(epsilonOf);
  const conventions = useWorkspace(({ settings }) => settings.conventions);
  const [min, max] = RANGES.epsilon;
  return (
    <>
      <p>{useWords(glossaryWords).epsilon}</p>
      <Hint>{words.epsilonHelp(safeEpsilon(pairCount))}</Hint>
      <input
        type="range"
        aria-label={names.epsilon}
        {...{ min, max }}
        step={min}
        value={epsilon}
        onChange={({ target }) =>
          edit(changeConventions({ epsilon: target.valueAsNumber }), 'epsilon')
        }
      />
      <ConventionControl
        name="epsilon"
        value={conventions}
        {...{ image, pairCount }}
        onChange={(change) => edit(changeConventions(change), 'epsilon')}
      />
      <Button
        aria-haspopup="dialog"
        onClick={() => {
          onDone();
          setView({ typing: 'hamming' });
        }}
      >
        {words.typeActivations}
      </Button>
    </>
  );
}
