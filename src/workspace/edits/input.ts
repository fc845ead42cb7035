import {
  carriers,
  distance,
  opposite,
  OTHER_LAYER,
  sameVector,
  type Layer,
  type Vector,
} from '../../engine/index.ts';
import { damaged, MAX_DAMAGE_SEED } from '../damage.ts';
import { digitImage } from '../fonts.ts';
import { originalOf, originOf, undamagedOf } from '../source.ts';
import type { Edit, Input, Signs, Source, Workspace } from '../workspace.ts';

export const withInput = (workspace: Workspace, change: Partial<Input>): Workspace => ({
  ...workspace,
  input: { ...workspace.input, ...change },
});

/** Notes what the user drew on a layer or, with no `values`, that nothing on it is theirs. */
export function withDrawn(workspace: Workspace, layer: Layer, values?: Signs): Workspace {
  const drawn = { ...workspace.input.drawn, [layer]: values };
  return withInput(workspace, { drawn: drawn.image || drawn.code ? drawn : undefined });
}

const withOwnValues = (workspace: Workspace, layer: Layer, values: Signs) =>
  withDrawn(withInput(workspace, { [layer]: values }), layer, values);

export function painted(vector: Signs, units: readonly number[], value: number): Signs {
  if (units.every((unit) => vector[unit] === value)) return vector;
  const result = [...vector];
  for (const unit of units) result[unit] = value;
  return result;
}

/** Makes a pair the source, and leaves what the user has entered as it is. */
export const takeAsSource =
  (index: number): Edit =>
  (workspace) => {
    const { side, withCode, drawn } = workspace.input;
    const other = OTHER_LAYER[side];
    const follows = !withCode && !drawn?.[other];
    return withInput(workspace, {
      ...(follows && { [other]: workspace.pairs[index][other] }),
      source: { kind: 'pair', index },
    });
  };

/** An input that is exactly another stored image or code has that pair as its source. */
function adoptSource(workspace: Workspace): Workspace {
  const { pairs, input } = workspace;
  const same = carriers(pairs, input[input.side], input.side);
  const meant = originOf(pairs, input.source)?.meant ?? [];
  return same.length === 0 || same.some((pair) => meant.includes(pair))
    ? workspace
    : takeAsSource(same[0])(workspace);
}

/** Rewrites the vector that is being entered, and keeps its source. */
const changeByHand =
  (change: (probe: Signs) => Signs): Edit =>
  (workspace) => {
    const { side, [side]: before } = workspace.input;
    const after = change(before);
    return sameVector(after, before)
      ? workspace
      : adoptSource(withOwnValues(workspace, side, after));
  };

export const paintInput = (units: readonly number[], value: number) =>
  changeByHand((probe) => painted(probe, units, value));

export const invertInput = changeByHand((probe) => probe.map(opposite));

/** Paints the code that the BAM starts from beside an image. */
export const paintStartCode =
  (units: readonly number[], value: number): Edit =>
  (workspace) => {
    const code = painted(workspace.input.code, units, value);
    return code === workspace.input.code ? workspace : withOwnValues(workspace, 'code', code);
  };

/** Enters a whole vector of the user's own. It is a new question, and no damaged copy of the last one's source. */
export const enterInput =
  (side: Layer, values: Vector): Edit =>
  (workspace) => {
    const withCode = side === 'image' ? workspace.input.withCode : undefined;
    const fresh = withInput(workspace, { side, withCode, source: null });
    return adoptSource(withOwnValues(fresh, side, Array.from(values)));
  };

/** The same, on the side that is in sight. */
export const typeInput =
  (values: Signs): Edit =>
  (workspace) =>
    enterInput(workspace.input.side, values)(workspace);

/** Puts back the original that the input's flips are marked against. */
export const restoreInput: Edit = (workspace) => {
  const { side, source, [side]: probe } = workspace.input;
  const original = originalOf(workspace, side);
  if (!original || sameVector(original, probe)) return workspace;
  const isOwn = source?.kind === 'drawing' || !originOf(workspace.pairs, source)?.[side];
  return withDrawn(withInput(workspace, { [side]: original }), side, isOwn ? original : undefined);
};

/** Clears the side that is in sight. */
export const clearInput: Edit = (workspace) => {
  const { side, [side]: probe } = workspace.input;
  return withDrawn(withInput(workspace, { [side]: probe.map(() => -1), source: null }), side);
};

export const setInputSide =
  (side: Layer, withCode = false): Edit =>
  (workspace) =>
    withInput(workspace, { side, withCode: withCode || undefined });

/** Shows an example from elsewhere, such as a data row. Where it differs from its source, that counts as damage. */
export const setInput =
  (side: Layer, probe: Vector, source: Source | null): Edit =>
  (workspace) => {
    const origin = originOf(workspace.pairs, source);
    const { image, code } = workspace.input;
    return withInput(workspace, {
      side,
      source,
      drawn: undefined,
      withCode: undefined,
      image: origin?.image ?? image,
      code: origin?.code ?? code,
      [side]: Array.from(probe),
    });
  };

/** The user's choice of an input. Unlike an example, it leaves "recall from both layers" on. */
const choose =
  (side: Layer, probe: Vector, source: Source): Edit =>
  (workspace) =>
    withInput(setInput(side, probe, source)(workspace), { withCode: workspace.input.withCode });

export const startFromPair =
  (index: number): Edit =>
  (workspace) => {
    const { side } = workspace.input;
    return choose(side, workspace.pairs[index][side], { kind: 'pair', index })(workspace);
  };

/** Starts from the stored drawing of a digit, or else from the font's, which has no code. */
export const startFromDigit =
  (digit: number): Edit =>
  (workspace) => {
    const label = String(digit);
    const index = workspace.pairs.findIndex((pair) => pair.label === label);
    if (index >= 0) return startFromPair(index)(workspace);
    const image = digitImage(workspace.settings.font, digit, workspace.grid);
    return choose('image', image, { kind: 'pattern', label, image })(workspace);
  };

/** A drawing still counts as its source while it differs in at most this share of the pixels. */
const STILL_THE_SOURCE = 1 / 4;

/** Whether a vector is close to the input's source, with no other stored pair nearer. */
function resemblesSource({ pairs, input }: Workspace, vector: Signs): boolean {
  const origin = originOf(pairs, input.source);
  const original = origin?.[input.side];
  if (!original || input.source?.kind === 'drawing') return false;
  const away = distance(vector, original);
  return (
    away <= STILL_THE_SOURCE * vector.length &&
    pairs.every((pair, p) => origin.meant.includes(p) || distance(vector, pair[input.side]) >= away)
  );
}

/** Takes the input back to what the user last drew, typed or chose, with the source that suits it. */
function withoutDamage(workspace: Workspace): Workspace {
  const { side } = workspace.input;
  const undamaged = undamagedOf(workspace, side);
  if (resemblesSource(workspace, undamaged)) return withInput(workspace, { [side]: undamaged });
  const source: Source | null = side === 'image' ? { kind: 'drawing', image: undamaged } : null;
  return adoptSource(withOwnValues(withInput(workspace, { source }), side, undamaged));
}

/** Flips exactly `flips` values of the undamaged input, so that one damage replaces the last. */
export const damageInput =
  (flips: number, seed: number): Edit =>
  (workspace) => {
    const clean = withoutDamage(workspace);
    const { side, [side]: probe } = clean.input;
    return {
      ...withInput(clean, { [side]: damaged(probe, flips, seed) }),
      settings: { ...workspace.settings, flips, seed },
    };
  };

/** Flips as many values as last time, or one, picked by the next seed. */
export const damageAgain: Edit = (workspace) => {
  const { settings, input } = workspace;
  const flips = Math.min(settings.flips || 1, input[input.side].length);
  return damageInput(flips, (settings.seed + 1) % (MAX_DAMAGE_SEED + 1))(workspace);
};
