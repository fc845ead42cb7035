import type { Cause } from '../../engine/diagnosis/index.ts';
import type { Conventions } from '../../engine/index.ts';
import type { DiagnosisWords } from '../diagnosis/words.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, quote, list } = grammar('en');

/** Recalls that have a right answer, and how many of them found it. */
type Tally = Record<'total' | 'firstRight' | 'hits', number>;

type Extent = Record<'m' | 'n' | 'k' | 'drawn' | 'listed' | 'traced' | 'bits', number>;

/** A clause about `part` of `total` cases. */
function often(part: number, total: number, does: string, doesNot: string): string {
  if (total === 1) return part === 1 ? does : doesNot;
  if (part === 0) return `${doesNot} in ${total === 2 ? 'either' : 'any'} case`;
  if (part === total) return `${does} in ${total === 2 ? 'both cases' : 'every case'}`;
  return `${does} in ${num(part)} of ${num(total)}\u00a0cases`;
}

const gives = (part: number, total: number, what: string) =>
  often(part, total, `gave ${what}`, `did not give ${what}`);

const tally = (first: string, last: string) => (t: Tally) =>
  `The first pass ${gives(t.firstRight, t.total, first)}. Once settled, the network ${gives(t.hits, t.total, last)}.`;

const group = (name: string) => `student of group ${name}`;

/** What the conclusions call the causes of a failure. */
const reasons: Partial<Record<Cause['kind'], string>> = {
  convention: 'the chosen conventions work against recall',
  identical: 'two pairs share an image or a code',
  opposite: 'two stored vectors are each other’s negative',
  crosstalk: 'the crosstalk of the other pairs outweighs a pair’s own signal',
  cancel: 'the pairs’ votes cancel',
  short: 'a net input falls on the wrong side of the threshold',
  'no-signal': 'a pair’s own signal is lost',
  nearer: 'a distortion brings an image nearer to another',
  tie: 'an input is equally near to several images',
  far: 'an input is far from everything stored',
  drift: 'a right first pass is lost in the later ones',
  negative: 'the network ends on the negative of a stored pair',
};

// Text between dollar signs is set as a symbol. `table`, `figure` and `formula` are references.
/** The report and the scripts' comments. */
export const reportWords = topic('report', {
  /** Causes in the handout's terms, where those are not the screen's. */
  causes: null as DiagnosisWords['causes'] | null,
  captions: { table: 'Table', figure: 'Figure' },
  cover: {
    ministry: 'Ministry of Education and Science of Ukraine',
    topic: 'Pattern recognition with a BAM network',
    title: (number: string) => `Report on laboratory work${number && ` No.\u00a0${number}`}`,
    course: (name: string) => `in the course ${quote(name)}`,
    onTopic: (name: string) => `on the topic ${quote(name)}`,
    doneBy: { masculine: 'Done by:', feminine: 'Done by:' },
    group: { masculine: group, feminine: group },
    variant: (number: string) => `Variant ${number}`,
    checkedBy: { masculine: 'Checked by:', feminine: 'Checked by:' },
  },
  answers: {
    subjects: {
      image: (name: string) => `Image ${name}`,
      code: (name: string) => `Code of ${name}`,
      distorted: (name: string) => `Distorted ${name}`,
    },
    notStored: { image: 'no stored image', code: 'no stored code' },
    negative: (name: string) => `the negative of ${name}`,
    codeOnly: (name: string) => `the code of ${name} with another image`,
    imageOnly: (name: string) => `the image of ${name} with another code`,
    mixed: (image: string, code: string) => `the image of ${image} with the code of ${code}`,
    andMore: (items: string, more: number) => `${items} and ${num(more)} more`,
    unknownImage: 'Unknown image',
    nearer: (name: string) => `Now nearer to ${name}`,
    didItsJob: (name: string) =>
      `The distorted image is nearer to ${name} than to its original, so in answering ${name} the network did its job.`,
    failed: {
      image: (name: string) => `The pair ${name} does not come back whole from its image.`,
      code: (name: string) => `The image ${name} does not come back from its code.`,
      distorted: (name: string) => `The distorted ${name} is not repaired.`,
    },
    alsoFailed: (subjects: string) => `These fail for similar reasons: ${subjects}.`,
  },
  columns: {
    name: 'Pair',
    input: 'Input',
    image: 'Image vector s',
    code: 'Code t',
    pixel: 'Pixel',
    bit: (number: number) => `Bit ${number}`,
    pass: 'Pass',
    net: 'Net inputs',
    state: 'New state',
    first: 'First pass gives',
    settled: 'Settles on',
    passes: 'Passes',
    outcome: 'Result',
    scores: 'Scores h',
  },
  aim: {
    title: 'Aim',
    text: 'To build a bidirectional associative memory (BAM), train it on the given images, and find out how well it recognises them, both clean and distorted.',
  },
  task: {
    title: 'Task',
    example: 'The worked example.',
    variant: (number: number) => `Variant ${number}.`,
    store: (names: string) => `To be stored: ${names}.`,
    distort: (names: string) => `To be distorted: ${names}.`,
    lead: 'The steps are:',
    weights: 'find the weights from the images and their associated codes',
    stored: 'check the network on the stored images and on the stored codes',
    distorted: 'check it on distorted images',
  },
  theory: {
    title: 'Theory',
    network: (figure: string, n: number, k: number) =>
      `A BAM has two layers (figure ${figure}): the image layer $x$, here with $n$ = ${n} neurons, and the code layer $y$, with $k$ = ${k}. Every neuron is connected to every neuron of the other layer, and one weight serves both directions.`,
    states: (binary: boolean): string =>
      binary
        ? 'A neuron’s state is 0 or 1. The weights come from the stored vectors written with −1 and +1, and in an input 0 stands for −1.'
        : 'A neuron’s state is +1 or −1.',
    figure: 'Architecture of the BAM',
    layers: { image: 'Image layer x', code: 'Code layer y' },
    hebb: (scale: Conventions['scale']) =>
      `The network stores $m$ pairs, each an image $s_p$ and a code $t_p$, which are the rows of $S$ and $T$. By Hebb’s rule the weight matrix is the sum of their outer products${scale === 'none' ? '' : `, divided by the number of ${scale}`}:`,
    passes:
      'To recall, one layer is given the input and the other starts at 0. A pass computes the net inputs of one layer from the other and activates it. Passes alternate:',
    threshold: (theta: string) => `The threshold is $θ$ = ${theta}.`,
    activation: (keeps: boolean) =>
      `Programs with another rule there can end differently. ${keeps ? 'With $u$ for the state before, the' : 'The'} activation function is:`,
    energy: 'No pass can raise the energy of the network:',
    stopping:
      'There are finitely many states, so recall always settles. It stops after a pass, other than the first, that changes nothing. A calculation by hand usually ends after the first pass, whose answer may differ from the settled one, so both are given below.',
  },
  patterns: {
    title: 'Images, vectors and codes',
    text: (rows: number, cols: number, figure: string) =>
      `The images are drawn on a grid of ${rows} × ${cols} (figure ${figure}).`,
    read: (byRows: boolean, n: number) =>
      `Each is read ${byRows ? 'row by row, from the left' : 'column by column, from the top'}, into a vector of ${count(n, 'value', 'values')}: black is +1 and white is −1.`,
    depth: (bits: number) =>
      `A cell takes ${bits} values in a row, and is drawn as a shade of grey.`,
    binaryCodes: (k: number) =>
      `A digit’s code is its value in ${count(k, 'bit', 'bits')}, the most significant first, with −1 for 0.`,
    codes: (k: number) => `Each image has a code of ${count(k, 'bit', 'bits')}.`,
    seeTable: (table: string) => `Table ${table} gives the vectors.`,
    abridged: (e: Extent) =>
      `This memory (${count(e.m, 'pair', 'pairs')}, a ${e.n} × ${e.k} matrix) is too large to print in full. Pairs drawn: ${e.drawn}; listed: ${e.listed}; followed pass by pass: ${e.traced}. A long vector is shown by its start, and the weights for at most ${e.bits} bits. All totals cover the whole memory, and the script file prints every number.`,
    order: 'numbering',
    figure: (numbered: boolean): string =>
      numbered ? 'Pixel numbering and the stored images' : 'Stored images',
    table: 'Images and their codes',
  },
  weights: {
    title: 'Weight matrix',
    example: (formula: string) =>
      `By formula ${formula}, each pair adds to a weight the product of its pixel and its bit. For pixel 1 and bit 1:`,
    terms:
      'The whole matrix is the sum of the pairs’ outer products, with a row for each pixel and a column for each bit:',
    matrix: 'The whole matrix has a row for each pixel and a column for each bit:',
    seeTable: (table: string, n: number, k: number) =>
      `The matrix $W$ is ${n} × ${k}. Table ${table} gives it transposed, as $W^T$, which takes a code back to its image.`,
    rounded: (digits: number) => `In the tables, fractions are rounded to ${digits} decimals.`,
    seeAppendix:
      'Appendix A gives a program that computes the weights and runs every check below, with its output.',
    table: 'Transposed weight matrix',
  },
  checks: {
    example: (passes: string, activation: string) =>
      `The checks follow formulas ${passes} and ${activation}. A net input is the sum of the input’s values, each times its weight. For the first image and bit 1:`,
    signs: 'A state is written as its signs.',
    image: {
      title: 'Check from the images',
      text: (table: string) =>
        `Each stored image was given to the network. Table ${table} follows the passes.`,
      passes: 'Recall from the images, pass by pass',
      outcomes: 'Results of the check from the images',
      tally: tally('the right code', 'the whole pair'),
    },
    code: {
      title: 'Check from the codes',
      text: (table: string) =>
        `Each stored code was given to the code layer, with the image layer at 0. Table ${table} follows the passes.`,
      passes: 'Recall from the codes, pass by pass',
      outcomes: 'Results of the check from the codes',
      tally: tally('the right image', 'that image'),
    },
    seeImages: (figure: string) => `Figure ${figure} shows the images after the first pass.`,
    crossed: 'A cross marks a pixel that differs from the stored image.',
    queried: 'A question mark stands for an undecided pixel.',
    images: 'The image that the first pass gives for each code',
    seeOutcomes: (table: string) => `Table ${table} sums this up.`,
    notArithmetic: 'The arithmetic is right: it is the network that fails.',
    more: (failures: number) => `Further failures, not described here: ${num(failures)}.`,
  },
  distorted: {
    title: 'Check on distorted images',
    text: 'An image is distorted by flipping some of its pixels. In the figures they are marked with a cross.',
    flipped: (name: string, flips: number, pixels: string) =>
      flips === 0
        ? `In image ${name} no pixel was flipped.`
        : `In image ${name}, ${count(flips, 'pixel was', 'pixels were')} flipped: ${pixels}.`,
    see: (figure: string, table: string) => `See figure ${figure} and table ${table}.`,
    notStored: (name: string) =>
      `${name} is not stored, so the network cannot return it. This is a test with an unknown image, and does not count towards the accuracy.`,
    tiles: { original: 'original', distorted: 'distorted', repaired: 'repaired', other: 'answer' },
    figure: (name: string) => `Image ${name}, its distortion and the network’s answer`,
    passes: (name: string) => `Recall from the distorted ${name}`,
    first: {
      right: 'The first pass gives the right code.',
      other: (names: string) => `The first pass gives the code of ${names}.`,
      undecided: 'The first pass leaves the code undecided.',
      none: 'The first pass gives a code that no pair has.',
    },
    repaired: (passes: number) =>
      `After ${count(passes, 'pass', 'passes')} the network stops, with the image repaired and the right code.`,
    outcomes: 'Results of the check on distorted images',
    counted: 'Only distorted copies of stored images are counted.',
    tally: tally('the right code', 'the whole pair'),
  },
  comparisons: {
    names: { bam: 'BAM', hamming: 'Hamming network', hopfield: 'Hopfield network' },
    /** The same as the subject of a sentence. */
    subjects: {
      bam: 'the BAM',
      hamming: 'the Hamming network',
      hopfield: 'the Hopfield network',
      each: 'each network',
      others: 'each of the other networks',
    },
    title: (names: readonly string[]) =>
      `Comparison with the ${list(names)} network${names.length > 1 ? 's' : ''}`,
    include: 'Include the comparison with other networks',
    seeTable: (table: string) => `Table ${table} compares the answers with those of the BAM.`,
    table: 'Answers of the networks',
    counted: 'The stored images and their distorted copies are counted.',
    tally: (name: string, right: number, total: number) =>
      `${name} ${gives(right, total, 'the whole pair')}.`,
    hamming: {
      counts:
        'The first layer of a Hamming network scores each stored image by the pixels that it shares with the input, which is $n$ minus the Hamming distance $d_p$:',
      score: (gain: string, bias: string) =>
        `The first layer of a Hamming network scores each stored image, with the gain $g$ = ${gain} and the bias $b$ = ${bias}:`,
      bipolar: 'This network takes its input as −1 and +1.',
      maxnet: (epsilon: string) =>
        `In the second layer, MAXNET, the neurons inhibit each other with the weight $ε$ = ${epsilon}, and those that stay positive are the answer.`,
      clip: (clip: string) => `No output can be above ${clip}.`,
      order: 'Scores are listed in the order of the stored pairs.',
      difference:
        'A Hamming network keeps each image in a neuron of its own, so it has no crosstalk, and the nearest image always has the highest score.',
    },
    hopfield: {
      weights:
        'A Hopfield network has one layer of neurons like those of the BAM, which are connected to each other. Its weights come from the images alone:',
      diagonal: (kept: boolean): string =>
        kept
          ? 'The diagonal is kept, so each neuron is connected to itself too.'
          : 'The diagonal is set to 0, so no neuron is connected to itself.',
      updates: {
        sequential: 'A sweep updates the neurons one at a time.',
        synchronous: 'A sweep updates all the neurons at once.',
        random: 'A sweep updates the neurons one at a time, in a fresh random order.',
      },
      order: (neurons: string) => `Their order is ${neurons}.`,
      external: 'The input is added to the net inputs of every sweep.',
      stopping: 'Recall ends when a sweep changes nothing, or the states go round in a cycle.',
      difference: 'A Hopfield network only repairs an image, and does not store its code.',
    },
    difference:
      'A BAM stores all the pairs in one matrix, and also works backwards, from a code to its image.',
  },
  cure: {
    title: 'Improving the network',
    lead: (change: string) =>
      `As assigned, the network does not return every stored pair. In addition to the task, this change was tried: ${change}.`,
    projection:
      'The projection rule takes $W$ = $S^+$$T$, where $S^+$ is the pseudo-inverse of $S$, and a matrix $T^+$$S$ of its own for the way back.',
    exponential: (base: string) =>
      `The exponential rule has no single matrix. Each pair votes for its own code or image, and its vote grows ${base} times for each 1 that is added to its overlap with the input.`,
    seeRedrawn: (figure: string) => `In figure ${figure} the changed pixels are crossed.`,
    redrawn: 'Redrawn images',
    seeRecoded: (table: string) => `Table ${table} gives the new codes.`,
    recoded: 'Images and their new codes',
    seeWeights: (table: string) => `Table ${table} gives the new weights from image to code.`,
    weights: 'Transposed weight matrix after the change',
    seeTable: (table: string) => `Table ${table} repeats the checks, with the same pixels flipped.`,
    table: 'Results before and after the change',
    before: 'As assigned',
    after: 'After the change',
    broke: (subjects: string) =>
      `The change has a price. What came back before, and now does not: ${subjects}.`,
  },
  ownWork: {
    title: 'Independent calculation',
    text: (table: string) =>
      `This section gives the numbers that were entered in the exercise. Table ${table} compares them with the results above.`,
    starred: 'Below, a star marks each number that differs.',
    table: 'Check of the entered numbers',
    tasks: {
      weights: 'Weights',
      image: 'From the images',
      code: 'From the codes',
      distorted: 'From the distorted images',
    },
    attempts: 'Attempts',
    right: 'Right',
    wrong: (wrong: number, total: number) => `Wrong numbers: ${num(wrong)} of ${num(total)}`,
    seeWeights: (table: string) => `Table ${table} gives the weights as they were entered.`,
    weights: 'Entered weights, transposed',
    seePasses: (table: string) => `Table ${table} gives each first pass as it was entered.`,
    passes: 'Entered first passes',
  },
  conclusions: {
    title: 'Conclusions',
    built: (m: number, n: number, k: number) =>
      `A BAM with ${count(n, 'neuron', 'neurons')} in its image layer and ${num(k)} in its code layer was built, and trained by Hebb’s rule on ${count(m, 'pair', 'pairs')}.`,
    learned:
      'The weights are found in one step, from the outer products, and one matrix serves recall in both directions.',
    stable: 'Every stored pair comes back, from its image and from its code.',
    unstable: (back: number, m: number) =>
      back === 0
        ? 'No pair comes back both from its image and from its code.'
        : `Only ${num(back)} of the ${num(m)}\u00a0pairs ${back === 1 ? 'comes' : 'come'} back both from the image and from the code.`,
    reasons,
    because: (clauses: readonly string[]) => `This is because ${clauses.join('; ')}.`,
    property: 'It is a property of the network, not an error in the calculation.',
    overloaded: (limit: number) =>
      `The memory is also past the rough capacity of a BAM, which is the size of its smaller layer: ${num(limit)}.`,
    repairs: (hits: number, total: number) =>
      `The network ${often(hits, total, 'repaired a distorted copy of a stored image', 'did not repair a distorted copy of a stored image')}.`,
    mostRepaired: (flips: number, n: number) =>
      `The largest distortion that it repaired was ${num(flips)} of ${count(n, 'pixel', 'pixels')}.`,
    unknown:
      'A BAM has no way to answer “unknown”: it settles even from an image that it never stored.',
    compared: {
      better: (name: string) => `On the same images ${name} was right more often than the BAM.`,
      alike: (name: string) => `On the same images ${name} was right as often as the BAM.`,
      worse: (name: string) => `On the same images ${name} was right less often than the BAM.`,
    },
    cure: (change: string) => `One change brought every pair back: ${change}.`,
    price: 'However, some inputs that came back before no longer do.',
  },
  appendix: {
    name: 'Appendix A',
    title: 'The program and its output',
    script: 'The program, for MATLAB or Octave:',
    output: 'Its output:',
    start: 'The start of its output:',
  },
  script: {
    title: 'Bidirectional associative memory (BAM), Hebb rule',
    patterns: (byRows: boolean) =>
      `Images S (${byRows ? 'row by row' : 'column by column'}, black = 1) and their codes T`,
    distorted: 'Distorted images',
    omitted: 'too large to print: see the script file',
    weights: 'Weights: the sum of the outer products',
    tests: 'Recall from each image (S), code (T) and distorted image (D)',
    binary: 'States are 0 and 1',
    hamming: 'Hamming network: scores, then MAXNET',
    hopfield: 'Hopfield network',
    orders: 'The order of updates in each sweep',
  },
});
