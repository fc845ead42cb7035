import {
  dot,
  NETWORKS,
  Neuron,
  OTHER_LAYER,
  USUAL_CONVENTIONS,
  written,
  type Layer,
} from '../../engine/index.ts';
import { toleranceFor } from './tolerance.ts';
import { answerTo, divisorIn, type Calculation, type Question } from './question.ts';

// Guesses that are worked out without the engine, which stores only −1 and +1. The correct answer never is.

type Rows = Record<Layer, readonly (readonly number[])[]>;

/** Whether `plainSums` can also stand in for the engine, which it does more quickly. Marking a class tries very many guesses. */
export const isHebbBam = (question: Question) =>
  NETWORKS[question.model.kind].sides.length > 1 && divisorIn(question) !== null;

/** A Hebb BAM's weights, or its passes up to the question's. */
function inBam(question: Question, rows: Rows): Calculation {
  const { model, notation, input, part, step } = question;
  const divisor = divisorIn(question) ?? 1;
  const tolerance = toleranceFor(divisor);
  /** Σₚ voteₚ·rowₚ, over the divisor */
  const blend = (votes: readonly number[], layer: Layer) =>
    rows[layer][0].map(
      (_, j) => votes.reduce((sum, vote, p) => sum + vote * rows[layer][p][j], 0) / divisor,
    );
  if (part === 'weights' || !input) {
    const pixelOfEach = (i: number) => rows.image.map((row) => row[i]);
    return { values: rows.image[0].flatMap((_, i) => blend(pixelOfEach(i), 'code')), tolerance };
  }

  const neuron = new Neuron({ ...USUAL_CONVENTIONS, ...model });
  const signalsOf = (state: readonly number[]) => state.map((value) => neuron.signal(value));
  let from = input.side;
  const empty = rows[OTHER_LAYER[from]][0].map(() => (neuron.binary ? -1 : 0));
  let state = written(input.probe, notation[from]);
  let before = input.startCode ? written(input.startCode, notation.code) : empty;
  let net: number[] = [];
  for (let pass = 0; pass <= step; pass++) {
    const signals = signalsOf(state);
    net = blend(
      rows[from].map((row) => dot(signals, row)),
      OTHER_LAYER[from],
    );
    const next = net.map((value, j) => neuron.activate(value, before[j]));
    [state, before, from] = [next, state, OTHER_LAYER[from]];
  }
  return { values: part === 'net' ? net : signalsOf(state), tolerance };
}

/** The Hamming network's first layer, and MAXNET from its scores. */
function inHamming(question: Question, images: Rows['image']): Calculation {
  const { model, notation, input, part } = question;
  const { gain, bias } = { ...USUAL_CONVENTIONS, ...model };
  if (part === 'weights' || !input) {
    const values = images[0].flatMap((_, i) => images.map((image) => gain * image[i]));
    return { values, tolerance: toleranceFor(1) };
  }
  const x = written(input.probe, notation.image);
  const activations = images.map((image) => gain * dot(x, image) + (bias ?? gain * x.length));
  return answerTo({ ...question, activations });
}

/** The numbers of a student who sums the stored patterns, with 0 in place of −1 in the layers `zeroOne`. */
export function plainSums(question: Question, zeroOne: readonly Layer[]): Calculation {
  const { pairs, model, notation } = question;
  const rowsOf = (layer: Layer) =>
    pairs.map((pair) =>
      written(pair[layer], notation[layer]).map((x) => (zeroOne.includes(layer) ? (x + 1) / 2 : x)),
    );
  const { rules, sides } = NETWORKS[model.kind];
  if (rules.length === 0) return inHamming(question, rowsOf('image'));
  if (sides.length > 1) return inBam(question, { image: rowsOf('image'), code: rowsOf('code') });
  return answerTo({ ...question, model: { ...model, rule: 'hebb01' } });
}
