import { addTests } from '../../course/solution/test-edits.ts';
import { keyOf, range, resampler, sameGrid, unitCount, type Grid } from '../../engine/index.ts';
import type { Size } from '../../formats/layout.ts';
import { thresholded } from '../../formats/pictures/fit.ts';
import { encoderOf } from '../../formats/pictures/sketch.ts';
import { numberedLabel } from '../../formats/text/labels.ts';
import { encodeDrawing } from '../../prepare/encode.ts';
import { enterInput } from '../../workspace/edits/input.ts';
import { addPatterns } from '../../workspace/edits/memory.ts';
import { replaceMemory } from '../../workspace/edits/replace-memory.ts';
import { recallsFromCodes } from '../../workspace/models.ts';
import type { Pattern } from '../../workspace/presets.ts';
import {
  MAX_LABEL_LENGTH,
  type Edit,
  type Signs,
  type Workspace,
} from '../../workspace/workspace.ts';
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

/** Whether the patterns' own codes are too short to give one to each pattern that has none. */
export function lacksCodes(proposals: readonly Proposal[]): boolean {
  const coded = proposals.filter(({ code }) => code);
  const labels = new Set(proposals.map(({ label }) => label));
  for (const { label } of coded) labels.delete(label);
  const used = new Set(coded.map(({ code }) => keyOf(code!))).size;
  return used + labels.size > 2 ** (codeWidthOf(proposals) ?? Infinity);
}

/** The labels under which patterns join a memory. One that the memory has only by accident gets a number. */
export function relabelled(proposals: readonly Proposal[], stored: readonly Pattern[]): string[] {
  const old = new Set(stored.map(({ label }) => label));
  const taken = new Set([...old, ...proposals.map(({ label }) => label)]);
  return proposals.map(({ label, isClass }) => {
    if (isClass || !old.has(label)) return label;
    const numbered = numberedLabel(label, taken, MAX_LABEL_LENGTH);
    taken.add(numbered);
    return numbered;
  });
}

/** Codes come along where they are as wide as the memory's. */
export const added =
  (proposals: readonly Proposal[]): Edit =>
  (workspace) => {
    const { pairs, input } = workspace;
    const labels = relabelled(proposals, pairs);
    const patterns = proposals.map((proposal, p) => ({
      label: labels[p],
      image: placed(workspace, proposal),
      code: proposal.code,
    }));
    const width = input.code.length;
    const keepsCodes = codeWidthOf(proposals) === width;
    return addPatterns(keepsCodes ? withCodes(patterns, width, pairs) : patterns)(workspace);
  };

/** A memory of these patterns alone, on their own grid and with their own codes. */
export const replaced =
  (proposals: readonly Proposal[], grid: Grid): Edit =>
  (workspace) => {
    const drawn = proposals.map(({ label, image, code, grid: from }) => ({
      label,
      image: redrawn(image, from, grid),
      code,
    }));
    const width = codeWidthOf(proposals);
    const patterns = width ? withCodes(drawn, width) : drawn;
    const codeRows = proposals.find(({ code }) => code)?.reading.codeGrid?.rows ?? 1;
    const opened = replaceMemory({ grid, patterns, codeRows })(workspace);
    const encoder = proposals.every((one) => isEncoded(workspace, one)) ? workspace.encoder : null;
    return { ...opened, encoder };
  };

/** A new problem does not keep the last one's test inputs. */
export const withoutTests: Edit = (workspace) => ({
  ...workspace,
  lab: { ...workspace.lab, tests: undefined },
});

/** A plain vector with the length of a code, and not of an image, is a code. */
export const isCode = ({ grid, input, settings }: Workspace, proposal: Proposal) =>
  recallsFromCodes(settings) &&
  proposal.image.length === input.code.length &&
  proposal.grid.rows === 1 &&
  proposal.image.length !== unitCount(grid);

/** A picture can be redrawn on another grid, but a plain vector would only lose or gain values. */
export const fitsGrid = ({ grid, reading }: Proposal, to: Grid) =>
  reading.fitted !== undefined || sameGrid(grid, to) || (grid.rows > 1 && to.rows > 1);

function probeOf(workspace: Workspace, proposal: Proposal) {
  return isCode(workspace, proposal)
    ? { side: 'code' as const, probe: proposal.image }
    : { side: 'image' as const, probe: placed(workspace, proposal) };
}

export const asInput =
  (proposal: Proposal): Edit =>
  (workspace) => {
    const { side, probe } = probeOf(workspace, proposal);
    return enterInput(side, probe)(workspace);
  };

/** Adds test inputs to the worked solution, and makes the first of them the input. */
export const asTests =
  (proposals: readonly Proposal[]): Edit =>
  (workspace) => {
    if (proposals.length === 0) return workspace;
    const tests = proposals.map((one) => ({ label: one.label, ...probeOf(workspace, one) }));
    return asInput(proposals[0])(addTests(tests)(workspace));
  };
