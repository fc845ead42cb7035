import { phrasing, say, type End } from '../../lessons/phrasing.ts';
import { ending, onOff } from './path.ts';

const { num, nums, count, quote, signed, added } = phrasing('en');

export const neurons = {
  name: 'Neurons and weights',
  figure: {
    pixels: 'The image’s columns, laid end to end as a row of neurons',
    label: 'Three neurons, each connected to a fourth',
    heads: ['Signal', 'Weight', 'Arrives'],
    states: ['off', 'undecided', 'on'],
    weight: (number: number) => `Weight ${number}`,
  },
  meet: (end: End) =>
    say(
      'Meet a memory that repairs damaged images.',
      `This small network has stored three digits. In the input, pink dots mark damage. From that input it returns ${ending(end)}. These lessons show how it does that, and when it fails.`,
      'Tap the pixels of the input.',
    ),
  pixels: (on: number, all: number) =>
    say(
      'Each pixel is a neuron.',
      `A neuron is either on, written +1, or off, written −1. Ink turns it on, and a blank leaves it off. Right now ${on} of the ${all} ${on === 1 ? 'is' : 'are'} on.`,
      'Tap a pixel, and watch its neuron.',
    ),
  connections: (signal: number, weight: number, term: number) =>
    say(
      'Neurons send signals along connections, and each connection has a weight.',
      `The signal is multiplied by the weight. A positive weight (blue) keeps the signal’s sign, and a negative weight (orange) reverses it. In the middle row, ${signed(signal)} times ${num(weight)} gives ${signed(term)}.`,
      'Tap a neuron on the left.',
    ),
  willFire: say(
    'Will the big neuron turn on?',
    'It adds up all that arrives. If the sum is above 0 it turns on, and if the sum is below 0 it turns off.',
  ),
  fired: (terms: number[], net: number) =>
    say(
      `It turns ${onOff(net)}.`,
      `What counts is not how many neurons are on, but the sum of what arrives: ${added(terms, net)}. This sum is called the net input, or net for short.`,
    ),
  tune: (terms: number[], net: number) =>
    say(
      'All that a network knows is in its weights.',
      `With other weights, the same signals can give another answer. Now ${added(terms, net)}, so the neuron ${net === 0 ? 'stays as it was: undecided' : `is ${onOff(net)}`}.`,
      net > 0
        ? 'It is on! What does a sum of exactly 0 do?'
        : 'Drag the weights until the neuron turns on.',
    ),
  detector: (label: string, net: number) =>
    say(
      'A neuron whose weights copy an image can recognise that image.',
      `This neuron is connected to every pixel, and its weights copy ${quote(label)}. Each pixel that matches adds 1 to its sum, and each pixel that differs takes 1 away.`,
      net > 0
        ? 'How many pixels must you flip to turn it off?'
        : 'It is off: fewer than half of the pixels match.',
    ),
  detected: (same: number, different: number, net: number) =>
    `net = ${same} − ${different} = ${num(net)}, so it is ${onOff(net)}`,
  recap: [
    'A neuron multiplies each signal by a weight, and adds up the results.',
    'It turns on if that sum is above 0, and off if the sum is below 0.',
  ],
};

export const storing = {
  name: 'Storing',
  pairs: say(
    'The memory holds pairs: an image and its code.',
    'The code is the image’s name, written with three more neurons. To store a pair is to find weights that turn its image into its code.',
    'You can redraw the digits at any step.',
  ),
  first: (label: string, neuron: number, bit: number) =>
    say(
      'Hebb’s rule: add 1 if two neurons are alike, and subtract 1 if they differ.',
      `All weights start at 0. Look at code neuron ${neuron}, which is ${onOff(bit)} for ${quote(label)}. Its weight from a pixel gains 1 if that pixel is ${onOff(bit)} too, and loses 1 if not.`,
      'Tap a pixel, and watch its weight.',
    ),
  second: (label: string, neuron: number, bit: number) =>
    say(
      'The next pair is added to the same weights.',
      `For ${quote(label)}, neuron ${neuron} is ${onOff(bit)}, like the ${bit > 0 ? 'inked' : 'blank'} pixels. Where both pairs add the same number, the weight becomes +2 or −2. Elsewhere they cancel out.`,
    ),
  whichWeight: (soFar: number, label: string, pixel: number, state: number, bit: number) =>
    say(
      'One pair is left. What will the framed weight become?',
      `So far that weight is ${signed(soFar)}. It belongs to pixel ${pixel}. In ${quote(label)}, this pixel is ${onOff(state)}, and the code neuron is ${onOff(bit)}.`,
    ),
  weight: (label: string, terms: number[], weight: number) =>
    say(
      `It becomes ${signed(weight)}.`,
      `In ${quote(label)} the two neurons are ${terms[terms.length - 1] > 0 ? 'alike, so the weight gains 1' : 'different, so the weight loses 1'}. The weight has one term from each pair: ${added(terms, weight)}.`,
    ),
  each: (neuron: number, strong: number, all: number) =>
    say(
      'Every code neuron gets its weights in this way.',
      `For neuron ${neuron}, all the pairs agree on ${strong} of the ${all} weights. In the other weights they partly cancel out. Choose another neuron, or redraw a digit.`,
    ),
  whichNeuron: 'Code neuron',
  table: (label: string) =>
    say(
      'Textbooks write the weights as one table, W.',
      `W has a row for each pixel and a column for each code neuron. A pair, here ${quote(label)}, adds every pixel times every code neuron. That table of products is called the outer product.`,
    ),
  learned: (weights: number) =>
    say(
      'That is all the learning there is.',
      `The network does not keep the digits themselves. It keeps only these ${weights} weights, and each weight holds a little of every pair.`,
      'Tap a connection to see its weight.',
    ),
  recap: [
    'By Hebb’s rule, a pair adds 1 to a weight whose neurons are alike, and −1 to any other.',
    'All the pairs are added into the same table of weights, W.',
  ],
};

export const repair = {
  name: 'A repair',
  damaged: (label: string, flips: number) =>
    say(
      'Now let the memory recall an image.',
      `The input is ${quote(label)}${flips === 0 ? ', undamaged' : ` with ${count(flips, 'pixel', 'pixels')} flipped, marked in pink`}. It sets the image neurons. The code neurons are still undecided, which is written 0.`,
      'Keep this input, or flip pixels of your own.',
    ),
  whoseCode: say(
    'Which digit’s code will appear?',
    'Each code neuron is about to add up the pixels, each times its weight. The stored digits are shown with their codes.',
  ),
  nobodys: 'None',
  code: (label: string | null, nets: number[], held: boolean) =>
    say(
      label === null ? 'No stored digit has this code.' : `It is the code of ${quote(label)}.`,
      `The sums are ${nums(nets)}. A flipped pixel changes a sum, but only the sum’s sign counts. ${held ? 'Here every sign is still right' : 'Here the damage was enough to change a sign'}.`,
    ),
  whichPixel: (pixel: number, state: number) =>
    say(
      `Now the code goes back. What will pixel ${pixel} become?`,
      `At the moment it is ${state > 0 ? 'ink' : 'blank'}. It will add up what the code neurons send back along the same connections. Blue ones have positive weights, and orange ones negative.`,
    ),
  inkBlank: ['Ink', 'Blank'],
  pixel: (pixel: number, terms: number[], net: number, wrong: number) =>
    say(
      `Pixel ${pixel} is ${net > 0 ? 'ink' : 'blank'}.`,
      `The colour of its connections now shows what arrives: weight × signal. The sum is ${added(terms, net)}. The code redraws every pixel in this way, ${wrong === 0 ? 'and no pixel is wrong' : `and gets ${count(wrong, 'pixel', 'pixels')} wrong`}.`,
    ),
  settles: (passes: number, end: End) =>
    say(
      'Signals go there and back, until nothing changes.',
      `Each trip in one direction is a pass. Pass ${passes} changes nothing, so recall stops, on ${ending(end)}. A memory that works both ways is a bidirectional associative memory, or BAM.`,
    ),
  fromCode: (end: End) =>
    say(
      'The BAM can start from a code too.',
      `Give it a code and no image, and it draws the image itself. From this code it draws ${ending(end)}.`,
      'Tap the code’s three squares.',
    ),
  fool: (label: string, flips: number, end: End, outcome: 'right' | 'fair' | 'fooled') =>
    say(
      {
        right: 'Can you fool the BAM?',
        fair: 'You have drawn something nearer to another digit.',
        fooled: 'You have fooled it!',
      }[outcome],
      `From ${quote(label)}${flips === 0 ? ', undamaged' : ` with ${count(flips, 'pixel', 'pixels')} flipped`}, it returns ${ending(end)}. ${{ right: 'That is right.', fair: 'That is a fair answer.', fooled: 'The next two lessons show why.' }[outcome]}`,
      'Get a wrong answer with as few flips as you can.',
    ),
  recap: [
    'The image sets the code, and the code redraws the image, until nothing changes.',
    'Only the sign of each sum counts, so a little damage is usually repaired.',
  ],
};
