import type { ComponentProps } from 'react';
import { carriers, type Layer } from '../../engine/index.ts';
import { editingWords } from '../../i18n/en/editing.ts';
import { labelsOf } from '../../i18n/pair-label.ts';
import { useWords } from '../../ui/appearance.ts';
import { codeLayoutIn } from '../../ui/grid/cells.ts';
import { pitchToFit, PixelGrid } from '../../ui/grid/pixel-grid.tsx';
import { Hint } from '../../ui/layout.tsx';
import { notationOf } from '../../workspace/models.ts';
import { originOf } from '../../workspace/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Light } from '../sums/sum.ts';
import styles from './input-grid.module.css';

/** The grid on which a layer of the input is drawn. */
export function layoutOf(workspace: Workspace, layer: Layer) {
  const { length } = workspace.input.code;
  return layer === 'image'
    ? workspace.grid
    : codeLayoutIn(
        notationOf(workspace),
        length,
        length <= 6 ? 6 : length <= 16 ? 4 : length <= 64 ? 8 : 16,
      );
}

interface InputGridProps extends Pick<
  ComponentProps<typeof PixelGrid>,
  'onPaint' | 'onHover' | 'brush' | 'noteOf'
> {
  workspace: Workspace;
  layer: Layer;
  /** The room that it has, and the largest cell, in CSS pixels. */
  room: { width: number; height: number; cell: number };
  light?: Light;
}

/** A layer of the input to draw on, with its damage marked. */
export function InputGrid({ workspace, layer, room, light, ...rest }: InputGridProps) {
  const words = useWords(editingWords).input;
  const { pairs, input } = workspace;
  const grid = layoutOf(workspace, layer);
  const values = input[layer];
  const terms = light?.terms?.[layer];
  const lit = terms ?? light?.marks?.[layer];
  return (
    <PixelGrid
      {...{ grid, values }}
      {...rest}
      strokes
      label={layer === 'image' ? words.title : words.code}
      pitch={pitchToFit(grid, room.width, room.height, room.cell)}
      against={originOf(pairs, input.source)?.[layer]}
      lit={lit?.length === values.length ? lit : undefined}
      marksOnly={!terms}
    />
  );
}

/** What the input was made from, and how it differs. */
export function InputCaption({ workspace: { grid, pairs, input } }: { workspace: Workspace }) {
  const words = useWords(editingWords).input.caption;
  const origin = originOf(pairs, input.source);
  const probe = input[input.side];
  const clean = origin?.[input.side];
  const unknown = probe.filter((value) => value === 0).length;
  if (!origin || !clean) {
    const [stored] = labelsOf(pairs, carriers(pairs, probe, input.side));
    if (stored !== undefined) return <Hint>{words.from(stored, 0, 0)}</Hint>;
    if (grid.rows === 1 && unknown < probe.length) return null;
    const blank = probe.every((value) => value < 0);
    return (
      <Hint>{unknown === probe.length ? words.allUnknown : blank ? words.blank : words.own}</Hint>
    );
  }
  const flips = probe.filter((value, i) => value * clean[i] < 0).length;
  const [label = origin.label] = labelsOf(pairs, origin.meant);
  return (
    <Hint>
      {words.from(label, flips, unknown)}
      {flips > 0 && <span className={styles.dot} />} {origin.meant.length === 0 && words.notStored}
    </Hint>
  );
}
