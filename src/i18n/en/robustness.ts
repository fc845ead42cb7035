import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, quote } = grammar('en');

const flips = (value: number) => count(value, 'flip', 'flips');

export const robustnessWords = topic('robustness', {
  memory: 'Memory',
  imageOf: (label: string) => `Image of ${quote(label)}`,
  empty: 'The memory is empty, so there is nothing to damage. Store some patterns in Recall first.',
  exact: (inputs: number) =>
    `These counts are exact: all ${num(inputs)} possible inputs are tried.`,
  sampled: (inputs: number) =>
    `A sample is used, because above 16 pixels there are too many inputs to try them all. Up to ${num(inputs)} random ones are tried for each number of flips, the same ones every time. Bands and ranges are 95% confidence intervals.`,
  live: 'Draw on an image, and the charts and tables change with it.',
  network: 'Network',
  countBy: 'Count as right',
  by: { right: 'The code', whole: 'The whole pair', image: 'The whole image' },
  damage: 'Damage',
  flips,
  outOf: (part: number, total: number) => `${num(part)} of ${num(total)}`,
  /** With Hopfield alone there are no codes, so a pair is called an image. */
  stored: {
    pairs: {
      one: 'Pair',
      all: 'All pairs',
      tab: 'Pairs',
      everyModel: 'Compare every network and rule',
      storedState: 'Stored pair',
      limitsTitle: 'What each pair survives',
      confusionCells:
        'Each row is the pair that was damaged, and each column the pair whose code was the answer. The column “none” counts ties, cycles and codes that no pair has.',
      dash: 'A dash means that the answer was not a stored code.',
      capacityTitle: 'Random pairs that stay stored',
      inMemory: 'Pairs in the memory',
      tried: 'Pairs tried',
      staysStored:
        'A pair stays stored if it is a stable state or, in the Hamming network, the only winner.',
    },
    images: {
      one: 'Image',
      all: 'All images',
      tab: 'Images',
      everyModel: 'Compare every rule',
      storedState: 'Stored image',
      limitsTitle: 'What each image survives',
      confusionCells:
        'Each row is the image that was damaged, and each column the image that came back. The column “none” counts cycles and images that are not stored.',
      dash: 'A dash means that the answer was not a stored image.',
      capacityTitle: 'Random images that stay stored',
      inMemory: 'Images in the memory',
      tried: 'Images tried',
      staysStored: 'An image stays stored if it is a stable state: no update changes it.',
    },
  },
  curves: {
    title: 'Right answers against damage',
    chart: 'Share of right answers',
    x: 'Flipped pixels',
    y: 'Right answers',
    total: 'Inputs',
    low: 'from',
    high: 'to',
    share: 'Share',
    byImage: 'An answer is right if the whole image comes back.',
    ceiling: 'Ceiling',
    ceilingHint:
      'The ceiling is the best possible accuracy when the number of flipped pixels is known.',
    pastHalf:
      'When more than half of the pixels are flipped, the ceiling rises again: the input then looks like the negative of its image.',
  },
  details: 'In detail',
  tabs: {
    confusion: 'Confusion',
    finals: 'Final states',
    disagreements: 'Disagreements',
    capacity: 'Capacity and cost',
  },
  limits: {
    survives: 'Always survives',
    survivesSample: 'Survived in the sample',
    breaks: 'Smallest damage that breaks it',
    breaksSample: 'Smallest damage found that breaks it',
    upTo: (value: number) => (value === 0 ? 'only undamaged' : `up to ${flips(value)}`),
    never: 'fails even when undamaged',
    unbroken: 'none',
  },
  distances: {
    title: 'Distances between the stored images',
    cells: 'The number of pixels that differ.',
    hint: 'Choose a cell to try the input halfway between its two images.',
  },
  confusion: {
    title: (value: number) => `Confusion matrix at ${flips(value)}`,
    none: 'none',
    hint: 'Choose a cell to open one of its inputs.',
  },
  finals: {
    title: 'Final states and their basins',
    kind: 'Kind of state',
    all: 'All states',
    basin: (size: number) => count(size, 'input', 'inputs'),
    hint: 'The basin of a state is all the inputs that end in that state. Choose a state to open it in Recall.',
    sampleHint:
      'These are the states that the sampled inputs end in, and there may be others. Choose one to open an input that leads to it.',
  },
  disagreements: {
    title: (first: string, second: string) => `${first} against ${second}`,
    found: (part: number, total: number) =>
      `The two give different answers for ${num(part)} of ${count(total, 'input', 'inputs')}.`,
    hint: 'The inputs nearest to a stored image come first. Dots show where an input differs from that image.',
    alone: (network: string) =>
      `To compare ${network} with something, choose another entry in the Network list above.`,
  },
  capacity: {
    name: 'Capacity',
    pixels: 'Neurons, n',
    ink: 'Ink, %',
    bits: 'Code bits',
    kept: 'Still stored',
    images: (pixels: number, ink: number) =>
      `The memory is filled with random images of ${count(pixels, 'pixel', 'pixels')}, with ${ink}% ink on average.`,
    codes: (bits: number) => `Each has a random code of ${count(bits, 'bit', 'bits')}.`,
    unusual: (names: string) => `These conventions differ from the defaults: ${names}.`,
    shortCodes: 'Short codes soon repeat, which limits the BAM under any rule.',
    notGiven: 'Given weights cannot store new patterns, so Hebb’s rule takes their place here.',
    oneStep: {
      title: 'One-step error',
      y: 'Neurons that change',
      formula: 'Formula ½·erfc(√(n/2m))',
      hint: 'The one-step error is the share of neurons that one update would change, starting from an undamaged stored image. The formula estimates it for m images of n pixels, with Hebb’s rule, 50% ink and the default conventions. A low error is not always good: once m reaches n, the projection rule keeps every state, and so repairs nothing.',
      absent:
        'To see the one-step error and its formula as well, choose a Hopfield network in the Network list above.',
    },
  },
  cost: {
    title: 'Cost on this memory',
    weights: 'Weights',
    steps: 'Steps',
    operations: 'Operations',
    hint: (value: number) =>
      `Steps and operations are averages for one recall with ${flips(value)}. An operation is one use of a weight. For m images of n pixels, a Hamming network needs m·n + m² weights and a Hopfield network needs n·(n − 1)/2. So the Hamming network is smaller as long as there are few images.`,
  },
});
