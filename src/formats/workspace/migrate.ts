import { blankImage, differences, RANGES, sameGrid } from '../../engine/index.ts';
import { withDrawn } from '../../workspace/edits/input.ts';
import { digitImage, isDigit } from '../../workspace/fonts.ts';
import { undamagedOf } from '../../workspace/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { labFromVersion2, type Json } from './migrate-lab.ts';

/** Version 1 had two conventions, among the settings, and kept an ε that no network could use. */
function fromVersion1(document: Json): Json {
  if (!(document.settings instanceof Object)) return document;
  const { epsilon, update, ...settings } = document.settings as Json;
  const [least, most] = RANGES.epsilon;
  const usable = typeof epsilon === 'number' ? Math.max(least, Math.min(most, epsilon)) : epsilon;
  return { ...document, settings: { ...settings, conventions: { epsilon: usable, update } } };
}

/** Version 2 noted only that the input was drawn by hand. Damage cleared that note, so the input is the drawing. */
function inputFromVersion2(input: unknown): unknown {
  if (!(input instanceof Object)) return input;
  const { drawn, ...rest } = input as Json;
  if (!drawn) return rest;
  return {
    ...rest,
    drawn: { image: rest.image, ...(rest.side === 'code' && { code: rest.code }) },
  };
}

/** Version 2 always showed the BAM and the Hamming network, and had a switch for Hopfield's. */
function fromVersion2(document: Json): Json {
  if (!(document.settings instanceof Object)) return document;
  const { showHopfield, ...settings } = document.settings as Json;
  const networks = showHopfield ? ['bam', 'hamming', 'hopfield'] : ['bam', 'hamming'];
  const input = inputFromVersion2(document.input);
  return labFromVersion2({ ...document, input, settings: { ...settings, networks } });
}

/** The step from each released version to the next. What they give is checked like any document. */
const MIGRATIONS = [fromVersion1, fromVersion2];

export const migrate = (document: unknown, version: number) =>
  MIGRATIONS.slice(version - 1).reduce((result, step) => step(result), document as Json);

/** Version 1 did not note a drawn input. One that differs from its source in other than the damage's count of flips was drawn. */
export function withDrawnInput(workspace: Workspace): Workspace {
  const { side, [side]: probe } = workspace.input;
  const changes = differences(probe, undamagedOf(workspace, side)).length;
  const isDrawn = changes > 0 && (changes !== workspace.settings.flips || probe.includes(0));
  return isDrawn ? withDrawn(workspace, side, probe) : workspace;
}

/**
 * Version 1 kept only the flips of a distortion drawn by hand. The original that it shows now
 * completes the drawing, so this step comes after the pairs have been read.
 */
export function withDrawingsWhole(workspace: Workspace): Workspace {
  const { grid, pairs, settings, lab } = workspace;
  function inkOf(label: string) {
    const stored = pairs.find((pair) => pair.label === label)?.image;
    const shape = stored ? undefined : lab.shapes.find((entry) => entry.label === label);
    if (shape) return sameGrid(shape.grid, grid) ? shape.units : undefined;
    const image = stored ?? (isDigit(label) && digitImage(settings.font, Number(label), grid));
    return image ? differences(image, blankImage(grid)) : undefined;
  }
  const flipped = lab.flipped.map((entry) => {
    const original = sameGrid(entry.grid, grid) && inkOf(entry.label);
    return original ? { ...entry, original } : entry;
  });
  return { ...workspace, lab: { ...lab, flipped } };
}
