import { checkOption, refuse } from './limits.ts';

/** The conventions that are a choice of words. The first of each is the default. */
export const CHOICES = {
  states: ['bipolar', 'binary'],
  atThreshold: ['keep', 'high', 'low', 'zero'],
  scale: ['none', 'pixels', 'pairs'],
  update: ['sequential', 'synchronous', 'random'],
  stop: ['decided', 'unchanged'],
} as const;

/** The conventions that are numbers, with the least and the most that each may be. */
export const RANGES = {
  threshold: [-1e6, 1e6],
  base: [1.001, 1e6],
  seed: [-(2 ** 31), 2 ** 31],
  gain: [0.001, 1000],
  bias: [-10_000, 10_000],
  clip: [0.001, 1e6],
  epsilon: [0.001, 1],
} as const;

type Choice<Name extends keyof typeof CHOICES> = (typeof CHOICES)[Name][number];

export type Update = Choice<'update'>;

/** What textbooks differ in. docs/model.md has each one's formula. */
export interface Conventions {
  /** A binary neuron sends 0 in place of −1. */
  readonly states: Choice<'states'>;
  readonly threshold: number;
  /** What a neuron does at net = θ. */
  readonly atThreshold: Choice<'atThreshold'>;
  /** Divides Hebb's weights by 1, n or m. */
  readonly scale: Choice<'scale'>;
  /** Of the exponential rule's votes: e^β. */
  readonly base: number;
  readonly update: Update;
  /** Of random updates. */
  readonly seed: number;
  /** Of a sequential sweep, as indices from 0; `null` is pixel order. */
  readonly order: readonly number[] | null;
  /** Whether a Hopfield neuron sees itself. */
  readonly diagonal: boolean;
  /** Whether the probe is added to every sweep's net inputs. */
  readonly external: boolean;
  readonly gain: number;
  /** `null` is gain·n. */
  readonly bias: number | null;
  /** The highest output of MAXNET; `null` is none. */
  readonly clip: number | null;
  /** `null` is 1/(m + 1). */
  readonly epsilon: number | null;
  /** `unchanged` adds one iteration after a sole survivor. */
  readonly stop: Choice<'stop'>;
}

export type ConventionName = keyof Conventions;

export const USUAL_CONVENTIONS: Conventions = {
  states: 'bipolar',
  threshold: 0,
  atThreshold: 'keep',
  scale: 'none',
  base: 4,
  update: 'sequential',
  seed: 1,
  order: null,
  diagonal: false,
  external: false,
  gain: 0.5,
  bias: null,
  clip: null,
  epsilon: null,
  stop: 'decided',
};

function check(option: ConventionName, value: unknown): void {
  if (option in CHOICES) {
    checkOption(option, String(value), CHOICES[option as keyof typeof CHOICES]);
  } else if (option in RANGES) {
    const [min, max] = RANGES[option as keyof typeof RANGES];
    if (typeof value === 'number' && value >= min && value <= max) return;
    refuse({ code: 'option-out-of-range', option, value: String(value), min, max });
  } else if (option !== 'order') {
    checkOption(option, JSON.stringify(value), ['false', 'true']);
  }
}

/** The named conventions of `options`, checked. All others are the usual ones. */
export function readConventions(
  options: Partial<Conventions>,
  names: readonly ConventionName[],
): Conventions {
  const conventions: Record<ConventionName, unknown> = { ...USUAL_CONVENTIONS };
  for (const name of names) {
    const value = options[name] ?? USUAL_CONVENTIONS[name];
    if (value !== USUAL_CONVENTIONS[name]) check(name, value);
    conventions[name] = value;
  }
  return conventions as Conventions;
}

export const isPermutation = (order: readonly number[], length: number) =>
  order.length === length &&
  new Set(order).size === length &&
  order.every((unit) => Number.isInteger(unit) && unit >= 0 && unit < length);
