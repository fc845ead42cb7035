import {
  carriers,
  differences,
  opposite,
  range,
  recallOf,
  transitionOf,
  type NetworkKind,
  type Pair,
  type Vector,
} from '../../engine/index.ts';
import type { LessonWords } from '../../i18n/lessons/index.ts';
import type { End } from '../../i18n/lessons/phrasing.ts';
import { labelsOf } from '../../i18n/pair-label.ts';
import { modelOf, networkOf, notationOf, queryOf } from '../../workspace/models.ts';
import { digitsPreset, FIRST_WORKSPACE, withPreset, type Preset } from '../../workspace/presets.ts';
import { originOf } from '../../workspace/source.ts';
import { WORKED_EXAMPLE_FLIPS } from '../../workspace/variants.ts';
import type { Settings, Workspace } from '../../workspace/workspace.ts';
import type { LinkedRun, ShownRun } from '../../networks/runs/run.ts';
import { netAddress } from '../../networks/sums/address.ts';
import { sumAt } from '../../networks/sums/sum-at.ts';

/** A lesson's own workspace, which takes nothing from the user's. */
export const setupOf = (preset: Preset) => withPreset(FIRST_WORKSPACE, preset);

/** Some digits in the memory, and one of them as the input, with some pixels flipped. It shows the BAM unless told. */
export const digits = (
  stored: readonly number[],
  shown: number,
  flips: readonly number[],
  settings?: Partial<Settings>,
) =>
  setupOf({
    ...digitsPreset(stored, [shown]),
    flips,
    settings: { networks: ['bam'], ...settings },
  });

/** The worked example's memory and its 3. */
export const three = (
  flips: readonly number[] = WORKED_EXAMPLE_FLIPS,
  settings?: Partial<Settings>,
) => digits([1, 2, 3], 3, flips, settings);

/** A 3 that is still nearest to the stored 3, and that the BAM takes for a 2. */
export const worseThree = (settings?: Partial<Settings>) =>
  three([...WORKED_EXAMPLE_FLIPS, 3], settings);

/** Puts a lesson's memory, input and conventions in place of the user's, as a preset does. */
export function withSetup(
  workspace: Workspace,
  { grid, pairs, input, settings }: Workspace,
): Workspace {
  const { conventions, bamRule, hopfieldRule, networks } = settings;
  const preset = {
    grid,
    patterns: () => pairs,
    conventions,
    settings: { bamRule, hopfieldRule, networks },
  };
  return { ...withPreset(workspace, preset), input };
}

/** A network's recall of a lesson's input. These are all small enough to be trained at once. */
export function runOf<Kind extends NetworkKind>(workspace: Workspace, kind: Kind) {
  const { pairs, input } = workspace;
  const model = { ...modelOf(workspace, kind), kind };
  const network = networkOf(pairs, model);
  const query = queryOf(input);
  const [notation, origin] = [notationOf(workspace), originOf(pairs, input.source)];
  return { ...query, network, model, notation, origin, result: recallOf(network, query) };
}

/** What a final image is to a memory. A cycle has none. */
export function endOf(pairs: readonly Pair[], image: Vector | null): End {
  const [stored] = carriers(pairs, image, 'image');
  const [inverse] = carriers(pairs, image && Array.from(image, opposite), 'image');
  if (stored !== undefined) return { kind: 'stored', label: pairs[stored].label };
  return inverse === undefined
    ? { kind: 'other', label: '' }
    : { kind: 'inverse', label: pairs[inverse].label };
}

/** The options for a guess at what a recall ends on, each with whether it is right. */
export const kindsOfEnd = ({ path }: LessonWords, end: End) =>
  Object.entries(path.kinds).map(([kind, text]) => [text, kind === end.kind] as const);

/** The labels of some pairs, or of all. */
export const labelsAt = (
  pairs: readonly Pair[],
  indices: readonly number[] = range(pairs.length),
) => labelsOf(pairs, indices);

/** The pair that the input was made from, and the pixels that are flipped in it. */
export function damageOf({ pairs, input }: Workspace) {
  const [pair = 0] = originOf(pairs, input.source)?.meant ?? [];
  return { pair, label: pairs[pair].label, flips: differences(input.image, pairs[pair].image) };
}

/** The terms of a neuron's net input, one for each neuron that it listens to. */
export const termsAt = (run: ShownRun, step: number, neuron: number) =>
  Array.from(sumAt(run, netAddress(run.network.kind, step, neuron), { step })?.terms ?? []);

/** Each pair's vote in a pass. */
export function votesAt(run: LinkedRun, step: number): Float64Array {
  const { link, seenBy } = transitionOf(run, step);
  return link.voting?.votes(seenBy(0)) ?? new Float64Array(0);
}
