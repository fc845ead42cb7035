import type { Conventions, Layer } from '../../engine/index.ts';
import type { WorkspaceConventions } from '../../workspace/workspace.ts';

/** Where a mistake was made. `either` is one of the first two, which give the same numbers. */
export type MadeIn = 'patterns' | 'input' | 'both' | 'either';

/** What a student can do otherwise than the app, in the BAM lab. Some of these are other textbooks' conventions. */
export type LabMistake =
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

type RuleMistake = { kind: 'plus-minus' | 'given-transposed' | 'given-diagonal' };

type HopfieldMistake =
  | { kind: 'diagonal'; diagonal: boolean }
  | { kind: 'update'; update: Conventions['update'] }
  /** As the engine has the neurons, and as the screen numbers them. */
  | { kind: 'order'; order: readonly number[]; numbers: readonly number[] }
  | { kind: 'external'; external: boolean };

/** In how an iteration of MAXNET is worked out. */
export type MaxnetMistake = 'self-inhibition' | 'others-added' | 'maxnet-in-turn';

type HammingMistake =
  | { kind: 'gain'; gain: number }
  | { kind: 'bias'; bias: number }
  | { kind: 'epsilon'; epsilon: number }
  | { kind: 'distances' | MaxnetMistake };

export type Mistake = (LabMistake | RuleMistake | HopfieldMistake | HammingMistake) & {
  /** Its value was chosen to fit the typed numbers, so it is less believable than a usual one. */
  readonly fitted?: true;
};

/** The conventions under which this is no mistake, if there are any. */
export function conventionOf(mistake: Mistake): Partial<WorkspaceConventions> | null {
  switch (mistake.kind) {
    case 'by-rows':
    case 'by-columns':
      if (mistake.where !== 'both') return null;
      return { numbering: mistake.kind === 'by-rows' ? 'rows' : 'columns' };
    case 'order':
      return { update: 'sequential', order: mistake.order };
    case 'states':
    case 'scale':
    case 'tie-rule':
    case 'threshold':
    case 'diagonal':
    case 'update':
    case 'external':
    case 'gain':
    case 'bias':
    case 'epsilon': {
      const { kind: _kind, fitted: _fitted, ...convention } = mistake;
      return convention;
    }
    default:
      return null;
  }
}

/** Whether 0 and 1 were used for the states, or −1 and +1, against the chosen convention. */
export const mixesUpStates = (mistake: Mistake) =>
  'states' in mistake || (mistake.kind === 'zero-one' && mistake.where === 'input');

/** Textbooks differ so often in these that a student who follows one has most likely made no mistake. */
export const isCommonConvention = ({ kind }: Mistake) =>
  ['by-rows', 'by-columns', 'scale', 'tie-rule', 'threshold'].includes(kind);
