import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, quote } = grammar('en');

/** The form in which conventions are set. */
export const conventionWords = topic('conventions', {
  names: {
    states: 'States',
    threshold: 'Threshold θ',
    atThreshold: 'At the threshold',
    scale: 'Scale of the weights',
    base: 'Sharpness β',
    numbering: 'Pixel numbering',
    update: 'Updates',
    seed: 'Seed of the order',
    order: 'Order of updates',
    diagonal: 'Self-connections',
    external: 'External input',
    gain: 'Gain',
    bias: 'Bias',
    clip: 'Output limit',
    epsilon: 'Inhibition ε',
    stop: 'When to stop',
  },
  lead: 'Textbooks differ in small details. Choose the ones that your course uses, and every number in the app is calculated that way.',
  groups: {
    notation: 'Notation',
    neurons: 'BAM and Hopfield neurons',
    hamming: 'Hamming network',
    hopfield: 'Hopfield network',
  },
  choices: {
    numbering: { columns: 'By columns', rows: 'By rows' },
    states: { bipolar: '−1 and +1', binary: '0 and 1' },
    atThreshold: { keep: 'Keeps its state', high: 'Turns on', low: 'Turns off', zero: 'Becomes 0' },
    scale: { none: 'None', pixels: 'Divide by n pixels', pairs: 'Divide by m pairs' },
    update: { sequential: 'One at a time', synchronous: 'All at once', random: 'In random order' },
    stop: { decided: 'When one is left', unchanged: 'When nothing changes' },
  },
  who: {
    numbering: 'MATLAB reads a picture by columns; NumPy and most books read it by rows.',
    states: 'Kosko’s and Hopfield’s first papers use 0 and 1. The weights still come from ±1.',
    threshold:
      'One θ for all neurons. Most courses leave it at 0; some handouts write θ or T in the activation.',
    atThreshold:
      'Kosko’s neuron keeps its state. Code with “>= 0” turns it on, “> 0” turns it off, and sign() gives 0.',
    scale: 'For Hebb’s rule. Physics texts divide by n, and some course notes by m.',
    base: 'For the exponential rule. Papers on modern Hopfield networks and attention give β.',
    update:
      'Hand calculations update one neuron at a time, and matrix programs update all at once. Hopfield’s paper uses a random order.',
    seed: 'The same seed gives the same orders.',
    order: 'Exercises often prescribe one, such as 2 4 3 5 1.',
    diagonal: 'Most books set the diagonal of W to 0. A program that only computes SᵀS keeps it.',
    external: 'Some textbooks keep adding the input to every net input.',
    gain: 'The weights are the stored images times the gain. Lippmann uses ½, and Hagan’s book uses 1.',
    bias: 'With gain·n, no score is negative. Some programs use no bias.',
    clip: 'Many university labs use an activation that saturates at T.',
    epsilon:
      'Books ask for less than 1/m, where m is the number of pairs. An exercise usually gives its own ε.',
    stop: 'Most lecture notes show one more iteration, which changes nothing.',
  },
  /** `state` is the one that a neuron takes, or `null` if it keeps its own. */
  tieRule: (threshold: number, state: string | null) =>
    `At a net input of ${num(threshold, 4)} a neuron ${state === null ? 'keeps its state (Kosko’s rule)' : `becomes ${state}`}.`,
  empty: { bias: 'gain·n', clip: 'none', epsilon: '1/(m + 1)' },
  base: 'or base b = exp β',
  inTurn: '1 2 3 …',
  unsafe: (limit: number) =>
    `Above 1/m = ${num(limit, 4)}, even the nearest pair’s output can fall to 0.`,
  reset: (name: string) => `Reset ${quote(name)}`,
});
