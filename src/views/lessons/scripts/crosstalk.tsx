import { splitAt } from '../../../engine/diagnosis/split.ts';
import { distance, topScorers, transitionOf } from '../../../engine/index.ts';
import type { LessonWords } from '../../../i18n/lessons/index.ts';
import type { End } from '../../../i18n/lessons/phrasing.ts';
import { invertInput } from '../../../workspace/edits/input.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { damageOf, digits, endOf, labelsAt, runOf, three, votesAt, worseThree } from '../setups.ts';
import { Columns } from '../figures/columns.tsx';
import { InputAndAnswer } from '../figures/input-and-answer.tsx';
import { inputTile } from '../figures/tile.tsx';
import { Tiles } from '../figures/tiles.tsx';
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

const kindsOf = ({ crosstalk: { kinds } }: LessonWords, end: End) =>
  Object.entries(kinds).map(([kind, text]) => [text, kind === end.kind] as const);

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
    return {
      ...scene.words.crosstalk.shares(damageOf(scene.state).label, split.signal, split.crosstalk),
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

  step(three([]), ({ state, change, words }) => {
    const { tiles } = words;
    const inverted = invertInput(state);
    const [upper, lower] = [state, inverted].map((workspace) => runOf(workspace, 'bam').result);
    const end = endOf(state.pairs, lower.image);
    return predict(kindsOf(words, end), (revealed) => ({
      ...(revealed
        ? words.crosstalk.negative(
            end,
            Array.from(upper.steps[0].net),
            Array.from(lower.steps[0].net),
          )
        : words.crosstalk.whatOfNegative),
      figure: (
        <Tiles
          rows={[
            [
              inputTile(tiles.input, state, change),
              { sign: '→', title: tiles.answer, image: upper.image },
            ],
            [{ image: inverted.input.image }, { sign: '→', image: revealed ? lower.image : null }],
          ]}
        />
      ),
      opens: inverted,
    }));
  }),

  step(BLENDING, ({ state, change, words }) => {
    const { pairs } = state;
    const { image } = runOf(state, 'bam').result;
    const end = endOf(pairs, image);
    return predict(kindsOf(words, end), (revealed) => ({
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
    const { net, state: image } = transitionOf(run, back);
    return {
      ...words.vote(votes, new Set(votes.map(Math.abs)).size === 1),
      figure: (
        <Tiles
          rows={[
            state.pairs.map((pair, p) => ({
              sign: p > 0 ? '+' : undefined,
              title: `${tiles.signed(votes[p])} × ${tiles.name(pair.label)}`,
              image: pair.image,
            })),
            [
              inputTile(tiles.input, state, change),
              { title: tiles.sums, numbers: net },
              { sign: '→', title: tiles.answer, image },
            ],
          ]}
        />
      ),
      opens: state,
    };
  }),
];
