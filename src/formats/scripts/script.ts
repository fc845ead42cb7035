import { wordingOf } from '../../course/wording.ts';
import { divisorOf } from '../../course/working.ts';
import { bamOf, comparedNetwork, type Worksheet } from '../../course/worksheet.ts';
import { written, type Hopfield, type Layer, type Vector } from '../../engine/index.ts';
import { reportWords } from '../../i18n/en/report.ts';
import type { Language } from '../../i18n/language.ts';

/** A report's appendix leaves out a matrix with more values than this. */
export const MOST_PRINTED = 1000;

/** About four pages of output. */
const MOST_CHARACTERS = 12_000;

/** As the scripts' own `show` has it: four decimals, and a half goes up whatever the noise in it. */
export const show = (values: Vector) =>
  Array.from(values, (x) => Math.floor(x * 1e4 + 0.50001) / 1e4).join(' ');

/** As much of a script's output as an appendix has room for. */
export function startOfOutput(lines: Iterable<string>) {
  let output = '';
  for (const line of lines) {
    if (output.length + line.length > MOST_CHARACTERS) return { output, whole: false };
    output += `${line}\n`;
  }
  return { output, whole: true };
}

export interface Rows {
  readonly labels: readonly string[];
  /** Each row's values, aligned; `null` where the appendix leaves them out. */
  readonly values: readonly (readonly string[])[] | null;
}

/** The lines of a script that are there. */
export const linesOf = (...lines: (string | false | null | undefined)[]) =>
  lines.filter((line) => typeof line === 'string').join('\n');

/**
 * The units of each sweep in turn, as they are numbered; `null` for 1, 2, 3… No other language has
 * our generator, so random orders are written out, as many as the longest recall takes.
 */
function sweepOrders({ pairs, distortions, notation }: Worksheet, network: Hopfield) {
  const { update, order } = network.conventions;
  const longest = () =>
    [...pairs, ...distortions]
      .map(({ image }) => network.recall({ image }).steps)
      .reduce((a, b) => (b.length > a.length ? b : a));
  const orders = update === 'random' ? longest().map((step) => step.order) : [order];
  const numbered = orders.map((units) =>
    (units ?? notation.image.numbers.map((_, unit) => unit)).map(
      (unit) => notation.image.numbers[unit],
    ),
  );
  const plain = numbered.every((numbers) => numbers.every((number, at) => number === at + 1));
  return plain || update === 'synchronous' ? null : numbered;
}

/** What both scripts are filled with. */
export function scriptData(worksheet: Worksheet, language: Language, asAppendix: boolean) {
  const { pairs, distortions, notation } = worksheet;
  const say = wordingOf(language, worksheet);
  const rows = (kind: 'image' | 'distorted', layer: Layer, vectors: readonly Vector[]): Rows => ({
    labels: vectors.map((_, index) => say.label({ kind, index })),
    values:
      asAppendix && vectors.length * (vectors[0]?.length ?? 0) > MOST_PRINTED
        ? null
        : vectors.map((vector) =>
            written(vector, notation[layer]).map((x) => (x < 0 ? '-1' : ' 1')),
          ),
  });
  const network = bamOf(worksheet);
  const { neuron, conventions } = network;
  const [hamming, hopfield] = [
    comparedNetwork(worksheet, 'hamming'),
    comparedNetwork(worksheet, 'hopfield'),
  ];
  const { epsilon = null, bias = null } = hamming?.conventions ?? {};
  return {
    words: {
      ...reportWords(language).script,
      tieRule: say.tieRule.replaceAll('−', '-').replaceAll('’', "'"),
    },
    byRows: notation.byRows,
    S: rows(
      'image',
      'image',
      pairs.map(({ image }) => image),
    ),
    T: rows(
      'image',
      'code',
      pairs.map(({ code }) => code),
    ),
    D: rows(
      'distorted',
      'image',
      distortions.map(({ image }) => image),
    ),
    neuron,
    /** The state at the threshold as it is written; `null` where a unit keeps its own. */
    atThreshold: neuron.atThreshold === null ? null : neuron.signal(neuron.atThreshold),
    /** Follows Hebb's product. */
    scale: { none: '', pixels: ' / n', pairs: ' / m' }[conventions.scale],
    /** Whether net inputs are whole, so that they can be compared exactly. */
    exact: divisorOf(network) === 1,
    hamming: hamming && {
      ...hamming.conventions,
      /** In a language that writes x·Sᵀ as `overlaps`. */
      scores: (overlaps: string) =>
        hamming.conventions.gain === 0.5 && bias === null
          ? `(${overlaps} + n) / 2`
          : `${hamming.conventions.gain} * (${overlaps}) + ${hamming.bias}`,
      epsilon: epsilon ?? '1 / (m + 1)',
    },
    hopfield: hopfield && { ...hopfield.conventions, orders: sweepOrders(worksheet, hopfield) },
  };
}

export type ScriptData = ReturnType<typeof scriptData>;
