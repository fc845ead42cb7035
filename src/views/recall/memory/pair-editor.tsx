import { ArrowUpToLine, Copy, Trash2 } from 'lucide-react';
import { LIMITS, type Layer, type Network } from '../../../engine/index.ts';
import { toolWords } from '../../../i18n/en/tools.ts';
import { editingWords } from '../../../i18n/en/editing.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Field, TextInput } from '../../../ui/controls/field.tsx';
import { codeLayoutIn } from '../../../ui/grid/cells.ts';
import { useNotation } from '../../../ui/grid/notation.ts';
import { pitchToFit, PixelGrid } from '../../../ui/grid/pixel-grid.tsx';
import { Hint, Row, Stack } from '../../../ui/layout.tsx';
import { useSize } from '../../../ui/use-width.ts';
import { startFromPair } from '../../../workspace/edits/input.ts';
import { paintPair, renamePair } from '../../../workspace/edits/memory.ts';
import { duplicatePair, removePair } from '../../../workspace/edits/pair-list.ts';
import { showsCodes } from '../../../workspace/models.ts';
import { MAX_LABEL_LENGTH, type Edit } from '../../../workspace/workspace.ts';
import { OUTCOME_ICONS } from '../../../networks/answer/headline.tsx';
import { Term } from '../../../networks/glossary/term.tsx';
import { setView } from '../../../networks/view-state.ts';
import { comesBack } from './comes-back.ts';
import styles from './memory.module.css';

/** All that can be done with one pair. The page stays in sight, and follows. */
export function PairEditor({
  index,
  network,
  onDone,
}: {
  index: number;
  network?: Network;
  onDone: () => void;
}) {
  const words = { ...useWords(editingWords).memory, ...useWords(toolWords).editor };
  const notation = useNotation();
  const grid = useWorkspace((workspace) => workspace.grid);
  const pair = useWorkspace(({ pairs }) => pairs.at(index));
  const full = useWorkspace(({ pairs }) => pairs.length >= LIMITS.pairs);
  const withCodes = useWorkspace(({ settings }) => showsCodes(settings));
  const [{ width, zoom }, measure] = useSize(288);
  if (!pair) return null;
  const number = index + 1;
  const { length } = pair.code;
  const layouts = { image: grid, code: codeLayoutIn(notation, length, length > 64 ? 16 : 8) };
  const layers: Layer[] = withCodes ? ['image', 'code'] : ['image'];
  const finish = (change: Edit) => () => {
    onDone();
    edit(change);
  };

  return (
    <div ref={measure} className={styles.editor}>
      <Field label={words.label}>
        <TextInput
          aria-label={words.labelOf(number)}
          maxLength={MAX_LABEL_LENGTH}
          value={pair.label}
          onChange={({ target }) => edit(renamePair(index, target.value), `label ${index}`)}
        />
      </Field>
      <div className={styles.layers}>
        {layers.map((layer) => (
          <Stack key={layer} className={styles.layer}>
            <Hint>
              {layer === 'code' ? <Term name="code">{words.layers.code}</Term> : words.layers.image}
            </Hint>
            <PixelGrid
              strokes
              label={(layer === 'image' ? words.imageOf : words.codeOf)(number)}
              grid={layouts[layer]}
              values={pair[layer]}
              pitch={pitchToFit(layouts[layer], width, 288 * zoom, 30 * zoom)}
              onPaint={(units, value, stroke) =>
                edit(paintPair(index, layer, units, value), stroke)
              }
            />
          </Stack>
        ))}
      </div>
      {network && (
        <Row>
          <Hint>{words.tested}</Hint>
          {network.sides.map((side) => {
            const outcome = comesBack(network, index, side);
            return (
              <Button
                key={side}
                small
                aria-haspopup="dialog"
                className={styles.check}
                data-outcome={outcome}
                icon={OUTCOME_ICONS[outcome] ?? undefined}
                label={(outcome === 'hit' ? words.comesBack : words.staysAway)[side]}
                onClick={() => {
                  onDone();
                  setView({ why: { network: network.kind, stored: { index, side } } });
                }}
              >
                {words.sides[side]}
              </Button>
            );
          })}
        </Row>
      )}
      <Row className={styles.actions}>
        <Button icon={ArrowUpToLine} onClick={finish(startFromPair(index))}>
          {words.toInput}
        </Button>
        <Button
          icon={Copy}
          label={words.duplicate(number)}
          disabled={full}
          onClick={finish(duplicatePair(index))}
        />
        <Button icon={Trash2} label={words.remove(number)} onClick={finish(removePair(index))} />
      </Row>
    </div>
  );
}
