import * as v from 'valibot';
import {
  CHOICES,
  CODINGS,
  isPermutation,
  LIMITS,
  NETWORK_KINDS,
  NETWORKS,
  NUMBERINGS,
  RANGES,
  weightsFault,
  type NetworkKind,
} from '../../engine/index.ts';
import { FONTS } from '../../workspace/fonts.ts';
import type { Settings, WorkspaceConventions } from '../../workspace/workspace.ts';
import { listOf, whole } from './schema-parts.ts';

const within = (name: keyof typeof RANGES) =>
  v.pipe(
    v.number(),
    v.minValue<number, number>(RANGES[name][0]),
    v.maxValue<number, number>(RANGES[name][1]),
  );

const permutation = v.pipe(
  listOf(whole(0, LIMITS.pixels), LIMITS.pixels),
  v.check((order) => isPermutation(order, order.length)),
);

/** A convention that is left out is as here. Stored work relies on that, so these never follow the app's defaults. */
export const conventionsSchema: v.GenericSchema<unknown, WorkspaceConventions> = v.strictObject({
  states: v.optional(v.picklist(CHOICES.states), 'bipolar'),
  threshold: v.optional(within('threshold'), 0),
  atThreshold: v.optional(v.picklist(CHOICES.atThreshold), 'keep'),
  scale: v.optional(v.picklist(CHOICES.scale), 'none'),
  base: v.optional(within('base'), 4),
  update: v.optional(v.picklist(CHOICES.update), 'sequential'),
  seed: v.optional(v.pipe(within('seed'), v.integer()), 1),
  order: v.nullish(permutation, null),
  diagonal: v.optional(v.boolean(), false),
  external: v.optional(v.boolean(), false),
  gain: v.optional(within('gain'), 0.5),
  bias: v.nullish(within('bias'), null),
  clip: v.nullish(within('clip'), null),
  epsilon: v.nullish(within('epsilon'), null),
  stop: v.optional(v.picklist(CHOICES.stop), 'decided'),
  numbering: v.optional(v.picklist(NUMBERINGS), 'columns'),
});

const givenNumber = v.pipe(
  v.number(),
  v.minValue<number, number>(-LIMITS.givenValue),
  v.maxValue<number, number>(LIMITS.givenValue),
);

const givenSide = <Item extends v.GenericSchema>(item: Item) => listOf(item, LIMITS.givenSide, 1);

const typedWeights = (kind: NetworkKind) =>
  v.optional(
    v.object({
      rows: v.pipe(
        givenSide(givenSide(givenNumber)),
        v.check((rows) => weightsFault(kind, rows) === null),
      ),
      numbering: v.picklist(NUMBERINGS),
    }),
  );

const networkList = v.pipe(
  v.array(v.picklist(NETWORK_KINDS)),
  v.minLength(1),
  v.transform((chosen) => NETWORK_KINDS.filter((kind) => chosen.includes(kind))),
);

export const settingsSchema: v.GenericSchema<unknown, Settings> = v.object({
  font: v.picklist(FONTS),
  coding: v.picklist(CODINGS),
  bamRule: v.picklist(NETWORKS.bam.allRules),
  networks: networkList,
  ownNetworks: v.optional(networkList),
  hopfieldRule: v.picklist(NETWORKS.hopfield.allRules),
  weights: v.optional(v.object({ bam: typedWeights('bam'), hopfield: typedWeights('hopfield') })),
  activations: v.optional(listOf(givenNumber, LIMITS.pairs, 1)),
  conventions: v.optional(conventionsSchema, {}),
  presetConventions: v.optional(v.boolean(), false),
  codeRows: v.optional(whole(1, LIMITS.side), 1),
  flips: whole(0, LIMITS.pixels),
  seed: v.pipe(v.number(), v.integer()),
});
