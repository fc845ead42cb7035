import {
  distance,
  flipped,
  Neuron,
  sum,
  USUAL_CONVENTIONS,
  type Vector,
} from '../../../engine/index.ts';

import { endOf, runOf, three } from '../setups.ts';
import { OneNeuron } from '../figures/one-neuron.tsx';
import { InputAndAnswer } from '../figures/input-and-answer.tsx';
import { PixelRow } from '../figures/pixel-row.tsx';
import { inputTile } from '../figures/tile.tsx';
import { Tiles } from '../figures/tiles.tsx';
import { predict, step, type Change } from '../step.ts';

const DAMAGED = three();

/** Every neuron is on, and yet the sum is below 0. */
const CONNECTIONS = { signals: [1, 1, 1], weights: [1, -3, 1] };

/** What arrives at a neuron that starts undecided, and what it then does. */
function listen(signals: Vector, weights: Vector) {
  const terms = Array.from(weights, (weight, i) => weight * signals[i]);
  const net = sum(terms);
  return { terms, net, state: new Neuron(USUAL_CONVENTIONS).activate(net, 0) };
}

const flipping = (change: Change<typeof CONNECTIONS>) => (neuron: number) =>
  change((now) => ({ ...now, signals: flipped(now.signals, [neuron]) }));

export const neurons = [
  step(DAMAGED, ({ state, change, words: { neurons: words } }) => {
    const { image } = runOf(state, 'bam').result;
    return {
      ...words.meet(endOf(state.pairs, image)),
      figure: <InputAndAnswer workspace={state} {...{ change, image }} />,
    };
  }),

  step(DAMAGED, ({ state, change, words: { neurons: words, tiles } }) => {
    const { image } = state.input;
    return {
      ...words.pixels(image.filter((pixel) => pixel > 0).length, image.length),
      figure: (
        <PixelRow
          label={words.figure.pixels}
          input={{ ...inputTile(tiles.input, state, change), against: null }}
        />
      ),
    };
  }),

  step(CONNECTIONS, ({ state, change, words }) => {
    const { terms } = listen(state.signals, state.weights);
    return {
      ...words.neurons.connections(state.signals[1], state.weights[1], terms[1]),
      figure: <OneNeuron {...state} terms={terms} outcome={null} onFlip={flipping(change)} />,
    };
  }),

  step(CONNECTIONS, ({ state, change, words: { neurons: words, path } }) => {
    const heard = listen(state.signals, state.weights);
    return predict(
      [
        [path.yesNo[0], heard.state > 0],
        [path.yesNo[1], heard.state <= 0],
      ],
      (revealed) => ({
        ...(revealed ? words.fired(heard.terms, heard.net) : words.willFire),
        travels: true,
        figure: (
          <OneNeuron
            {...state}
            terms={heard.terms}
            outcome={revealed ? heard : null}
            onFlip={flipping(change)}
          />
        ),
      }),
    );
  }),

  step({ ...CONNECTIONS }, ({ state, change, words }) => {
    const heard = listen(state.signals, state.weights);
    const onWeigh = (neuron: number, weight: number, drag: unknown) =>
      change(
        (now) => ({
          ...now,
          weights: now.weights.map((old, i) => (i === neuron ? weight : old)),
        }),
        drag,
      );
    return {
      ...words.neurons.tune(heard.terms, heard.net),
      figure: <OneNeuron {...state} terms={heard.terms} outcome={heard} onWeigh={onWeigh} />,
    };
  }),

  step(three(), ({ state, change, words: { neurons: words, tiles } }) => {
    const { label, image } = state.pairs[2];
    const heard = listen(state.input.image, image);
    const different = distance(state.input.image, image);
    const same = image.length - different;
    const row = [
      { ...inputTile(tiles.input, state, change), against: image },
      { sign: '×', title: tiles.weights, numbers: image },
      { sign: '=', title: tiles.arrives, numbers: heard.terms },
    ];
    return {
      ...words.detector(label, heard.net),
      figure: <Tiles rows={[row]} summary={words.detected(same, different, heard.net)} />,
    };
  }),
];
