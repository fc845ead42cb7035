import { grammar, lowered } from '../grammar.ts';
import { digitsToTell } from '../lessons/digits-to-tell.ts';
import { topic } from '../topic.ts';

const { num, count, form, quote, list, names } = grammar('en');

/** A neuron's net input, and on which side of the threshold it is: −1, 0 or 1. */
type Summed = Record<'number' | 'net' | 'side' | 'threshold', number>;

/** With enough digits to show on which side of the threshold it is. */
function compared({ net, side, threshold }: Summed): string {
  const where =
    side === 0 ? 'exactly at the threshold' : `${side > 0 ? 'above' : 'below'} ${num(threshold)}`;
  return `${num(net, digitsToTell(net, threshold))}, ${where}`;
}

const changed = (one: string, many: string) => (numbers: readonly number[]) =>
  numbers.length === 0
    ? 'Nothing changes.'
    : numbers.length > 4
      ? `${num(numbers.length)} ${many.toLowerCase()} change.`
      : `${form(numbers.length, one, many)} ${list(numbers.map(String))} ${form(numbers.length, 'changes', 'change')}.`;

/** Present, and the frame that it shares with the lessons. */
export const presentWords = topic('present', {
  network: 'Network',
  mode: 'What to play',
  modes: { store: 'Store', recall: 'Recall' },
  numbers: 'Numbers',
  underDiagram: 'The sum or the answer',
  save: 'Save this frame as SVG',
  fullScreen: 'Full screen',
  leave: 'Leave (Esc)',
  stored: (shown: number, all: number) =>
    shown < all ? `${all} stored, ${shown} shown` : 'Stored',
  toStore: { pairs: 'Pairs', images: 'Images' },
  captions: {
    start: {
      pixels: 'The input sets the neurons: one for each pixel.',
      shades: (levels: number) =>
        `The input sets the neurons: ${num(levels)} for each pixel, which together give its shade.`,
      vector: 'The input sets the neurons: one for each value.',
      code: 'The input sets the code neurons: one for each bit.',
      both: 'The input sets both layers.',
    },
    source: (label: string, wrong: number, all: number) =>
      wrong === 0
        ? `The input is ${quote(label)}, undamaged.`
        : `The input is ${quote(label)} with ${num(wrong)} of its ${num(all)} values damaged.`,
    question: 'What will the network answer?',
    pass: (pass: number, way: string) => `Pass ${pass}. ${way}`,
    ways: {
      forward: 'Each code neuron adds up the image’s signals, each times its weight.',
      fromCode: 'Each image neuron adds up the code’s signals, each times its weight.',
      back: 'The code goes back through the same weights, and sets the image.',
      backAlone: 'The code goes back through a second set of weights, and sets the image.',
      votesForCode: 'Each pair votes for its own code. The nearest image has the strongest vote.',
      votesForImage: 'Each pair votes for its own image. The nearest code has the strongest vote.',
    },
    closest: (neuron: Summed) =>
      `Neuron ${neuron.number} is the nearest to the threshold: its sum is ${compared(neuron)}.`,
    changed: {
      pixels: changed('Pixel', 'Pixels'),
      neurons: changed('Neuron', 'Neurons'),
      bits: changed('Bit', 'Bits'),
    },
    repaired: (repaired: number, all: number): string =>
      repaired === all
        ? 'That is a repair.'
        : repaired === 0
          ? 'That leads away from the original.'
          : `${num(repaired)} of these changes ${form(repaired, 'is a repair', 'are repairs')}.`,
    settled: 'Nothing changes, so recall stops.',
    repeats:
      'The network has been in this state before, so it will repeat the same steps for ever.',
    stopped: 'The network has neither settled nor repeated a state, so it is stopped here.',
    skipped: {
      pass: (first: number, last: number) => `Passes ${first}–${last} go on in the same way.`,
      sweep: (first: number, last: number) => `Sweeps ${first}–${last} go on in the same way.`,
    },
    atLast: (ending: string) => `In the last of them, ${lowered(ending)}`,
    update: (sweep: number, neuron: number, weighted: boolean, external: boolean) =>
      `Sweep ${sweep}. Neuron ${neuron} adds up ${weighted ? 'its inputs, each times its weight' : 'the stored images’ votes'}${external ? ', and its external input' : ''}.`,
    neuron: (neuron: Summed, state: number, changes: boolean) =>
      `Its sum is ${compared(neuron)}, so it ${changes ? (state === 0 ? 'becomes' : 'turns') : 'stays'} ${['off', 'undecided', 'on'][state + 1]}.`,
    meanwhile: (others: number) =>
      `${count(others, 'other neuron', 'other neurons')} changed just before it.`,
    sweepOver: (changes: string) => `In the whole sweep, ${lowered(changes)}`,
    wholeSweep: (sweep: number) => `Sweep ${sweep}. Every neuron takes its turn.`,
    lastTurn: (neuron: number) => `Neuron ${neuron} is the last.`,
    allAtOnce: (sweep: number) =>
      `Sweep ${sweep}. Every neuron is updated at once, from the same state.`,
    scores: 'Each stored image has a neuron, which scores how well the input matches that image.',
    topScore: (labels: readonly string[], score: number) =>
      `The top score is ${num(score)}, for ${names(labels)}.`,
    clipped: (limit: number) => `Outputs are cut off at ${num(limit)}.`,
    iteration: (first: number, last: number) =>
      `${first < last ? `Iterations ${first}–${last}` : `Iteration ${last}`}. Each neuron lowers the others by ε times its own output.`,
    fallen: (labels: readonly string[]) =>
      `${names(labels)} ${form(labels.length, 'falls', 'fall')} to zero.`,
    someFallen: (fallen: number) => `${count(fallen, 'neuron falls', 'neurons fall')} to zero.`,
    left: (active: number) =>
      active === 0
        ? 'No neuron is left.'
        : active === 1
          ? 'Only one neuron is left.'
          : `${count(active, 'neuron', 'neurons')} are still above zero.`,
    tied: (active: number) =>
      `The ${count(active, 'neuron', 'neurons')} that are left are equal, so none of them can win.`,
    activations: 'MAXNET starts from the typed activations, one for each neuron.',
    largest: (activation: number) => `The largest is ${num(activation, 4)}.`,
    negativesCut: 'A negative activation gives the output 0.',
    neuronsFallen: (numbers: readonly number[]) =>
      `${form(numbers.length, 'Neuron', 'Neurons')} ${list(numbers.map(String))} ${form(numbers.length, 'falls', 'fall')} to zero.`,
    winner: (neuron: number | null) =>
      neuron === null ? 'MAXNET has no winner.' : `Neuron ${neuron} wins.`,
    stable: 'The network has reached a stable state.',
    answer: (label: string | null) =>
      label === null ? 'The network has no answer.' : `The network answers ${quote(label)}.`,
  },
  storing: {
    empty: (network: string) => `${network}: nothing is stored yet.`,
    before: {
      counted: 'Every weight starts at 0.',
      added: 'Every weight starts at 0.',
      refitted: 'Every weight starts at 0.',
      kept: 'This rule has no weight matrix: it keeps whatever is stored as it is.',
      ownNeuron: 'Each image will get a neuron of its own.',
    },
    stored: {
      counted: (label: string) =>
        `${quote(label)} adds its outer product, with each blank written as 0.`,
      added: (label: string) => `${quote(label)} adds its outer product to the weights.`,
      refitted: (label: string) => `${quote(label)} is stored, and the weights are adjusted.`,
      kept: (label: string) => `${quote(label)} is kept as it is.`,
      ownNeuron: (label: string) => `${quote(label)} gets a neuron of its own.`,
    },
    how: {
      counted: 'A weight gains 1 where both its neurons are on. The other weights do not change.',
      added: 'A weight gains 1 where its two neurons agree, and loses 1 where they differ.',
      refitted: 'Under this rule, the change depends on what is already stored.',
      kept: 'During recall it will vote for itself: the nearer it is to the input, the stronger its vote.',
      ownNeuron:
        'That neuron’s weights are a copy of the image: positive for ink, negative for blank.',
    },
    given: (network: string) => `${network}: the weights are given, so there is nothing to learn.`,
    onlyCompared: 'What is stored does not change the weights. It only gives a name to the answer.',
    noPairs: 'No pattern is stored. The weights alone decide where the network stops.',
    zeroDiagonal: 'The diagonal stays 0.',
    theRest: (more: number) => `The other ${num(more)} are stored in the same way.`,
    inAll: (all: number) => `The memory now holds all ${num(all)}.`,
    divided: (by: number) => `Finally, every weight is divided by ${num(by)}.`,
    sameSigns: 'The weights keep their signs and their proportions.',
    figure: 'The weights as they are stored',
    change: 'What is added',
    soFar: 'W so far',
  },
  energy: {
    title: 'Energy',
    none: {
      given:
        'An energy needs a symmetric W with no negative number on its diagonal. This W is not like that, so there is none.',
      noWeights: 'This rule has no weight matrix, so there is no energy to show.',
      notSymmetric:
        'An energy needs the same weights in both directions. Under this rule they differ, so there is none.',
    },
    exact:
      'Each cell stands for several images. A darker cell contains an image with lower energy.',
    found:
      'Each cell stands for many images. In a darker cell, an image with lower energy was found.',
    noMap: 'A map needs two different stored images.',
    map: 'Energy map. The arrow keys choose a cell, and Enter makes its lowest-energy image the input.',
    corners: { first: 'The image at the top left', second: 'The image at the top right' },
    across: (name: string) => `more like ${name}`,
    down: 'less like either',
    negativeOf: (name: string) => `negative of ${name}`,
    lowest: (energy: string) => `The lowest energy in this cell: E = ${energy}`,
    key: '− marks a negative, × a spurious state.',
    pick: 'Click a cell to recall from it.',
    now: (energy: string) => `Now E = ${energy}`,
    curve: (energies: readonly string[]) => `The energy, step by step: ${energies.join('; ')}`,
  },
});
