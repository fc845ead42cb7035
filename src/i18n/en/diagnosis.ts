import type { Split } from '../../engine/diagnosis/index.ts';
import type { ConventionName, Layer } from '../../engine/index.ts';
import { byPair, formatShare, someOf, type DiagnosisWords } from '../diagnosis/words.ts';
import { conventionWords } from './conventions.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';
import { rules } from './rules.ts';

const { num, count, form, list, quote } = grammar('en');

const signed = (value: number) => formatShare('en', value);
const UNIT = { image: 'pixel', code: 'bit' };
const OTHER = { image: 'code', code: 'image' };
const units = (layer: Layer, value: number) => count(value, UNIT[layer], `${UNIT[layer]}s`);
const numbered = (layer: Layer, numbers: string[]) =>
  `${UNIT[layer]}${numbers.length > 1 ? 's' : ''} ${list(numbers)}`;
const at = (sweep: boolean, { step, layer, unit }: Split) =>
  `In ${sweep ? 'sweep' : 'pass'} ${step + 1}, at ${UNIT[layer]} ${unit + 1},`;
const side = (s: Split) =>
  `${s.wanted > 0 ? 'above' : 'below'} the threshold, ${num(s.threshold, 4)}`;
const conventions = (names: readonly ConventionName[]) =>
  list(names.map((name) => quote(conventionWords('en').names[name])));
const others = (layer: Layer, all: number, what: string) =>
  all > 1 ? ` In all, ${units(layer, all)} ${what} in this step.` : '';

/** Causes and cures. */
export const diagnosisWords = topic<'diagnosis', DiagnosisWords>('diagnosis', {
  causeTitles: {
    convention: 'A convention causes the failure',
    maxnet: 'MAXNET loses the best score',
    short: 'On the wrong side of the threshold',
    unsplit: 'A neuron gets the wrong value',
    identical: 'Two pairs share a pattern',
    opposite: 'Opposite patterns',
    dependent: 'Dependent patterns',
    blank: 'The whole input is unknown',
    nearer: 'Nearer to another pair',
    tie: 'A tie',
    far: 'Far from everything stored',
    crosstalk: 'Crosstalk outweighs the signal',
    cancel: 'Signal and crosstalk cancel',
    'no-signal': 'The right pair gives no support',
    drift: 'Right at first, then lost',
    negative: 'The negative of a stored pair',
    cycle: 'A cycle',
    undecided: 'Some neurons stay undecided',
    'other-pair': 'Ends on a stored pair',
    'half-pair': 'Only part of a pair is recalled',
    spurious: 'A spurious state',
    recalled: 'The recall is correct',
    margin: 'The neuron closest to being wrong',
    nearest: 'The nearest pair',
  },
  causes: {
    convention: (c) =>
      `With the usual ${form(c.names.length, 'setting', 'settings')} of ${conventions(c.names)}, this input is recalled correctly.`,
    maxnet: (c) =>
      ({
        'no-positive':
          'With this gain and bias no score is above 0, so every output is 0 from the start.',
        clip: `Several scores are clipped to the same ${num(c.limit, 4)}, and MAXNET can no longer tell them apart.`,
        epsilon: `ε is above 1/m = ${num(c.limit, 4)}: the neurons lower each other’s outputs so strongly that even the best one falls to 0.`,
      })[c.loss],
    short: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} the signal of ${name(s.pair)} is ${signed(s.signal)} and the crosstalk is ${signed(s.crosstalk)}${s.external ? `, the input adds ${signed(s.external)}` : ''}, so the net input is ${signed(s.net)}. For the correct value, the net input must be ${side(s)}.`,
    unsplit: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} the net input is ${signed(s.net)}, but for ${name(s.pair)} it must be ${side(s)}. With these weights, a net input is not split into the pairs’ signal and crosstalk.`,
    identical: (c, name) =>
      `${name(c.pair)} and ${name(c.other)} have the same ${c.layer} but different ${OTHER[c.layer]}s. One ${c.layer} can lead to only one answer, so no rule can return both.`,
    opposite: (c, name) =>
      `The ${c.layer}s of ${name(c.pair)} and ${name(c.other)} are each other’s negative. A weight matrix turns opposite inputs into opposite net inputs, so no matrix can return both ${OTHER[c.layer]}s from these ${c.layer}s.`,
    dependent: (c, name) =>
      `The ${c.layer} of ${name(c.pair)} is a linear combination of the other ${c.layer}s, so the projection rule cannot tell it from them. Its own pair gets a vote of ${num(c.vote, 3)} instead of 1.`,
    blank: () => 'Every value of the input is unknown, so it is equally near to every stored pair.',
    nearer: (c, name) =>
      `The input’s distance is ${num(c.own.distance)} from ${name(c.own.pair)}, but only ${num(c.other.distance)} from ${name(c.other.pair)}. A network sees only the input, and cannot know which was meant.`,
    tie: (c, name) =>
      `The input is equally near to ${list(someOf(c.pairs, name))}: its distance from each is ${num(c.distance)}. Distance alone cannot choose between them.`,
    far: (c, name) =>
      `The input is far from every stored ${c.layer}: ${c.sole ? `even the nearest, ${name(c.nearest.pair)}, is at a distance of` : 'the smallest distance is'} ${num(c.nearest.distance)}, out of ${units(c.layer, c.length)}.`,
    crosstalk: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} the signal of ${name(s.pair)} is ${signed(s.signal)}, but the crosstalk of the other pairs is ${signed(s.crosstalk)} (${name(c.competitor)} gives ${signed(s.shares[c.competitor])}), so the net input is ${signed(s.net)}: the wrong sign.${others(s.layer, c.count, 'get the wrong sign')}`,
    cancel: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} the signal of ${name(s.pair)}, ${signed(s.signal)}, and the crosstalk of the other pairs, ${signed(s.crosstalk)}, cancel. At a net input of 0 the ${UNIT[s.layer]} ${c.kept === 0 ? 'stays undecided' : `keeps its wrong value, ${signed(c.kept)}`}.${others(s.layer, c.count, 'are left wrong or undecided by a 0')}`,
    'no-signal': ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} ${name(s.pair)} needs ${signed(s.wanted)}, but the network’s state is so unlike this pair that the pair’s signal is ${signed(s.signal)}. With crosstalk of ${signed(s.crosstalk)}, the net input is ${signed(s.net)}.`,
    drift: (c, name) =>
      `The first pass gives the right ${c.layer}, and a calculation by hand would stop there. But ${name(c.pair)} is not a stable state on this path, and the later passes move away from it.`,
    negative: (c, name) =>
      `The network ends on the negative of ${name(c.pair)}, with every value reversed.${c.symmetric ? ' Under a weight matrix, the negative of a stable state is stable too.' : ''}`,
    cycle: (c) =>
      c.period === 0
        ? 'The network wanders from state to state, and was stopped before any came back. These weights have no energy that must fall, so nothing forces the network to stop.'
        : `The network never settles: it comes back to the same state every ${c.sweep ? count(c.period, 'sweep', 'sweeps') : count(c.period, 'pass', 'passes')}.`,
    undecided: (c) =>
      `The network stops with ${units(c.layer, c.count)} undecided, because the net input there stays at ${num(c.threshold, 4)}.`,
    'other-pair': (c, name) => `The network settles on the stored pair ${name(c.pair)}.`,
    'half-pair': (c, name) =>
      `The network settles on the ${c.layer} of ${name(c.pair)}, but not on its ${OTHER[c.layer]}.`,
    spurious: () =>
      'The network settles in a spurious state: one that is stable, but was never stored.',
    recalled: (c, name) =>
      `The network returns ${name(c.own.pair)}, whose distance from the input is ${num(c.own.distance)}.${c.next ? ` The nearest other pair, ${name(c.next.pair)}, is at ${num(c.next.distance)}.` : ''}`,
    margin: ({ split: s, ...c }, name) =>
      `${at(c.sweep, s)} the signal of ${name(s.pair)} is ${signed(s.signal)} and the crosstalk is ${signed(s.crosstalk)}, which makes a net input of ${signed(s.net)}. ${s.net * s.wanted > 0 ? 'Every neuron in this step is correct. This one came closest to being wrong.' : 'That does not give this neuron its correct value, but the recall still ends correctly.'}`,
    nearest: (c, name) =>
      `The input is nearest to ${name(c.nearest.pair)}, at a distance of ${num(c.nearest.distance)}.`,
  },
  remedies: {
    redraw: (r, name) =>
      `flip ${byPair(r.pixels)
        .map(([pair, numbers]) => `${numbered('image', numbers)} of ${name(pair)}`)
        .join(', ')}`,
    recode: (r) =>
      r.coding === 'binary' && r.wider
        ? `widen the binary codes to ${units('code', r.width)}`
        : `use ${r.coding} codes of ${units('code', r.width)}`,
    rule: (r) => `switch to ${rules[r.rule].phrase}`,
    convention: (r) => `go back to the usual ${conventions(r.names)}`,
    repair: (r) =>
      `restore ${numbered(
        r.layer,
        r.units.map((unit) => String(unit + 1)),
      )} of the input`,
  },
  fewest: 'No smaller change works.',
  allBack: (bothWays) =>
    `Every pair is then recalled${bothWays ? ', from its image and from its code' : ''}.`,
  someBack: (back, total) => `Pairs that are then recalled: ${num(back)} of ${num(total)}.`,
});
