import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count } = grammar('en');

/** The Recall view: its toolbar and its panels. */
export const recallWords = topic('recall', {
  newHere: 'New here?',
  lessons: 'Lessons',
  present: 'Present',
  variant: 'Find your lab variant',
  otherLab:
    'If your lecturer sent you a link, open that link instead. For a problem of your own, press Import.',
  welcome: {
    pad: 'An associative memory finds the stored image that is most like its input.\nDraw on the pad, and watch the networks recall your drawing.',
    pairs:
      'An associative memory stores {pair|pairs}, each an image with its {code|code}.\nClick the input’s pixels to damage it, and watch the networks recall it.',
    images:
      'An associative memory finds a stored image from a damaged copy.\nClick the input’s pixels, and watch the network recall the image.',
  },
  inFull: {
    bam: 'Bidirectional associative memory',
    hamming: 'Hamming network',
    hopfield: 'Hopfield network',
  },
  networks: { label: 'Networks', last: 'At least one network is always shown.' },
  conventions: { button: 'Conventions', reset: 'Reset' },
  diagram: {
    bam: 'The BAM: image neurons joined to code neurons',
    hamming: 'The Hamming network: a neuron that scores each stored image, and MAXNET',
    hopfield: 'The Hopfield network: every neuron joined to every other',
    imageNeurons: (neurons: number) => count(neurons, 'image neuron', 'image neurons'),
    codeNeurons: (neurons: number) => count(neurons, 'code neuron', 'code neurons'),
    so: (side: number, threshold: string, state: string) =>
      `${['below', 'exactly', 'above'][side + 1]} ${threshold}, so ${state}`,
    now: 'The neurons now',
    hammingLayers: ['Input', 'Scores', 'MAXNET'],
    some: (shown: number, all: number) => `${shown} of ${all}`,
    best: (shown: number, all: number) => `Top ${shown} of ${all}`,
  },
  rule: 'Learning rule',
  neuron: (number: number) => `Neuron ${number}`,
  typing: {
    bam: 'The BAM’s weights',
    hamming: 'MAXNET’s activations',
    hopfield: 'The Hopfield network’s weights',
  },
  enterImage: 'Enter an image',
  weights: {
    of: (network: string) => `${network} weights`,
    edit: 'Edit the weights',
    type: 'Type the weights',
    negative: 'negative',
    positive: 'positive',
    label: 'Weights',
    all: (rows: number, cols: number) => `All weights, ${rows} × ${cols}`,
  },
  sum: {
    point: 'Point at a number to see its sum.',
    so: ', so',
    clipped: ', which is above the output limit, so',
    rounded: 'The terms are rounded here. The sums come from their exact values.',
    keeps: ', so it stays',
    sends: ' is sent along each of its connections, and multiplied by that connection’s weight.',
    noSelf: ': a neuron is not connected to itself.',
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
      bam: (pass: number) => `Net inputs of pass ${pass}`,
      hopfield: (sweep: number) => `Net inputs of sweep ${sweep}`,
    },
    towards: { code: 'image → code', image: 'code → image' },
    state: 'The image after this step',
    changed: (neurons: number) => `${num(neurons)} changed`,
    settled: 'no change',
    repeats: (step: number) =>
      step > 0 ? `the same as after step ${step}` : 'the same as the input',
    stable: 'All stable states',
    inCycle: 'cycle ↻',
  },
  hamming: {
    maxnet: 'net input → output',
    clip: (highest: number) =>
      `A net input above the output limit T = ${num(highest, 4)} gives the output T.`,
    iterations: 'Iterations',
    distance: 'Distance',
    highestFirst: 'Highest score first',
    neurons: 'Neurons',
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
