import { memo, type FocusEvent } from 'react';
import type { Hamming } from '../../engine/index.ts';
import { glossaryWords } from '../../i18n/en/glossary.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { labelsOf } from '../../i18n/pair-label.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { Popover } from '../../ui/popover.tsx';
import { useTooltip } from '../../ui/tooltip.tsx';
import type { NetworkView } from '../panel/network-view.ts';
import { epsilonOf } from './epsilon.ts';
import { HammingDiagram } from './hamming-diagram.tsx';
import { HammingNumbers, HammingWorkings } from './hamming-workings.tsx';
import { iterationFormula } from './maxnet-formula.ts';

const HammingOptions = onDemand(async () => (await import('./hamming-options.tsx')).HammingOptions);

function Controls() {
  const language = useLanguage();
  const { trigger, tooltip } = useTooltip(useWords(glossaryWords).epsilon);
  const pointerAndKeys = {
    ...trigger,
    // A press opens the options, which begin with the same sentence, and then hands the focus back.
    onClick: undefined,
    onFocus: (event: FocusEvent) =>
      event.target.matches(':focus-visible') && trigger.onFocus(event),
  };
  const epsilon = useWorkspace(epsilonOf);
  return (
    <>
      <Popover small {...pointerAndKeys} content={(close) => <HammingOptions onDone={close} />}>
        ε = {formatNumber(language, epsilon, 3)}
      </Popover>
      {tooltip}
    </>
  );
}

export const hammingView: NetworkView<Hamming> = {
  Controls,
  Diagram: HammingDiagram,
  Workings: memo(HammingWorkings),
  Numbers: HammingNumbers,
  stepTitle: (words, step) => words.steps.title.hamming(step),
  stepTerm: (step) => (step === 0 ? 'score' : 'iteration'),
  formula: ({ network }, step) =>
    step === 0 ? 'net = x·W + b' : iterationFormula(network.conventions.clip),
  course({ answer: words }, { network, result: { matches }, probe }) {
    if (matches.length === 0) return '';
    const { pairs, image } = network.memory;
    const away = Array.from(
      image.overlaps(Int8Array.from(probe)),
      (overlap) => (probe.length - overlap) / 2,
    );
    const nearest = Math.min(...matches.map((p) => away[p]));
    // The next is the nearest pair that would be another answer: a second drawing with a winner's label is not.
    const won = labelsOf(pairs, matches);
    const further = away.map((gap, p) =>
      gap > nearest && !won.includes(pairs[p].label) ? gap : Infinity,
    );
    const next = Math.min(...further);
    return next === Infinity || won.length > 1
      ? words.distance(nearest)
      : words.distances(nearest, labelsOf(pairs, [further.indexOf(next)])[0], next);
  },
};
