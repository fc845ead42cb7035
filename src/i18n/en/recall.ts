import type { NetworkKind } from '../../engine/index.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, form, quote, names } = grammar('en');

const subjects = { bam: 'BAM', hamming: 'Hamming', hopfield: 'Hopfield' };

/** The workbench. */
export const recallWords = topic('recall', {
  lessons: 'Lessons',
  present: 'Present',
  welcome:
    'An associative memory finds a stored image from a damaged copy. Click the input’s pixels, and watch the networks answer.',
  inFull: {
    bam: 'Bidirectional associative memory',
    hamming: 'Hamming network',
    hopfield: 'Hopfield network',
  },
  conventions: { button: 'Conventions', reset: 'Reset' },
  diagram: {
    bam: 'The BAM: image neurons joined to code neurons',
    hamming: 'The Hamming network: a unit that scores each stored image, and MAXNET',
    hopfield: 'The Hopfield network: every neuron joined to every other',
    imageNeurons: (units: number) => count(units, 'image neuron', 'image neurons'),
    codeNeurons: (units: number) => count(units, 'code neuron', 'code neurons'),
    so: (side: number, threshold: string, state: string) =>
      `${['below', 'exactly', 'above'][side + 1]} ${threshold}, so ${state}`,
    now: 'The neurons now',
    hammingLayers: ['Input', 'Scores', 'MAXNET'],
    best: (shown: number, all: number) => `Top ${shown} of ${all}`,
  },
  rule: 'Learning rule',
  answer: {
    noSurvivor: 'Every output of MAXNET has fallen to 0.',
    nearer: (label: string, source: string) =>
      `The input is now nearer to ${quote(label)} than to ${quote(source)}, so the network did its job.`,
    none: 'No answer. ',
    storedImage: 'Stored image',
    storedCode: 'Stored code',
    blend: (images: number) =>
      `${count(images, 'image', 'images')} share it, so the picture that comes back is a blend.`,
    recalledImage: 'Recalled image',
    firstPass: 'first pass:',
    expected: (label: string) => `The input came from ${quote(label)}.`,
    otherPair: (labels: readonly string[]) => `It ended on the stored ${names(labels)}.`,
    otherImage: 'It ended on another stored image with this code.',
    sharedImage: (labels: readonly string[]) =>
      `${names(labels)} share this image, so it has no single code.`,
    sharedCode: (drawings: number) => `${num(drawings)} drawings tie, and all carry this code.`,
    tie: (labels: readonly string[]) =>
      `${names(labels)} have equal outputs, so MAXNET cannot pick one.`,
    inverse: (labels: readonly string[]) => `It ended on the negative of ${names(labels)}.`,
    imageOnly: (labels: readonly string[]) =>
      `The image is that of ${names(labels)}, but the code is not.`,
    codeOnly: (labels: readonly string[]) =>
      `The code is that of ${names(labels)}, but the image is not.`,
    spurious: 'It ended on a pattern that was never stored.',
    spuriousPair: 'Neither this image nor this code was ever stored.',
    undecided: (units: number) =>
      `${count(units, 'neuron', 'neurons')} ${form(units, 'stays', 'stay')} undecided, right at the threshold.`,
    wanders: (steps: number) =>
      `It neither settled nor repeated in ${num(steps)} steps, and was stopped.`,
    cycle: {
      pass: (period: number) => `It never settles: the last ${period} passes repeat for ever.`,
      sweep: (period: number) => `It never settles: the last ${period} sweeps repeat for ever.`,
    },
    settled: {
      pass: (steps: number) => `Settled in ${count(steps, 'pass', 'passes')}.`,
      sweep: (steps: number) => `Settled in ${count(steps, 'sweep', 'sweeps')}.`,
    },
    distance: (distance: number) => `Distance from the input: ${num(distance)}.`,
    distances: (distance: number, next: string, further: number) =>
      `Distance ${num(distance)}; next is ${quote(next)} at\u00a0${num(further)}.`,
  },
  compare: {
    takeAsSource: (label: string) => `Take ${label} as the original`,
    together: (networks: number, label: string | null) =>
      label === null
        ? `${networks > 2 ? 'No' : 'Neither'} network has an answer.`
        : `${networks > 2 ? 'All three' : 'Both'} networks answer ${label}.`,
    alone: (kind: NetworkKind, label: string | null) =>
      `${subjects[kind]} ${label === null ? 'has no answer' : `answers ${label}`}`,
    meant: (label: string) => `The right answer is ${label}.`,
    codeOnly: 'The code is right, but not every image is.',
  },
  why: {
    button: 'Why?',
    heading: 'Why this result',
    ofStored: {
      image: 'The BAM, from this pair’s stored image',
      code: 'The BAM, from this pair’s code',
    },
  },
  how: {
    bam: 'How the BAM works',
    hamming: 'How the Hamming network works',
    hopfield: 'How the Hopfield network works',
  },
  enterImage: 'Enter an image',
  weights: {
    label: 'Weights',
    all: (rows: number, cols: number) => `All weights, ${rows} × ${cols}`,
  },
  sum: {
    point: 'Point at a number, a neuron or an edge.',
    so: ', so',
    keeps: ', so it stays',
    sends: ' is sent along each of its edges, times that edge’s weight.',
    noSelf: ': a neuron does not see itself.',
    extras: { bias: 'Bias', external: 'External input' },
    terms: 'The sum, term by term',
    allTerms: (terms: number) => `all ${count(terms, 'term', 'terms')}`,
    columns: ['From', 'Term', 'Sum so far'],
  },
  steps: {
    all: 'Net inputs',
    title: {
      bam: (pass: number) => `Pass ${pass}`,
      hopfield: (sweep: number) => `Sweep ${sweep}`,
      hamming: (iteration: number) => (iteration > 0 ? `Iteration ${iteration}` : 'Scores'),
    },
    nets: {
      bam: (pass: number) => `Nets of pass ${pass}`,
      hopfield: (sweep: number) => `Nets of sweep ${sweep}`,
    },
    towards: { code: 'image → code', image: 'code → image' },
    state: 'The image after this step',
    changed: (units: number) => `${num(units)} changed`,
    settled: 'settled',
    repeats: (step: number) => (step > 0 ? `as after step ${step}` : 'back at the input'),
    inCycle: 'cycle ↻',
  },
  hamming: {
    epsilon: 'Inhibition ε',
    maxnet: 'Outputs, by iteration',
    withNets: 'Outputs; under a 0, its net input',
    iterations: 'Iterations',
    distance: 'distance',
    score: 'score',
    nearestFirst: 'Pairs, nearest first',
  },
  playback: {
    label: 'Playback',
    previous: 'Previous step',
    play: 'Play',
    pause: 'Pause',
    next: 'Next step',
    step: 'Step',
    place: (step: number, steps: number) => `step ${num(step)} of ${num(steps)}`,
  },
});
