import type { WorkingFault } from '../../course/checking/arrangement.ts';
import type { Mistake } from '../../course/checking/mistakes.ts';
import type { Name } from '../diagnosis/words.ts';
import type { FaultWords } from '../fault-words.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count } = grammar('en');

const faults: FaultWords<WorkingFault> = {
  'no-numbers': () => 'No numbers were found in this text.',
  'uneven-row': (f) =>
    `Line ${f.line} has ${count(f.count, 'number', 'numbers')}; a row needs ${num(f.expected)}.`,
  'matrix-shape': (f) =>
    `The table of numbers that starts on line ${f.line} is ${f.rows} × ${f.cols}. W is ${f.n} × ${f.k}: a row for each pixel and a column for each ${{ code: 'bit', image: 'pixel', pairs: 'stored image' }[f.across]}.`,
  'vector-length': (f) =>
    `This step has ${count(f.expected, 'value', 'values')}, and the text has ${num(f.count)}. Check which step is chosen.`,
};

type MistakeWords = {
  readonly [Kind in Mistake['kind']]: (mistake: Mistake & { kind: Kind }, name: Name) => string;
};

const PLACES = {
  patterns: ' in the stored patterns',
  input: ' in the input',
  both: '',
  either: ' in the input or in the stored patterns',
};

const mistakes: MistakeWords = {
  transposed: () =>
    'The matrix is transposed: this is Wᵀ. Here W has a row for each pixel, so that net = x·W.',
  'by-rows': ({ where }) =>
    `The pixels were taken by rows${PLACES[where]}. Here every image is read column by column.`,
  'by-columns': ({ where }) =>
    `The pixels were taken by columns${PLACES[where]}. Here every image is read row by row.`,
  'reversed-bits': ({ where }) =>
    `The bits of the code are in reverse order${PLACES[where]}. The most significant comes first.`,
  negated: ({ where }) => `Black and white are swapped${PLACES[where]}. A black pixel is +1.`,
  'zero-one': ({ where, layers }) =>
    where === 'input'
      ? 'The input was written with 0 in place of −1.'
      : `The stored ${layers.map((layer) => `${layer}s`).join(' and ')}${{ patterns: '', both: ', and the input too,', either: ', or the input,' }[where]} were written with 0 and 1. The weights need −1 in place of 0.`,
  'missing-pair': ({ pair }, name) => `The pair ${name(pair)} is missing from the sum.`,
  undistorted: () => 'The original image was used in place of the distorted one.',
  'net-for-state': () => 'These are the net inputs. Apply the activation to get the state.',
  'state-for-net': () => 'This is the state. The net inputs are the sums before the activation.',
  notation: ({ states }) =>
    states === 'binary'
      ? 'The state is written with 0 and 1. Here it is written with −1 and +1.'
      : 'The state is written with −1 and +1. Here it is written with 0 and 1.',
  offset: () =>
    'Every number is off by the same amount, as if a threshold or a bias were in the sum. Here a net input has neither.',
  states: ({ states }) =>
    states === 'binary'
      ? 'The input and the states were written with 0 in place of −1.'
      : 'The input and the states were written with −1 in place of 0.',
  scale: ({ scale }) =>
    scale === 'none'
      ? 'The weights were not divided, and here they are.'
      : `The weights were divided by the number of ${scale}, and here they are not.`,
  'tie-rule': ({ atThreshold }) =>
    ({
      keep: 'At the threshold your neurons keep their state.',
      high: 'At the threshold your neurons turn on, as with the test net >= 0.',
      low: 'At the threshold your neurons turn off, as with the test net > 0.',
      zero: 'At the threshold your neurons become 0, as with MATLAB’s sign.',
    })[atThreshold],
  threshold: () => 'Your neurons compare their net inputs with another threshold.',
  'plus-minus': () =>
    'The weights were found from patterns of −1 and +1. This rule writes 0 in place of −1.',
  'given-transposed': () =>
    'The sums use the rows of W in place of its columns. Here net = x·W, so a neuron’s weights are its column.',
  'given-diagonal': () =>
    'The diagonal was set to 0. A given matrix is used as it is, diagonal included.',
  diagonal: ({ diagonal }) =>
    diagonal
      ? 'The diagonal of W was kept, so each neuron adds its own state. Here the diagonal is 0.'
      : 'The diagonal of W was set to 0. Here it is kept, so each neuron adds its own state.',
  update: ({ update }) =>
    update === 'synchronous'
      ? 'All the neurons were updated at once. Here they are updated one at a time, and each uses the new states of those before it.'
      : 'The neurons were updated one at a time in a fixed order, and here they are not.',
  order: ({ numbers }) =>
    `The neurons were updated in another order: ${numbers.slice(0, 16).join(' ')}${numbers.length > 16 ? ' …' : ''}.`,
  external: ({ external }) =>
    external
      ? 'The input was added to each net input, and here it is not.'
      : 'The input was not added to each net input, and here it is.',
  gain: ({ gain }) =>
    `Your weights are the stored images multiplied by ${num(gain)}. Here the factor is different.`,
  bias: ({ bias }) =>
    bias === 0
      ? 'The bias was left out of the scores.'
      : `Your scores have a bias of ${num(bias, 4)}. Here the bias is different.`,
  epsilon: ({ epsilon }) => `Your MAXNET uses ε = ${num(epsilon, 4)}. Here ε is different.`,
  distances: () =>
    'These are the Hamming distances. A score is n minus the distance, so the nearest image has the highest score.',
  'self-inhibition': () =>
    'Each neuron’s own output is in the sum that is multiplied by ε. That sum has only the other neurons.',
  'others-added': () =>
    'ε times the sum of the other outputs was added. It is subtracted, because the neurons inhibit each other.',
  'maxnet-in-turn': () =>
    'The neurons were updated one after another. MAXNET updates them all at once, from the outputs of the previous iteration.',
};

/** "Check my working" and practice for the defence. */
export const workingWords = topic('working', {
  faults,
  mistakes,
  check: {
    part: 'What to check',
    network: 'Network',
    parts: { weights: 'Weight matrix', net: 'Net inputs', state: 'State after a step' },
    testInput: (name: string) => `Test input ${name}`,
    noInput: 'This network has no input to recall from. Add a test input under Tasks.',
    step: 'Step',
    order: (numbers: string) => `Order of updates: ${numbers}`,
    unlessBook: 'That is a mistake, unless your book does it that way.',
    earlierStep:
      'No usual mistake gives these numbers. Check the step before this one, and then the arithmetic of the marked cells.',
    input: 'Input',
    ownInput: 'The input of the Recall view',
    pass: 'Pass',
    passes: { code: 'image → code', image: 'code → image' },
    numbers: 'Your numbers',
    hint: 'Type your numbers, or paste them from MATLAB, Octave, Python or a spreadsheet.',
    marked: 'Your numbers, checked',
    right: (total: number) => `Right: ${num(total)} of ${num(total)} values match.`,
    wrong: (wrong: number, total: number) => `Values that differ: ${num(wrong)} of ${num(total)}.`,
    rightButTurned: 'Every number is right.',
    notMistake: 'This is not a mistake: you follow another convention.',
    switchTo: 'Switch to my convention',
    here: (rule: string) => `The rule here is different. ${rule}`,
    likely: 'The likely mistake:',
    oneWrong: 'One number is wrong, so go over its arithmetic.',
    signsAlone:
      'A state this short cannot show where the mistake is. Check the net inputs of this step.',
    notKept: 'A text this long is checked, but is not kept after a reload or in the file.',
    besides: (cells: number) => `Other values that are wrong: ${num(cells)}.`,
    noMistake:
      'No usual mistake gives these numbers, so go over the arithmetic of the marked cells.',
    cell: (row: number, col: number, typed: string, expected: string) =>
      `Row ${row}, column ${col}: you have ${typed}, and the correct value is ${expected}.`,
    legend: 'A cell that differs is underlined, with the correct value below it.',
    corner: 'Only the top left corner is shown.',
  },
  practice: {
    title: 'Questions on your own variant',
    number: (number: number) => `Question ${number}`,
    record: (right: number, asked: number) => `Right: ${right} of ${asked}`,
    answer: 'Your answer',
    submit: 'Check',
    yes: 'Yes',
    no: 'No',
    reveal: 'Show the working',
    next: 'Next question',
    notNumber: 'Enter a number, such as −3 or 1/3.',
    right: 'Correct.',
    wrong: 'Not quite.',
    answerIs: (answer: string) => `The answer: ${answer}.`,
    weight: (pixel: number, bit: number) =>
      `Compute the weight between pixel ${pixel} and bit ${bit}.`,
    pixelValues: (pixel: number, values: string) =>
      `Pixel ${pixel} of each stored image: ${values}`,
    bitValues: (bit: number, values: string) => `Bit ${bit} of each code: ${values}`,
    weightRule: 'Each pair adds the product of its pixel and its bit.',
    net: (bit: number) => `Compute the net input of bit ${bit} in the first pass.`,
    weightsInto: (bit: number, values: string) => `Weights into bit ${bit}: ${values}`,
    netRule: 'Multiply each pixel by its weight, and add up.',
    divided: (by: number) => `The weights are divided by ${by}.`,
    threshold: (theta: string) => `Threshold: θ = ${theta}`,
    activation: (state: string) => `So the bit is ${state}.`,
    flip: (pixel: number) => `Pixel ${pixel} is flipped. Does the first pass give another code?`,
    firstPass: (values: string) => `Net inputs of the first pass: ${values}`,
    weightsFrom: (pixel: number, values: string) => `Weights from pixel ${pixel}: ${values}`,
    flipRule: (change: string) =>
      `The flip changes the pixel’s value by ${change}, and each net input by that times the pixel’s weight.`,
    flipEffect: (before: string, after: string, changes: boolean) =>
      changes
        ? `The code changes from ${before} to ${after}.`
        : `No bit changes, so the code stays ${before}.`,
    score: 'What score does the Hamming network give the stored image s for the input x?',
    gainAndBias: (gain: string, bias: string) => `Gain: g = ${gain}; bias: b = ${bias}`,
    scoreRule: 'The score counts the pixels that agree: n less the Hamming distance d.',
    energy: 'Compute the energy after the first pass.',
    energyRule: (more: string) => `E = −x·W·yᵀ${more}, and x·W are the net inputs.`,
  },
  theory: {
    title: 'To explain in words',
    hint: 'Answer aloud first, then compare.',
    zero: {
      question: (threshold: string) => `What does a net input of ${threshold} mean?`,
      answer: (atZero: boolean) =>
        `What the stored pairs add to this neuron ${atZero ? 'cancels out' : 'comes to exactly the threshold'}, so it has no reason to prefer either state.`,
      own: (subject: string) => `In your results, see: ${subject}.`,
    },
    stops: {
      question: 'Why does recall stop?',
      answer: (keeps: boolean) =>
        `Every change of a neuron lowers the energy${keeps ? '' : ', except at the threshold, where a neuron can change only one way'}. There are finitely many states, so the changes must end.`,
      own: (subject: string, energies: string) => `${subject}, energy pass by pass: ${energies}.`,
    },
    capacity: {
      question: 'How many pairs can a BAM hold?',
      answer:
        'A net input is the pair’s own signal plus crosstalk, the sum of what the other pairs add. Crosstalk grows when there are more pairs, or when they are more alike. Kosko’s rough limit is the number of neurons in the smaller layer, and similar patterns fail well below that.',
      own: (limit: number, back: number, m: number) =>
        `Your smaller layer has ${count(limit, 'neuron', 'neurons')}. Pairs that are recalled both ways: ${back} of ${m}.`,
    },
    negatives: {
      question: 'Why can the network return a negative?',
      answer:
        'Reversing every input reverses every net input, so the negative of a stable pair is stable too. For the same reason, two opposite codes can only return opposite images.',
      own: (subject: string, net: string, negative: string) =>
        `${subject} gives ${net}, and its negative gives ${negative}.`,
      lopsided:
        'That holds for the usual conventions. Yours treat a state and its negative differently, so a negative need not be stable.',
    },
    networks: {
      question: 'How do the BAM, Hamming and Hopfield networks differ?',
      answer:
        'A BAM links two layers, and recalls either from the other. A Hopfield network has one layer, and only repairs an image. A Hamming network has a neuron for each stored image, and names the stored image that is nearest to the input.',
      own: (bam: number, hamming: number, hopfield: number) =>
        `Weights for your memory: ${num(bam)} in the BAM, ${num(hamming)} in the Hamming network’s first layer, ${num(hopfield)} in a Hopfield network.`,
    },
  },
});
