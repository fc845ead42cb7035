import {
  fromWritten,
  NETWORKS,
  notationFor,
  unitCount,
  written,
  type GivenWeights,
  type Grid,
  type NetworkKind,
  type Numbering,
} from '../engine/index.ts';
import type { Workspace } from './workspace.ts';

type GridAndSettings = Pick<Workspace, 'grid' | 'settings'>;

export const codeGridOf = (bits: number, rows: number): Grid =>
  bits % rows === 0 ? { rows, cols: bits / rows, depth: 1 } : { rows: 1, cols: bits, depth: 1 };

/** Whether a network's W leads from the image to a code. Otherwise it leads back to the image. */
export const leadsToCode = (kind: NetworkKind) => NETWORKS[kind].sides.includes('code');

/** How the rows and the columns of W are numbered; `null` where W does not fit the grid. */
function axesOf(
  { grid, settings }: GridAndSettings,
  kind: NetworkKind,
  weights: GivenWeights,
  numbering: Numbering,
) {
  const grids = { image: grid, code: codeGridOf(weights[0].length, settings.codeRows) };
  const { image, code } = notationFor(grids, { byRows: numbering === 'rows' });
  const columns = leadsToCode(kind) ? code : image;
  const fits = weights.length === unitCount(grid) && weights[0].length === columns.order.length;
  return fits ? { rows: image, columns } : null;
}

/** A network's given weights, in the engine's order of neurons. */
export function givenWeights(workspace: GridAndSettings, kind: NetworkKind) {
  const typed = workspace.settings.weights?.[kind];
  const axes = typed && axesOf(workspace, kind, typed.rows, typed.numbering);
  if (!typed || !axes) return typed?.rows;
  return axes.rows.numbers.map((number) => fromWritten(typed.rows[number - 1], axes.columns));
}

/** The same weights, numbered as the screen is now. */
export function shownWeights(workspace: GridAndSettings, kind: NetworkKind): GivenWeights | null {
  const weights = givenWeights(workspace, kind);
  if (!weights) return null;
  const axes = axesOf(workspace, kind, weights, workspace.settings.conventions.numbering);
  return axes ? axes.rows.order.map((unit) => written(weights[unit], axes.columns)) : weights;
}
