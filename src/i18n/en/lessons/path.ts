import { marksIn, phrasing, type End } from '../../lessons/phrasing.ts';

const { quote } = phrasing('en');

/** A final image, in words that need no lesson. */
export const ending = ({ kind, label }: End) =>
  ({
    stored: quote(label),
    inverse: `${quote(label)} with ink and blank swapped`,
    other: 'an image that was never stored',
  })[kind];

export const onOff = (state: number): string => (state > 0 ? 'on' : 'off');

/** The way through the lessons. */
export const path = {
  lessons: 'All lessons',
  steps: 'Steps',
  step: (number: number, all: number) => `Step ${number} of ${all}`,
  back: 'Back',
  next: 'Next',
  lesson: (number: number) => `Lesson ${number}`,
  reveal: 'Show me',
  guess: 'Your guess',
  verdict: (right: boolean): string => (right ? 'Right!' : 'Not quite.'),
  marks: { right: 'The right answer', wrong: 'Your guess' },
  yesNo: ['Yes', 'No'],
  kinds: { stored: 'A stored digit', inverse: 'A negative', other: 'Something else' },
  recap: 'What to remember',
  reset: 'Reset',
  handwriting: 'Try it on your own handwriting',
};

/** What stands over and under the pictures. */
export const tiles = {
  ...marksIn('en'),
  input: 'Input',
  negative: 'Negative',
  stored: 'Stored',
  answer: 'Answer',
  weights: 'Weights',
  arrives: 'Arrives',
  sums: 'Sums',
  neuron: (number: number) => `Neuron ${number}`,
  pass: (number: number) => `Pass ${number}`,
  sweep: (number: number) => `Sweep ${number}`,
};
