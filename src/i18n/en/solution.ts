import type { Conventions } from '../../engine/index.ts';
import { grammar, lowered } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, count, form, list } = grammar('en');

/** What a rule's sentence may need. */
type RuleFacts = { scale: Conventions['scale']; base: string };

/** A sentence about `part` of `total` things. */
function share(
  part: number,
  total: number,
  thing: string,
  does: string,
  plural: string,
  not: string,
) {
  if (total === 1) return `The ${thing} ${part === 1 ? does : not}.`;
  if (part === 0) return `No ${thing} ${does}.`;
  if (part === total) return `Every ${thing} ${does}.`;
  return `Of the ${num(total)} ${thing}s, ${num(part)} ${form(part, does, plural)}.`;
}

// Text between dollar signs is set as a symbol. `table` and `figure` are references.
/** The worked solution on paper, and its scripts' comments. */
export const solutionWords = topic('solution', {
  cover: {
    title: 'Worked solution',
    /** A homework problem may come from any country. */
    ministry: '',
  },
  of: (network: string, title: string) => `${network}: ${lowered(title)}`,
  correct: 'correct',
  incorrect: 'not the original',
  nearer: 'the input is nearer to this one than to its original',
  codeInput: (label: string) => `${label} (code)`,
  columns: {
    pattern: 'Pattern',
    vector: 'Vector',
    input: 'Input',
    nearest: 'Nearest pattern',
    distance: 'Distance',
    step: 'Step',
    neuron: 'Neuron',
    sum: 'Sum',
    nets: 'Net inputs',
    state: 'State',
    newState: 'New state',
    output: 'Output',
    outputs: 'Outputs',
    result: 'Result',
  },
  steps: {
    names: {
      pass: (number: number) => `Pass\u00a0${number}`,
      sweep: (number: number) => `Sweep\u00a0${number}`,
      iteration: (number: number) => `Iteration\u00a0${number}`,
      scores: (): string => 'Scores',
      activations: (): string => 'Start',
    },
    /** To follow "after". */
    counts: {
      pass: (steps: number) => count(steps, 'pass', 'passes'),
      sweep: (steps: number) => count(steps, 'sweep', 'sweeps'),
      iteration: (steps: number) => count(steps, 'iteration', 'iterations'),
    },
  },
  endings: {
    pattern: (names: string) => `the stored pattern ${names}`,
    pair: (names: string) => `the stored pair ${names}`,
    tie: (names: string) => `a tie between ${names}`,
    spurious: 'a stable state that was not stored',
    stable: 'a stable state',
    undecided: 'a state in which some neurons are undecided',
    noWinner: 'no winner, because every output is 0',
    cycle: (steps: number) => `a cycle that repeats every ${count(steps, 'step', 'steps')}`,
    stopped: 'no stable state within the limit on steps',
    neuronWins: (number: string) => `neuron ${number} wins`,
    neuronsTie: (numbers: string) => `a tie between neurons ${numbers}`,
  },
  statement: {
    title: 'Problem',
    networks: (names: readonly string[]) => `This solution uses ${list(names)}.`,
    noPatterns: 'The weights are given, and no patterns are stored.',
    rounded: 'Fractions are rounded to four decimals when they are printed.',
    longVectors: 'Only the first 15 values of a long vector are printed.',
    appendix: 'Appendix A gives a program that repeats the calculation, with its output.',
    patterns: (m: number, n: number, table: string) =>
      `Table ${table} gives the patterns to be stored. Their number is $m$ = ${m}, and their length is $n$ = ${n}.`,
    codes: (k: number) => `The BAM pairs each pattern with a code of length $k$ = ${k}.`,
    grid: (rows: number, cols: number, figure: string) =>
      `The patterns are drawn on a grid of ${rows}\u00a0×\u00a0${cols} (figure ${figure}).`,
    read: (byRows: boolean, binary: boolean) =>
      `Each is read ${byRows ? 'row by row' : 'column by column'} into its vector, with ${binary ? '1 for black and 0' : '+1 for black and −1'} for white.`,
    firstPatterns: (shown: number) => `Only the first ${shown} patterns are shown.`,
    patternsTable: 'Stored patterns',
    tests: (tests: number, table: string) =>
      `Table ${table} gives the test ${form(tests, 'input', 'inputs')}.`,
    distance: 'The Hamming distance between two vectors is the number of places where they differ.',
    unknown: (measured: boolean) =>
      `A question mark is an unknown value. It counts as 0 in the sums${measured ? ', and as ½ in a distance' : ''}.`,
    testsTable: 'Test inputs',
  },
  method: {
    title: 'Method',
    states: (binary: boolean) => `A neuron’s state is ${binary ? '0 or 1' : '+1 or −1'}.`,
    bipolarWeights: 'To find the weights, the patterns are written with −1 in place of 0.',
    activation: (keeps: boolean) =>
      `${keeps ? 'With $u$ for the state before, the' : 'The'} activation function is:`,
    votes: 'Here $v_p$ is the vote of stored pattern $p$, which the next section defines.',
    mayCycle: 'If an earlier state comes back instead, the network is in a cycle.',
    energy: 'The energy of a state is:',
    noEnergy: 'Under this rule the network has no energy function.',
    bam: {
      layers: (n: number, k: number) =>
        `A bidirectional associative memory (BAM) has two layers: $x$ for the pattern, of size $n$ = ${n}, and $y$ for its code, of size $k$ = ${k}.`,
      pass: 'A pass from $x$ to $y$ finds the net input and the new state of every neuron of $y$:',
      backTransposed: 'A pass from $y$ back to $x$ does the same with the transposed matrix $W^T$.',
      backOwn: 'A pass from $y$ back to $x$ does the same with a second matrix, $V$.',
      backVotes: 'A pass from $y$ back to $x$ does the same, with patterns and codes exchanged.',
      start: 'One layer is given the input, the other starts at 0, and the passes alternate.',
      stopping: 'Recall stops after a pass, other than the first, that changes nothing.',
    },
    hopfield: {
      layer: (n: number) =>
        `A Hopfield network has one layer $x$ of size $n$ = ${n}, whose neurons are connected to each other. It starts in the state of the input.`,
      external: 'The input $I$ is also added to the net inputs at every step.',
      net: 'To update neuron $j$, its net input is found and the activation function is applied:',
      updates: {
        sequential:
          'A sweep updates the neurons one at a time (asynchronously), so each neuron sees the updates before it.',
        synchronous: 'A sweep updates all the neurons at once (synchronously).',
        random:
          'A sweep updates the neurons one at a time (asynchronously), in a new random order for each sweep.',
      },
      order: (neurons: string) => `The order of the neurons is ${neurons}.`,
      orders: (orders: string) => `The first sweeps take these orders: ${orders}.`,
      stopping: 'Recall stops after a sweep that changes nothing.',
      noEnergy:
        'No energy is given: it is sure to fall only if the matrix is symmetric and has no negative entry on its diagonal.',
    },
    hamming: {
      layers: (n: number, m: number) =>
        `A Hamming network takes an input $x$ of length $n$ = ${n}. Each of its two layers has one neuron for each stored pattern, so $m$ = ${m}.`,
      score: 'The first layer finds the score of each pattern $j$, with the bias $b$:',
      counts:
        'A score is the number of places where the input and the pattern agree, which is $n$ minus their Hamming distance.',
      second: 'The scores become the first outputs $y$ of the second layer, MAXNET.',
    },
    maxnet: {
      alone: (m: number, activations: string) =>
        `MAXNET finds the largest of its activations. It has $m$ = ${m} outputs $y$, which start from ${activations}.`,
      weights: (epsilon: string) =>
        `In MAXNET each neuron has the weight 1 to itself and the weight −$ε$ to every other neuron, where $ε$ = ${epsilon}.`,
      iteration: 'An iteration updates all the neurons at once:',
      clip: (clip: string) => `An output above ${clip} is cut down to ${clip}.`,
      stopping:
        'The iterations stop when only one output is positive, and that neuron wins. They also stop if no output is positive, or if all the positive ones are equal.',
      oneMore: 'One more iteration shows that the winner’s output no longer changes.',
    },
  },
  weights: {
    title: 'Weights',
    rows: (withCodes: boolean): string =>
      withCodes
        ? 'The patterns $s_p$ and their codes $t_p$ are the rows of the matrices $S$ and $T$.'
        : 'The patterns $s_p$ are the rows of the matrix $S$.',
    rules: {
      hebb: ({ scale }: RuleFacts) =>
        `By Hebb’s rule, the weight matrix is the sum of their outer products${{ none: '', pixels: ', divided by $n$', pairs: ', divided by $m$' }[scale]}:`,
      hebb01: (): string =>
        'They are written with 0 and 1. By Hebb’s rule, the weight matrix is the sum of their outer products:',
      projection: (): string => 'The projection rule uses $S^+$, the pseudo-inverse of $S$:',
      exponential: ({ base }: RuleFacts) =>
        `The exponential rule has no weight matrix. Each pattern has a vote $v_p$, which grows with its overlap $o$ with the state. Here $M$ is the largest overlap, and $b$ = ${base}:`,
      storkey: (): string =>
        'Storkey’s rule starts from weights of 0, and adds the patterns one at a time. Each pattern $s$ changes a weight by this much, where $h$ comes from the weights before that pattern:',
      given: (): string =>
        'The weights are given in the problem. The entry in row $i$ and column $j$ is the weight from neuron $i$ to neuron $j$.',
    },
    diagonal: (kept: boolean): string =>
      kept
        ? 'The diagonal is kept, so each neuron is connected to itself too.'
        : 'The diagonal is set to 0, so no neuron is connected to itself.',
    ownVote: (kept: boolean): string =>
      kept
        ? 'The neuron that is being updated counts in the overlaps too.'
        : 'The neuron that is being updated is left out of the overlaps.',
    example: 'For example,',
    terms: (noDiagonal: boolean) =>
      `The outer products${noDiagonal ? ', with their diagonals set to 0,' : ''} add up to the whole matrix:`,
    back: 'The way back uses $V$ = $T^+$$S$.',
    hamming: (gain: string) =>
      `Column $j$ of the weight matrix is stored pattern $j$, written with −1 and +1 and multiplied by $g$ = ${gain}.`,
    bias: (bias: string, usual: boolean) =>
      `Every neuron of the first layer has the bias $b$ = ${usual ? '$g$·$n$ = ' : ''}${bias}.`,
    matrix: (name: string, rows: number, columns: number) =>
      `The matrix $${name}$ has the size ${rows}\u00a0×\u00a0${columns}:`,
    seeTable: (name: string, rows: number, columns: number, table: string) =>
      `The matrix $${name}$ has the size ${rows}\u00a0×\u00a0${columns} (table ${table}).`,
    transposed: 'The table is transposed, so that it fits the page.',
    corner: (rows: number, columns: number) =>
      `The table gives its top left corner, of size ${rows}\u00a0×\u00a0${columns}. The program prints all of it.`,
    divided: (divisor: number) => `Divide each entry of the table by ${divisor} to get the weight.`,
    table: (name: string, transposed: boolean) =>
      `Weight matrix ${name}${transposed ? ', transposed' : ''}`,
  },
  stored: {
    title: 'Check of the stored patterns',
    image: {
      text: (table: string) => `Each stored pattern is given to the network (table ${table}).`,
      table: 'Recall from the stored patterns',
      failures: 'Stored patterns that are not recalled',
    },
    code: {
      text: (table: string) => `Each stored code is given to the layer $y$ (table ${table}).`,
      table: 'Recall from the stored codes',
      failures: 'Codes that do not recall their patterns',
    },
    firstOnly: (shown: number) => `The table shows the first ${shown}.`,
    stable: 'A pattern is stable if the first sweep leaves it unchanged.',
    example: (name: string) => `For example, the first sum for ${name} is`,
    summaries: {
      firstPass: (part: number, total: number) =>
        share(
          part,
          total,
          'stored pattern',
          'gives its own code in the first pass',
          'give their own codes in the first pass',
          'does not give its own code in the first pass',
        ),
      stable: (part: number, total: number) =>
        share(part, total, 'stored pattern', 'is stable', 'are stable', 'is not stable'),
      wins: (part: number, total: number) =>
        share(
          part,
          total,
          'stored pattern',
          'is recognised',
          'are recognised',
          'is not recognised',
        ),
      image: (part: number, total: number) =>
        share(
          part,
          total,
          'stored pattern',
          'recalls the whole pair',
          'recall the whole pair',
          'does not recall the whole pair',
        ),
      code: (part: number, total: number) =>
        share(
          part,
          total,
          'stored code',
          'recalls the correct pattern',
          'recall the correct pattern',
          'does not recall the correct pattern',
        ),
    },
    seeFailures: (table: string) => `Table ${table} shows where the network ends when it fails.`,
  },
  tests: {
    title: 'Test inputs',
    heading: (name: string) => `Input ${name}`,
    input: {
      image: (vector: string) => `The network is given x\u00a0=\u00a0${vector}.`,
      code: (vector: string) => `The code layer is given y\u00a0=\u00a0${vector}.`,
    },
    startCode: (vector: string) => `The code layer starts from y\u00a0=\u00a0${vector}.`,
    madeFrom: (names: string) => `This input was made from the stored pattern ${names}.`,
    energy: (energy: string) => `The energy at the start is $E$ = ${energy}.`,
    allSums: (table: string) => `Table ${table} gives the sum for every neuron.`,
    someSums: (table: string) => `Table ${table} gives the sums for the first neurons that change.`,
    seeSteps: (table: string, withEnergy: boolean) =>
      `Table ${table} gives the net inputs of each step, and the state${withEnergy ? ' and the energy' : ''} after it.`,
    someSteps: 'The steps that it leaves out are in the program’s output.',
    sums: (name: string) => `Sums for input ${name}`,
    steps: (name: string) => `Steps for input ${name}`,
    storedAs: {
      image: (names: string) => `the stored pattern ${names}`,
      code: (names: string) => `the code of ${names}`,
    },
    first: (step: 'pass' | 'sweep', state: string, known: string | false) =>
      `The first ${step} gives ${state}${known ? `, which is ${known}` : ''}.`,
    stops: (steps: string, state: string) => `After ${steps} the network stops at ${state}.`,
    repeats: (step: string) => `${step} brings back an earlier state, so the network never stops.`,
    noIterations: 'MAXNET needs no iterations.',
    result: (ending: string) => `Result: ${ending}.`,
    seeFigure: (figure: string) => `Figure ${figure} shows the recall.`,
    crossed: 'Crosses mark the pixels that differ from the stored pattern.',
    figure: (name: string) => `Recall from input ${name}`,
  },
  maxnet: { sums: 'Sums of MAXNET', steps: 'Iterations of MAXNET' },
  results: {
    title: 'Results',
    text: (table: string) => `Table ${table} collects the results for the test inputs.`,
    table: 'Results for the test inputs',
  },
  conclusions: {
    trained: (network: string, m: number, rule: string) =>
      `A ${network} was trained on ${count(m, 'pattern', 'patterns')} by ${rule}.`,
    given: (network: string) => `A ${network} was run with the given weights.`,
    scored: (m: number) => `A Hamming network was built for ${count(m, 'pattern', 'patterns')}.`,
    result: (name: string, ending: string) => `Input ${name} leads to ${ending}.`,
    more: (inputs: number) =>
      `The table of results has ${count(inputs, 'more input', 'more inputs')}.`,
    score: (correct: number, total: number) =>
      `Of the ${num(total)} inputs that were made from stored patterns, ${num(correct)} ${form(correct, 'was', 'were')} recalled correctly.`,
    maxnet: (ending: string) => `MAXNET was run on the given activations. Result: ${ending}.`,
  },
  script: {
    patterns: 'Stored patterns S, one in each row, written with -1 and 1',
    codes: 'Their codes T',
    tests: 'Test inputs X, written in the same way; 0 is an unknown value',
    codeTests: 'Test inputs Y for the code layer',
    startCodes: 'The codes that the BAM starts from beside X',
    activation: 'The activation function',
    recall: 'Recall from each input',
  },
});
