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
  meant: (label: string) => `Meant: ${quote(label)}`,
  soundArithmetic: 'The arithmetic is right: this is how the network behaves on this memory.',
  noSource:
    'No stored pair was chosen as this input’s original, so the result is neither right nor wrong.',
  split: {
    title: 'The net input, pair by pair',
    unit: 'The unit to split',
    signal: 'signal',
    crosstalk: 'crosstalk',
    rest: (count: number) => `${num(count)} more`,
    net: 'Net input',
    external: 'External input',
    needs: (label: string, wanted: number, threshold: number) =>
      `${quote(label)} needs a net input ${wanted > 0 ? 'above' : 'below'} ${num(threshold, 4)}. Each pair adds its vote times its own value here.`,
  },
  distances: {
    title: 'Distance from the input',
    image: 'The distance is the number of pixels that differ.',
    code: 'The distance is the number of bits that differ.',
    unknown: 'Each unknown value adds ½.',
  },
  cures: {
    title: 'Cures',
    ofMemory: 'Cures for the pairs that do not come back',
    trying: 'Trying cures on this memory…',
    tried: 'Each was tried on this memory, and works.',
    sound: 'Every stored pair comes back, so the memory needs no cure.',
    none: 'No cure was found: the changes tried either leave this failure or lose more pairs. Store fewer pairs, or make them less alike.',
    keepsRule: 'Keeps the rule',
    before: 'Before',
    after: 'After',
    breaks: (labels: readonly string[]) => `But ${names(labels)} will no longer come back.`,
    back: (back: number, total: number) => `${num(back)} of ${num(total)} pairs back`,
    apply: 'Apply',
    applied: 'Applied:',
  },
});
