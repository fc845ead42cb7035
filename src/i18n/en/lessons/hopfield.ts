import { phrasing, say, type End } from '../../lessons/phrasing.ts';
import { ending, onOff } from './path.ts';

const { num, nums, count, form, signed } = phrasing('en');

export const hopfield = {
  name: 'Hopfield, and a cycle',
  ring: (neurons: number, weights: number) =>
    say(
      'Leave out the code, and connect the pixels to each other.',
      `This is a Hopfield network: ${neurons} neurons, each connected to every other. Hebb’s rule sets the ${weights} weights. Two pixels that are alike in most stored images get a positive, blue connection.`,
      'Tap a neuron to see its connections.',
    ),
  whatNext: (neuron: number, state: number) =>
    say(
      `The neurons take turns. What will neuron ${neuron} do?`,
      `It is ${onOff(state)} now. It will add up what all the other neurons send. It has no connection to itself.`,
    ),
  turns: ['Stay as it is', 'Flip'],
  turned: (flips: boolean, up: number, down: number, net: number) =>
    say(
      flips ? `It turns ${onOff(net)}.` : 'It stays as it is.',
      `The colour of its connections now shows what arrives: weight × signal. The blue ones bring ${signed(up)} and the orange ones ${signed(-down)}, so its sum is ${signed(net)}.`,
    ),
  next: (neuron: number, net: number) =>
    say(
      `The next to flip is neuron ${neuron}.`,
      `Its sum is ${signed(net)}, so it turns ${onOff(net)}. Each neuron already sees the changes made before its turn.`,
    ),
  settled: (sweeps: number, end: End) =>
    say(
      'A round in which every neuron has a turn is called a sweep.',
      `Sweep ${sweeps} changes nothing, so the network stops, on ${ending(end)}. Each flip strictly lowers the energy, and the number of states is finite, so it always stops.`,
      'Damage the input some more.',
    ),
  willSettle: say(
    'Now update all the neurons at once. Will the network stop?',
    'There are no more turns: every neuron looks at the same image, and they all change together.',
  ),
  swings: (pixels: number[]) =>
    say(
      'It switches between two images for ever: a cycle.',
      `${pixels.length > 4 ? `${num(pixels.length)} pixels` : `${form(pixels.length, 'Pixel', 'Pixels')} ${nums(pixels)}`} keep flipping, because each reacts to the others’ old state. Flips that are made together need not lower the energy, so a state can come again.`,
    ),
  stops: (sweeps: number, end: End) =>
    say(
      'This time it stops.',
      `After ${count(sweeps, 'sweep', 'sweeps')} it rests on ${ending(end)}. But when neurons change together, stopping is not guaranteed. Press Reset to see an input that never stops.`,
    ),
  update: 'Updates',
  updates: { sequential: 'In turn', synchronous: 'All at once' },
  compare: (inTurn: boolean, end: End | null) =>
    say(
      inTurn
        ? 'With Hebb’s weights, updates in turn never end in a cycle.'
        : 'Updates all at once can end in a cycle.',
      `${end ? `This input comes to rest on ${ending(end)}.` : 'This input switches between two images.'} Change the kind of update, or redraw the input. The weights stay the same.`,
    ),
  recap: [
    'A Hopfield network has no code: its pixels are connected to each other.',
    'Updated in turn, it always stops. Updated all at once, it can end in a cycle.',
  ],
};
