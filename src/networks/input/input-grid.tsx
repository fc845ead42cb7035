import type { ComponentProps } from 'react';
import { carriers, zeroCount, type Layer } from '../../engine/index.ts';
import { editingWords } from '../../i18n/en/editing.ts';
import { labelsOf } from '../../i18n/pair-label.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { codeLayoutIn, imageLayout } from '../../ui/grid/cells.ts';
import { pitchToFit, PixelGrid } from '../../ui/grid/pixel-grid.tsx';
import { Hint } from '../../ui/layout.tsx';
import { notationOf } from '../../workspace/models.ts';
import { originalOf, originOf } from '../../workspace/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Light } from '../sums/sum.ts';
import styles from './input-grid.module.css';

/** The grid on which a layer of the input is drawn. */
export function layoutOf(workspace: Workspace, layer: Layer) {
  const { length } = workspace.input.code;
  return layer === 'image'
    ? imageLayout(workspace.grid)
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
  const grid = layoutOf(workspace, layer);
  const values = workspace.input[layer];
  const terms = light?.terms?.[layer];
  const lit = terms ?? light?.marks?.[layer];
  return (
    <PixelGrid
      {...{ grid, values }}
      {...rest}
      strokes
      label={layer === 'image' ? words.title : words.code}
      pitch={pitchToFit(grid, room.width, room.height, room.cell)}
      against={originalOf(workspace, layer)}
      lit={lit?.length === values.length ? lit : undefined}
      marksOnly={!terms}
    />
  );
}

type CaptionWords = ReturnType<typeof editingWords>['input']['caption'];

/** What there is to say of an input that has no source and no damage. */
function plainCaption(words: CaptionWords, { grid, pairs, input }: Workspace): string | null {
  const probe = input[input.side];
  const [stored] = labelsOf(pairs, carriers(pairs, probe, input.side));
  if (stored !== undefined) return words.sameAs(stored);
  if (probe.every((value) => value === 0)) return words.allUnknown;
  if (grid.rows === 1) return null;
  return probe.every((value) => value < 0) ? words.blank : words.own[input.side];
}

/** What the input was made from, and how it differs. */
export function InputCaption({ workspace }: { workspace: Workspace }) {
  const words = useWords(editingWords).input.caption;
  const { quote } = useCommonWords();
  const { grid, pairs, input } = workspace;
  const probe = input[input.side];
  const original = originalOf(workspace, input.side) ?? probe;
  const flips = probe.filter((value, i) => value * original[i] < 0).length;
  const origin = input.source?.kind === 'drawing' ? null : originOf(pairs, input.source);
  const named = origin?.[input.side] ? origin : null;
  if (!named && flips === 0) {
    const caption = plainCaption(words, workspace);
    return caption && <Hint>{caption}</Hint>;
  }
  const own = grid.rows === 1 ? words.ownVector : words.own[input.side];
  const name = named ? quote(labelsOf(pairs, named.meant)[0] ?? named.label) : own;
  return (
    <Hint>
      {words.from(name, flips, zeroCount(probe))}
      {flips > 0 && <span className={styles.dot} />} {named?.meant.length === 0 && words.notStored}
    </Hint>
  );
}
