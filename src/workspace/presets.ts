import {
  blankImage,
  codesFor,
  DIGIT_GRID,
  flipped,
  sameGrid,
  seededRandom,
  unitCount,
  type Grid,
} from '../engine/index.ts';
import { besideMemory } from './classwork.ts';
import { digitImage, DIGITS, type Font } from './fonts.ts';
import { NO_LAB_WORK, NO_PERSONAL } from './lab-work.ts';
import { DEFAULT_CONVENTIONS } from './models.ts';
import { checkPairs, checkRoom, cutLabel, labelsIn } from './storable.ts';
import { LAB_CODE_WIDTH, VARIANTS, WORKED_EXAMPLE, WORKED_EXAMPLE_FLIPS } from './variants.ts';
import type { Input, Settings, Signs, Workspace, WorkspaceConventions } from './workspace.ts';

export interface Pattern {
  readonly label: string;
  readonly image: Signs;
  readonly code?: Signs;
}

export interface Preset {
  readonly grid: Grid;
  patterns(font: Font): readonly Pattern[];
  /** Which of the lab's variants it is. Its digits come back as the student redrew them there. */
  readonly variant?: number;
  /** The pair that the input starts from; the first, unless given. */
  readonly start?: number;
  /** The pixels flipped in it; random ones, unless given. */
  readonly flips?: readonly number[];
  /** An input that was made from no pair, in place of a damaged one. A preset with no patterns needs it. */
  readonly input?: Pick<Input, 'image' | 'withCode'> & { readonly code?: Signs };
  readonly settings?: Partial<Settings>;
  /** In place of the user's own, for as long as the preset is open. */
  readonly conventions?: Partial<WorkspaceConventions>;
}

export function digitsPreset(store: readonly number[], distort: readonly number[]): Preset {
  return {
    grid: DIGIT_GRID,
    patterns: (font) =>
      store.map((digit) => ({ label: String(digit), image: digitImage(font, digit) })),
    start: store.indexOf(distort.find((digit) => store.includes(digit)) ?? store[0]),
  };
}

export const EXAMPLE_PRESET: Preset = {
  ...digitsPreset(WORKED_EXAMPLE.store, WORKED_EXAMPLE.distort),
  flips: WORKED_EXAMPLE_FLIPS,
};

export const VARIANT_PRESETS = VARIANTS.map(({ store, distort }, at): Preset => ({
  ...digitsPreset(store, distort),
  variant: at + 1,
}));

export const ALL_DIGITS_PRESET = digitsPreset(DIGITS, [3]);

export const DEFAULT_SETTINGS: Settings = {
  font: 'rounded',
  coding: 'binary',
  bamRule: 'hebb',
  networks: ['bam', 'hamming'],
  hopfieldRule: 'hebb',
  conventions: DEFAULT_CONVENTIONS,
  presetConventions: false,
  codeRows: 1,
  flips: 2,
  seed: 1,
};

/**
 * A preset's memory and a damaged input, in the font and the conventions of `base`, whose other work
 * stays. Rules and codes start afresh, so that no cure of the last memory carries over.
 */
export function withPreset(
  base: Pick<Workspace, 'settings' | 'lab' | 'personal'>,
  preset: Preset,
): Workspace {
  const { grid, start = 0 } = preset;
  const { font, seed, presetConventions } = base.settings;
  const networks = base.settings.ownNetworks ?? base.settings.networks;
  const inherited = presetConventions ? DEFAULT_CONVENTIONS : base.settings.conventions;
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    font,
    seed,
    networks,
    ...(preset.settings?.networks && { ownNetworks: networks }),
    // These two suit one memory only.
    conventions: { ...inherited, epsilon: null, order: null },
    ...(preset.conventions && {
      conventions: { ...DEFAULT_CONVENTIONS, ...preset.conventions },
      presetConventions: true,
    }),
    ...preset.settings,
  };
  const patterns = preset.patterns(font);
  checkRoom(patterns.length);
  const codes = codesFor(labelsIn(patterns).map(cutLabel), settings.coding, LAB_CODE_WIDTH);
  const pairs = patterns.map(({ label, image, code: given }, p) => {
    const own = base.lab.redrawn.find(
      (one) => one.variant === preset.variant && one.label === label && sameGrid(one.grid, grid),
    );
    const drawing = own && { image: flipped(blankImage(grid), own.units), drawn: true };
    return { label: cutLabel(label), image, code: given ?? codes[p], ...drawing };
  });
  const { classwork } = base.lab;
  const units = unitCount(grid);
  const code = pairs.at(start)?.code ?? Array<number>(LAB_CODE_WIDTH).fill(-1);
  checkPairs(pairs, { image: units, code: code.length });
  const usualFlips = Math.ceil(units / 10);
  const flips = preset.flips ?? seededRandom(seed).sample(units, usualFlips);
  return {
    grid,
    pairs,
    input: preset.input
      ? { side: 'image', code, source: null, ...preset.input }
      : {
          side: 'image',
          image: flipped(pairs[start].image, flips),
          code,
          source: { kind: 'pair', index: start },
        },
    settings: { ...settings, flips: flips.length || usualFlips },
    lab: {
      ...base.lab,
      declined: null,
      cure: null,
      tests: undefined,
      classwork: classwork && besideMemory(classwork, pairs),
    },
    personal: base.personal,
    encoder: null,
  };
}

/** The worked example, on which the app opens. */
export const FIRST_WORKSPACE = withPreset(
  { settings: DEFAULT_SETTINGS, lab: NO_LAB_WORK, personal: NO_PERSONAL },
  EXAMPLE_PRESET,
);
