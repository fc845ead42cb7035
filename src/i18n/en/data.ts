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
    'Five steps turn the rows into prototypes, and the networks are then tested on rows that they have not seen. Open a step to see what it does.',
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
      none: 'The networks are tested on the rows they were trained on, so their scores are too good.',
    },
    sealed: 'Nothing below is fitted or chosen on the test rows.',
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
      none: 'Features keep their own units, so one with large values drowns the others.',
      'min-max':
        '(x − min)/(max − min) puts every feature between 0 and 1. The histogram keeps its shape, and so its entropy.',
      standardise:
        '(x − mean)/σ gives every feature the same spread. The histogram keeps its shape, and so its entropy.',
      equalise:
        'Each value becomes its rank, which flattens the histogram and raises its entropy. Equal values cannot be pulled apart, so a feature with few values gains nothing.',
    },
    outcomes: {
      none: 'Features keep their own units',
      'min-max': 'Every feature runs from 0 to 1',
      standardise: 'Every feature has the same spread',
      equalise: 'Each value becomes its rank',
    },
    normalise: 'Straighten and resize each picture',
    normalised:
      'Each picture is centred, stood upright and resampled to 16 × 16 by its own moments, so only its shape is left. Before and after:',
    normalisedPictures: 'Straightened',
    before: (bits: number) => `Before: ${num(bits)} bits`,
    after: (bits: number) => `After: ${num(bits)} bits`,
    entropy: (before: number, after: number, most: number) =>
      `Mean entropy of the features: ${num(before)} bits before, ${num(after)} after; a flat histogram has ${num(most)}.`,
    value: 'Value',
    from: 'From',
    to: 'To',
  },
  select: {
    title: '3 · Select features',
    method: 'Selection',
    methods: { ranking: 'Rank', genetic: 'Genetic' },
    hints: {
      none: 'Features that never vary are left out. Fewer features make a smaller memory, and leaving noise out makes a better one.',
      ranking: 'Keeps the features that, each on its own, say the most about the class.',
      genetic:
        'Breeds sets of features. Fitness is the accuracy on a held-back third of the training rows, less a cost for each feature.',
    },
    kept: (n: number, of: number) => `${num(n)} of ${features(of)} kept`,
    best: 'Features to keep',
    information: 'Mutual information with the label',
    informationMap: 'Information',
    deepest: (bits: number) => `Deepest: ${num(bits)} bits`,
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
    validated: (share: number) => `Held-back rows: ${percent(share, 1)} right`,
  },
  components: {
    title: '4 · Components',
    method: 'Kind of components',
    methods: { pca: 'PCA', kernel: 'Kernel PCA' },
    hints: {
      none: 'Components replace the selected features with a few combinations of them.',
      pca: 'Replaces the features with the directions in which the rows vary most.',
      kernel:
        'PCA on each row’s likeness exp(−γ·distance²) to a sample of the training rows, which finds curved shapes that no straight direction shows. Left empty, γ is 1/(features·variance).',
    },
    unchanged: 'The features go on as they are',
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
    hint: 'A thermometer code turns on more bits for a larger value. Each class is clustered by Ward’s method, and each cluster’s mean becomes a prototype.',
    code: (low: number, high: number) =>
      `A blank cell stands for ${num(low)} or less, and a full one for ${num(high)} or more.`,
    choose: 'Choose on the training rows',
    chosen: (l: number, p: number, share: number) =>
      `Cross-validation chose ${count(l, 'bit', 'bits')} a feature and ${prototypes(p)} a class: ${percent(share, 1)} right with the Hamming network.`,
    memory: (p: number, bits: number) => `${prototypes(p)} of ${count(bits, 'bit', 'bits')}`,
    prototype: (label: string, size: number) => `${quote(label)}, the mean of ${rows(size)}`,
    packed: 'The features are laid out one to a cell.',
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
      `${num(right)} of ${count(of, 'test row', 'test rows')} right`,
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
    nearest: 'It answers with the nearest prototype, and prototypes do not disturb each other.',
    sharp: 'The nearest prototype outvotes all the others, so there is almost no crosstalk.',
    clear: 'These prototypes are few and unlike enough for this rule to keep them apart.',
    ties: (n: number) =>
      `${rows(n)} ${form(n, 'is', 'are')} equally near to two classes, which counts as a miss.`,
    overlap:
      'In these bits many rows are nearer to another class than to their own. Try more bits or prototypes, or other features.',
    crosstalk: (likeness: number) =>
      `Hebb’s rule adds all the prototypes into one matrix, and those of different classes agree in ${percent(likeness)} of their bits, where unrelated ones would in half. Crosstalk drowns what tells them apart.`,
    outvoted:
      'These prototypes differ by only a few bits, so the nearest one does not outvote the others: several together pull the state away, or leave it between them. The nearest prototype alone does better. Try fewer prototypes, or more bits.',
    overload:
      'Hebb’s rule adds all the prototypes into one matrix, and there are more of them than it can keep apart: crosstalk drowns the right one.',
    projection: {
      bam: 'Projection fits the prototypes exactly, but a new row is not one of them, and its differences are magnified. The pass back gives a blend of prototypes, which can leave the class.',
      hopfield:
        'Projection makes the prototypes stable, but many blends of them too, and a new row stops at one of those.',
    },
    spurious: (share: number) => `${percent(share)} of the rows end in a state that is no class.`,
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
