import { range, weightsInto } from '../../../engine/index.ts';
import { Segmented } from '../../../ui/controls/choice.tsx';
import { paintPair } from '../../../workspace/edits/memory.ts';
import { START } from '../../../networks/runs/frames.ts';
import type { LinkedRun } from '../../../networks/runs/run.ts';
import { StoringMatrices } from '../../../networks/slides/storing-matrices.tsx';
import { afterStoring } from '../../../networks/slides/after-storing.ts';
import { runOf, three } from '../setups.ts';
import { Narrow, NetworkDiagram } from '../figures/network-figure.tsx';
import { Tiles, type Term } from '../figures/tiles.tsx';
import { onWorkspace, predict, step, type Scene } from '../step.ts';

/** `bit` is the code neuron whose weights are shown. */
const MEMORY = { workspace: three([]), bit: 2 };

type Storing = Scene<typeof MEMORY>;

/** The pixel whose weight is asked about. */
const ASKED = 3;

function pairTiles({ state, change, words }: Storing, bit?: number): Term[] {
  return state.workspace.pairs.map(({ label, image, code }, p) => ({
    name: words.tiles.name(label),
    image,
    code,
    bit,
    onPaint: (neurons, value, stroke) =>
      onWorkspace(change)(paintPair(p, 'image', neurons, value), stroke),
  }));
}

/** One code neuron's weights with the first `count` pairs stored, and what each of those has added. */
function weightsAfter({ workspace, bit }: typeof MEMORY, count: number) {
  const { link } = (afterStoring(runOf(workspace, 'bam'), count) as LinkedRun).network;
  const weights = Array.from(weightsInto(link, bit));
  return { weights, terms: weights.map((_, pixel) => link.matrix?.terms?.(pixel, bit) ?? []) };
}

/** The pairs, and under them the sum that makes the weights. With `asking`, the last pair's part is hidden. */
function sumFigure(scene: Storing, count: number, framed?: number, asking = false) {
  const { weights, terms } = weightsAfter(scene.state, count);
  const limit = scene.state.workspace.pairs.length;
  const added = range(count).map((p): Term => ({
    sign: p > 0 ? '+' : undefined,
    numbers: asking && p === count - 1 ? null : terms.map((term) => term[p]),
    limit,
    framed,
  }));
  const pairs = pairTiles(scene, scene.state.bit).slice(0, count);
  const total = { sign: '=', numbers: asking ? null : weights, limit, framed };
  return (
    <Tiles
      rows={[
        [...pairs, { bare: true, note: scene.words.tiles.weights }],
        [...added, total],
      ]}
    />
  );
}

export const storing = [
  step(MEMORY, (scene) => ({
    ...scene.words.storing.pairs,
    figure: <Tiles rows={[pairTiles(scene).map((pair) => ({ ...pair, title: pair.name }))]} />,
  })),

  step(MEMORY, (scene) => {
    const { state, words } = scene;
    const { label, code } = state.workspace.pairs[0];
    const [pair] = pairTiles(scene, state.bit);
    const gained = {
      sign: '→',
      title: words.tiles.weights,
      numbers: weightsAfter(state, 1).weights,
      limit: 2,
    };
    return {
      ...words.storing.first(label, state.bit + 1, code[state.bit]),
      figure: <Tiles rows={[[{ ...pair, title: pair.name }, gained]]} />,
    };
  }),

  step(MEMORY, (scene) => {
    const { workspace, bit } = scene.state;
    const { label, code } = workspace.pairs[1];
    return {
      ...scene.words.storing.second(label, bit + 1, code[bit]),
      figure: sumFigure(scene, 2),
    };
  }),

  step(MEMORY, (scene) => {
    const { state, words } = scene;
    const { pairs } = state.workspace;
    const { label, image, code } = pairs[pairs.length - 1];
    const { weights, terms } = weightsAfter(state, pairs.length);
    const soFar = weightsAfter(state, pairs.length - 1).weights[ASKED];
    return predict(
      [-3, -1, 1, 3].map((weight) => [words.tiles.signed(weight), weight === weights[ASKED]]),
      (revealed) => ({
        ...(revealed
          ? words.storing.weight(label, terms[ASKED], weights[ASKED])
          : words.storing.whichWeight(soFar, label, ASKED + 1, image[ASKED], code[state.bit])),
        figure: sumFigure(scene, pairs.length, ASKED, !revealed),
      }),
    );
  }),

  step(MEMORY, (scene) => {
    const { state, change, words } = scene;
    const { pairs, input } = state.workspace;
    const { weights } = weightsAfter(state, pairs.length);
    const strong = weights.filter((weight) => Math.abs(weight) === pairs.length);
    return {
      ...words.storing.each(state.bit + 1, strong.length, weights.length),
      figure: sumFigure(scene, pairs.length),
      control: (
        <Segmented
          label={words.storing.whichNeuron}
          value={state.bit}
          options={input.code.map((_, bit) => ({ value: bit, text: words.tiles.neuron(bit + 1) }))}
          onChange={(bit) => change((last) => ({ ...last, bit }))}
        />
      ),
    };
  }),

  step(MEMORY, ({ state: { workspace }, words }) => {
    const run = runOf(workspace, 'bam');
    const { length } = workspace.pairs;
    return {
      ...words.storing.table(workspace.pairs[length - 1].label),
      figure: (
        <Narrow>
          <StoringMatrices
            run={afterStoring(run, length) as LinkedRun}
            before={afterStoring(run, length - 1)}
            shows="change"
            limit={length}
          />
        </Narrow>
      ),
      opens: workspace,
    };
  }),

  step(MEMORY, ({ state: { workspace }, words }) => {
    const run = runOf(workspace, 'bam');
    return {
      ...words.storing.learned(run.network.wiring.weights),
      figure: (
        <Narrow wide>
          <NetworkDiagram run={afterStoring(run, workspace.pairs.length)} frame={START} />
        </Narrow>
      ),
      opens: workspace,
    };
  }),
];
