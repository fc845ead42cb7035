import { defaultEpsilon, type Hamming } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { labelsOf } from '../../i18n/pair-label.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { Popover } from '../../ui/popover.tsx';
import { Room } from '../diagram/figure.tsx';
import type { NetworkView, WorkingsProps } from '../panel/network-view.ts';
import styles from '../panel/panel.module.css';
import { useViewState } from '../view-state.ts';
import { HammingDiagram } from './hamming-diagram.tsx';
import { MaxnetTable } from './maxnet-table.tsx';

const HammingOptions = onDemand(async () => (await import('./hamming-options.tsx')).HammingOptions);
const HammingWeights = onDemand(async () => (await import('./hamming-weights.tsx')).HammingWeights);

function Controls() {
  const language = useLanguage();
  const words = useWords(recallWords).hamming;
  const epsilon = useWorkspace(
    ({ pairs, settings }) => settings.conventions.epsilon ?? defaultEpsilon(pairs.length),
  );
  return (
    <Popover small title={words.epsilon} content={() => <HammingOptions />}>
      ε = {formatNumber(language, epsilon, 3)}
    </Popover>
  );
}

function Workings(props: WorkingsProps<Hamming>) {
  const moreNumbers = useViewState((view) => view.moreNumbers);
  return (
    <div className={styles.stacked}>
      <Room className={styles.diagram}>{(box) => <HammingDiagram {...props} box={box} />}</Room>
      {moreNumbers && <HammingWeights {...props} />}
      <MaxnetTable {...props} />
    </div>
  );
}

export const hammingView: NetworkView<Hamming> = {
  Controls,
  Diagram: HammingDiagram,
  Workings,
  Numbers: (props) => <MaxnetTable {...props} soFar />,
  stepTitle: (words, step) => words.steps.title.hamming(step),
  formula: (_, step) => (step === 0 ? 'y = W·x + b' : 'y_{p} = max(0, y_{p} − ε·Σ_{q≠p} y_{q})'),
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
