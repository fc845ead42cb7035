import { isLinked } from '../../engine/index.ts';
import type { ShownRun } from '../../networks/runs/run.ts';
import { editingWords } from '../../i18n/en/editing.ts';
import { presentWords } from '../../i18n/en/present.ts';
import { pairLabel, shortLabel } from '../../i18n/pair-label.ts';
import { useWords } from '../../ui/appearance.ts';
import { CodeBits } from '../../ui/grid/code-bits.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import { Hint } from '../../ui/layout.tsx';
import { useSize } from '../../ui/use-width.ts';
import { paintInput, startFromPair } from '../../workspace/edits/input.ts';
import type { Edit, Workspace } from '../../workspace/workspace.ts';
import { InputCaption, InputGrid, layoutOf } from '../../networks/input/input-grid.tsx';
import { unitAddress } from '../../networks/sums/address.ts';
import type { Light } from '../../networks/sums/sum.ts';
import { pointing } from '../../networks/view-state.ts';
import styles from './input-column.module.css';

/** More pairs than this are shown around the one in hand. */
const MOST_SHOWN = 10;

export const usesCodes = ({ network }: ShownRun) =>
  !isLinked(network) || network.sides.includes('code');

interface InputColumnProps {
  workspace: Workspace;
  /** Without it there is no input, only the pairs. */
  onEdit?: (change: Edit, gesture?: unknown) => void;
  /** While storing is played: how many pairs are in. */
  stored?: number;
  /** Whether the network has a use for the codes. */
  coded: boolean;
  light?: Light;
}

/** The input to draw on, and the stored pairs, each of which can be taken as the input. */
export function InputColumn({ workspace, onEdit, stored, coded, light }: InputColumnProps) {
  const { input: inputWords, memory } = useWords(editingWords);
  const words = useWords(presentWords);
  const [{ width, height, zoom }, measure] = useSize(180, 300);
  const { pairs, grid, input } = workspace;
  const { side } = input;
  const inHand =
    stored === undefined ? (input.source?.kind === 'pair' ? input.source.index : -1) : stored - 1;
  const first =
    Math.floor(Math.min(pairs.length - 1, Math.max(0, inHand)) / MOST_SHOWN) * MOST_SHOWN;
  const shown = pairs.slice(first, first + MOST_SHOWN);
  const few = pairs.length <= 3;
  // Plain vectors cannot be told apart by their looks, as digits can.
  const vectors = grid.rows === 1;
  const small = few && grid.rows > grid.cols ? 65 : 40;
  const large = few ? 100 : 60;
  const size = vectors ? Math.min(160, 18 * grid.cols) : onEdit ? small : large;
  const depth = side === 'image' ? grid.depth : 1;
  const { rows, cols } = layoutOf(workspace, side);

  return (
    <div className={styles.inputs}>
      {onEdit && (
        <div className={styles.input}>
          <h2>{inputWords.title}</h2>
          <div ref={measure} className={styles.drawing} style={{ aspectRatio: cols / rows }}>
            <InputGrid
              {...{ workspace, light }}
              layer={side}
              room={{ width, height, cell: 68 * zoom }}
              onPaint={(units, value, stroke) => onEdit(paintInput(units, value), stroke)}
              onHover={(cell) =>
                pointing.onHover(cell === null ? null : unitAddress('all', side, cell * depth))
              }
            />
          </div>
          <InputCaption workspace={workspace} />
        </div>
      )}
      <div
        className={styles.stored}
        data-alone={!onEdit || undefined}
        data-vectors={vectors || undefined}
      >
        {onEdit ? (
          <Hint>{words.stored(shown.length, pairs.length)}</Hint>
        ) : (
          <h2>{words.toStore[coded ? 'pairs' : 'images']}</h2>
        )}
        <ul>
          {shown.map(({ image, code }, at) => {
            const index = first + at;
            const withCode = coded && few && code.length <= 4;
            const drawn = (
              <>
                <Picture
                  {...{ grid, image, size }}
                  lit={light?.stored?.image}
                  label={onEdit ? undefined : pairLabel(pairs, index)}
                />
                {withCode && <CodeBits code={code} />}
              </>
            );
            const figure = vectors ? (
              <span className={styles.vector}>
                <span>{shortLabel(pairs, index)}</span>
                {drawn}
              </span>
            ) : (
              drawn
            );
            return (
              <li
                key={index}
                aria-current={index === inHand || undefined}
                data-coded={withCode || undefined}
                data-waiting={index >= (stored ?? Infinity) || undefined}
              >
                {onEdit ? (
                  <button
                    type="button"
                    aria-label={memory.startFrom(index + 1)}
                    title={pairLabel(pairs, index)}
                    onClick={() => onEdit(startFromPair(index))}
                  >
                    {figure}
                  </button>
                ) : (
                  figure
                )}
              </li>
            );
          })}
        </ul>
      </div>
    </div>
  );
}
