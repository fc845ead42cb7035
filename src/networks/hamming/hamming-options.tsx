import { defaultEpsilon, RANGES } from '../../engine/index.ts';
import { conventionWords } from '../../i18n/en/conventions.ts';
import { diagramWords } from '../../i18n/en/diagram.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useWords } from '../../ui/appearance.ts';
import { ConventionControl } from '../../ui/conventions/convention-control.tsx';
import { useNotation } from '../../ui/grid/notation.ts';
import { Hint } from '../../ui/layout.tsx';
import { changeConventions } from '../../workspace/edits/settings.ts';

export function HammingOptions() {
  const words = useWords(diagramWords).hamming;
  const { names } = useWords(conventionWords);
  const { image } = useNotation();
  const pairCount = useWorkspace(({ pairs }) => Math.max(1, pairs.length));
  const conventions = useWorkspace(({ settings }) => settings.conventions);
  const [min, max] = RANGES.epsilon;
  return (
    <>
      <Hint>{words.epsilonHelp}</Hint>
      <input
        type="range"
        aria-label={names.epsilon}
        {...{ min, max }}
        step={min}
        value={conventions.epsilon ?? defaultEpsilon(pairCount)}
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
    </>
  );
}
