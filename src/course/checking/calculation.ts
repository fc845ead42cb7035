import {
  fromWritten,
  notationFor,
  ruleOf,
  written,
  type Layer,
  type Model,
  type Notation,
  type Vector,
} from '../../engine/index.ts';
import { EXERCISE_LIMITS } from '../../workspace/class-limits.ts';
import type { StoredPair } from '../../workspace/workspace.ts';
import { MAXNET_MISTAKES, mistakenMaxnet } from './mistaken-maxnet.ts';
import { conventionOf, type Mistake } from './mistakes.ts';
import { answerTo, type Calculation, type Question } from './question.ts';
import { isHebbBam, plainSums } from './plain-sums.ts';

// A student with some mistakes has, in effect, answered another question: one with other patterns,
// another input or other conventions. The worked solution of that question gives their numbers.

const includes = (mistakes: readonly Mistake[], kind: Mistake['kind']) =>
  mistakes.some((mistake) => mistake.kind === kind);

const madeIn = (mistakes: readonly Mistake[], place: 'patterns' | 'input') =>
  mistakes.filter((mistake) => 'where' in mistake && [place, 'both'].includes(mistake.where));

/** Turns a vector into the one that is written as the student wrote it. */
function miswriter(notation: Notation, layer: Layer, made: readonly Mistake[]) {
  const grids = { image: notation.image.grid, code: notation.code.grid };
  const byRows = includes(made, 'by-rows');
  const theirs = byRows || includes(made, 'by-columns') ? notationFor(grids, { byRows }) : notation;
  const reversed = layer === 'code' && includes(made, 'reversed-bits');
  const sign = layer === 'image' && includes(made, 'negated') ? -1 : 1;
  return (vector: Vector) => {
    const values = written(vector, theirs[layer]).map((value) => sign * value + 0);
    return fromWritten(reversed ? values.reverse() : values, notation[layer]);
  };
}

function inputWith({ input, notation }: Question, mistakes: readonly Mistake[]) {
  const made = madeIn(mistakes, 'input');
  if (!input || (made.length === 0 && !includes(mistakes, 'undistorted'))) return input;
  const given = (includes(mistakes, 'undistorted') && input.original) || input.probe;
  const probe = miswriter(notation, input.side, made)(given);
  const zeroOne = made.some((one) => one.kind === 'zero-one' && one.layers.includes(input.side));
  return { ...input, probe: zeroOne ? probe.map((value) => Math.max(0, value)) : probe };
}

function modelWith(own: Model, mistakes: readonly Mistake[]): Model {
  const model = Object.assign({}, own, ...mistakes.map(conventionOf)) as Model;
  // A neuron that has won alone keeps its output in every later iteration.
  if (!ruleOf(model)) return { ...model, stop: 'unchanged' };
  if (includes(mistakes, 'plus-minus')) return { ...model, rule: 'hebb', scale: 'none' };
  const given = model.weights;
  if (!given) return model;
  const transposed = includes(mistakes, 'given-transposed');
  const zeroDiagonal = includes(mistakes, 'given-diagonal');
  const weights = given.map((row, i) =>
    row.map((weight, j) => (zeroDiagonal && i === j ? 0 : transposed ? given[j][i] : weight)),
  );
  return { ...model, weights };
}

/** The Hamming distances, which are n less the usual scores. */
function distances(question: Question): Calculation {
  const { values, tolerance } = answerTo({ ...question, model: { kind: question.model.kind } });
  const n = question.notation.image.order.length;
  return { values: Array.from(values, (score) => n - score), tolerance };
}

/** Gives a function that answers a question as a student with some mistakes would. */
export function calculator(question: Question): (mistakes: readonly Mistake[]) => Calculation {
  const { notation } = question;
  const isSmall = question.pairs.length <= EXERCISE_LIMITS.stored;
  // Most guesses share their patterns, which in a large memory take longer to write than to use.
  const known = new Map<string, readonly StoredPair[]>([['[]', question.pairs]]);
  function pairsWith(mistakes: readonly Mistake[]): readonly StoredPair[] {
    const made = madeIn(mistakes, 'patterns').filter(({ kind }) => kind !== 'zero-one');
    const key = JSON.stringify(made.map(({ kind }) => kind));
    let pairs = known.get(key);
    if (!pairs) {
      const [image, code] = [miswriter(notation, 'image', made), miswriter(notation, 'code', made)];
      pairs = question.pairs.map((pair) => ({
        ...pair,
        image: image(pair.image),
        code: code(pair.code),
      }));
      known.set(key, pairs);
    }
    const missing = mistakes.find((mistake) => mistake.kind === 'missing-pair');
    return missing ? pairs.toSpliced(missing.pair, 1) : pairs;
  }

  function work(theirs: Question, mistakes: readonly Mistake[]): Calculation {
    const zeroOne = madeIn(mistakes, 'patterns').find((mistake) => mistake.kind === 'zero-one');
    if (zeroOne || (isSmall && isHebbBam(theirs))) return plainSums(theirs, zeroOne?.layers ?? []);
    const inMaxnet = MAXNET_MISTAKES.find((kind) => includes(mistakes, kind));
    if (inMaxnet) return mistakenMaxnet(theirs, inMaxnet);
    return includes(mistakes, 'distances') ? distances(theirs) : answerTo(theirs);
  }

  return (mistakes) => {
    const has = (kind: Mistake['kind']) => includes(mistakes, kind);
    const theirs: Question = {
      ...question,
      pairs: pairsWith(mistakes),
      input: inputWith(question, mistakes),
      model: modelWith(question.model, mistakes),
      notation: { ...notation, binary: notation.binary !== has('states') },
      part: has('net-for-state') ? 'net' : has('state-for-net') ? 'state' : question.part,
    };
    const { values, tolerance } = work(theirs, mistakes);
    const offset = mistakes.find((mistake) => mistake.kind === 'offset');
    if (offset) return { values: Array.from(values, (value) => value + offset.by), tolerance };
    if (!has('notation')) return { values, tolerance };
    const [off, theirOff] = notation.binary ? [0, -1] : [-1, 0];
    return { values: Array.from(values, (value) => (value === off ? theirOff : value)), tolerance };
  };
}
