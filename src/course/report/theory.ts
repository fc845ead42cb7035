import type { Conventions, Neuron } from '../../engine/index.ts';
import { drawArchitecture } from './architecture.ts';
import { MOST, type Context } from './context.ts';
import type { Formula } from './formula.ts';

export const transposed = (base: string, sub?: string) => ({ base, sub, sup: 'T' });

/** What Hebb's weights are multiplied by. */
export const scaleFactor = (scale: Conventions['scale']): Formula =>
  scale === 'none' ? [] : [{ over: '1', under: scale === 'pixels' ? 'n' : 'm' }];

/** Σ over an index from 1. */
export const sumOver = (index: string, to: string, sum: Formula) => ({
  from: `${index} = 1`,
  to,
  sum,
});

/** f(net) by cases. `level` writes a state, and u is the state before. */
export function activationFormula(neuron: Neuron, level: (state: number) => string): Formula {
  const theta = neuron.threshold === 0 ? '0' : 'θ';
  const cases = [
    [[`${level(1)},`], [`net > ${theta};`]],
    [[`${neuron.atThreshold === null ? 'u' : level(neuron.atThreshold)},`], [`net = ${theta};`]],
    [[`${level(-1)},`], [`net < ${theta}.`]],
  ];
  return ['f(net) =', { cases }];
}

const PASSES: Formula = ['y = f(x W),\u2003x = f(y', transposed('W'), ').'];

export function writeAimAndTask({ out, words, say, grammar, worksheet }: Context): void {
  const { variant, pairs, distortions, aim } = worksheet;
  const { task } = words;
  const labels = (kind: 'image' | 'distorted', entries: readonly unknown[]) => {
    const all = entries.map((_, index) => grammar.quote(say.label({ kind, index })));
    return say.list(all.slice(0, MOST.listed), all.length);
  };
  const steps = [task.weights, task.stored, ...(distortions.length > 0 ? [task.distorted] : [])];
  out.section(words.aim.title);
  for (const line of (aim ?? words.aim.text).split('\n')) out.say(line.trim());
  out.section(task.title);
  out.list(
    [
      variant !== null && (variant === 0 ? task.example : task.variant(variant)),
      task.store(labels('image', pairs)),
      distortions.length > 0 && task.distort(labels('distorted', distortions)),
      task.lead,
    ]
      .filter(Boolean)
      .join(' '),
    steps.map((step, at) => step + (at < steps.length - 1 ? ';' : '.')),
  );
}

export function writeTheory({ out, words: { theory }, say, size, network }: Context): void {
  const { neuron, conventions } = network;
  const factor = scaleFactor(conventions.scale);
  out.section(theory.title);
  out.explain(theory.network(out.cite('figure'), size.n, size.k), theory.states(neuron.binary));
  out.figure(theory.figure, drawArchitecture(size.n, size.k, theory.layers));

  out.lead(theory.hebb(conventions.scale));
  const products = sumOver('p', 'm', [transposed('s', 'p'), { base: 't', sub: 'p' }]);
  out.formula(['W =', ...factor, products, '=', ...factor, transposed('S'), 'T.'], {
    name: 'hebb',
  });

  out.lead(theory.passes);
  out.formula(PASSES, { name: 'passes' });

  out.lead(
    neuron.threshold !== 0 && theory.threshold(say.exact(neuron.threshold)),
    say.tieRule,
    theory.activation(neuron.atThreshold === null),
  );
  out.formula(activationFormula(neuron, say.unit), { name: 'activation' });

  const total = (base: string, sub: string, to: string) => sumOver(sub, to, [{ base, sub }]);
  const bias =
    neuron.threshold === 0 ? [] : ['+ θ', total('x', 'i', 'n'), '+ θ', total('y', 'j', 'k')];
  out.lead(theory.energy);
  out.formula(['E = −x W', transposed('y'), ...bias, '.']);
  out.explain(theory.stopping);
}
