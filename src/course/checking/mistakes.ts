import { CHOICES, type Conventions, type Layer } from '../../engine/index.ts';
import type { Working } from '../../workspace/lab-work.ts';
import type { WorkspaceConventions } from '../../workspace/workspace.ts';
import type { Test } from '../results.ts';
import { bamOf, type Worksheet } from '../worksheet.ts';

/** Where a mistake was made. `either` is one of the first two, which give the same numbers. */
export type MadeIn = 'patterns' | 'input' | 'both' | 'either';

/** What a student did otherwise than the worksheet. Some of these are other textbooks' conventions. */
export type Mistake =
  | { kind: 'by-rows' | 'by-columns' | 'reversed-bits' | 'negated'; where: MadeIn }
  | { kind: 'zero-one'; where: MadeIn; layers: readonly Layer[] }
  | { kind: 'missing-pair'; pair: number }
  | { kind: 'transposed' | 'undistorted' | 'net-for-state' | 'state-for-net' }
  /** Only the answer is written with the other value for "off". */
  | { kind: 'notation'; states: Conventions['states'] }
  /** Added to every net input. */
  | { kind: 'offset'; by: number }
  | { kind: 'states'; states: Conventions['states'] }
  | { kind: 'scale'; scale: Conventions['scale'] }
  | { kind: 'tie-rule'; atThreshold: Conventions['atThreshold'] }
  | { kind: 'threshold'; threshold: number };

export type Part = Working['part'];

/** The convention under which this is no mistake, if there is one. */
export function conventionOf(mistake: Mistake): Partial<WorkspaceConventions> | null {
  switch (mistake.kind) {
    case 'by-rows':
    case 'by-columns':
      if (mistake.where !== 'both') return null;
      return { numbering: mistake.kind === 'by-rows' ? 'rows' : 'columns' };
    case 'states':
      return { states: mistake.states };
    case 'scale':
      return { scale: mistake.scale };
    case 'tie-rule':
      return { atThreshold: mistake.atThreshold };
    case 'threshold':
      return { threshold: mistake.threshold };
    default:
      return null;
  }
}

/** The mistakes that could show in this part of a recall, or in W. Those of one group exclude each other. */
export function mistakeGroups(worksheet: Worksheet, part: Part, test: Test | null): Mistake[][] {
  const { pairs, notation } = worksheet;
  const { conventions } = bamOf(worksheet);
  const reads = (layer: Layer) => test?.side === layer;
  const placed = (kind: Extract<Mistake, { where: MadeIn }>['kind'], inInput: boolean) =>
    (inInput ? (['input', 'patterns', 'both'] as const) : (['patterns'] as const)).map(
      (where) => ({ kind, where }) as Mistake,
    );
  const zeroOne = (layers: readonly Layer[]) =>
    placed('zero-one', !notation.binary && layers.some(reads)).map((mistake) => ({
      ...mistake,
      layers,
    }));
  const order = notation.byRows ? 'by-columns' : 'by-rows';
  const states = notation.binary ? 'bipolar' : 'binary';

  const inWeights: Mistake[][] = [
    reads('image') ? placed(order, true) : [{ kind: order, where: 'both' }],
    placed('reversed-bits', reads('code')),
    [
      ...placed('negated', reads('image')),
      ...zeroOne(['image', 'code']),
      // An input is of one layer, and has been tried above.
      ...[...zeroOne(['image']), ...zeroOne(['code'])].filter(
        (mistake) => !('where' in mistake && mistake.where === 'input'),
      ),
    ],
    pairs.length > 1 ? pairs.map((_, pair) => ({ kind: 'missing-pair', pair })) : [],
    CHOICES.scale
      .filter((scale) => scale !== conventions.scale)
      .map((scale) => ({ kind: 'scale', scale })),
  ];
  if (!test) return inWeights;
  return [
    ...inWeights,
    test.kind === 'distorted' ? [{ kind: 'undistorted' }] : [],
    [
      { kind: 'states', states },
      ...(part === 'state' ? [{ kind: 'notation', states } as const] : []),
      { kind: part === 'state' ? 'net-for-state' : 'state-for-net' },
    ],
    CHOICES.atThreshold
      .filter((rule) => rule !== conventions.atThreshold)
      .map((atThreshold) => ({ kind: 'tie-rule', atThreshold })),
  ];
}
