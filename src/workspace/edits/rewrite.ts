// Edits of every pair at once: their codes, their font or their grid.
import {
  codesFor,
  resampler,
  sameGrid,
  sameVector,
  type Coding,
  type Grid,
  type Layer,
} from '../../engine/index.ts';
import { carryDamage } from '../damage.ts';
import { digitImage, isDigit, type Font } from '../fonts.ts';
import type { Pattern } from '../presets.ts';
import { originOf } from '../source.ts';
import { labelsIn } from '../storable.ts';
import type { Edit, Input, Signs, Source, StoredPair, Workspace } from '../workspace.ts';
import { withDrawn, withInput } from './input.ts';
import { changeConventions } from './settings.ts';

/**
 * Puts in other images or codes of the same sizes. An input that was not edited by hand follows its
 * source, with the same flips. One that was edited stays as it is, and loses a source that has changed.
 */
function redrawn(
  workspace: Workspace,
  pairs: readonly StoredPair[],
  source: Source | null,
): Workspace {
  const before = originOf(workspace.pairs, workspace.input.source);
  const after = originOf(pairs, source);
  let input: Input =
    source === workspace.input.source ? workspace.input : { ...workspace.input, source };
  for (const layer of ['image', 'code'] as const) {
    const [from, to] = [before?.[layer], after?.[layer]];
    if (!from || !to || sameVector(from, to)) continue;
    if (!input.drawn?.[layer]) input = { ...input, [layer]: carryDamage(input[layer], from, to) };
    else if (layer === input.side) input = { ...input, source: null };
  }
  return { ...workspace, pairs, input };
}

/** Gives the same pairs other images or codes, as a stroke, a coding or a cure does. A code of another width starts clean. */
export const rewritePairs =
  (pairs: readonly StoredPair[], width = pairs[0].code.length): Edit =>
  (workspace) => {
    const { source, code } = workspace.input;
    if (width === code.length) return redrawn(workspace, pairs, source);
    const clean = originOf(pairs, source)?.code ?? Array<number>(width).fill(-1);
    const recoded = workspace.pairs.map((pair, p) => ({ ...pair, code: pairs[p].code }));
    const fresh = withDrawn(withInput({ ...workspace, pairs: recoded }, { code: clean }), 'code');
    return redrawn(fresh, pairs, source);
  };

/** Gives every pair a new code, at least `minWidth` bits wide. */
export const recode =
  (coding: Coding, minWidth: number): Edit =>
  (workspace) => {
    const codes = codesFor(labelsIn(workspace.pairs), coding, minWidth);
    const pairs = workspace.pairs.map((pair, p) => ({ ...pair, code: codes[p] }));
    const recoded = rewritePairs(pairs, codes[0]?.length ?? minWidth)(workspace);
    return { ...recoded, settings: { ...workspace.settings, coding } };
  };

/** Changes every image, or every code, in the same way: the stored ones, the input and its source. */
export const changeLayer =
  (layer: Layer, change: (vector: Signs) => Signs): Edit =>
  (workspace) => {
    const { source, drawn, [layer]: probe } = workspace.input;
    const pairs = workspace.pairs.map((pair) => ({ ...pair, [layer]: change(pair[layer]) }));
    const hasImage = layer === 'image' && source && source.kind !== 'pair';
    const changed = withInput(
      { ...workspace, pairs },
      {
        [layer]: change(probe),
        source: hasImage ? { ...source, image: change(source.image) } : source,
      },
    );
    return withDrawn(changed, layer, drawn?.[layer] && change(drawn[layer]));
  };

/** Redraws the digits that are still as the old font has them. Users' own drawings stay. */
export const setFont =
  (font: Font): Edit =>
  (workspace) => {
    const { grid, settings, input } = workspace;
    const inFont = ({ label }: Pattern, name: Font) =>
      isDigit(label) ? digitImage(name, Number(label), grid) : null;
    const redraw = <T extends Pattern>(pattern: T): T =>
      sameVector(inFont(pattern, settings.font) ?? [], pattern.image)
        ? { ...pattern, image: inFont(pattern, font) }
        : pattern;
    // A drawing that happens to be the new font's digit must not pass for that font's next time.
    const pairs = workspace.pairs.map((pair) => {
      const changed = pair.drawn ? pair : redraw(pair);
      const looksLikeFont = sameVector(inFont(pair, font) ?? [], pair.image);
      return changed === pair && looksLikeFont ? { ...pair, drawn: true } : changed;
    });
    const source = input.source?.kind === 'pattern' ? redraw(input.source) : input.source;
    return { ...redrawn(workspace, pairs, source), settings: { ...settings, font } };
  };

/** Resamples every image. An encoder belongs to the old grid, and is dropped. */
export const resize =
  (grid: Grid): Edit =>
  (workspace) => {
    if (sameGrid(grid, workspace.grid)) return workspace;
    const resampled = changeLayer('image', resampler(workspace.grid, grid))(workspace);
    return changeConventions({ order: null })({ ...resampled, grid, encoder: null });
  };
