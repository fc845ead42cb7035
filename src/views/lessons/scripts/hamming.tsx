import { distance, signOf, sum, topScorers } from '../../../engine/index.ts';
import { oddsAgainstFlip, sourceChances } from '../../../engine/likelihood.ts';
import { showNetworks } from '../../../workspace/edits/networks.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { endOf, labelsAt, runOf, termsAt, worseThree } from '../setups.ts';
import { Slider } from '../activities.tsx';
import { Columns } from '../figures/columns.tsx';
import { inputTile } from '../figures/tile.tsx';
import { Tiles } from '../figures/tiles.tsx';
import { onWorkspace, predict, step, type Scene } from '../step.ts';

const INPUT = worseThree({ networks: ['hamming'] });

/** The pair whose neuron is opened. */
const PAIR = 2;

const HEAVY_NOISE = 0.4;

const distancesIn = ({ pairs, input }: Workspace) =>
  pairs.map(({ image }) => distance(image, input.image));

/** What arrives at that neuron. */
function matching({ state, change, words: { tiles } }: Scene<Workspace>) {
  const run = runOf(state, 'hamming');
  const terms = termsAt(run, 0, PAIR);
  const input = { ...inputTile(tiles.input, state, change), against: state.pairs[PAIR].image };
  return { run, terms, input, arrives: { title: tiles.arrives, numbers: terms, limit: 1 } };
}

/** The chance that each digit was sent, down a line with this noise. */
function guessing(
  { state, change, words: { hamming: words, tiles } }: Scene<Workspace>,
  noise: number,
) {
  const distances = distancesIn(state);
  const chances = sourceChances(distances, noise);
  const best = topScorers(Float64Array.from(chances));
  const figureOf = (revealed: boolean) => (
    <Columns
      input={{ ...inputTile(tiles.input, state, change), against: null }}
      title={words.chance}
      span={[0, 1]}
      columns={state.pairs.map(({ image }, p) => ({
        head: image,
        note: `d = ${distances[p]}`,
        value: revealed ? chances[p] : null,
        text: tiles.percent(chances[p]),
        marked: !revealed || best.includes(p),
      }))}
    />
  );
  return { best, labels: labelsAt(state.pairs, best), chance: chances[best[0]], figureOf };
}

export const hamming = [
  step(INPUT, ({ state, change, words: { hamming: words, tiles } }) => {
    const { pairs, input } = state;
    const distances = distancesIn(state);
    const nearest = runOf(state, 'hamming').result.matches;
    const stored = pairs.map(({ label, image }, p) => ({
      title: tiles.name(label),
      image,
      against: input.image,
      note: `d = ${distances[p]}`,
    }));
    return {
      ...words.distance(labelsAt(pairs, nearest), distances[nearest[0]]),
      figure: (
        <Tiles
          folds
          rows={[[{ ...inputTile(tiles.input, state, change), against: null }, ...stored]]}
        />
      ),
      opens: state,
    };
  }),

  step(INPUT, (scene) => {
    const { state, words } = scene;
    const { run, terms, input, arrives } = matching(scene);
    const different = distancesIn(state)[PAIR];
    const weights = {
      sign: '×',
      title: words.tiles.weights,
      numbers: run.network.weights[PAIR],
      limit: 1,
    };
    return {
      ...words.hamming.halves(
        state.pairs[PAIR].label,
        terms.length - different,
        different,
        sum(terms),
      ),
      figure: (
        <Tiles
          rows={[[input, weights, { ...arrives, sign: '=', note: words.tiles.total(sum(terms)) }]]}
        />
      ),
      opens: state,
    };
  }),

  step(INPUT, (scene) => {
    const { hamming: words, tiles } = scene.words;
    const { run, terms, input, arrives } = matching(scene);
    const { bias } = run.network;
    const n = terms.length;
    const guesses = [
      ['½', 0.5],
      ['n/2', n / 2],
      ['n', n],
    ] as const;
    return predict(
      guesses.map(([text, guess]) => [text, guess === bias]),
      (revealed) => ({
        ...(revealed ? words.bias(n, bias) : words.whichBias(n)),
        figure: (
          <Tiles
            folds
            rows={[
              [
                input,
                { ...arrives, note: tiles.total(sum(terms)) },
                {
                  sign: '+',
                  ...(revealed && {
                    title: words.extra,
                    numbers: terms.map(() => bias / n),
                    limit: 1,
                    note: tiles.total(bias),
                  }),
                },
                {
                  sign: '=',
                  title: words.matches,
                  numbers: terms.map((term) => term + bias / n),
                  note: tiles.total(run.result.steps[0].net[PAIR]),
                },
              ],
            ]}
          />
        ),
        opens: scene.state,
      }),
    );
  }),

  step(INPUT, ({ state, change, words: { hamming: words, tiles } }) => {
    const { pairs, input } = state;
    const { steps, matches } = runOf(state, 'hamming').result;
    const scores = steps[0].net;
    const distances = distancesIn(state);
    const columns = pairs.map(({ image }, p) => ({
      head: image,
      note: `d = ${distances[p]}`,
      value: scores[p],
      text: String(scores[p]),
      marked: matches.includes(p),
    }));
    const nearest = labelsAt(pairs, matches);
    const end = endOf(pairs, runOf(state, 'bam').result.image);
    const agree = end.kind === 'stored' && nearest.includes(end.label);
    return {
      ...words.scores(nearest, scores[matches[0]], end, agree),
      figure: (
        <Columns
          input={inputTile(tiles.input, state, change)}
          title={words.score}
          span={[0, input.image.length]}
          columns={columns}
        />
      ),
      opens: showNetworks(['bam', 'hamming'])(state),
    };
  }),

  step(INPUT, (scene) => {
    const { hamming: words, tiles } = scene.words;
    const { best, labels, figureOf } = guessing(scene, HEAVY_NOISE);
    return predict(
      scene.state.pairs.map(({ label }, p) => [tiles.name(label), best.includes(p)]),
      (revealed) => ({
        ...(revealed
          ? words.sent(labels, HEAVY_NOISE, oddsAgainstFlip(HEAVY_NOISE))
          : words.whichSent(HEAVY_NOISE)),
        figure: figureOf(revealed),
      }),
    );
  }),

  step({ workspace: INPUT, noise: 0.1 }, ({ state: { workspace, noise }, change, words }) => {
    const { labels, chance, figureOf } = guessing(
      { state: workspace, change: onWorkspace(change), words },
      noise,
    );
    return {
      ...words.hamming.noisy(signOf(noise - 0.5), labels, chance),
      figure: figureOf(true),
      control: (
        <Slider
          label={words.hamming.noise}
          text={words.tiles.percent(noise)}
          value={noise}
          range={[0.05, 0.95, 0.05]}
          onChange={(next, drag) => change((last) => ({ ...last, noise: next }), drag)}
        />
      ),
    };
  }),
];
