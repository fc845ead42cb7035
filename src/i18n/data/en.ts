import type { PrepareFault, TableFault } from '../../prepare/table.ts';
import type { FaultWords } from '../fault-words.ts';
import { grammar } from '../grammar.ts';

const { num, count, percent, quote, form } = grammar('en');

const rows = (n: number) => count(n, 'row', 'rows');
const features = (n: number) => count(n, 'feature', 'features');
const prototypes = (n: number) => count(n, 'prototype', 'prototypes');

const faults: FaultWords<TableFault | PrepareFault> = {
  'no-table': () =>
    'There is no table here. It needs at least two rows and two columns: a feature and a label.',
  'too-many-rows': (f) => `The table has more than ${num(f.limit)} rows, which is the limit.`,
  'too-many-columns': (f) => `The table has ${num(f.count)} columns; the limit is ${num(f.limit)}.`,
  'too-many-cells': (f) => `The table has more than ${num(f.limit)} cells, which is the limit.`,
  'ragged-row': (f) =>
    `Line ${f.line} has ${f.count} cells where the table has ${f.expected}. Look for a separator or a decimal comma inside a value, or a missing column name.`,
  'open-quote': (f) => `A quotation mark opens in line ${f.line} and is not closed.`,
  'not-a-workbook': (f) =>
    `${quote(f.name)} could not be read as an .xlsx workbook. Save it as .xlsx, with no password, or as CSV.`,
  'too-many-classes': (f) =>
    `The label column has more than ${f.limit} different values. Choose a column that names classes.`,
  'too-few-classes': () =>
    'The rows in use have fewer than two classes. Choose another label column, or fill missing values instead of dropping their rows.',
  'no-features': () => 'No column is left that varies on the training rows.',
  'too-many-features': (f) =>
    `With a feature for each value of the text columns there would be ${num(f.count)} features; the limit is ${num(f.limit)}. Leave some columns out.`,
  'too-few-rows': () => 'There are too few rows to set any aside for testing.',
};

export const en = {
  faults,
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
  table: {
    title: 'Table',
    sources: { handwriting: 'Handwritten digits', 'made-up': '5 signals in noise' },
    open: 'Open a table',
    paste: 'Paste cells',
    drop: 'Drop it anywhere',
    columns: 'Columns',
    remove: 'Remove',
    removed: (name: string) => `${quote(name)} and its pinned runs were removed.`,
    bringBack: 'Bring back',
    size: (r: number, c: number) => `${rows(r)}, ${count(c, 'column', 'columns')}`,
    about: {
      handwriting:
        'Digits written by hand, as 8 × 8 pixels with ink from 0 to 16. “Optical Recognition of Handwritten Digits” (test part) by E. Alpaydin and C. Kaynak, 1998, UCI Machine Learning Repository.',
      'made-up':
        'A made-up table. Only x5, x15, x25, x35 and x45 depend on the class; the other 45 features are noise. See whether step 3 finds them.',
      own: 'Your table stays in this browser. It is never sent anywhere, nor put in files or links.',
    },
    preset: 'Pipeline',
    presets: {
      own: 'Your own settings',
      tuned: 'Tuned on the training rows',
      plain: 'Black and white, one prototype',
      halfPixels: 'The better half of the pixels',
      evolved: 'Genetic selection',
      components: '20 principal components',
      allFeatures: 'All 50 features',
      fiveBest: 'The 5 most informative',
    },
    storage: {
      failing:
        'This browser’s storage is blocked or full. Everything works, but the table and settings will not survive a reload.',
      damaged:
        'A saved table or its settings could not be read: they are damaged, or from a later version of the app.',
    },
  },
  import: {
    pasted: 'Pasted cells',
    pasteHint: 'Copy the cells in a spreadsheet and paste them here, or type rows of values.',
    read: 'Preview',
    reading: 'Reading the table…',
    header: 'The first row names the columns',
    tab: 'Sheet',
    doubt: (text: string, line: number) =>
      `${quote(text)} in line ${line} can be read in two ways. Which is the decimal mark?`,
    mark: 'Decimal mark',
    noLabel: (limit: number) =>
      `No column can be the label: it needs from 2 to ${limit} different values.`,
    marks: { '.': 'Point', ',': 'Comma' },
    replaces: (name: string) => `It takes the place of ${quote(name)}.`,
    use: 'Use this table',
  },
  columns: {
    label: 'Label column',
    shape: 'Each row is',
    noShape: 'a list of features',
    picture: (r: number, c: number) => `a ${r} × ${c} picture`,
    byRows: 'Pixels run row by row',
    missing: 'Missing values',
    policies: { median: 'Fill with the median', drop: 'Drop their rows' },
    head: ['Column', 'Used as', 'Different values', 'Missing'],
    roles: {
      label: 'the label',
      number: 'a number',
      categories: 'categories',
      excluded: 'left out',
      'free-text': 'text, left out',
      empty: 'empty, left out',
    },
  },
  notes: {
    skipped: (lines: string) => `Lines skipped as titles, units, notes or totals: ${lines}.`,
    categories: (names: string) => `Text turned into a 0-or-1 feature for each value: ${names}.`,
    freeText: (names: string) => `Text that cannot be used as a feature, left out: ${names}.`,
    empty: (names: string) => `Empty, left out: ${names}.`,
    counters: (names: string) => `Only numbers the rows, left out: ${names}.`,
    excluded: (names: string) => `Left out by you: ${names}.`,
    strays: (n: number, name: string, text: string, line: number) =>
      `${name}: ${count(n, 'value is not a number and counts', 'values are not numbers and count')} as missing, such as ${quote(text)} in line ${line}.`,
    missing: (n: number, names: string) =>
      `${count(n, 'value is', 'values are')} missing, in ${names}.`,
    filled:
      'A missing number takes the median of the training rows; missing text is in no category.',
    incomplete: (n: number) => `${rows(n)} with a missing value left out.`,
    unlabelled: (n: number) => `${rows(n)} with no label left out.`,
    constant: (names: string) => `Constant on the training rows, so not used: ${names}.`,
    cases: (names: string) => `These differ only in letter case, and are kept apart: ${names}.`,
    untrained: (names: string) =>
      `These classes have no training rows, and cannot be recalled: ${names}.`,
  },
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
    before: (bits: number) => `Before: ${num(bits)} bits`,
    after: (bits: number) => `After: ${num(bits)} bits`,
    entropy: (before: number, after: number, most: number) =>
      `Mean entropy of the features: ${num(before)} bits before, ${num(after)} after; a flat histogram has ${num(most)}.`,
    value: 'Value',
    from: 'From',
    to: 'To',
  },
  reduce: {
    title: '3 · Reduce',
    method: 'Reduction',
    methods: { ranking: 'Rank', genetic: 'Genetic', pca: 'PCA' },
    hints: {
      none: 'Fewer features make a smaller memory, and leaving noise out makes a better one.',
      ranking: 'Keeps the features that, each on its own, say the most about the class.',
      genetic:
        'Breeds sets of features. Fitness is the accuracy on a held-back third of the training rows, less a cost for each feature.',
      pca: 'Replaces the features with the directions in which the rows vary most.',
    },
    kept: (n: number, of: number) => `${num(n)} of ${features(of)} kept`,
    best: 'Features to keep',
    information: 'Mutual information with the label',
    informationMap: 'Information',
    deepest: (bits: number) => `Deepest: ${num(bits)} bits`,
    bits: 'Bits',
    rank: 'Rank',
    keptOnes: 'Kept',
    dropped: 'Dropped',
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
    goal: 'Keep',
    goals: { components: 'A number of components', variance: 'A share of the variance' },
    components: 'Components',
    variance: 'Variance, %',
    explained: 'Explained variance',
    explains: (n: number, share: number) =>
      `${count(n, 'component explains', 'components explain')} ${percent(share, 1)} of the variance.`,
    componentAxis: 'Component',
    total: 'Running total',
    scatter: 'Training rows by class',
    reconstruction: (n: number) =>
      `Test rows, and what ${count(n, 'component keeps', 'components keep')} of them`,
  },
  bits: {
    title: '4 · Bits and prototypes',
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
      `${features(f)} of ${count(l, 'bit', 'bits')} each ${form(f, 'does', 'do')} not fit the workbench, whose grid holds at most ${num(limit)} bits.`,
    tooManyPrototypes: (n: number, limit: number) =>
      `This would make ${prototypes(n)}; the workbench holds at most ${num(limit)}.`,
    lower: (n: number) => `Lower to ${n}`,
  },
  evaluate: {
    title: '5 · Evaluate',
    rule: (network: string) => `${network}: rule`,
    coding: 'Class codes',
    right: (right: number, of: number) =>
      `${num(right)} of ${count(of, 'test row', 'test rows')} right`,
    network: 'Network to inspect',
    confusion: 'Confusion matrix',
    confusionHint: 'Rows are true classes, and columns are answers. Choose a cell to see its rows.',
    none: 'none',
    show: 'Rows to show',
    listed: (title: string, n: number) => `${title}: ${num(n)}`,
    misses: 'Misses',
    all: 'All test rows',
    nothing: 'There are no such rows.',
    openHint: 'Choose a row to open it in the workbench, with these prototypes as the memory.',
    open: (line: number, truth: string, answer: string) =>
      `${truth} → ${answer}, line ${line}: open in the workbench`,
    tryRule: 'Try the exponential rule',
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
    tooLarge: 'Too large: see step 4',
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
    head: ['Split', 'Scale', 'Reduce', 'Features', 'Bits per feature', 'Prototypes', 'Actions'],
    now: 'Now',
    restore: (n: number) => `Go back to run ${n}`,
    unpin: (n: number) => `Unpin run ${n}`,
  },
};
