import { codesFor, keyOf, sameVector } from '../../engine/index.ts';
import { labelsIn } from '../storable.ts';
import type { Edit, Signs, StoredPair, Workspace } from '../workspace.ts';
import { changeLayer, recode } from './rewrite.ts';

/** Whether some code is not the one that the kind of code assigns, as after painting or importing it. */
export function hasOwnCodes({ pairs, input, settings }: Workspace): boolean {
  const assigned = codesFor(labelsIn(pairs), settings.coding, input.code.length);
  return pairs.some(({ code }, p) => !sameVector(code, assigned[p]));
}

/** A code with bits of −1 added at the left, or with its leftmost bits dropped. */
export function fitted(code: Signs, width: number): Signs {
  const padding = Array<number>(Math.max(0, width - code.length)).fill(-1);
  return [...padding, ...code].slice(-width);
}

/** The first two pairs whose different codes would be the same at this width. */
export function mergedAt(pairs: readonly StoredPair[], width: number): [number, number] | null {
  const firstWith = new Map<string, number>();
  for (const [p, { code }] of pairs.entries()) {
    const key = keyOf(fitted(code, width));
    const first = firstWith.get(key) ?? p;
    if (!sameVector(pairs[first].code, code)) return [first, p];
    firstWith.set(key, first);
  }
  return null;
}

/** Codes of the user's own keep their bits. Assigned one-hot and orthogonal codes are assigned again, and so stay of their kind. */
export const setCodeWidth =
  (width: number): Edit =>
  (workspace) => {
    const { coding } = workspace.settings;
    if (width === workspace.input.code.length) return workspace;
    if (coding !== 'binary' && !hasOwnCodes(workspace)) return recode(coding, width)(workspace);
    return changeLayer('code', (code) => fitted(code, width))(workspace);
  };
