import { use, type ReactNode } from 'react';
import { isLinked } from '../../../engine/index.ts';
import { recallWords } from '../../../i18n/en/recall.ts';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { useWords } from '../../../ui/appearance.ts';
import { CodeBits } from '../../../ui/grid/code-bits.tsx';
import { Picture } from '../../../ui/grid/picture.tsx';
import { paintInput } from '../../../workspace/edits/input.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { Room } from '../../../networks/diagram/figure.tsx';
import { networkView } from '../../../networks/network-views.ts';
import { frameOfSum, layersAt, type Frame } from '../../../networks/runs/frames.ts';
import type { ShownRun } from '../../../networks/runs/run.ts';
import { SlideInput } from '../../../networks/slides/slide-input.tsx';
import { sumAt } from '../../../networks/sums/sum-at.ts';
import { useInspected } from '../../../networks/sums/use-inspected.ts';
import type { Change } from '../step.ts';
import { Travelling } from './board.tsx';
import styles from './figures.module.css';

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

interface BesideProps {
  workspace: Workspace;
  change: Change<Workspace>;
  /** On a phone the input stands beside the figure, and not over it. */
  beside?: boolean;
  /** The stored images are shown with their codes. */
  twoLayers?: boolean;
  now?: ReactNode;
  children: ReactNode;
}

/** A figure with the input to draw on, and the stored images. */
export function WithInput({ workspace, change, beside, twoLayers, now, children }: BesideProps) {
  const { tiles } = useWords(lessonWords);
  const { grid, pairs } = workspace;
  return (
    <div className={styles.withInput} data-beside={beside || undefined}>
      <div className={styles.input}>
        <p>{tiles.input}</p>
        <SlideInput
          workspace={workspace}
          largestCell={60}
          onPaint={(units, value, stroke) => change(paintInput(units, value), stroke)}
        />
      </div>
      <div className={styles.stored}>
        <p>{tiles.stored}</p>
        <ul>
          {pairs.map(({ label, image, code }) => (
            <li key={label}>
              <Picture {...{ grid, image, label }} size={70} />
              {twoLayers && <CodeBits code={code} />}
            </li>
          ))}
        </ul>
      </div>
      {now}
      {children}
    </div>
  );
}

/** A network at a frame of its recall, with its input. */
export function NetworkFigure({
  workspace,
  change,
  ...wiring
}: NetworkDiagramProps & Pick<BesideProps, 'workspace' | 'change'>) {
  const words = useWords(recallWords).diagram;
  const travelling = use(Travelling);
  const { run, frame } = wiring;
  const { network } = run;
  const twoLayers = network.sides.length > 1;
  // A narrow diagram of two layers has no room for the picture that they hold.
  const now = twoLayers && isLinked(network) && (
    <div className={styles.now}>
      <p>{words.now}</p>
      <Picture
        grid={workspace.grid}
        image={layersAt({ ...run, network }, frame, !travelling).image ?? []}
        against={run.origin?.image}
        size={120}
      />
    </div>
  );
  return (
    <WithInput {...{ workspace, change, twoLayers, now }} beside={twoLayers}>
      <NetworkDiagram {...wiring} />
    </WithInput>
  );
}
