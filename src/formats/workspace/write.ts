import type { Workspace } from '../../workspace/workspace.ts';
import { asBits, asHex, asPicture } from './vectors.ts';

export const FORMAT = 'recall-lab';
export const VERSION = 3;

/** Tells a workspace's text from any other, without parsing it. */
export const FORMAT_MARK = /"format"\s*:\s*"recall-lab"/;

export const FILE_ENDING = '.recall-lab.json';

/** A workspace as plain JSON. `packed` trades the stored pairs' pictures for a quarter of the size. */
export function toDocument(workspace: Workspace, { packed }: { packed: boolean }) {
  const { grid, pairs, input, settings, lab, personal, encoder } = workspace;
  const { source, drawn } = input;
  return {
    format: FORMAT,
    version: VERSION,
    grid,
    pairs: pairs.map(({ image, code, ...pair }) => ({
      label: pair.label,
      image: packed ? asHex(image) : asPicture(image, grid),
      code: packed ? asHex(code) : asBits(code),
      drawn: pair.drawn,
    })),
    input: {
      ...input,
      image: asPicture(input.image, grid),
      code: asBits(input.code),
      source:
        source && source.kind !== 'pair'
          ? { ...source, image: asPicture(source.image, grid) }
          : source,
      drawn: drawn && {
        image: drawn.image && asPicture(drawn.image, grid),
        code: drawn.code && asBits(drawn.code),
      },
    },
    settings,
    lab,
    personal,
    encoder,
  };
}

export const writeFile = (workspace: Workspace) =>
  `${JSON.stringify(toDocument(workspace, { packed: false }), null, 2)}\n`;

/**
 * An autosave is a file too. `untouched` marks a preset that holds none of the user's work, and
 * `received` a title page that came in a file.
 */
export const writeAutosave = (workspace: Workspace, untouched: boolean, received?: boolean) =>
  JSON.stringify({ ...toDocument(workspace, { packed: true }), untouched, received });
