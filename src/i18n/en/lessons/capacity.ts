import { phrasing, say, type NetworkResult } from '../../lessons/phrasing.ts';

const { num, count, form, names, percent, quote } = phrasing('en');

const pixels = (value: number) => count(value, 'pixel', 'pixels');

const heart = (patterns: number, wrong: number) =>
  `With ${patterns} stored, the heart ${wrong === 0 ? 'stays whole' : `ends with ${count(wrong, 'wrong pixel', 'wrong pixels')}`}.`;

const errorsAmong = (spoiled: number, patterns: number) =>
  spoiled === 0
    ? 'Every stored image comes back exactly.'
    : `Of the ${patterns} images, ${spoiled} ${form(spoiled, 'comes', 'come')} back with errors.`;

export const capacity = {
  name: 'Capacity',
  figure: {
    recalled: 'What comes back',
    stored: (patterns: number) => `Stored: ${patterns}`,
    decay: 'Wrong pixels on average, by images stored',
    limit: (share: number, patterns: number) => `${num(share)}·n = ${num(patterns)}`,
    pulls: 'Each neuron’s sum, towards its correct value',
    wrongWay: 'wrong sign',
    signal: (signal: number) => `signal ${signal}`,
  },
  patterns: 'Images',
  others: 'Other random images',
  meet: (neurons: number, patterns: number, wrong: number) =>
    say(
      `Here is a bigger Hopfield network, with n = ${neurons} neurons.`,
      `It stores a heart, and then some random images. We give it the undamaged heart, and wait until it stops. ${heart(patterns, wrong)}`,
    ),
  howMany: (neurons: number, weights: number, tolerated: number) =>
    say(
      `How many images can ${neurons} neurons hold?`,
      `The network has ${num(weights)} weights. We call it full when more than ${percent(tolerated)} of the pixels of all its stored images come back wrong.`,
    ),
  about: (patterns: number) => `About ${patterns}`,
  held: (patterns: number, tolerated: number, wrong: number, share: number) =>
    say(
      `This one holds ${count(patterns, 'image', 'images')}. That is its capacity.`,
      `At most ${percent(tolerated)} of all their pixels come back wrong, though the heart itself has ${wrong} wrong. A large Hopfield network holds about ${num(share)}·n random images.`,
    ),
  decays: (patterns: number, limit: number, wrong: number, spoiled: number) =>
    say(
      patterns > limit
        ? 'Past the limit, old images are damaged too.'
        : 'Within the limit, errors are rare.',
      `${heart(patterns, wrong)} ${errorsAmong(spoiled, patterns)} Each new image changes the weights that all the earlier ones use.`,
    ),
  why: (signal: number, others: number, wrong: number) =>
    say(
      'The signal stays the same, while the crosstalk grows.',
      `Each dot is a neuron. The stored heart adds ${signal} towards each neuron’s correct value. ${others === 0 ? 'Nothing else is stored, so there is no crosstalk.' : `Crosstalk from ${count(others, 'other image', 'other images')} spreads the sums out, ${wrong === 0 ? 'but none has the wrong sign.' : `and ${wrong} ${form(wrong, 'has', 'have')} the wrong sign. One wrong flip can cause more.`}`}`,
    ),
  luck: (patterns: number, wrong: number, spoiled: number) =>
    say(
      'One image may be lucky, but the curve keeps its shape.',
      `These are other random images. ${heart(patterns, wrong)} ${errorsAmong(spoiled, patterns)} Press the dice to try others, and watch where the curve rises.`,
    ),
  networks: { hopfield: 'Hopfield', hamming: 'Hamming' },
  weights: (weights: number) => count(weights, 'weight', 'weights'),
  saves: (patterns: number, hamming: NetworkResult, hopfield: NetworkResult) =>
    say(
      hamming.weights < hopfield.weights
        ? 'The Hamming network needs fewer weights, and has no crosstalk.'
        : 'With so many images, the Hamming network is the larger one.',
      `For ${patterns} images it has ${num(hamming.weights)} weights, and each new image adds more. Hopfield’s always has ${num(hopfield.weights)}. From a damaged heart, Hamming gets ${pixels(hamming.wrong)} wrong, and Hopfield ${hopfield.wrong}.`,
    ),
  givesUp: (stored: number, right: number, all: number) =>
    say(
      'The price: in the Hamming network, each image depends on one neuron.',
      `The memory now holds ${count(stored, 'image', 'images')}, and each network has lost one neuron. Hopfield’s spreads the heart over all its weights, and gets ${right} of ${all} pixels right. Hamming’s has lost the heart’s neuron, and can only choose another image.`,
    ),
  recap: [
    'By Hebb’s rule, a Hopfield network of n neurons holds about 0.14·n random images.',
    'The Hamming network has no such limit, but it needs a new neuron for each image.',
  ],
};

export const attention = {
  name: 'From memory to attention',
  rule: 'Rule',
  rules: { hebb: 'Hebb', exponential: 'Exponential' },
  votes: 'Overlap, and the vote',
  hebb: (labels: string[]) =>
    say(
      'Crosstalk arises because the other pairs’ votes are too strong.',
      `By Hebb’s rule, a vote is just the overlap. The nearest image, ${names(labels)}, has no further advantage, so the others together can outvote it.`,
    ),
  exponential: (base: number, labels: string[], second: number) =>
    say(
      'The exponential rule makes the nearest pair’s vote far stronger.',
      `It keeps the pairs themselves. A pair’s vote is divided by ${base} for each point by which its overlap is below the best. Now ${names(labels)} ${form(labels.length, 'votes', 'vote')} with 1, and the next pair with ${second < 0.001 ? 'almost 0' : num(second, 3)}.`,
    ),
  willHold: (patterns: number, wrong: number) =>
    say(
      'Will the exponential rule bring the heart back?',
      `This is the overfull Hopfield network, with ${patterns} images. From a damaged heart, Hebb’s rule ends with ${pixels(wrong)} wrong.`,
    ),
  held: (wrong: number, own: number, next: number) =>
    say(
      wrong === 0 ? 'The heart comes back whole.' : `It gets ${pixels(wrong)} wrong.`,
      `The heart’s overlap with the input is ${num(own)}, and the next best is ${num(next)}. With such a gap, all the other votes are almost 0. The price is that every image must be kept.`,
    ),
  query: 'Query',
  keysTitle: 'Keys, and their overlaps',
  keys: (labels: string[], overlap: number) =>
    say(
      'Now we change only the names.',
      `Call the input a query, and the stored images keys. The query is compared with every key, just as before. The best overlap is ${num(overlap)}, for ${names(labels)}.`,
      'Redraw the query.',
    ),
  sharesTitle: 'Keys, overlaps and shares',
  sharpness: 'Sharpness β',
  softmax: (labels: string[], share: number, base: number) =>
    say(
      'Softmax turns the overlaps into shares that add up to 100%.',
      `For each key, raise e to the power β × overlap, and divide by the total for all keys. The largest share is ${percent(share)}, for ${names(labels)}. The exponential rule is the case β\u00a0=\u00a0ln\u00a0${base}\u00a0≈\u00a0${num(Math.log(base))}.`,
    ),
  valuesTitle: 'Values',
  output: 'Output',
  values: (label: string, share: number) =>
    say(
      'Each key has a value, and the output is a mixture of the values.',
      `A value is the other half of a pair: a code or, as here, a picture. Each value is weighted by its key’s share, so the output is ${percent(share)} the value of ${quote(label)}.`,
    ),
  whatAtZero: say(
    'What is the output at β = 0?',
    'The query, the keys and the values stay as they are.',
  ),
  outputs: ['Nothing', 'The nearest', 'An even mix'],
  atZero: (share: number) =>
    say(
      'An even mix of all the values.',
      `Zero times any overlap is 0, so every key gets the same ${percent(share)}, whatever the query. A large β does the opposite: like MAXNET, it chooses the top score.`,
    ),
  end: say(
    'This is attention: softmax(β · query · keys) · values.',
    'Language models are built on this step, with queries, keys and values that they learn to make. You have come all the way here from one neuron.',
  ),
  recap: [
    'The exponential rule nearly removes crosstalk, by making the best match’s vote far stronger.',
    'Attention does the same: it mixes the values by how well their keys match the query.',
  ],
};
