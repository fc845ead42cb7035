import { use, type ReactNode } from 'react';
import { isLinked } from '../../../engine/index.ts';
import { recallWords } from '../../../i18n/en/recall.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Picture } from '../../../ui/grid/picture.tsx';
import { Room } from '../../../networks/diagram/figure.tsx';
import { networkView } from '../../../networks/network-views.ts';
import { frameOfSum, layersAt, type Frame } from '../../../networks/runs/frames.ts';
import type { ShownRun } from '../../../networks/runs/run.ts';
import { sumAt } from '../../../networks/sums/sum-at.ts';
import { useInspected } from '../../../networks/sums/use-inspected.ts';
import { Travelling } from './board.tsx';
import styles from './figures.module.css';
import { WithInput, type WithInputProps } from './with-input.tsx';

interface NetworkDiagramProps {
  run: ShownRun;
  frame: Frame;
  /** The address that is lit while nothing is pointed at. */
  focus?: string;
}

/** A network's own diagram, at a frame. */
export function NetworkDiagram({ run, frame, focus }: NetworkDiagramProps) {
  const travelling = use(Travelling);
  const { Diagram } = networkView(run);
  const pointed = useInspected(run, frame);
  const sum = pointed ?? sumAt(run, focus ?? null, frame);
  return (
    <Room className={styles.room}>
      {(box) => (
        <Diagram
          {...{ run, sum, box, travelling }}
          frame={frameOfSum(run, frame, pointed)}
          captioned
        />
      )}
    </Room>
  );
}

/** Keeps a tall figure from being stretched across the screen. */
export const Narrow = ({ wide, children }: { wide?: boolean; children: ReactNode }) => (
  <div className={styles.narrow} data-wide={wide || undefined}>
    {children}
  </div>
);

/** A network at a frame of its recall, with its input. */
export function NetworkFigure({
  workspace,
  change,
  ...wiring
}: NetworkDiagramProps & Pick<WithInputProps, 'workspace' | 'change'>) {
  const words = useWords(recallWords).diagram;
  const travelling = use(Travelling);
  const { run, frame } = wiring;
  const { network } = run;
  const twoLayers = network.sides.length > 1;
  // A narrow diagram of two layers has no room for the picture that they hold.
  const now = twoLayers && isLinked(network) && (
    <>
      <p>{words.now}</p>
      <Picture
        grid={workspace.grid}
        image={layersAt({ ...run, network }, frame, !travelling).image ?? []}
        against={run.origin?.image}
        size={120}
      />
    </>
  );
  return (
    <WithInput {...{ workspace, change, now }} withCodes={twoLayers} beside={twoLayers}>
      <NetworkDiagram {...wiring} />
    </WithInput>
  );
}
