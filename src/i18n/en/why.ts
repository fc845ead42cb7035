import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, quote, names } = grammar('en');

export const whyWords = topic('why', {
  tabsName: 'What to explain',
  tabs: { result: 'This result', network: 'How it works' },
  obstacles: {
    typedActivations:
      'MAXNET starts from typed activations, so there are no stored pairs to explain its result by.',
    noPairs: 'Explaining a result needs stored pairs, and the memory has none.',
    needsImage: 'This network recalls from an image only, and the input is a code.',
  },
  input: 'Input',
  ending: 'Ends as',
  meant: (label: string) => `Expected: ${quote(label)}`,
  soundArithmetic: 'The arithmetic is right: this is how the network behaves on this memory.',
  noSource:
    'No stored pair was chosen as this input’s original, so the result is neither right nor wrong.',
  split: {
    title: 'The net input, pair by pair',
    unit: 'The neuron whose net input is shown',
    signal: 'signal',
    crosstalk: 'crosstalk',
    rest: (count: number) => `${num(count)} more`,
    net: 'Net input',
    external: 'External input',
    needs: (label: string, wanted: number, threshold: number) =>
      `${quote(label)} needs a net input ${wanted > 0 ? 'above' : 'below'} ${num(threshold, 4)}. Its own share of the sum is the signal, and the other pairs’ shares are the crosstalk. A pair’s share is larger when the pair is more like the input.`,
  },
  distances: {
    title: 'Distance from the input',
    image: 'The distance is the number of pixels that differ.',
    code: 'The distance is the number of bits that differ.',
    unknown: 'Each unknown value adds ½.',
  },
  cures: {
    title: 'Ways to fix it',
    ofMemory: 'Ways to fix the pairs that are not recalled',
    trying: 'Trying fixes on this memory…',
    tried: 'Each was tried on this memory, and works.',
    sound: 'Every stored pair is recalled, so the memory needs no fix.',
    none: 'No fix was found. Each change that was tried either left this failure or lost more pairs. Store fewer pairs, or make them less alike.',
    keepsRule: 'Keeps the rule',
    before: 'Before',
    after: 'After',
    breaks: (labels: readonly string[]) => `But ${names(labels)} will no longer be recalled.`,
    back: (back: number, total: number) => `${num(back)} of ${num(total)} pairs recalled`,
    apply: 'Apply',
    applied: 'Applied:',
  },
});
