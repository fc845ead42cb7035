import { RULES, sameVector, transitionOf } from '../../engine/index.ts';
import { layersAt, type Frame } from '../runs/frames.ts';
import type { LinkedRun } from '../runs/run.ts';
import type { Address } from '../sums/address.ts';
import { only, SYMBOLS, type Sum } from '../sums/sum.ts';
import { farLayer, shownLink, weightAt } from './wiring.ts';

function netSum(run: LinkedRun, address: Address & { of: 'net' }): Sum | null {
  const { unit, step } = address;
  if (unit >= (run.result.steps[step]?.net.length ?? 0)) return null;
  const { neuron } = run.network;
  const transition = transitionOf(run, step);
  const { link, from, to, external } = transition;
  const seen = transition.seenBy(unit);
  const shares = link.voting?.votes(seen).map((vote, p) => vote * link.target.rows[p][unit]);
  const terms = link.matrix?.column(unit).map((weight, i) => weight * seen[i]) ?? shares ?? [];
  const j = run.notation[to].numbers[unit];
  const weighted = from === 'code' ? `Σ y_{j}·w_{${j},j}` : `Σ x_{i}·w_{i,${j}}`;
  const formula = link.matrix ? weighted : `Σ v_{p}·${SYMBOLS[to].stored}_{p,${j}}`;
  // Later steps sum over a state of their own, whose terms would be untrue on the input's pixels.
  const drawn = neuron
    .signals(run.probe)
    .map((signal, i) => (seen[i] === 0 && i === unit ? 0 : signal));
  const overInput = link.matrix && from === run.side && sameVector(seen, drawn);
  return {
    address,
    name: `net_{${j}}`,
    formula: external ? `${formula} + I_{${j}}` : formula,
    terms,
    over: link.matrix ? from : 'pairs',
    extra: external ? { of: 'external', value: external[unit] } : undefined,
    total: transition.net[unit],
    sets: {
      name: `${SYMBOLS[to].state}_{${j}}`,
      value: transition.state[unit],
      threshold: neuron.threshold,
      kept: neuron.atThreshold === null,
    },
    light: {
      terms: overInput ? { [from]: terms } : undefined,
      marks: { [to]: only(transition.net.length, unit) },
      pairs: shares,
    },
  };
}

function weightSum(run: LinkedRun, address: Address & { of: 'weight' }): Sum | null {
  const { row, col } = address;
  const { network, notation } = run;
  const far = farLayer(run);
  const { link, from } = shownLink(run, address.from);
  const { image } = network.memory;
  if (!link.matrix || row >= image.length || col >= network.memory[far].length) return null;
  const [i, j] = [notation.image.numbers[row], notation[far].numbers[col]];
  const back = from === 'code';
  const noSelf = far === 'image' && row === col && !network.conventions.diagonal;
  const terms = noSelf
    ? undefined
    : back
      ? link.matrix.terms?.(col, row)
      : link.matrix.terms?.(row, col);
  const marks =
    far === 'image'
      ? { image: only(image.length, row, col) }
      : { image: only(image.length, row), code: only(network.memory.code.length, col) };
  const key = RULES[network.rule].learn
    ? back
      ? `t^{+}_{${j},p}`
      : `s^{+}_{${i},p}`
    : `s_{p,${i}}`;
  const target = back ? `s_{p,${i}}` : `${SYMBOLS[far].stored}_{p,${j}}`;
  const divided = RULES[network.rule].conventions.includes('scale')
    ? { none: '', pixels: '/n', pairs: '/m' }[network.conventions.scale]
    : '';
  return {
    address,
    name: `w_{${i},${j}}`,
    formula: terms && `Σ ${key}·${target}${divided}`,
    terms: terms ?? [],
    over: 'pairs',
    total: weightAt(run, from, row, col),
    noSelf,
    light: { marks, stored: marks, pairs: terms },
  };
}

function unitSum(run: LinkedRun, address: Address & { of: 'unit' }, frame: Frame): Sum | null {
  const { layer, unit } = address;
  const state = layersAt(run, frame)[layer];
  if (!state || unit >= state.length) return null;
  return {
    address,
    name: `${SYMBOLS[layer].state}_{${run.notation[layer].numbers[unit]}}`,
    terms: [],
    over: layer,
    total: run.network.neuron.signal(state[unit]),
    light: { marks: { [layer]: only(state.length, unit) } },
  };
}

/** The sum at an address; `null` where an edit has taken that number away. */
export function linkedSum(run: LinkedRun, address: Address, frame: Frame): Sum | null {
  if (address.of === 'unit') return unitSum(run, address, frame);
  return address.of === 'net' ? netSum(run, address) : weightSum(run, address);
}
