import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, form, quote, list, names } = grammar('en');

/** A neuron's net input, and on which side of the threshold it is: −1, 0 or 1. */
type Summed = Record<'number' | 'net' | 'side' | 'threshold', number>;

const compared = ({ side, threshold }: Summed) =>
  `${['below', 'exactly', 'above'][side + 1]} ${num(threshold)}`;

const changed = (one: string, many: string) => (numbers: readonly number[]) =>
  numbers.length === 0
    ? 'Nothing changes.'
    : numbers.length > 4
      ? `${num(numbers.length)} ${many.toLowerCase()} change.`
      : `${form(numbers.length, one, many)} ${list(numbers.map(String))} ${form(numbers.length, 'changes', 'change')}.`;

/** The stage, on which a network is presented. */
export const presentWords = topic('present', {
  network: 'Network',
  mode: 'What to play',
  modes: { store: 'Store', recall: 'Recall' },
  numbers: 'Numbers',
  save: 'Save this frame as SVG',
  fullScreen: 'Full screen',
  leave: 'Leave (Esc)',
  stored: (shown: number, all: number) =>
    shown < all ? `${all} stored, ${shown} shown` : 'Stored',
  toStore: { pairs: 'Pairs', images: 'Images' },
  captions: {
    start: {
      image: 'The input sets the neurons: one for each pixel.',
      code: 'The input sets the code neurons: one for each bit.',
      both: 'The input sets both layers.',
    },
    source: (label: string, wrong: number, all: number) =>
      wrong === 0
        ? `It is ${quote(label)}, undamaged.`
        : `It is ${quote(label)} with ${num(wrong)} of its ${num(all)} values damaged. What will the network make of it?`,
    noSource: 'What will the network make of it?',
    pass: (pass: number, way: string) => `Pass ${pass}. ${way}`,
    ways: {
      forward: 'Each code neuron adds up the pixels, each times its weight.',
      back: 'The code goes back through the same weights, and sets the pixels.',
      backAlone: 'The code goes back through weights of its own, and sets the pixels.',
      votes: 'Each pair votes for its own pattern, the more strongly the nearer it is.',
    },
    closest: (neuron: Summed) =>
      `Neuron ${neuron.number} is the closest call: its sum is ${num(neuron.net)}${neuron.side === 0 ? ', right at the threshold' : `, ${compared(neuron)}`}.`,
    changed: { image: changed('Pixel', 'Pixels'), code: changed('Bit', 'Bits') },
    mended: (mended: number, all: number): string =>
      mended === all
        ? 'That is a repair.'
        : mended === 0
          ? 'That leads away from the original.'
          : `Only ${num(mended)} of these changes ${form(mended, 'is a repair', 'are repairs')}.`,
    settled: 'Nothing changes, so recall stops.',
    repeats: 'The network has been in this state before, so it will go round for ever.',
    stopped: 'It has neither settled nor repeated, and is stopped here.',
    update: (sweep: number, neuron: number, weighted: boolean) =>
      `Sweep ${sweep}. Neuron ${neuron} adds up ${weighted ? 'its inputs, each times its weight' : 'the pairs’ votes'}.`,
    neuron: (neuron: Summed, state: number, changes: boolean) =>
      `Its sum is ${num(neuron.net)}${neuron.side === 0 ? ', right at the threshold' : `, ${compared(neuron)}`}, so it ${changes ? (state === 0 ? 'becomes' : 'turns') : 'stays'} ${['off', 'undecided', 'on'][state + 1]}.`,
    meanwhile: (others: number) => `${count(others, 'other', 'others')} changed just before it.`,
    sweepOver: (outcome: string) =>
      `The whole sweep: ${outcome[0].toLowerCase()}${outcome.slice(1)}`,
    quietSweep: (sweep: number) => `Sweep ${sweep}. Every neuron takes its turn.`,
    lastTurn: (neuron: number) => `Neuron ${neuron} is the last.`,
    allAtOnce: (sweep: number) =>
      `Sweep ${sweep}. Every neuron is updated at once, from the same state.`,
    scores: 'Each stored image has a neuron, which scores how well the input matches it.',
    topScore: (labels: readonly string[], score: number) =>
      `The top score is ${num(score)}, for ${names(labels)}.`,
    clipped: (limit: number) => `Outputs are cut off at ${num(limit)}.`,
    iteration: (first: number, last: number) =>
      `${first < last ? `Iterations ${first}–${last}` : `Iteration ${last}`}. Each neuron pushes the others down by ε times its output.`,
    fallen: (labels: readonly string[]) =>
      `${names(labels)} ${form(labels.length, 'falls', 'fall')} to zero.`,
    someFallen: (fallen: number) => `${count(fallen, 'neuron drops', 'neurons drop')} out.`,
    left: (alive: number) =>
      alive === 0
        ? 'None is left.'
        : alive === 1
          ? 'Only one is left.'
          : `${count(alive, 'neuron', 'neurons')} are still in the race.`,
    answer: (label: string | null) =>
      label === null ? 'The network has no answer.' : `The network answers ${quote(label)}.`,
  },
  storing: {
    empty: 'Nothing is stored yet.',
    before: {
      added: 'Every weight starts at 0.',
      refitted: 'Every weight starts at 0.',
      kept: 'This rule has no weight matrix: it will keep the pairs themselves.',
      unit: 'Each pair will get a neuron of its own.',
    },
    stored: {
      added: (label: string) => `${quote(label)} adds its outer product to the weights.`,
      refitted: (label: string) => `${quote(label)} is stored, and the weights are adjusted.`,
      kept: (label: string) => `${quote(label)} is kept as it is.`,
      unit: (label: string) => `${quote(label)} gets a neuron of its own.`,
    },
    how: {
      added: 'A weight gains 1 where its two neurons agree, and loses 1 where they differ.',
      refitted: 'Under this rule the change depends on the pairs that are already there.',
      kept: 'In a recall it will vote for its own pattern.',
      unit: 'That neuron’s weights are a copy of the image: positive for ink, negative for blank.',
    },
    divided: (by: number) => `Last, every weight is divided by ${num(by)}.`,
    sameSigns: 'The weights keep their signs and their proportions.',
    figure: 'The weights as they are stored',
    change: 'What it adds',
    soFar: 'W so far',
  },
  energy: {
    title: 'Energy',
    exact: (images: number) => `All ${num(images)} images. Darker is lower.`,
    found: 'The lowest found. Darker is lower.',
    noMap: 'A map needs two different stored images.',
    map: 'Energy map. The arrow keys choose a cell, and Enter opens its lowest image.',
    corners: { first: 'The image at the top left', second: 'The image at the top right' },
    negativeOf: (name: string) => `negative of ${name}`,
    lowest: (energy: string) => `Lowest here: E = ${energy}`,
    key: '− a negative, × a spurious state. Click a cell to try its lowest image.',
    now: (energy: string) => `Now E = ${energy}`,
    curve: (energies: readonly string[]) => `The energy, step by step: ${energies.join('; ')}`,
  },
});
