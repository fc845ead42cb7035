import {
  blankImage,
  codesFor,
  range,
  sameVector,
  unitCount,
  type Coding,
  type Layer,
} from '../../engine/index.ts';
import { digitImage, DIGITS } from '../fonts.ts';
import type { Pattern } from '../presets.ts';
import { undamagedOf } from '../source.ts';
import { checkPairs, checkRoom, cutLabel, labelsIn } from '../storable.ts';
import type { Edit, Signs, Workspace } from '../workspace.ts';
import { fitted } from './codes.ts';
import { painted, takeAsSource, withDrawn } from './input.ts';
import { changeLayer, rewritePairs } from './rewrite.ts';

export const renamePair =
  (index: number, label: string): Edit =>
  (workspace) => ({
    ...workspace,
    pairs: workspace.pairs.with(index, { ...workspace.pairs[index], label: cutLabel(label) }),
  });

/** A stored pair has no unknown values, so a `value` of 0 paints nothing. */
export const paintPair =
  (index: number, layer: Layer, units: readonly number[], value: number): Edit =>
  (workspace) => {
    const pair = workspace.pairs[index];
    const after = painted(pair[layer], units, value);
    if (value === 0 || after === pair[layer]) return workspace;
    return rewritePairs(workspace.pairs.with(index, { ...pair, [layer]: after }))(workspace);
  };

/** Widens a code and keeps its meaning, edited bits included. */
function widened(code: Signs, width: number, coding: Coding): Signs {
  if (coding === 'binary') return fitted(code, width);
  // A row of a Hadamard matrix, repeated, is the same row of the next one.
  if (coding === 'orthogonal') return range(width).map((j) => code[j % code.length]);
  return range(width).map((j) => code[j] ?? -1);
}

/** Makes every code wide enough for the kind of code to tell these labels apart. */
function withRoomFor(workspace: Workspace, labels: readonly string[]): Workspace {
  const { coding } = workspace.settings;
  const [{ length }] = codesFor(labels, coding, workspace.input.code.length);
  if (length === workspace.input.code.length) return workspace;
  return changeLayer('code', (code) => widened(code, length, coding))(workspace);
}

/**
 * Stores patterns of the current grid, with their own codes if all have one of the memory's width.
 * Otherwise each gets its label's code or a free one, and the codes already there grow wider if they must.
 */
export const addPatterns =
  (patterns: readonly Pattern[]): Edit =>
  (workspace) => {
    if (patterns.length === 0) return workspace;
    checkRoom(workspace.pairs.length + patterns.length);
    const labels = labelsIn([...workspace.pairs, ...patterns]).map(cutLabel);
    const coded = patterns.every(({ code }) => code?.length === workspace.input.code.length);
    const roomy = coded ? workspace : withRoomFor(workspace, labels);
    const width = roomy.input.code.length;
    const offered = codesFor(labels, roomy.settings.coding, width);
    const pairs = [...roomy.pairs];
    const isFree = (code: Signs) => !pairs.some((pair) => sameVector(pair.code, code));
    for (const { image, code } of patterns) {
      const [label, assigned] = [labels[pairs.length], offered[pairs.length]];
      const sameClass = pairs.find((pair) => label.trim() !== '' && pair.label === label);
      const chosen = coded ? code : (sameClass?.code ?? [assigned, ...offered].find(isFree));
      pairs.push({ label, image, code: chosen ?? assigned });
    }
    checkPairs(pairs, { image: unitCount(roomy.grid), code: width });
    return { ...roomy, pairs };
  };

/** The first number that is no pair's label: among the preferred ones, or else counting from 1. */
export function freeLabel(pairs: readonly Pattern[], preferred: readonly number[] = []): string {
  const taken = new Set(labelsIn(pairs));
  let number = preferred.find((value) => !taken.has(String(value))) ?? 1;
  while (taken.has(String(number))) number++;
  return String(number);
}

/** Adds the next digit of the font, or a blank image for a plain vector and once the digits have run out. */
export const addPair: Edit = (workspace) => {
  const { pairs, grid, settings } = workspace;
  const label = freeLabel(pairs, [...DIGITS.slice(1), 0]);
  const isDigit = label.length === 1 && grid.rows > 1;
  const image = isDigit ? digitImage(settings.font, Number(label), grid) : blankImage(grid);
  return addPatterns([{ label, image }])(workspace);
};

/** Stores the input's image without its damage. The input stays as it is, now as a copy of the new pair. */
export const storeInput =
  (label: string): Edit =>
  (workspace) => {
    const added = addPatterns([{ label, image: undamagedOf(workspace, 'image') }])(workspace);
    const index = workspace.pairs.length;
    const pairs = added.pairs.with(index, { ...added.pairs[index], drawn: true });
    return takeAsSource(index)(withDrawn({ ...added, pairs }, 'image'));
  };
