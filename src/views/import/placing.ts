import { variantOf } from '../../course/own-worksheet.ts';
import { keyOf, range, resampler, sameGrid, unitCount, type Grid } from '../../engine/index.ts';
import type { Size } from '../../formats/layout.ts';
import { thresholded } from '../../formats/pictures/fit.ts';
import { encoderOf } from '../../formats/pictures/sketch.ts';
import { encodeDrawing } from '../../prepare/encode.ts';
import { enterInput } from '../../workspace/edits/input.ts';
import { addPatterns, freeLabel } from '../../workspace/edits/memory.ts';
import { replaceMemory } from '../../workspace/edits/replace-memory.ts';
import type { Pattern } from '../../workspace/presets.ts';
import type { Edit, Signs, Workspace } from '../../workspace/workspace.ts';
import type { Proposal } from './proposals.ts';

type Memory = Pick<Workspace, 'grid' | 'encoder'>;

export const gridOf = ({ rows, cols }: Size): Grid => ({ rows, cols, depth: 1 });

export const sizeText = ({ rows, cols }: Size) => `${rows} × ${cols}`;

/** The grid on which drawings are made for a memory: an encoder may have one of its own. */
export const drawingGrid = ({ grid, encoder }: Memory) => gridOf(encoder?.picture ?? grid);

const redrawn = (image: Signs, from: Grid, to: Grid) =>
  sameGrid(from, to) ? image : resampler(from, to)(image);

/** A drawing on `from` as the memory's bits. An encoder takes its ink levels, where they are known. */
function asBits(memory: Memory, from: Grid, image: Signs, levels?: readonly number[]): Signs {
  const encoder = encoderOf(memory);
  if (!encoder?.picture) return redrawn(image, from, memory.grid);
  const to = drawingGrid(memory);
  const ink =
    levels && sameGrid(from, to) ? levels : redrawn(image, from, to).map((sign) => (sign + 1) / 2);
  return encodeDrawing(encoder, ink)!;
}

/** A text with a value for each bit of a memory made from data is taken as it is. */
export const isEncoded = (memory: Memory, { grid, reading }: Proposal) =>
  !reading.fitted && sameGrid(grid, memory.grid) && (memory.encoder !== null || grid.depth > 1);

function placed(memory: Memory, proposal: Proposal): Signs {
  if (isEncoded(memory, proposal)) return proposal.image;
  const { grid, image, reading, result } = proposal;
  // A small picture is better fitted to the memory's grid than redrawn on it.
  const other = sameGrid(grid, drawingGrid(memory))
    ? undefined
    : result.readings.find((one) => one.fitted && sameGrid(one.grid, drawingGrid(memory)));
  if (!other) return asBits(memory, grid, image, reading.fitted?.levels);
  return asBits(memory, other.grid, thresholded(other.fitted!.levels), other.fitted!.levels);
}

/** Gives each pattern a code of this width: its own, its label's, or the lowest that is free. */
function withCodes(patterns: readonly Pattern[], width: number, stored: readonly Pattern[] = []) {
  const coded = [...stored, ...patterns].filter(({ code }) => code?.length === width);
  const spell = (value: number) =>
    range(width).map((j) => (Math.floor(value / 2 ** (width - 1 - j)) % 2 ? 1 : -1));
  return patterns.map(({ label, image, code }) => {
    if (code?.length === width) return { label, image, code };
    const taken = new Set(coded.map((one) => keyOf(one.code!)));
    const free = range(taken.size + 1).find((value) => !taken.has(keyOf(spell(value)))) ?? 0;
    const pair = {
      label,
      image,
      code: coded.find((one) => one.label === label)?.code ?? spell(free),
    };
    coded.push(pair);
    return pair;
  });
}

export const codeWidthOf = (proposals: readonly Proposal[]) =>
  proposals.find(({ code }) => code)?.code?.length;

/** Codes come along where they are as wide as the memory's. */
export const added =
  (proposals: readonly Proposal[]): Edit =>
  (workspace) => {
    const { pairs, input } = workspace;
    const patterns = proposals.map((proposal) => ({
      ...proposal,
      image: placed(workspace, proposal),
    }));
    for (const pattern of patterns) {
      if (pattern.numbered && pairs.some(({ label }) => label === pattern.label))
        pattern.label = freeLabel([...pairs, ...patterns]);
    }
    if (codeWidthOf(proposals) !== input.code.length) return addPatterns(patterns)(workspace);
    return addPatterns(withCodes(patterns, input.code.length, pairs))(workspace);
  };

/** A memory of these patterns alone, on their own grid and with their own codes. The conventions stay. */
export const replaced =
  (proposals: readonly Proposal[], grid: Grid): Edit =>
  (workspace) => {
    const drawn = proposals.map(({ label, numbered, image, grid: from }) => ({
      label: numbered ? '' : label,
      image: redrawn(image, from, grid),
    }));
    for (const pattern of drawn.filter((_, p) => proposals[p].numbered))
      pattern.label = freeLabel(drawn);
    const width = codeWidthOf(proposals);
    const patterns = width
      ? withCodes(
          drawn.map((pattern, p) => ({ ...pattern, code: proposals[p].code })),
          width,
        )
      : drawn;
    const codeRows = proposals.find(({ code }) => code)?.reading.codeGrid?.rows ?? 1;
    const opened = replaceMemory({ grid, patterns, codeRows })(workspace);
    // Patterns that only happen to be numbered like a variant's digits are not that variant.
    const declined = proposals.every(({ numbered }) => numbered) ? variantOf(opened) : null;
    const encoder = proposals.every((one) => isEncoded(workspace, one)) ? workspace.encoder : null;
    return { ...opened, encoder, lab: { ...opened.lab, declined } };
  };

/** A plain vector with the length of a code, and not of an image, is a code. */
export const isCode = ({ grid, input }: Workspace, proposal: Proposal) =>
  proposal.image.length === input.code.length &&
  proposal.grid.rows === 1 &&
  proposal.image.length !== unitCount(grid);

export const asInput =
  (proposal: Proposal): Edit =>
  (workspace) =>
    (isCode(workspace, proposal)
      ? enterInput('code', proposal.image)
      : enterInput('image', placed(workspace, proposal)))(workspace);
