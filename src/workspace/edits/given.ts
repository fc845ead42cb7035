// The numbers that an exercise gives: a weight matrix, or MAXNET's first activations.
import {
  blankImage,
  maxnet,
  refuse,
  unitCount,
  weightsFault,
  type GivenWeights,
  type NetworkKind,
} from '../../engine/index.ts';
import { leadsToCode } from '../given-weights.ts';
import { modelOf } from '../models.ts';
import type { Edit, Workspace } from '../workspace.ts';
import { withDrawn, withInput } from './input.ts';
import { resize, rewritePairs } from './rewrite.ts';
import { changeSettings, showModel } from './settings.ts';

/** Gives the input the sizes of a network's given weights: a plain vector, unless its grid fits already. */
function sizedFor(workspace: Workspace, kind: NetworkKind): Workspace {
  const { weights } = modelOf(workspace, kind);
  if (!weights) return workspace;
  const recodes = leadsToCode(kind) && weights[0].length !== workspace.input.code.length;
  const coded = recodes ? rewritePairs([], weights[0].length)(workspace) : workspace;
  if (weights.length === unitCount(workspace.grid)) return coded;
  const grid = { rows: 1, cols: weights.length, depth: 1 };
  const blank = withInput(resize(grid)(coded), { image: blankImage(grid), source: null });
  return withDrawn(blank, 'image');
}

/** With an empty memory the sizes come from the given weights of the shown networks, unless some fit already. */
export const sizeByWeights: Edit = (workspace) => {
  if (workspace.pairs.length > 0) return workspace;
  const sized = workspace.settings.networks
    .filter((kind) => modelOf(workspace, kind).weights)
    .map((kind) => sizedFor(workspace, kind));
  return sized.includes(workspace) ? workspace : (sized[0] ?? workspace);
};

/** Shows a network with these weights, which are numbered as the screen is. */
export const setGivenWeights =
  (kind: NetworkKind, rows: GivenWeights): Edit =>
  (workspace) => {
    const fault = weightsFault(kind, rows);
    if (fault) refuse(fault);
    const { weights, conventions } = workspace.settings;
    const typed = { rows: rows.map(withoutMinusZero), numbering: conventions.numbering };
    const kept = changeSettings({ weights: { ...weights, [kind]: typed } })(workspace);
    const shown = showModel({ kind, rule: 'given' })(kept);
    return shown.pairs.length === 0 ? sizedFor(shown, kind) : shown;
  };

/** A file cannot hold −0. */
const withoutMinusZero = (values: readonly number[]) => values.map((value) => value + 0);

/** Starts MAXNET from these activations or, with `null`, from the input's scores again. */
export const setActivations =
  (activations: readonly number[] | null): Edit =>
  (workspace) => {
    if (!activations) return changeSettings({ activations: undefined })(workspace);
    // It refuses a list that it cannot run on.
    maxnet(activations);
    const set = changeSettings({ activations: withoutMinusZero(activations) })(workspace);
    return showModel({ kind: 'hamming' })(set);
  };
