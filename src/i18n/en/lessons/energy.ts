import { phrasing, say, type End } from '../../lessons/phrasing.ts';
import { ending, onOff, path } from './path.ts';

const { num, nums, list, names, percent, quote, signed } = phrasing('en');

export const energy = {
  name: 'Energy and basins',
  connection: (alike: boolean, weight: number, energy: number) =>
    say(
      'Energy starts with one connection.',
      `A ${weight > 0 ? 'positive weight is satisfied when its two neurons are alike' : 'negative weight is satisfied when its two neurons differ'}. These ${alike ? 'are alike' : 'differ'}, so the connection ${energy < 0 ? 'lowers' : 'raises'} the energy E by ${Math.abs(energy)}. Tap a neuron, or change the weight.`,
    ),
  weight: 'Weight',
  satisfied: (is: boolean): string => (is ? 'satisfied' : 'not satisfied'),
  total: (all: number, satisfied: number, others: number, repaired: boolean) =>
    say(
      `The network’s energy is the sum over all ${all} connections.`,
      `Here is the input, with the code that pass 1 gives. ${satisfied} connections are satisfied and lower the energy (blue). The other ${others} are not, and raise it (orange).`,
      repaired
        ? 'The input is now a stored image. Damage a pixel, and see how the energy changes.'
        : 'Repair a pixel, and watch the energy fall.',
    ),
  parts: 'What the connections add',
  heads: ['Satisfied', 'The others'],
  whichWay: (now: number) =>
    say(
      'What will pass 2 do to the energy?',
      `The higher a state is drawn, the higher its energy. Pass 1 changed only the code, under the image, and that brought the energy to ${num(now)}. Pass 2 redraws the image.`,
    ),
  ways: ['It falls', 'It stays', 'It rises'],
  fell: (from: number, to: number) =>
    say(
      to < from ? `It falls to ${num(to)}.` : `It stays at ${num(to)}: no pixel changes.`,
      'A neuron changes only when its sum disagrees with it. The connections that it then satisfies outweigh those that it stops satisfying. So every change lowers the energy.',
    ),
  stops: (neurons: number, states: number) =>
    say(
      'This is why recall has to stop.',
      `Every change makes the energy strictly lower, so no state can come twice. And ${neurons} neurons that are on or off have only ${num(states)} states, so the changes must end.`,
    ),
  whatOfNegative: say(
    'Swap ink and blank. What comes back?',
    'An image with every pixel flipped is called its negative. The same memory is given the input and its negative.',
  ),
  negative: (end: End) =>
    say(
      `${path.kinds[end.kind]} comes back.`,
      'Every sum changes its sign, so the code is flipped too. Both ends of each connection have flipped, so the energy is the same. Storing a pair stores its negative as well.',
    ),
  map: (bottom: number, end: End) =>
    say(
      'Recall moves to lower energy, as a ball rolls into a valley.',
      `Each cell of this map stands for several images. A darker cell contains an image with lower energy. The pink line follows your input, which stops at E = ${num(bottom)}, on ${ending(end)}.`,
      'Tap a cell to start from there.',
    ),
  howMany: (images: number) =>
    say(
      'How many images end on a stored digit?',
      `There are ${num(images)} possible images. We give the network each of them in turn, and see where it stops.`,
    ),
  shares: ['All', 'About half', 'Hardly any'],
  basinSizes: 'Images that end here',
  many: (share: number, valleys: number, stored: number) =>
    say(
      `${percent(share)} of them do.`,
      `There are ${valleys} valleys: the ${stored} stored digits, and their negatives. All the images that end in one valley are called its basin.`,
    ),
  basin: (end: End, size: number, isFirstBasin: boolean) =>
    say(
      'Every image lies in exactly one basin.',
      `Your input is one of the ${num(size)} that end on ${ending(end)}. The network repairs damage only while the damaged image stays in the same basin.`,
      isFirstBasin
        ? 'Flip pixels until you reach another basin.'
        : 'You have reached another basin!',
    ),
  recap: [
    'Every change lowers the energy, so recall always stops, in a valley.',
    'An input is repaired if it lies in the basin of the right stored image.',
  ],
};

export const crosstalk = {
  name: 'Crosstalk and false memories',
  overlap: 'Overlap with the input',
  votes: (labels: string[], overlap: number) =>
    say(
      'Each stored pair adds its own part to every sum: its vote.',
      `A pair’s vote is as strong as its overlap with the input: the pixels that match, minus those that differ. The largest overlap here is ${signed(overlap)}, for ${names(labels)}.`,
      'Flip a pixel, and watch every vote change.',
    ),
  sharesOf: (neuron: number) => `Votes on code neuron ${neuron}`,
  shares: (label: string, signal: number, rest: number, crosstalkWins: boolean) =>
    say(
      crosstalkWins
        ? 'Now the crosstalk outweighs the signal.'
        : 'Each pair votes for its own code.',
      `Where a pair’s code has a minus, its vote changes sign. The input was made from ${quote(label)}, whose vote is called the signal: ${signed(signal)}. The other votes together are crosstalk: ${signed(rest)}.`,
      crosstalkWins
        ? 'You did it! The sum has the crosstalk’s sign.'
        : 'Flip pixels until the crosstalk wins.',
    ),
  willHold: (neuron: number, label: string, bit: number, labels: string[], distances: number[]) =>
    say(
      `Will code neuron ${neuron} get this input right?`,
      `The input differs from ${names(labels)} in ${nums(distances)} pixels. It was made from ${quote(label)}, so the neuron should be ${onOff(bit)}.`,
    ),
  held: (held: boolean, signal: number, rest: number, end: End) =>
    say(
      held ? 'The neuron is right.' : 'The neuron is wrong.',
      `The signal is ${signed(signal)} and the crosstalk ${signed(rest)}. All pairs share the same weights, so the others together can outvote even the nearest pair. The BAM ends on ${ending(end)}.`,
    ),
  similar: (votes: number[], end: End) =>
    say(
      'Similar images cause strong crosstalk.',
      `This memory holds three letters that share most of their pixels, so an “O” also has a large overlap with the other two. They vote ${list(votes.map(signed))}, and the BAM ends on ${ending(end)}.`,
    ),
  orthogonal: (votes: number[], end: End) =>
    say(
      'Orthogonal images cause no crosstalk, until the input is damaged.',
      `Two images are orthogonal if their overlap is 0: they differ in exactly half of their pixels. These three are. The other two now vote ${list(votes.map(signed))}, and the BAM ends on ${ending(end)}.`,
      'Damage the input, and watch the crosstalk.',
    ),
  whereTo: (labels: string[]) =>
    say(
      'Where will this input end?',
      `This is a new memory, which holds ${names(labels)}. Each of these digits, undamaged, is recalled correctly.`,
    ),
  ended: (end: End) =>
    say(
      `On ${ending(end)}.`,
      end.kind === 'other'
        ? 'This image is a valley too, and the network will not leave it. Such a false memory is called a spurious state. Look closely: it has something of each digit.'
        : 'But this memory also has valleys that are neither a digit nor a negative. They are called spurious states. Press Reset to see one.',
    ),
  vote: (votes: number[], even: boolean) =>
    say(
      even
        ? 'A spurious state appears when the votes are equally strong.'
        : 'Here one image outvotes the rest.',
      `On the way back, each stored image votes with the overlap between its own code and the code under the answer: ${list(votes.map(signed))}. ${even ? 'So each pixel follows the majority of the three.' : 'A mixture appears only when they are equally strong.'}`,
      'Redraw the input, and watch the votes.',
    ),
  recap: [
    'Each sum is the right pair’s signal, plus crosstalk from all the other pairs.',
    'Similar images cause more crosstalk than orthogonal ones, and so more mistakes.',
  ],
};
