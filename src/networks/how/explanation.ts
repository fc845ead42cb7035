import {
  NETWORKS,
  Neuron,
  readConventions,
  ruleOf,
  RULES,
  type Conventions,
  type Model,
  type RuleName,
} from '../../engine/index.ts';
import { commonWords } from '../../i18n/en/common.ts';
import { howWords } from '../../i18n/en/how.ts';
import type { Language } from '../../i18n/language.ts';
import { formatNumber, formatSign } from '../../i18n/numbers.ts';

/** A step of a network, in words and in formulas as `Formula` takes them. */
export interface Explained {
  readonly text: string;
  readonly formulas: readonly string[];
}

type Words = ReturnType<typeof howWords> & Pick<ReturnType<typeof commonWords>, 'rules'>;

type Say = (value: number) => string;

function storing(
  rule: RuleName,
  { scale, base, diagonal }: Conventions,
  twoLayers: boolean,
  say: Say,
): string[] {
  const [t, T] = twoLayers ? ['t', 'T'] : ['s', 'S'];
  const divided = { none: '', pixels: '/n', pairs: '/m' }[scale];
  const formulas = {
    hebb: [`w_{i,j} = Σ_{p} s_{p,i}·${t}_{p,j}${divided}`, `W = S^{T}·${T}${divided}`],
    hebb01: [`w_{i,j} = Σ_{p} s_{p,i}·${t}_{p,j}`, `${twoLayers ? 's, t' : 's'} ∈ {0, 1}`],
    given: ['net = x·W'],
    projection: [`W = S^{+}·${T}`, ...(twoLayers ? ['W′ = T^{+}·S'] : [])],
    exponential: ['δ = x·s_{p} − max_{q} x·s_{q}', `v_{p} = ${say(base)}^{δ}`],
    storkey: [
      'Δw_{i,j} = (s_{i}·s_{j} − s_{i}·h_{j,i} − h_{i,j}·s_{j})/n',
      'h_{i,j} = Σ_{k≠i,j} w_{i,k}·s_{k}',
    ],
  }[rule];
  const zeroDiagonal = !twoLayers && RULES[rule].hasMatrix && (!diagonal || RULES[rule].selfOnly);
  return [...formulas, ...(zeroDiagonal ? ['w_{i,i} = 0'] : [])];
}

function linked(
  words: Words,
  rule: RuleName,
  conventions: Conventions,
  twoLayers: boolean,
  say: Say,
): Explained[] {
  const { threshold, external, update, diagonal } = conventions;
  const { hasMatrix, reciprocal } = RULES[rule];
  const neuron = new Neuron(conventions);
  const shown = (state: number) =>
    neuron.binary ? String(neuron.signal(state)) : formatSign(state);
  const outside = external ? ' + I_{j}' : '';
  const weighted = (from: string, weight: string, target: string) =>
    hasMatrix ? `Σ_{i} ${from}_{i}·${weight}` : `Σ_{p} v_{p}·${target}_{p,j}`;
  const sums = twoLayers
    ? [
        { text: words.forward, formulas: [`net_{j} = ${weighted('x', 'w_{i,j}', 't')}`] },
        {
          text: words.back,
          formulas: [`net_{j} = ${weighted('y', reciprocal ? 'w_{j,i}' : 'w′_{i,j}', 's')}`],
        },
      ]
    : [
        {
          text: [
            words.updates[update],
            diagonal ? '' : words.noSelf,
            external ? words.external : '',
          ]
            .filter(Boolean)
            .join(' '),
          formulas: [`net_{j} = ${weighted('x', 'w_{i,j}', 's')}${outside}`],
        },
      ];
  const energy = twoLayers
    ? `E = −x·W·y^{T}${threshold ? ' + θ·(Σ x + Σ y)' : ''}`
    : `E = −½·x·W·x^{T}${threshold ? ' + θ·Σ x' : ''}${external ? ' − I·x' : ''}`;
  const hasEnergy = twoLayers ? reciprocal : hasMatrix;
  const tie = neuron.atThreshold === null ? words.keeps : shown(neuron.atThreshold);
  return [
    { text: words.rules[rule].how, formulas: storing(rule, conventions, twoLayers, say) },
    ...sums,
    {
      text: words.activation(say(threshold)),
      formulas: [
        `net > ${say(threshold)}: ${shown(1)}`,
        `net < ${say(threshold)}: ${shown(-1)}`,
        `net = ${say(threshold)}: ${tie}`,
      ],
    },
    {
      text: hasEnergy && update !== 'synchronous' ? words.alwaysStops : words.mayCycle,
      formulas: hasEnergy ? [energy] : [],
    },
  ];
}

function hamming(
  words: Words,
  { gain, bias, clip, epsilon, stop }: Conventions,
  say: Say,
): Explained[] {
  const usual = gain === 0.5 && bias === null;
  const score = usual
    ? 'x·s_{p}/2 + n/2 = n − d'
    : `${say(gain)}·x·s_{p} + ${bias === null ? `${say(gain)}·n` : `(${say(bias)})`}`;
  const output = clip === null ? 'max(net_{p}, 0)' : `min(max(net_{p}, 0), ${say(clip)})`;
  return [
    {
      text: words.score + (usual ? ` ${words.countsMatches}` : ''),
      formulas: [`net_{p} = ${score}`],
    },
    {
      text: words.compete,
      formulas: [
        'net_{p} = y_{p} − ε·Σ_{q≠p} y_{q}',
        `y_{p} = ${output}`,
        `ε = ${epsilon === null ? '1/(m + 1)' : say(epsilon)}`,
      ],
    },
    { text: words.stops[stop], formulas: [] },
  ];
}

/** How a model works, under its own rule and conventions. */
export function explanationOf(language: Language, model: Model): Explained[] {
  const words = { ...howWords(language), rules: commonWords(language).rules };
  const { sides, conventions: names } = NETWORKS[model.kind];
  const conventions = readConventions(model, names);
  const say = (value: number) => formatNumber(language, value, 4);
  const rule = ruleOf(model);
  return rule
    ? linked(words, rule, conventions, sides.length > 1, say)
    : hamming(words, conventions, say);
}
