import type {
  Coding,
  Conventions,
  GivenWeights,
  Grid,
  Layer,
  NetworkKind,
  Numbering,
  RuleName,
} from '../engine/index.ts';
import type { Encoder } from '../prepare/encoder.ts';
import type { Font } from './fonts.ts';
import type { LabWork, Personal } from './lab-work.ts';

export type Signs = readonly number[];

export const MAX_LABEL_LENGTH = 60;

export interface StoredPair {
  readonly label: string;
  readonly image: Signs;
  readonly code: Signs;
  /** A digit that is the user's own, even where it looks like a font's. */
  readonly drawn?: boolean;
}

/** What the input was started from: a stored pair, a digit or data row that may not be stored, or the user's drawing. */
export type Source =
  | { readonly kind: 'pair'; readonly index: number }
  | { readonly kind: 'pattern'; readonly label: string; readonly image: Signs }
  | { readonly kind: 'drawing'; readonly image: Signs };

export interface Input {
  /** Which of the two vectors is the probe. */
  readonly side: Layer;
  readonly image: Signs;
  /** Its length is the code width, even while the memory is empty. */
  readonly code: Signs;
  readonly source: Source | null;
  /** With an image, the BAM's other layer starts from `code`, and not from 0. */
  readonly withCode?: boolean;
  /** Each layer that the user drew or typed, as they left it, before any random damage. */
  readonly drawn?: Readonly<Partial<Record<Layer, Signs>>>;
}

/** The engine's conventions, and how pixels are counted. */
export interface WorkspaceConventions extends Conventions {
  readonly numbering: Numbering;
}

/** A weight matrix as it was typed: `rows[i][j]` is from neuron i to neuron j. */
export interface TypedWeights {
  readonly rows: GivenWeights;
  /** How the screen numbered the pixels then. */
  readonly numbering: Numbering;
}

export interface Settings {
  readonly font: Font;
  readonly coding: Coding;
  readonly bamRule: RuleName;
  /** The networks that are shown: at least one, in the order of `NETWORK_KINDS`. */
  readonly networks: readonly NetworkKind[];
  /** The user's own choice, while a preset shows other networks. The next preset brings it back. */
  readonly ownNetworks?: readonly NetworkKind[];
  readonly hopfieldRule: RuleName;
  /** Each network's given weights. They are kept while its rule is another, or their size does not fit. */
  readonly weights?: Readonly<Partial<Record<NetworkKind, TypedWeights>>>;
  /** Where there are any, MAXNET starts from these, and not from the input's scores. */
  readonly activations?: readonly number[];
  readonly conventions: WorkspaceConventions;
  /** The conventions came with a preset, and leave with it. */
  readonly presetConventions: boolean;
  /** A code is shown as a picture of this many rows, where they divide its bits. */
  readonly codeRows: number;
  /** How many neurons random damage flips, and the seed that picks them. */
  readonly flips: number;
  readonly seed: number;
}

/** Everything that a user has entered. Weights, traces and analyses are derived from it. */
export interface Workspace {
  readonly grid: Grid;
  readonly pairs: readonly StoredPair[];
  readonly input: Input;
  readonly settings: Settings;
  readonly lab: LabWork;
  /** Kept in files and in this browser, never in a link. */
  readonly personal: Personal;
  /** For a memory made from data: turns a row or a drawing into bits. Never in a link. */
  readonly encoder: Encoder | null;
}

/** A pure change. It returns the same workspace where there is nothing to do. */
export type Edit = (workspace: Workspace) => Workspace;
