import {
  buildNetwork,
  isLinked,
  Neuron,
  RULES,
  weightsFault,
  type Conventions,
  type Model,
  type RuleName,
} from '../../engine/index.ts';
import { commonWords } from '../../i18n/en/common.ts';
import { howWords } from '../../i18n/en/how.ts';
import type { Language } from '../../i18n/language.ts';
import { formatNumber, formatSign } from '../../i18n/numbers.ts';
import type { Explain, Explained } from './explained.ts';

/** How a rule finds the weights from the images to the patterns called `t`: the codes, or the images again. */
function storing(language: Language, rule: RuleName, { scale, base }: Conventions, t: 's' | 't') {
  const T = t.toUpperCase();
  const divided = { none: '', pixels: '/n', pairs: '/m' }[scale];
  const hebb = `w_{i,j} = Σ_{p} s_{p,i}·${t}_{p,j}`;
  const formulas: Record<RuleName, string[]> = {
    hebb: [hebb + divided, `W = S^{T}·${T}${divided}`],
    hebb01: [hebb, `W = S^{T}·${T}`],
    projection: [`W = S^{+}·${T}`, ...(t === 't' ? ['W′ = T^{+}·S'] : [])],
    exponential: [
      'δ = x·s_{p} − max_{q} x·s_{q}',
      `v_{p} = ${formatNumber(language, base, 4)}^{δ}`,
    ],
    storkey: [
      'Δw_{i,j} = (s_{i}·s_{j} − s_{i}·h_{j,i} − h_{i,j}·s_{j})/n',
      'h_{i,j} = Σ_{k≠i,j} w_{i,k}·s_{k}',
    ],
    given: [],
  };
  return { text: commonWords(language).rules[rule].how, formulas: formulas[rule] };
}

function netFormula(rule: RuleName, state: string, weight: string, stored: string): string {
  const sum = RULES[rule].hasMatrix
    ? `Σ_{i} ${state}_{i}·${weight}`
    : `Σ_{p} v_{p}·${stored}_{p,j}`;
  return `net_{j} = ${sum}`;
}

function activating(language: Language, conventions: Conventions): Explained {
  const words = howWords(language);
  const neuron = new Neuron(conventions);
  const threshold = formatNumber(language, conventions.threshold, 4);
  const shown = (state: number) =>
    neuron.binary ? String(neuron.signal(state)) : formatSign(state);
  return {
    text: words.activation(threshold),
    formulas: [
      `net > ${threshold}: ${shown(1)}`,
      `net < ${threshold}: ${shown(-1)}`,
      `net = ${threshold}: ${neuron.atThreshold === null ? words.keeps : shown(neuron.atThreshold)}`,
    ],
  };
}

/** Recall is sure to stop where every change lowers an energy. */
function stopping(language: Language, conventions: Conventions, energy: string | null): Explained {
  const words = howWords(language);
  const falls =
    energy && conventions.update !== 'synchronous' && conventions.atThreshold === 'keep';
  return { text: falls ? words.alwaysStops : words.mayCycle, formulas: energy ? [energy] : [] };
}

export const explainBam: Explain = (language, { rule = 'hebb' }, conventions) => {
  const words = howWords(language);
  const { reciprocal } = RULES[rule];
  const energy = `E = −x·W·y^{T}${conventions.threshold ? ' + θ·(Σ x + Σ y)' : ''}`;
  return [
    storing(language, rule, conventions, 't'),
    { text: words.forward, formulas: [netFormula(rule, 'x', 'w_{i,j}', 't')] },
    {
      text: words.back,
      formulas: [netFormula(rule, 'y', reciprocal ? 'w_{j,i}' : 'w′_{i,j}', 's')],
    },
    activating(language, conventions),
    stopping(language, conventions, reciprocal ? energy : null),
  ];
};

/** Every matrix that a Hopfield network learns has an energy. A typed one may have none. */
function hasEnergy(model: Model): boolean {
  const { learns, hasMatrix } = RULES[model.rule ?? 'hebb'];
  if (learns) return hasMatrix;
  if (weightsFault(model.kind, model.weights)) return false;
  const network = buildNetwork([], model);
  return isLinked(network) && network.energy !== null;
}

export const explainHopfield: Explain = (language, model, conventions) => {
  const words = howWords(language);
  const { rule = 'hebb' } = model;
  const { threshold, external, update, diagonal } = conventions;
  const seesItself = { chosen: diagonal, zero: false, kept: true }[RULES[rule].diagonal];
  const { text, formulas } = storing(language, rule, conventions, 's');
  const withEnergy = hasEnergy(model);
  const sweep = [words.updates[update], !seesItself && words.noSelf, external && words.external];
  const energy = `E = −½·x·W·x^{T}${threshold ? ' + θ·Σ x' : ''}${external ? ' − I·x' : ''}`;
  const stop = stopping(language, conventions, withEnergy ? energy : null);
  return [
    {
      text,
      formulas: RULES[rule].hasMatrix && !seesItself ? [...formulas, 'w_{i,i} = 0'] : formulas,
    },
    {
      text: sweep.filter(Boolean).join(' '),
      formulas: [netFormula(rule, 'x', 'w_{i,j}', 's') + (external ? ' + I_{j}' : '')],
    },
    activating(language, conventions),
    model.weights && !withEnergy ? { ...stop, text: `${stop.text} ${words.noEnergy}` } : stop,
  ];
};
