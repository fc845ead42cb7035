import type { LabMistake } from '../../course/checking/mistakes.ts';
import type { Flag } from '../../course/marking.ts';
import type { DraftFault } from '../../course/setting/drafting.ts';
import type { SubmissionFault } from '../../formats/submissions.ts';
import type { TableFault } from '../../formats/variants-table.ts';
import type { ReportFault } from '../../formats/work-in-report.ts';
import type { FaultWords } from '../fault-words.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, form, quote } = grammar('en');

const variants = (number: number) => count(number, 'variant', 'variants');

const faults: FaultWords<DraftFault | TableFault | ReportFault | SubmissionFault> = {
  'too-many-glyphs': (f) => `An assignment holds at most ${num(f.limit)} pictures.`,
  'variant-too-large': (f) =>
    `This memory has ${num(f.count)} pairs, and a variant stores at most ${num(f.limit)}.`,
  'no-assignment': () => 'This link or file has no assignment for a class in it.',
  'for-students': () =>
    'This link or file is for students, and does not open the answer key or the marks. Open your lecturer’s file, or use the browser in which you handed the assignment out.',
  'no-variants': () =>
    'No variant was found. Start each line with its number, as in “1; K O T; distort K T”.',
  'table-too-long': (f) => `The table is too long: there can be at most ${variants(f.limit)}.`,
  'no-variant-number': (f) =>
    `Line ${f.line} does not start with a variant’s number and a separator, as in “1; K O T”.`,
  'variant-twice': (f) => `Variant ${f.variant} is listed twice.`,
  'variant-missing': (f) =>
    `Variant ${f.variant} is missing. Number the variants from 1, with no gaps.`,
  'nothing-stored': (f) => `Variant ${f.variant} stores nothing.`,
  'too-many-cells': (f) =>
    `Variant ${f.variant} has too many columns. Put the word “distort” before the labels to distort.`,
  'no-glyph': (f) =>
    `Variant ${f.variant} names ${quote(f.label)}, which has no picture. Add one under Pictures first.`,
  'stored-twice': (f) => `Variant ${f.variant} stores ${quote(f.label)} twice.`,
  'too-many-labels': (f) =>
    `Variant ${f.variant} lists more than ${num(f.limit)} labels in one column.`,
  'no-work-in-report': () =>
    'The document has no Recall Lab data. Either its text was pasted into a new document, or an editor removed its properties. Ask for the Word file as it was downloaded.',
  'report-damaged': () => 'The document is cut off or damaged.',
  'not-a-report': () => 'The file is not a report (.docx or .odt) or a saved Recall Lab file.',
  'report-is-pdf': () => 'A PDF cannot be marked. Ask for the Word file.',
  'too-many-files': (f) =>
    `That makes at least ${num(f.count)} files, and the limit is ${num(f.limit)}.`,
  'archive-too-large': (f) =>
    `${quote(f.name)} holds more than ${num(f.limit)} MB. Unpack it, and drop the reports or their folders.`,
  'archive-unread': () =>
    'No report could be taken from this ZIP. Unpack it, and drop the report itself.',
  'not-unpacked': () => 'The file could not be unpacked: it is damaged, or the ZIP has a password.',
};

const flags: { [Kind in Flag['kind']]: (flag: Flag & { kind: Kind }) => string } = {
  'other-assignment': () => 'This work is for another assignment.',
  'not-begun': () => 'No list number was entered.',
  'other-version': () => 'Marked by another version that you handed out.',
  'several-reports': () =>
    'There are several reports. Check whether one is a copy or a second try.',
  'number-twice': () => 'The list number is used twice.',
  'fits-another': (f) => `The answers fit the distortions of No.\u00a0${f.number}.`,
};

const mistakes: Record<Exclude<LabMistake['kind'], 'states' | 'notation'>, string> = {
  'by-rows': 'Pixels by rows',
  'by-columns': 'Pixels by columns',
  'reversed-bits': 'Bits reversed',
  negated: 'Black and white swapped',
  'zero-one': '0 and 1 in place of ±1',
  'missing-pair': 'A pair left out',
  transposed: 'W transposed',
  undistorted: 'Original used in place of the distorted image',
  'net-for-state': 'Activation not applied',
  'state-for-net': 'States in place of net inputs',
  offset: 'A bias in the sums',
  scale: 'Another scale of the weights',
  'tie-rule': 'Another rule at the threshold',
  threshold: 'Another threshold',
};

/** The lecturer's page. */
export const teachingWords = topic('teaching', {
  faults,
  title: 'For lecturers',
  stepsLabel: 'Steps',
  steps: { set: 'Set', 'hand-out': 'Hand out', mark: 'Mark' },
  onward: 'Hand it out',
  unsaved:
    'This browser could not store the assignment, so it will be lost when you close the page. Save the lecturer’s file.',
  shortLived:
    'This browser deletes your assignments after a week without a visit. Save the lecturer’s file under “Hand out”.',
  versions: {
    label: 'Version',
    short: (number: number) => `Version ${number}`,
    name: (number: number, date: string | null) =>
      `Version ${number}, handed out ${date ? `on ${date}` : 'earlier'}`,
    fixed: 'Its link, sheets, key and marks never change.',
    editsMakeDraft:
      'If you edit it, your changes become a draft, and the class keeps this version.',
    draft: 'Draft',
    notYet: 'It has not been handed out yet.',
    classHas: (number: number) => `The class still has version ${number}, without these changes.`,
    discard: 'Discard the draft',
    draftDiffers: 'This page shows that version, without the changes in your draft.',
    handOutDraft: 'Hand out the draft as a new version',
    elsewhere:
      'To mark an assignment that you handed out in another browser, open your lecturer’s file.',
    needed:
      'This assignment is still a draft. Hand it out to get its link, task sheets, answer key and marks.',
  },
  assignments: {
    label: 'Your assignments',
    untitled: (number: number, first: string) => `Untitled: ${variants(number)}, ${first}…`,
    add: 'New assignment',
    open: 'Open an assignment',
    aboutOpen:
      'Open your lecturer’s file, to mark the work or to change the assignment. The class’s link or file opens only in the browser where you handed it out, unless release 0.2.0 made it.',
    delete: 'Delete the assignment',
    warning: (name: string) =>
      `Delete ${name} from this browser, with every version that you handed out? To mark its work afterwards, you will need the lecturer’s file.`,
    deleteForGood: 'Delete for good',
    undo: 'Undo the change to the assignment',
    redo: 'Redo the change to the assignment',
  },
  grid: { label: 'Grid', rows: 'Rows', cols: 'Columns' },
  source: {
    title: 'Start from',
    names: { generator: 'Generator', table: 'Table', 'built-in': 'Built-in lab', memory: 'Memory' },
    distort: 'distort',
    table: 'Table of variants',
    aboutTable:
      'A line for each variant, as in “1; K O T; distort K T”. Type it, or paste it from a spreadsheet or a document.',
    useTable: 'Use this table',
    aboutBuiltIn: 'The 11 variants of digits on a 5 × 3 grid, in either font.',
    inFont: (font: string) => `Use the font ${quote(font)}`,
    aboutMemory: (pairs: number) =>
      `The Recall view has ${count(pairs, 'pair', 'pairs')}. They become one variant, with their codes and conventions. The generator can then make more from your own pictures.`,
    useMemory: 'Use the current memory',
  },
  generator: {
    source: 'Made of',
    sources: {
      latin: 'Latin letters',
      ukrainian: 'Cyrillic letters: Ukrainian',
      russian: 'Cyrillic letters: Russian',
      rounded: 'Digits: rounded',
      block: 'Digits: block',
      own: 'This assignment’s pictures',
    },
    count: 'Variants',
    stored: 'Pairs in each',
    distorted: 'To distort',
    goal: 'Choose variants in which',
    goals: {
      clean: 'Every pair is recalled, both ways',
      failure: 'One pair fails, for students to explain',
    },
    generate: 'Generate',
    searching: 'Looking for variants…',
    made: (number: number) => `Made ${variants(number)}.`,
    onlyExist: (number: number) =>
      number === 0
        ? 'No such variant exists.'
        : `Only ${num(number)} such ${form(number, 'variant exists', 'variants exist')}.`,
    onlyFound: (number: number) =>
      `There are too many combinations to try them all. Those that were tried gave ${variants(number)}.`,
    noOffer:
      'Neither orthogonal codes nor a larger grid gives more variants. Try other pictures, or another number of pairs.',
    orthogonal: (number: number) => `Use orthogonal codes: ${variants(number)}`,
    otherGrid: (rows: number, cols: number, number: number) =>
      `Use a ${rows} × ${cols} grid: ${variants(number)}`,
    takeThese: (number: number) => `Take the ${variants(number)}`,
  },
  about: {
    title: 'Title and aim',
    name: 'Title',
    aim: 'Aim',
    hint: 'The title and the aim appear on the task sheets and in the reports. If you leave them empty, the built-in lab’s are used.',
  },
  rules: {
    title: 'Rules',
    exercise: 'Exercise mode',
    entries: (numbers: number) => count(numbers, 'number', 'numbers'),
    publicVariants:
      'Some variants store the same digits as the built-in lab, whose answers anyone can open in the Recall view. For marked work, choose other patterns or generate variants from letters.',
    aboutExercise:
      'Students enter their own numbers before the app shows its results, and you get marks. This cannot stop a student who types the patterns into another window.',
    tooLarge: (most: Record<'pixels' | 'stored' | 'bits', number>) =>
      `This assignment is too large for an exercise. Students type every number, so the limits are ${most.pixels} pixels, ${most.stored} pairs and ${most.bits} bits.`,
    tasks: 'Tasks of the exercise',
    codes: 'Codes',
    ownCodes: 'The memory’s own codes',
    flips: 'Pixels to flip',
    compare: 'Compare with',
    conventions: 'Conventions',
    usual: 'The usual ones',
  },
  variants: {
    title: variants,
    pages: 'Pages of variants',
    checking: 'Checking…',
    sound: 'In every variant, each pair is recalled from its image and from its code.',
    flagged: (number: number) =>
      `In ${variants(number)} a pair is not recalled, or an image to distort is not stored. The answer key explains why.`,
    distort: (labels: string) => `distort ${labels}`,
  },
  glyphs: {
    title: 'Pictures',
    hint: 'Click a picture to redraw it in all the variants. Pale pictures are not used in any variant.',
    redraw: (name: string) => `Redraw ${name}`,
    one: (name: string) => `Picture ${name}`,
    uses: (number: number) => `Used in ${variants(number)}.`,
    previous: 'Previous picture',
    next: 'Next picture',
    reset: 'Restore the font’s picture',
    remove: 'Remove',
    name: 'Label of a new picture',
    add: 'Add',
  },
  handOut: {
    forClass: 'One link for the class',
    asExercise: 'Exercise mode is on: students work out the numbers, and you can mark them.',
    withResults: 'Exercise mode is off: students see the results at once.',
    aboutLink:
      'The link holds the whole assignment, and nothing is uploaded. Each student enters their number in the class list.',
    tooLarge: 'This assignment is too large for a link. Give the class its file.',
    saveFile: 'Save the class’s file',
    forYou: 'Your own copy',
    aboutOwn:
      'Save the lecturer’s file now, and keep it from your students. The answer key and the marks open only from that file or in this browser.',
    saveOwn: 'Save the lecturer’s file',
    papers: 'On paper',
    kinds: { sheets: 'Task sheets', key: 'Answer key' },
    about: {
      sheets: 'A page for each student, with their own distortions and no answers.',
      key: 'The weights and every pass of each variant, and each student’s distortions.',
    },
    students: 'Students in the class',
  },
  marks: {
    title: 'Marks',
    choose: 'Choose the files',
    drop: 'or drop them here: Word reports, saved files, folders, or a ZIP from your course system',
    local: 'The files are read in this browser, and nothing is uploaded or kept.',
    noExercise:
      'Exercise mode is off in this assignment, so there are no answers to mark. The table still shows who handed in which variant.',
    noneAdded: 'Nothing was added to the list.',
    reading: 'Reading the files…',
    marking: 'Marking…',
    summary: (students: number, right: number, flagged: number) =>
      `Students: ${num(students)}. Every task right: ${num(right)}. Flagged: ${num(flagged)}.`,
    about:
      'Marks are worked out from each student’s entries and your assignment. Names and attempts are as the file reports them. A flag is not proof of copying: ask the student.',
    clear: 'Clear the list',
    csv: 'Save as CSV',
    columns: {
      number: 'No.',
      name: 'Name',
      group: 'Group',
      variant: 'Variant',
      right: 'Tasks right',
      mistake: 'Mistake',
      flags: 'Flags',
      flagsAndMistakes: 'Flags and mistakes',
      file: 'File',
      folder: 'Folder',
    },
    attemptsAt: (task: string) => `Attempts: ${task}`,
    verdicts: { right: 'Right', wrong: 'Wrong', blank: 'Not done' },
    flags,
    mistakes,
    forOff: { binary: '0 in place of −1', bipolar: '−1 in place of 0' },
    markedFile: (name: string) => `The mark is for ${quote(name)}.`,
    nameless: 'No name',
    givens: 'This student’s task',
    legend: 'The correct value is shown under each wrong one.',
    remove: 'Remove from the list',
  },
});
