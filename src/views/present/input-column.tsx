import { editingWords } from '../../i18n/en/editing.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { InputCaption, layoutOf } from '../../networks/input/input-grid.tsx';
import { SlideInput } from '../../networks/slides/slide-input.tsx';
import { unitAddress } from '../../networks/sums/address.ts';
import type { Light } from '../../networks/sums/sum.ts';
import { pointing } from '../../networks/view-state.ts';
import { useWords } from '../../ui/appearance.ts';
import { Hint } from '../../ui/layout.tsx';
import { paintInput, startFromPair } from '../../workspace/edits/input.ts';
import type { Edit, Workspace } from '../../workspace/workspace.ts';
import styles from './input-column.module.css';
import { pageAround, StoredList } from './stored-list.tsx';

interface ColumnProps {
  workspace: Workspace;
  withCodes: boolean;
  light?: Light;
}

/** The input to draw on, and the stored pairs, each of which can be taken as the input. */
export function InputColumn({
  onEdit,
  ...props
}: ColumnProps & { onEdit: (change: Edit, gesture?: unknown) => void }) {
  const { title } = useWords(editingWords).input;
  const words = useWords(presentWords);
  const { workspace, light } = props;
  const { pairs, grid, input } = workspace;
  const { side, source } = input;
  const current = source?.kind === 'pair' ? source.index : -1;
  const neuronsInCell = side === 'image' ? grid.depth : 1;
  const { rows, cols } = layoutOf(workspace, side);

  return (
    <div className={styles.inputs}>
      <div className={styles.input}>
        <h2>{title}</h2>
        <div className={styles.drawing} style={{ aspectRatio: cols / rows }}>
          <SlideInput
            {...{ workspace, light }}
            largestCell={68}
            onPaint={(neurons, value, stroke) => onEdit(paintInput(neurons, value), stroke)}
            onHover={(cell) =>
              pointing.onHover(
                cell === null ? null : unitAddress('all', side, cell * neuronsInCell),
              )
            }
          />
        </div>
        <InputCaption workspace={workspace} />
      </div>
      {pairs.length > 0 && (
        <StoredList {...props} current={current} onChoose={(pair) => onEdit(startFromPair(pair))}>
          <Hint>{words.stored(pageAround(current, pairs.length).length, pairs.length)}</Hint>
        </StoredList>
      )}
    </div>
  );
}

/** The pairs while they are stored. The first `count` are in. */
export function StoringColumn({
  count,
  ...props
}: ColumnProps & { count: number; current: number }) {
  const { toStore } = useWords(presentWords);
  return (
    <div className={styles.inputs}>
      <StoredList {...props} firstWaiting={count}>
        <h2>{toStore[props.withCodes ? 'pairs' : 'images']}</h2>
      </StoredList>
    </div>
  );
}
