import { ArrowDownToLine, Dices, Ellipsis, PenLine } from 'lucide-react';
import { memo, useRef, type ReactNode } from 'react';
import { firstCarrier } from '../../../engine/index.ts';
import { editingWords } from '../../../i18n/en/editing.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import type { Paint } from '../../../ui/grid/use-painting.ts';
import { Guard } from '../../../ui/guard.tsx';
import { Heading, Hint } from '../../../ui/layout.tsx';
import { onDemand } from '../../../ui/on-demand.tsx';
import { Popover } from '../../../ui/popover.tsx';
import { useSize } from '../../../ui/use-width.ts';
import {
  clearInput,
  damageAgain,
  paintInput,
  paintStartCode,
} from '../../../workspace/edits/input.ts';
import { activationsOf } from '../../../workspace/models.ts';
import { undamagedOf } from '../../../workspace/source.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { ShownRun } from '../../../networks/runs/run.ts';
import { unitAddress } from '../../../networks/sums/address.ts';
import type { Light } from '../../../networks/sums/sum.ts';
import { pointing, setView, useViewState } from '../../../networks/view-state.ts';
import { InputCaption, InputGrid, layoutOf } from '../../../networks/input/input-grid.tsx';
import styles from './input.module.css';

const Pad = onDemand(async () => (await import('../pad/pad.tsx')).Pad);
const InputTools = onDemand(async () => (await import('./input-tools.tsx')).InputTools);
const StoreForm = onDemand(async () => (await import('./store-form.tsx')).StoreForm);
const FragileGrid = onDemand(async () => (await import('./fragile-marks.tsx')).FragileGrid);
const VectorField = onDemand(async () => (await import('./vector-field.tsx')).VectorField);

const paint: Paint = (units, value, stroke) => edit(paintInput(units, value), stroke);
const paintCode: Paint = (units, value, stroke) => edit(paintStartCode(units, value), stroke);

function point(cell: number | null): void {
  const { grid, input } = useWorkspace.getState();
  const depth = input.side === 'image' ? grid.depth : 1;
  pointing.onHover(cell === null ? null : unitAddress('all', input.side, cell * depth));
}

/** The pad draws pictures: not a code, a plain vector, or a table's row that is no picture. */
const takesDrawings = ({ encoder, input, grid }: Workspace) =>
  encoder?.picture !== null && input.side === 'image' && grid.rows > 1;

/** Whether the input shows an image that has some ink, and is not in the memory. */
function showsNewImage(workspace: Workspace): boolean {
  const image = undamagedOf(workspace, 'image');
  return (
    workspace.input.side === 'image' &&
    image.includes(1) &&
    firstCarrier(workspace.pairs, image, 'image') < 0
  );
}

const Buttons = memo(function Buttons() {
  const words = useWords(editingWords).input;
  const canUsePad = useWorkspace(takesDrawings);
  const pad = useViewState((view) => view.pad);
  return (
    <div className={styles.buttons}>
      <Button icon={Dices} onClick={() => edit(damageAgain)}>
        {words.damage}
      </Button>
      {canUsePad && (
        <Button icon={PenLine} aria-pressed={pad} onClick={() => setView({ pad: !pad })}>
          {words.pad}
        </Button>
      )}
      <Button onClick={() => edit(clearInput)}>{words.clear}</Button>
    </div>
  );
});

const Title = memo(function Title() {
  const words = useWords(editingWords).input;
  const storable = useWorkspace(showsNewImage);
  const more = useRef<HTMLButtonElement>(null);
  return (
    <Heading>
      <h2>{words.title}</h2>
      {storable && (
        <Popover
          small
          icon={ArrowDownToLine}
          title={words.aboutStore}
          content={(close) => (
            <StoreForm
              onDone={() => {
                close();
                // Storing takes the Store button away, so its neighbour gets the focus.
                more.current?.focus({ preventScroll: true });
              }}
            />
          )}
        >
          {words.store}
        </Popover>
      )}
      <Popover
        ref={more}
        small
        look="quiet"
        icon={Ellipsis}
        label={words.more}
        content={() => <InputTools />}
      />
    </Heading>
  );
});

/** In place of the input, while MAXNET is shown alone and starts from typed activations. */
function UnusedInput() {
  const words = useWords(editingWords).input;
  return (
    <section aria-label={words.title} className={styles.card}>
      <Heading>
        <h2>{words.title}</h2>
      </Heading>
      <Hint>{words.unused}</Hint>
    </section>
  );
}

export const InputCard = memo(function InputCard({
  runs,
  light,
  beside,
}: {
  runs: readonly ShownRun[];
  light?: Light;
  /** What stands next to the grid where there is room, or else under it. */
  beside?: ReactNode;
}) {
  const words = useWords(editingWords).input;
  const workspace = useWorkspace();
  const brush = useViewState((view) => view.brush);
  const pad = useViewState((view) => view.pad) && takesDrawings(workspace);
  const showFragile = useViewState((view) => view.showFragile) && runs.length > 0;
  const [{ width, zoom }, measure] = useSize(268);

  const { side, withCode } = workspace.input;
  const grid = layoutOf(workspace, side);
  const isVector = (side === 'image' ? workspace.grid : grid).rows === 1;
  const room = pad
    ? { width: 64 * zoom, height: 64 * zoom, cell: 20 }
    : { width, height: (grid.rows > 8 ? 268 : 205) * zoom, cell: 44 * zoom };
  const given = { workspace, room, light, brush, layer: side, onPaint: paint, onHover: point };

  const { settings } = workspace;
  if (settings.networks.every((kind) => activationsOf(settings, kind))) return <UnusedInput />;
  return (
    <section aria-label={words.title} className={styles.card}>
      <Title />
      <div ref={measure} className={styles.canvas} data-shared={pad || beside ? '' : undefined}>
        {pad && (
          <Guard>
            <Pad />
          </Guard>
        )}
        {showFragile ? <FragileGrid {...given} runs={runs} /> : <InputGrid {...given} />}
        {withCode && (
          <InputGrid
            {...{ workspace, light, brush }}
            layer="code"
            room={{ ...room, cell: 30 * zoom }}
            onPaint={paintCode}
          />
        )}
        {beside}
        <InputCaption workspace={workspace} />
        {isVector && <VectorField />}
      </div>
      <Buttons />
    </section>
  );
});
