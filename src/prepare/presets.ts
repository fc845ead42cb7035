import type { Pipeline } from './settings.ts';

/** What `tune` chooses on the handwriting's training rows. */
const TUNED = { split: 'alternate', levels: 5, perClass: 25 } as const;

/** The pipeline of the Handwriting preset, which trains it on all the rows. */
const FOR_THE_PAD = { ...TUNED, normalise: true, scaling: 'none', levels: 4 } as const;

const ONE_COMPONENT = { components: 1, perClass: 1 } as const;

/** Changes to each example's first pipeline. The example opens with the first of them. */
export const PRESETS = {
  handwriting: {
    tuned: TUNED,
    normalised: FOR_THE_PAD,
    plain: { ...TUNED, levels: 1, perClass: 1 },
    halfPixels: { ...TUNED, selection: 'ranking', best: 32 },
    evolved: { ...TUNED, selection: 'genetic', cost: 0.001 },
    components: { ...TUNED, projection: 'pca', components: 20, levels: 15 },
  },
  vehicles: { scaled: {}, unscaled: { scaling: 'none' } },
  'made-up': {
    allFeatures: {},
    fiveBest: { selection: 'ranking', best: 5 },
    evolved: { selection: 'genetic' },
  },
  rings: {
    oneKernel: { ...ONE_COMPONENT, projection: 'kernel' },
    oneLinear: { ...ONE_COMPONENT, projection: 'pca' },
  },
} as const satisfies Record<string, Record<string, Partial<Pipeline>>>;

type Example = keyof typeof PRESETS;

export const EXAMPLE_NAMES = Object.keys(PRESETS) as Example[];

export const isExample = (source: string): source is Example => Object.hasOwn(PRESETS, source);

export type PresetName = { [Name in Example]: keyof (typeof PRESETS)[Name] }[Example];
