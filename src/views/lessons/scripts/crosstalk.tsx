import { splitAt } from '../../../engine/diagnosis/split.ts';
import { distance, topScorers, transitionOf } from '../../../engine/index.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import {
  damageOf,
  digits,
  endOf,
  kindsOfEnd,
  labelsAt,
  runOf,
  three,
  votesAt,
  worseThree,
} from '../setups.ts';
import { Columns } from '../figures/columns.tsx';
import { InputAndAnswer } from '../figures/input-and-answer.tsx';
import { inputTile } from '../figures/tile.tsx';
import { Tiles } from '../figures/tiles.tsx';
import { ORTHOGONAL, SIMILAR } from '../shapes.ts';
import { predict, step, type Scene } from '../step.ts';

const DAMAGED = three();

/** In this memory a lightly damaged 2 ends on a blend of all three digits. */
const BLENDING = digits([1, 2, 7], 2, [3, 4]);

/** The code neuron whose sum is opened. */
const BIT = 2;

/** That sum, as a vote of each pair. */
function voting({ state, change, words: { crosstalk: words, tiles } }: Scene<Workspace>) {
  const run = runOf(state, 'bam');
  const split = splitAt(run, 0, BIT, damageOf(state).pair);
  const figureOf = (revealed: boolean) => {
    const bar = (value: number) => ({ value: revealed ? value : null, text: tiles.signed(value) });
    const votes = state.pairs.map(({ image, code }, p) => ({
      head: image,
      code,
      bit: BIT,
      marked: p === split.pair,
      ...bar(split.shares[p]),
    }));
    return (
      <Columns
        input={inputTile(tiles.input, state, change)}
        title={words.sharesOf(BIT + 1)}
        span={[-11, 11]}
        columns={[...votes, { head: 'net', ...bar(split.net) }]}
      />
    );
  };
  return { run, split, figureOf };
}

export const crosstalk = [
  step(DAMAGED, ({ state, change, words: { crosstalk: words, tiles } }) => {
    const votes = votesAt(runOf(state, 'bam'), 0);
    const best = topScorers(votes);
    const columns = state.pairs.map(({ image }, p) => ({
      head: image,
      value: votes[p],
      text: tiles.signed(votes[p]),
      marked: best.includes(p),
    }));
    return {
      ...words.votes(labelsAt(state.pairs, best), votes[best[0]]),
      figure: (
        <Columns
          input={inputTile(tiles.input, state, change)}
          title={words.overlap}
          span={[-7, 15]}
          columns={columns}
        />
      ),
      opens: state,
    };
  }),

  step(DAMAGED, (scene) => {
    const { split, figureOf } = voting(scene);
    const { label } = damageOf(scene.state);
    const crosstalkWins = split.net * split.signal < 0;
    return {
      ...scene.words.crosstalk.shares(label, split.signal, split.crosstalk, crosstalkWins),
      figure: figureOf(true),
      opens: scene.state,
    };
  }),

  step(worseThree(), (scene) => {
    const { state, words } = scene;
    const { pairs } = state;
    const { run, split, figureOf } = voting(scene);
    const held = run.result.steps[0].state[BIT] === split.wanted;
    const distances = pairs.map(({ image }) => distance(image, run.probe));
    return predict(
      [
        [words.path.yesNo[0], held],
        [words.path.yesNo[1], !held],
      ],
      (revealed) => ({
        ...(revealed
          ? words.crosstalk.held(
              held,
              split.signal,
              split.crosstalk,
              endOf(pairs, run.result.image),
            )
          : words.crosstalk.willHold(
              BIT + 1,
              damageOf(state).label,
              split.wanted,
              labelsAt(pairs),
              distances,
            )),
        figure: figureOf(revealed),
        opens: state,
      }),
    );
  }),

  step(SIMILAR, ({ state, change, words: { crosstalk: words, tiles } }) =>
    [SIMILAR, ORTHOGONAL].map((memory) => {
      // The learner's input is tried on both memories.
      const workspace = { ...memory, input: { ...memory.input, image: state.input.image } };
      const run = runOf(workspace, 'bam');
      const { pairs } = workspace;
      const votes = Array.from(votesAt(run, 0));
      const say = memory === SIMILAR ? words.similar : words.orthogonal;
      return {
        ...say(votes.slice(1), endOf(pairs, run.result.image)),
        figure: (
          <Columns
            input={{ ...inputTile(tiles.input, state, change), against: pairs[0].image }}
            title={words.overlap}
            span={[-4, 16]}
            columns={pairs.map(({ label, image }, p) => ({
              head: image,
              note: tiles.name(label),
              value: votes[p],
              text: tiles.signed(votes[p]),
              marked: p === 0,
            }))}
          />
        ),
        opens: workspace,
      };
    }),
  ),

  step(BLENDING, ({ state, change, words }) => {
    const { pairs } = state;
    const { image } = runOf(state, 'bam').result;
    const end = endOf(pairs, image);
    return predict(kindsOfEnd(words, end), (revealed) => ({
      ...(revealed ? words.crosstalk.ended(end) : words.crosstalk.whereTo(labelsAt(pairs))),
      figure: <InputAndAnswer workspace={state} change={change} image={revealed ? image : null} />,
      opens: state,
    }));
  }),

  step(BLENDING, ({ state, change, words: { crosstalk: words, tiles } }) => {
    const run = runOf(state, 'bam');
    // Every second pass goes back to the image.
    const back = run.result.steps.findLastIndex((_, pass) => pass % 2 === 1);
    const votes = Array.from(votesAt(run, back));
    const { source: code, net, state: image } = transitionOf(run, back);
    return {
      ...words.vote(votes, new Set(votes.map(Math.abs)).size === 1),
      figure: (
        <Tiles
          rows={[
            state.pairs.map((pair, p) => ({
              sign: p > 0 ? '+' : undefined,
              title: `${tiles.signed(votes[p])} × ${tiles.name(pair.label)}`,
              image: pair.image,
              code: pair.code,
            })),
            [
              inputTile(tiles.input, state, change),
              { title: tiles.sums, numbers: net },
              { sign: '→', title: tiles.answer, image, code },
            ],
          ]}
        />
      ),
      opens: state,
    };
  }),
];
