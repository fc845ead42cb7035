import {
  distance,
  dot,
  flipped,
  sameVector,
  seededRandom,
  sum,
  weightsInto,
  written,
  type Layer,
  type Vector,
} from '../../engine/index.ts';
import { workingWords } from '../../i18n/en/working.ts';
import type { Language } from '../../i18n/language.ts';
import { testCount, testOf } from '../results.ts';
import { bipolarText, wordingOf } from '../wording.ts';
import { divisorOf, fraction, netWorking, weightWorking, whole } from '../working.ts';
import { bamOf, comparedNetwork, type Worksheet } from '../worksheet.ts';

const KINDS = ['weight', 'net', 'flip', 'score', 'energy'] as const;

export interface Exercise {
  readonly question: string;
  /** The numbers needed to answer, a line each. */
  readonly given: readonly string[];
  /** A number to type, or yes or no. */
  readonly answer: number | boolean;
  /** What the weights are divided by. */
  readonly divisor: number;
  /** `_{…}` is a subscript. */
  readonly working: readonly string[];
}

/** Question `number` of a student's own series: the kinds take turns, and the seed picks the cells. */
export function exerciseOf(
  worksheet: Worksheet,
  seed: number,
  number: number,
  language: Language,
): Exercise {
  const words = workingWords(language).practice;
  const say = wordingOf(language, worksheet);
  const { pairs, notation } = worksheet;
  const network = bamOf(worksheet);
  const hamming = comparedNetwork(worksheet, 'hamming');
  const { neuron, link } = network;
  const divisor = divisorOf(network);
  const random = seededRandom(seed + 7919 * number);
  const [n, k] = [link.source.length, link.target.length];
  const [i, j] = [random.below(n), random.below(k)];
  const [pixel, bit] = [notation.image.numbers[i], notation.code.numbers[j]];
  const kind = worksheet.distortions.length > 0 && random.below(2) ? 'distorted' : 'image';
  const test = testOf(worksheet, kind, random.below(testCount(worksheet, kind)));
  const x = test.probe;
  const num = say.exact;
  // A question cannot be answered from the start of a vector, nor from rounded numbers.
  const exact = (layer: Layer, values: Vector) => {
    const tops = written(values, notation[layer]).map((value) => Math.round(value * divisor));
    return `${say.numbers(tops, true)}${divisor === 1 ? '' : `/${divisor}`}`;
  };
  const input = `${say.subject(test)}: x = ${say.state('image', x, true)}`;
  const firstPass = (image: Vector) => network.recall({ image }).steps[0];
  const { net, state } = firstPass(x);
  const code = say.state('code', state, true);
  const theta = neuron.threshold === 0 ? [] : [words.threshold(num(neuron.threshold))];

  const exercises: Record<(typeof KINDS)[number], () => Omit<Exercise, 'divisor'>> = {
    weight() {
      const { value, text } = weightWorking(network, i, j);
      const across = (layer: Layer, unit: number) =>
        bipolarText(
          pairs.map((pair) => pair[layer][unit]),
          true,
        );
      return {
        question: words.weight(pixel, bit),
        given: [
          words.pixelValues(pixel, across('image', i)),
          words.bitValues(bit, across('code', j)),
          ...(divisor === 1 ? [] : [words.divided(divisor)]),
        ],
        answer: value,
        working: [words.weightRule, `w_{${pixel},${bit}} = ${text}`],
      };
    },
    net() {
      const { value, text } = netWorking(network, x, j, notation.image);
      const atThreshold = Math.abs(value - neuron.threshold) < 1e-9;
      return {
        question: words.net(bit),
        given: [input, words.weightsInto(bit, exact('image', weightsInto(link, j)))],
        answer: value,
        working: [
          words.netRule,
          `net_{${bit}} = ${text}`,
          ...theta,
          atThreshold ? say.tieRule : words.activation(say.unit(state[j])),
        ],
      };
    },
    flip() {
      const after = (unit: number) => firstPass(flipped(x, [unit]));
      const changes = (unit: number) => !sameVector(after(unit).state, state);
      // Most flips change nothing, so "no" would nearly always be right.
      const wanted = random.below(2) === 1;
      const unit = random.sample(n, Math.min(n, 64)).find((one) => changes(one) === wanted) ?? i;
      const shown = notation.image.numbers[unit];
      const row = exact('code', link.matrix?.row(unit) ?? []);
      const change = neuron.signal(-x[unit]) - neuron.signal(x[unit]);
      const term = `${change < 0 ? '−' : '+'} ${Math.abs(change)}·${row}`;
      return {
        question: words.flip(shown),
        given: [
          input,
          words.firstPass(exact('code', net)),
          words.weightsFrom(shown, row),
          ...theta,
        ],
        answer: changes(unit),
        working: [
          words.flipRule(whole(change)),
          `net = ${exact('code', net)} ${term} = ${exact('code', after(unit).net)}`,
          words.flipEffect(code, say.state('code', after(unit).state, true), changes(unit)),
        ],
      };
    },
    score() {
      const index = random.below(pairs.length);
      const { image } = pairs[index];
      const [gain, bias] = [hamming?.conventions.gain ?? 0, hamming?.bias ?? 0];
      const score = gain * dot(x, image) + bias;
      const counts = gain === 0.5 && bias === n / 2;
      return {
        question: words.score,
        given: [
          `${say.subject(test)}: x = ${say.pattern('image', x, true)}`,
          `${say.subject({ kind: 'image', index })}: s = ${say.pattern('image', image, true)}`,
          ...(counts ? [] : [words.gainAndBias(num(gain), num(bias))]),
        ],
        answer: score,
        working: counts
          ? [words.scoreRule, `h = n − d = ${n} − ${distance(x, image)} = ${score}`]
          : [
              `h = g·(x·s) + b = ${num(gain)}·(${whole(dot(x, image))}) + (${num(bias)}) = ${num(score)}`,
            ],
      };
    },
    energy() {
      const energy = network.energy?.({ image: x, code: state }) ?? 0;
      const active = whole(sum(neuron.signals(x)) + sum(neuron.signals(state)));
      const [rule, term] = theta.length
        ? [' + θ·(Σx + Σy)', ` + (${num(neuron.threshold)})·(${active})`]
        : ['', ''];
      const result = theta.length ? num(energy) : fraction(energy, divisor);
      return {
        question: words.energy,
        given: [input, words.firstPass(exact('code', net)), ...theta],
        answer: energy,
        working: [words.energyRule(rule), `E = −${exact('code', net)}·${code}${term} = ${result}`],
      };
    },
  };
  const kinds = KINDS.filter((one) => hamming || one !== 'score');
  return { ...exercises[kinds[number % kinds.length]](), divisor };
}
