import {
  LIMITS,
  NETWORK_KINDS,
  type Coding,
  type NetworkKind,
  type RuleName,
} from '../engine/index.ts';
import { levelsThatFit } from './bits.ts';
import { MAX_COMPONENTS } from './components.ts';
import { MAX_FEATURES } from './encoder.ts';
import type { FeatureOptions } from './features.ts';
import { columnsIn, likelyChoices, rolesOf, type ColumnChoices } from './roles.ts';
import type { Scaling } from './scale.ts';
import type { Column, Table } from './table.ts';

export const SELECTIONS = ['none', 'ranking', 'genetic'] as const;

export const PROJECTIONS = ['none', 'pca', 'kernel'] as const;

export const PCA_GOALS = ['components', 'variance'] as const;

/** Everything that a user sets between a table and its scores. */
export interface Pipeline extends FeatureOptions {
  /** For pictures: whether each is resampled by its own moments. */
  readonly normalise: boolean;
  readonly scaling: Scaling;
  readonly selection: (typeof SELECTIONS)[number];
  /** How many features a ranking keeps. */
  readonly best: number;
  readonly population: number;
  readonly generations: number;
  readonly cost: number;
  readonly geneticSeed: number;
  readonly projection: (typeof PROJECTIONS)[number];
  /** The kernel's; `null` is 1/(features·variance). */
  readonly gamma: number | null;
  readonly pcaGoal: (typeof PCA_GOALS)[number];
  readonly components: number;
  readonly variance: number;
  readonly levels: number;
  readonly perClass: number;
  readonly networks: readonly NetworkKind[];
  readonly coding: Coding;
  readonly bamRule: RuleName;
  readonly hopfieldRule: RuleName;
}

const SEEDS = { min: 0, max: 999_999 };

/** The range of each number. Those with `share` are fractions, and the rest are whole. */
export const RANGES = {
  testShare: { min: 0.05, max: 0.9, share: true },
  seed: SEEDS,
  best: { min: 1, max: MAX_FEATURES },
  population: { min: 4, max: 200 },
  generations: { min: 1, max: 500 },
  cost: { min: 0, max: 0.1, share: true },
  geneticSeed: SEEDS,
  components: { min: 1, max: MAX_COMPONENTS },
  variance: { min: 0.01, max: 1, share: true },
  levels: { min: 1, max: 16 },
  perClass: { min: 1, max: LIMITS.pairs / 2 },
} as const;

export const GAMMAS = { min: 0.000001, max: 10_000 };

/** A first pipeline for a table, which fits the Recall view. */
export function firstPipeline(columns: readonly Column[], choices: ColumnChoices): Pipeline {
  const roles = rolesOf(columns, choices);
  const features = columnsIn(roles, 'number', 'categories').reduce(
    (sum, c) => sum + (roles[c] === 'number' ? 1 : columns[c].distinct),
    0,
  );
  const classes = Math.max(1, columns[choices.label].distinct);
  return {
    ...choices,
    missing: 'median',
    split: 'stratified',
    testShare: 0.3,
    seed: 1,
    normalise: false,
    scaling: 'min-max',
    selection: 'none',
    best: Math.max(1, Math.ceil(features / 2)),
    population: 40,
    generations: 50,
    cost: 0.004,
    geneticSeed: 1,
    projection: 'none',
    gamma: null,
    pcaGoal: 'components',
    components: Math.max(1, Math.min(20, features)),
    variance: 0.9,
    levels: Math.max(1, levelsThatFit(features, 15)),
    perClass: Math.max(1, Math.min(3, Math.floor(LIMITS.pairs / classes))),
    networks: NETWORK_KINDS,
    coding: 'binary',
    // Hebb's rule cannot keep prototypes as alike as those of real data apart.
    bamRule: 'exponential',
    hopfieldRule: 'exponential',
  };
}

export const likelyPipeline = ({ columns, lines }: Table) =>
  firstPipeline(columns, likelyChoices(columns, lines.length));

/** A run kept for comparison. */
export interface Pin {
  readonly pipeline: Pipeline;
  readonly features: number;
  readonly prototypes: number;
  readonly testRows: number;
  /** How many of the test rows each network got right. */
  readonly right: Partial<Record<NetworkKind, number>>;
}

export const MAX_PINS = 20;
