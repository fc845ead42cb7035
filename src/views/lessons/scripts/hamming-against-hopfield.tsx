import { distance, hamming, hopfield, type Pair, type Vector } from '../../../engine/index.ts';
import { Slider } from '../activities.tsx';
import { Tiles, type Term } from '../figures/tiles.tsx';
import { FIRST_SEED, HEART_FLIPS, HEART_GRID, heartAmong, MOST_PATTERNS } from '../heart.ts';
import { runOf } from '../setups.ts';
import { step, type Scene } from '../step.ts';

/** The pixel, in the middle of the heart, whose neuron the Hopfield network loses. */
const LOST = 44;

/** A damaged heart, shown to both networks. */
function contest({ state: { count }, change, words }: Scene<{ count: number }>) {
  const workspace = heartAmong(count, FIRST_SEED, HEART_FLIPS, {
    networks: ['hamming', 'hopfield'],
  });
  const heart = workspace.pairs[0].image;
  const tile = { grid: HEART_GRID, against: heart };
  const { networks } = words.capacity;
  return {
    workspace,
    heart,
    figureOf: (byHopfield: Term, byHamming: Term) => (
      <Tiles
        folds
        rows={[
          [
            { ...tile, title: words.tiles.input, image: workspace.input.image },
            { ...tile, sign: '→', title: networks.hopfield, ...byHopfield },
            { ...tile, title: networks.hamming, ...byHamming },
          ],
        ]}
      />
    ),
    control: (
      <Slider
        label={words.capacity.patterns}
        text={String(count)}
        value={count}
        range={[2, MOST_PATTERNS, 1]}
        onChange={(next, drag) => change(() => ({ count: next }), drag)}
      />
    ),
  };
}

/** What a Hopfield network recalls without one of its neurons, whose pixel stays unknown. */
function recallWithoutNeuron(pairs: readonly Pair[], input: Vector): number[] {
  const rest = (image: Vector) => Array.from(image).filter((_, pixel) => pixel !== LOST);
  const network = hopfield(pairs.map((pair) => ({ ...pair, image: rest(pair.image) })));
  const recalled = Array.from(network.recall({ image: rest(input) }).image ?? []);
  return [...recalled.slice(0, LOST), 0, ...recalled.slice(LOST)];
}

/** What the Hamming network saves against Hopfield's, and what it gives up. */
export const hammingAgainstHopfield = [
  step({ count: 27 }, (scene) => {
    const words = scene.words.capacity;
    const { workspace, heart, figureOf, control } = contest(scene);
    const [byHopfield, byHamming] = (['hopfield', 'hamming'] as const).map((kind) => {
      const { network, result } = runOf(workspace, kind);
      const { weights } = network.wiring;
      const image = result.image ?? [];
      return { image, weights, wrong: distance(image, heart), note: words.weights(weights) };
    });
    return {
      ...words.saves(scene.state.count, byHamming, byHopfield),
      figure: figureOf(byHopfield, byHamming),
      control,
      opens: workspace,
    };
  }),

  step({ count: 8 }, (scene) => {
    const { workspace, heart, figureOf, control } = contest(scene);
    const { pairs, input } = workspace;
    const byHopfield = recallWithoutNeuron(pairs, input.image);
    // The heart is the first pair, and its neuron is the one that the Hamming network loses.
    const others = pairs.slice(1);
    const [nearest] = hamming(others).recall({ image: input.image }).matches;
    const right = byHopfield.filter((value, pixel) => value === heart[pixel]).length;
    return {
      ...scene.words.capacity.givesUp(others.length + 1, right, heart.length),
      figure: figureOf({ image: byHopfield }, { image: others[nearest].image }),
      control,
    };
  }),
];
