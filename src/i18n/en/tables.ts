import type { PrepareFault, TableFault } from '../../prepare/table.ts';
import type { FaultWords } from '../fault-words.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, quote, form } = grammar('en');

const rows = (n: number) => count(n, 'row', 'rows');

const faults: FaultWords<TableFault | PrepareFault> = {
  'no-table': () =>
    'There is no table here. It needs at least two rows and two columns: a feature and a label.',
  'too-many-rows': (f) => `The table has more than ${num(f.limit)} rows, which is the limit.`,
  'too-many-columns': (f) => `The table has ${num(f.count)} columns; the limit is ${num(f.limit)}.`,
  'too-many-cells': (f) => `The table has more than ${num(f.limit)} cells, which is the limit.`,
  'workbook-too-large': (f) =>
    `The workbook unpacks to more than ${f.limit} MB, which is the limit. Save the sheet that you need as CSV.`,
  'ragged-row': (f) =>
    `Line ${f.line} has ${f.count} cells where the table has ${f.expected}. Look for a separator or a decimal comma inside a value, or a missing column name.`,
  'open-quote': (f) => `A quotation mark opens in line ${f.line} and is not closed.`,
  'not-a-workbook': (f) =>
    `${quote(f.name)} could not be read as an .xlsx workbook. Save it as .xlsx, with no password, or as CSV.`,
  'too-many-classes': (f) =>
    `The label column has more than ${f.limit} different values. Choose a column that names classes.`,
  'too-few-classes': () =>
    'The rows in use have fewer than two classes. Choose another label column, or fill missing values instead of dropping their rows.',
  'no-features': () =>
    'Every remaining column has one value in all the training rows, so nothing tells the classes apart. Include more columns.',
  'too-many-features': (f) =>
    `With a feature for each value of the text columns there would be ${num(f.count)} features; the limit is ${num(f.limit)}. Leave some columns out.`,
  'too-few-rows': () =>
    'There are too few rows to set any aside for testing. Add rows, or turn the split off in step 1.',
};

/** A table as it comes in: its preview, its columns, and what can be wrong with it. */
export const tableWords = topic('tables', {
  faults,
  table: {
    title: 'Table',
    sources: {
      handwriting: 'Handwritten digits',
      vehicles: 'Vehicles: why scaling matters',
      'made-up': '5 signals in noise',
      rings: 'Two rings',
    },
    open: 'Open a table',
    paste: 'Paste cells',
    columns: 'Columns',
    remove: 'Remove this table',
    removed: (name: string) => `${quote(name)} and its pinned runs were removed.`,
    removedElsewhere: (name: string) =>
      `${quote(name)} and its pinned runs were removed in another tab.`,
    bringBack: 'Bring back',
    size: (r: number, c: number) => `${rows(r)}, ${count(c, 'column', 'columns')}`,
    about: {
      handwriting:
        'Digits written by hand, as 8 × 8 pixels with ink from 0 to 16. “Optical Recognition of Handwritten Digits” (test part) by E. Alpaydin and C. Kaynak, 1998, UCI Machine Learning Repository.',
      vehicles:
        'A made-up table of motorcycles (A), cars (B) and lorries (C), with their mileage (km), length (m) and mass (t). The mileage says nothing about the class, but its numbers are thousands of times larger than the others. Turn scaling off in step 2, and the networks no longer tell the classes apart.',
      'made-up':
        'A made-up table. Only x5, x15, x25, x35 and x45 depend on the class; the other 45 features are noise. See whether step 3 finds them.',
      rings:
        'A made-up table: points on two rings, of radii 0.3 and 1. No straight line separates the rings, so plain PCA fails. One component of kernel PCA is enough. Compare the two in step 4.',
      own: 'Your table stays in this browser. Saved files and links hold only the prototypes and the row that you open in the Recall view.',
    },
    preset: 'Pipeline',
    presets: {
      own: 'Your own settings',
      tuned: 'Tuned on the training rows',
      normalised: 'Straightened, as for the pad',
      plain: 'Black and white, one prototype',
      halfPixels: 'The better half of the pixels',
      evolved: 'Genetic selection',
      components: '20 principal components',
      scaled: 'With scaling',
      unscaled: 'Without scaling',
      oneKernel: 'One kernel component',
      oneLinear: 'One plain component',
      allFeatures: 'All 50 features',
      fiveBest: 'The 5 most informative',
    },
    otherTab: (time: string) => `From another tab, ${time}`,
    storage: {
      failing:
        'This browser’s storage is blocked or full. You can work on, but the table and its settings will be lost when you reload or close the page.',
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
    use: 'Use this table',
  },
  columns: {
    label: 'Label column',
    shape: 'Each row is',
    noShape: 'a list of features',
    picture: (r: number, c: number) => `a picture of ${r} × ${c}`,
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
    label: (name: string) => `The label is ${quote(name)}.`,
    skipped: (lines: string) => `Lines skipped as titles, units, notes or totals: ${lines}.`,
    categories: (names: string) => `Text turned into a 0-or-1 feature for each value: ${names}.`,
    freeText: (names: string) => `Text that cannot be used as a feature, left out: ${names}.`,
    empty: (names: string) => `Empty, left out: ${names}.`,
    counters: (names: string) => `Left out, because they only number the rows: ${names}.`,
    excluded: (names: string) => `Left out by you: ${names}.`,
    strays: (n: number, name: string, text: string, line: number) =>
      `${name}: ${count(n, 'value is not a number and counts', 'values are not numbers and count')} as missing, such as ${quote(text)} in line ${line}.`,
    missing: (n: number, names: string) =>
      `${count(n, 'value is', 'values are')} missing, in ${names}.`,
    filled:
      'A missing number takes the median of the training rows; missing text is in no category.',
    incomplete: (n: number) => `Left out: ${rows(n)} with a missing value.`,
    unlabelled: (n: number, lines: string) =>
      `${rows(n)} with no label left out: ${form(n, 'line', 'lines')} ${lines}.`,
    constant: (names: string) => `Constant on the training rows, so not used: ${names}.`,
    cases: (names: string) =>
      `These differ only in letter case or spelling, and are kept apart: ${names}.`,
    untrained: (names: string) =>
      `These classes have no training rows, and cannot be recalled: ${names}.`,
  },
});
