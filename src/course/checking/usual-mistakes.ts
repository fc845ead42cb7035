import {
  CHOICES,
  conventionsIn,
  defaultEpsilon,
  NETWORKS,
  range,
  RANGES,
  ruleOf,
  RULES,
  sameVector,
  USUAL_CONVENTIONS,
  type Layer,
  type LayerNotation,
} from '../../engine/index.ts';
import { MAXNET_MISTAKES } from './mistaken-maxnet.ts';
import type { MadeIn, Mistake } from './mistakes.ts';
import { divisorIn, type Question } from './question.ts';

// Each function gives groups of mistakes. Those of one group exclude each other.
type Groups = Mistake[][];

/** A guess that changes the stored patterns learns again. All such guesses may take this many operations. */
const LEARNING_BUDGET = 2e7;

const when = <Item>(condition: unknown, ...items: Item[]) => (condition ? items : []);

/** How many times the weights can be found again; 0 if the stored patterns do not give them. */
function learningsAllowed({ model, pairs, notation, activations, part }: Question): number {
  const rule = ruleOf(model);
  if (activations || (rule && !RULES[rule].learns)) return 0;
  const [m, n] = [pairs.length, notation.image.order.length];
  const columns = !rule ? m : notation[NETWORKS[model.kind].sides.at(-1) ?? 'image'].order.length;
  const writing = part === 'weights' ? n * columns : 0;
  return LEARNING_BUDGET / (writing + ((rule && RULES[rule].learn?.work(m, n)) || m * n));
}

/** In writing the stored patterns and the input down as vectors. */
function inVectors(question: Question): Groups {
  const { pairs, notation, model, input, part } = question;
  const learnings = learningsAllowed(question);
  const stored = learnings >= 10;
  const reads = (layer: Layer) => part !== 'weights' && input?.side === layer;
  const places = (inInput: boolean, inPatterns = stored): MadeIn[] => [
    ...when<MadeIn>(inInput, 'input'),
    ...when<MadeIn>(inPatterns, 'patterns'),
    ...when<MadeIn>(inInput && inPatterns, 'both'),
  ];
  const { sides } = NETWORKS[model.kind];
  const rule = ruleOf(model);
  const sumsPatterns = stored && (rule === null || divisorIn(question) !== null);
  // The Hamming network takes −1 and +1 however states are shown.
  const takesMinus = rule === null || !notation.binary;
  const zeroOne = (layers: readonly Layer[]) =>
    places(takesMinus && layers.some(reads), sumsPatterns)
      // An input is of one layer, so it is tried once.
      .filter((where) => where !== 'input' || layers === sides)
      .map((where): Mistake => ({ kind: 'zero-one', where, layers }));
  const order = notation.byRows ? 'by-columns' : 'by-rows';

  return [
    (reads('image') ? places(true) : when<MadeIn>(stored, 'both')).map((where) => ({
      kind: order,
      where,
    })),
    (sides.includes('code') ? places(reads('code')) : []).map((where) => ({
      kind: 'reversed-bits',
      where,
    })),
    [
      ...places(reads('image')).map((where): Mistake => ({ kind: 'negated', where })),
      ...zeroOne(sides),
      ...(sides.length > 1 ? sides.flatMap((layer) => zeroOne([layer])) : []),
      ...when<Mistake>(rule && RULES[rule].off === 0, { kind: 'plus-minus' }),
    ],
    // Without a pair, the Hamming network would have fewer numbers.
    range(rule && pairs.length > 1 && learnings >= pairs.length ? pairs.length : 0).map((pair) => ({
      kind: 'missing-pair',
      pair,
    })),
    when<Mistake>(part !== 'weights' && input?.original, { kind: 'undistorted' }),
  ];
}

/** An order of updates, from the neurons' places on screen. */
export const orderMistake = (places: readonly number[], { order }: LayerNotation): Mistake => ({
  kind: 'order',
  order: places.map((place) => order[place]),
  numbers: places.map((place) => place + 1),
});

/** In the weights, and in how the BAM's and Hopfield's neurons respond. */
function inNeurons({ model, notation, part }: Question): Groups {
  const rule = ruleOf(model);
  if (!rule) return [];
  const own = { ...USUAL_CONVENTIONS, ...model };
  const has = (name: keyof typeof USUAL_CONVENTIONS) => conventionsIn(model).includes(name);
  const sweeps = has('update');
  const isSquare = model.weights && model.weights.length === model.weights[0].length;
  const inWeights: Groups = [
    CHOICES.scale
      .filter((scale) => has('scale') && scale !== own.scale)
      .map((scale) => ({ kind: 'scale', scale })),
    when<Mistake>(has('diagonal'), { kind: 'diagonal', diagonal: !own.diagonal }),
    when<Mistake>(sweeps && model.weights, { kind: 'given-diagonal' }),
  ];
  if (part === 'weights') return inWeights;

  const states = notation.binary ? 'bipolar' : 'binary';
  const inTurn = range(notation.image.order.length);
  const ownOrder = own.order ?? inTurn;
  const updates: Mistake[] = [
    ...(['sequential', 'synchronous'] as const)
      .filter((update) => update !== own.update)
      .map((update): Mistake => ({ kind: 'update', update })),
    ...when(!sameVector(ownOrder, notation.image.order), orderMistake(inTurn, notation.image)),
    orderMistake(inTurn.toReversed(), notation.image),
  ];
  return [
    ...inWeights,
    when<Mistake>(isSquare, { kind: 'given-transposed' }),
    [
      { kind: 'states', states },
      ...when<Mistake>(part === 'state', { kind: 'notation', states }),
      { kind: part === 'state' ? 'net-for-state' : 'state-for-net' },
    ],
    CHOICES.atThreshold
      .filter((atThreshold) => atThreshold !== own.atThreshold)
      .map((atThreshold) => ({ kind: 'tie-rule', atThreshold })),
    sweeps ? updates : [],
    when<Mistake>(sweeps, { kind: 'external', external: !own.external }),
  ];
}

/** In the Hamming network's scores, and in MAXNET. */
function inCompetition({ model, pairs, notation, activations, part, step }: Question): Groups {
  if (!conventionsIn(model).includes('epsilon')) return [];
  const own = { ...USUAL_CONVENTIONS, ...model };
  const [m, n] = [activations?.length ?? pairs.length, notation.image.order.length];
  const scored = !activations;
  const gains = [1, 0.5].filter((gain) => scored && gain !== own.gain);
  const inWeights: Groups = [gains.map((gain) => ({ kind: 'gain', gain }))];
  if (part === 'weights') return inWeights;

  const epsilons = [
    1 / m,
    defaultEpsilon(m),
    1 / Math.max(1, m - 1),
    ...when(scored && 1 / n >= RANGES.epsilon[0], 1 / n),
  ];
  return [
    ...inWeights,
    when(scored, 0, n / 2, n).map((bias) => ({ kind: 'bias', bias })),
    step === 0
      ? when<Mistake>(scored, { kind: 'distances' })
      : [...new Set(epsilons)].map((epsilon) => ({ kind: 'epsilon', epsilon })),
    when(step > 0, ...MAXNET_MISTAKES).map((kind) => ({ kind })),
    [{ kind: part === 'state' ? 'net-for-state' : 'state-for-net' }],
  ];
}

/** The mistakes that could show in the answer to a question, in groups. */
export const usualMistakes = (question: Question): Groups =>
  [...inVectors(question), ...inNeurons(question), ...inCompetition(question)].filter(
    (group) => group.length > 0,
  );
