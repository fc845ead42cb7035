import type { PasteFault } from '../../course/exercise.ts';
import type { FaultWords } from '../fault-words.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count } = grammar('en');

const faults: FaultWords<PasteFault> = {
  'paste-misfit': (f) =>
    `The pasted text has ${count(f.count, 'number', 'numbers')}, which do not fit here. Paste the whole table of ${f.rows} × ${f.cols}, or one row or column of it.`,
  'paste-too-long': () => 'The pasted text is too long. Copy only the numbers.',
};

/** A student's side of a class's assignment. */
export const exerciseWords = topic('exercise', {
  faults,
  join: {
    number: 'Your number in the class list',
    gives: 'Your number picks your variant and your own distorted images.',
    variant: (number: number) => `Variant ${number}`,
    start: 'Start',
    anotherCopy: 'Here is another saved copy.',
    begun: 'This browser has saved work on this assignment.',
    further: 'Another copy of your work, perhaps from another tab, has come further.',
    resume: (number: number, name: string) =>
      `Continue as No.\u00a0${number}${name && `, ${name}`}`,
    kept: 'Your name goes on your report. It stays in this browser and in your files, and never enters a link.',
    exercise: 'You work out the numbers first, and then the app shows its own.',
  },
  progress: {
    number: (number: number) => `No.\u00a0${number}`,
    solved: (solved: number, total: number) => `tasks right: ${num(solved)} of ${num(total)}`,
    finished: 'finished',
  },
  handIn: {
    which: (name: string) => `Hand in the Word file, ${name}.`,
    why: 'Your lecturer marks the data inside it. You may edit its text, but a PDF, or a new document with the text pasted in, cannot be marked.',
  },
  classLink:
    'This is your class’s link. It has the assignment, without your number, distorted images or answers.',
  longLink: (limit: number) =>
    `This link has more than ${num(limit)} characters, so Telegram will cut it. Send the file instead.`,
  lead: 'Work out the numbers by hand or with your own program. Type them, or paste a whole table into any of its cells.',
  givens: {
    title: 'Your task',
    stored: 'Images and codes to store',
    distorted: 'Distorted images',
    distortedOne: (name: string) => `Distorted ${name}`,
    dots: 'A dot marks a flipped pixel.',
    rules: 'Conventions',
  },
  tasks: {
    weights: 'Weights',
    image: 'From the images',
    code: 'From the codes',
    distorted: 'From the distorted images',
  },
  about: {
    weights: 'W has a row i for each pixel and a column j for each bit.',
    image: 'One pass: the net inputs x·W, and the code that they give.',
    code: 'One pass: the net inputs y·Wᵀ, and the image that they give, pixel by pixel.',
    distorted: 'One pass: the net inputs x·W, and the code that they give.',
  },
  weight: (pixel: number, bit: number) => `Weight, pixel ${pixel}, bit ${bit}`,
  net: { all: 'Net inputs', one: (neuron: number) => `Net input ${neuron}` },
  state: { all: 'Answer', one: (neuron: number) => `Answer ${neuron}` },
  negate: 'Change the sign',
  next: 'Next number',
  expected: 'The correct value',
  check: 'Check',
  attempts: (attempts: number) => count(attempts, 'attempt', 'attempts'),
  gap: 'Every cell needs a number. This did not count as an attempt.',
  right: 'Correct.',
  wrong: (numbers: number, answers: number) =>
    `Wrong: ${[numbers && count(numbers, 'number', 'numbers'), answers && count(answers, 'answer', 'answers')].filter(Boolean).join(' and ')}.`,
  noMistake: 'No usual mistake gives these numbers, so go over the arithmetic of the marked cells.',
  wholeAnswers:
    'At least one sign is wrong in each marked answer. Compare each sign with its net input.',
  ending: {
    tally: (solved: number, total: number) => `Tasks right: ${num(solved)} of ${num(total)}`,
    open: 'The results and the report open when every task is right. If you are stuck, check each task once and finish with the answers that you have.',
    finish: 'Finish with these answers',
    warning:
      'You will see the correct values and get your report, but you will not be able to change your answers. Your lecturer will see which are wrong.',
    confirm: 'Finish',
    finished:
      'Your answers are final, and the results are open. The Word report carries your answers and attempts to your lecturer.',
    unfinished: 'If you run out of time, press Save at the top of the page and hand in that file.',
  },
});
