import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, percent, quote, form } = grammar('en');

const rows = (n: number) => count(n, 'row', 'rows');
const features = (n: number) => count(n, 'feature', 'features');
const prototypes = (n: number) => count(n, 'prototype', 'prototypes');

/** The data view: the words for its steps, with those for its table. */
export const dataWords = topic('data', {
  steps: 'From rows to a memory',
  intro:
    'Five steps turn the rows into prototypes for the networks to store: typical examples of each class. Open a step to see what it does.',
  waiting: 'Waiting for the steps above.',
  column: (number: number) => `Column ${number}`,
  pixel: (row: number, col: number) => `Pixel (${row}, ${col})`,
  component: (number: number) => `PC${number}`,
  andMore: (names: string, more: number) => `${names} and ${num(more)} more`,
  off: 'Off',
  seed: 'Seed',
  class: 'Class',
  feature: 'Feature',
  rows: 'Rows',
  keptOnes: 'Kept',
  dropped: 'Dropped',
  split: {
    title: '1 · Split',
    method: 'Way to split',
    methods: { stratified: 'Random', alternate: 'Alternate rows' },
    hints: {
      stratified: 'Each class gives the same share of its rows to the test.',
      alternate: 'Rows 1, 3, 5… are for training, and the rest for the test.',
      none: 'The networks are tested on the rows they were trained on, so their scores are higher than they would be on new rows.',
    },
    sealed: 'The steps below learn from the training rows only, so the test stays fair.',
    share: 'Test rows, %',
    parts: { train: 'Training', test: 'Test' },
    chart: (train: number, test: number) =>
      `${rows(train)} for training, ${num(test)} for the test`,
  },
  scale: {
    title: '2 · Scale',
    method: 'Scaling',
    methods: { 'min-max': 'Min–max', standardise: 'Standardise', equalise: 'Equalise' },
    hints: {
      none: 'Features keep their own units. A feature with large numbers then counts far more than the others.',
      'min-max':
        '(x − min)/(max − min) puts every feature between 0 and 1, so all features count alike. The histogram keeps its shape, so its entropy does not change.',
      standardise:
        '(x − mean)/σ, where σ is the standard deviation, gives every feature the same spread. The histogram keeps its shape, so its entropy does not change.',
      equalise:
        'Each value is replaced by its rank: its place when the values are sorted. That flattens the histogram and raises its entropy. Equal values stay equal, so a feature with few different values gains nothing.',
    },
    outcomes: {
      none: 'Features keep their own units',
      'min-max': 'Every feature runs from 0 to 1',
      standardise: 'Every feature has the same spread',
      equalise: 'Each value becomes its rank',
    },
    normalise: 'Straighten and resize each picture',
    normalised:
      'Each picture is centred, set upright and resized to 16 × 16, so only its shape matters. Before and after:',
    normalisedPictures: 'Straightened',
    before: (bits: number) => `Before: ${num(bits)} bits`,
    after: (bits: number) => `After: ${num(bits)} bits`,
    entropy: (before: number, after: number, most: number) =>
      `Entropy measures how evenly a feature’s values are spread. The features’ mean entropy is ${num(before)} bits before scaling, and ${num(after)} after it. A flat histogram has the most, ${num(most)}.`,
    value: 'Value',
    from: 'From',
    to: 'To',
  },
  select: {
    title: '3 · Select features',
    method: 'Selection',
    methods: { ranking: 'Rank', genetic: 'Genetic' },
    hints: {
      none: 'Only features that never vary are left out. Selecting fewer makes the memory smaller, and more accurate if the dropped features were noise.',
      ranking: 'Keeps the features that, each on its own, say the most about the class.',
      genetic:
        'A genetic algorithm tries many sets of features, and mixes the best sets to make new ones. A set’s fitness is its accuracy on a third of the training rows that is held back, minus a cost for each feature.',
    },
    kept: (n: number, of: number) => `${num(n)} of ${features(of)} kept`,
    best: 'Features to keep',
    information: 'Mutual information with the label',
    informationMap: 'Information',
    deepest: (bits: number) => `Highest: ${num(bits)} bits`,
    bits: 'Bits',
    rank: 'Rank',
    population: 'Population',
    generations: 'Generations',
    cost: 'Cost of a feature, %',
    generation: 'Generation',
    fitness: 'Fitness',
    fittest: 'Best',
    mean: 'Mean',
    evolving: (at: number, of: number) => `Generation ${at} of ${of}`,
    stop: 'Stop and keep the best',
    validated: (share: number) => `Held-back rows: ${percent(share, 1)} correct`,
  },
  components: {
    title: '4 · Components',
    method: 'Kind of components',
    methods: { pca: 'PCA', kernel: 'Kernel PCA' },
    hints: {
      none: 'Components replace the selected features with a few combinations of them.',
      pca: 'Principal component analysis (PCA) replaces the features with the directions in which the rows vary most.',
      kernel:
        'Kernel PCA finds curved shapes that plain PCA misses. It describes each row by its similarity, exp(−γ·distance²), to a sample of the training rows, and runs PCA on that. If γ is left empty, it is 1/(features·variance).',
    },
    unchanged: 'The features are not changed',
    goal: 'Keep',
    goals: { components: 'A number of components', variance: 'A share of the variance' },
    components: 'Components',
    variance: 'Variance, %',
    explained: 'Explained variance',
    explains: (n: number, share: number) =>
      `${count(n, 'component explains', 'components explain')} ${percent(share, 1)} of the variance`,
    componentAxis: 'Component',
    total: 'Running total',
    scatter: 'Training rows by class',
    reconstruction: (n: number) =>
      `Test rows, and what ${count(n, 'component keeps', 'components keep')} of them`,
  },
  bits: {
    title: '5 · Bits and prototypes',
    levels: 'Bits per feature',
    perClass: 'Prototypes per class',
    hint: 'The networks store bits, so each value is written in a thermometer code: the larger the value, the more of its bits are on. Similar rows of each class are then grouped by Ward’s method, and each group’s mean becomes a prototype.',
    code: (low: number, high: number) =>
      `A blank cell stands for ${num(low)} or less, and a full one for ${num(high)} or more.`,
    choose: 'Choose on the training rows',
    chosen: (l: number, p: number, share: number) =>
      `Cross-validation chose ${count(l, 'bit', 'bits')} a feature and ${prototypes(p)} a class: ${percent(share, 1)} correct with the Hamming network.`,
    memory: (p: number, bits: number) => `${prototypes(p)} of ${count(bits, 'bit', 'bits')}`,
    prototype: (label: string, size: number) => `${quote(label)}, the mean of ${rows(size)}`,
    packed: 'Each cell of a prototype shows one feature.',
    spare: (cells: number) =>
      `The grid has ${count(cells, 'spare cell', 'spare cells')}. Spare bits are counted, but are always off.`,
    tooManyBits: (f: number, l: number, limit: number) =>
      `${features(f)} of ${count(l, 'bit', 'bits')} each ${form(f, 'does', 'do')} not fit the Recall view, whose grid holds at most ${num(limit)} bits.`,
    tooManyPrototypes: (n: number, limit: number) =>
      `This would make ${prototypes(n)}; the Recall view holds at most ${num(limit)}.`,
    lower: (n: number) => `Lower to ${n}`,
  },
  evaluate: {
    title: 'Results on the test rows',
    rule: (network: string) => `${network}: rule`,
    coding: 'Class codes',
    right: (right: number, of: number) =>
      `${num(right)} of ${count(of, 'test row', 'test rows')} correct`,
    network: 'Network to inspect',
    confusion: 'Confusion matrix',
    confusionHint:
      'Rows are true classes, and columns are answers; “?” is no answer. Choose a cell to see its rows.',
    none: 'no answer',
    show: 'Rows to show',
    listed: (title: string, n: number) => `${title}: ${num(n)}`,
    misses: 'Misses',
    all: 'All test rows',
    nothing: 'There are no such rows.',
    openHint: 'Choose a row to open it in the Recall view, with these prototypes as the memory.',
    open: (line: number, truth: string, answer: string) =>
      `${truth} → ${answer}, line ${line}: open in the Recall view`,
    tryRule: { exponential: 'Try the exponential rule', hebb: 'Try Hebb’s rule' },
  },
  why: {
    nearest:
      'This network answers with the nearest prototype, and the other prototypes do not interfere.',
    sharp:
      'With this rule the nearest prototype counts far more than all the others, so they hardly interfere.',
    clear:
      'These prototypes are few enough, and different enough, for this rule to keep them apart.',
    ties: (n: number) =>
      `${rows(n)} ${form(n, 'is', 'are')} equally near to two classes, which counts as a miss.`,
    overlap:
      'Once written as bits, many rows are nearer to another class than to their own. Try more bits, more prototypes or other features.',
    unscaled:
      'Many rows are no nearer to their own class than to another. Scaling is off, so the feature with the largest numbers counts most. Try turning it on in step 2.',
    crosstalk: (likeness: number) =>
      `Hebb’s rule adds all the prototypes into one matrix, so similar prototypes interfere with each other. This is called crosstalk. Here, prototypes of different classes share ${percent(likeness)} of their bits. Unrelated ones would share half.`,
    outvoted:
      'These prototypes differ by only a few bits, so several together count for more than the nearest one. Recall then ends at the wrong prototype, or between prototypes. Try fewer prototypes, or more bits.',
    overload:
      'Hebb’s rule adds all the prototypes into one matrix. There are more of them than it can keep apart, so they interfere with each other. This is called crosstalk.',
    projection: {
      bam: 'The projection rule is exact for the prototypes, but it magnifies whatever a new row does differently. The pass back then gives a mixture of prototypes, which may belong to another class.',
      hopfield:
        'The projection rule makes the prototypes stable, but many mixtures of them are stable too. A new row often stops at such a mixture.',
    },
    spurious: (share: number) =>
      `${percent(share)} of the rows end in a state that belongs to no class.`,
    collapse: (share: number, label: string) =>
      `${percent(share)} of the rows are wrongly taken for ${quote(label)}.`,
  },
  results: {
    title: 'Accuracy on the test rows',
    pin: 'Pin this run',
    full: 'Unpin a run first',
    tooLarge: 'Too large: see step 5',
    use: 'Use as memory',
    export: 'Export',
    prepared: 'Prepared table (CSV)',
    predictions: 'Predictions (CSV)',
    line: 'Line',
    part: 'Part',
  },
  pins: {
    title: 'Pinned runs',
    hint: 'Pin a run, change a step, and see here whether it helped.',
    compared: 'Differences are in percentage points from run 1.',
    margin: (n: number, points: number) =>
      `On ${count(n, 'test row', 'test rows')}, chance alone can move a score by up to ${num(points, 1)} points.`,
    otherRows: '* Not tested on the same rows as run 1.',
    run: 'Run',
    without: (names: string) => `without ${names}`,
    head: ['Label', 'Split', 'Steps', 'Features', 'Bits per feature', 'Prototypes', 'Actions'],
    now: 'Now',
    restore: (n: number) => `Go back to run ${n}`,
    unpin: (n: number) => `Unpin run ${n}`,
  },
});
