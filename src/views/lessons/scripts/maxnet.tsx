import { maxnet as compete, range, sum, survivors } from '../../../engine/index.ts';
import { fatalEpsilon } from '../../../engine/networks/fatal-epsilon.ts';
import { frameAt } from '../../../networks/runs/frames.ts';
import { digits, labelsAt, runOf } from '../setups.ts';
import { Slider } from '../activities.tsx';
import { NetworkFigure } from '../figures/network-figure.tsx';
import { NEURON_NAMES, CompetingNeurons } from '../figures/competing-neurons.tsx';
import { predict, step, type Scene } from '../step.ts';

const GENTLE = { starts: [0.2, 0.4, 0.6, 0.8], epsilon: 0.2 };

/** A long contest shows this many iterations, and then its end. */
const MOST_ITERATIONS = 6;

function contest({ state: { starts, epsilon }, change }: Scene<typeof GENTLE>) {
  const steps = compete(starts, { epsilon });
  const last = steps.length - 1;
  const outputs = steps[last].state;
  const top = Math.max(...Array.from(outputs));
  const winners = survivors(outputs).map((neuron) => NEURON_NAMES[neuron]);
  const onChange = (neuron: number, start: number, gesture: unknown) =>
    change(
      (old) => ({ ...old, starts: old.starts.map((value, at) => (at === neuron ? start : value)) }),
      gesture,
    );
  return {
    steps,
    last,
    winners,
    outcome: [winners, top, last] as const,
    /** MAXNET stops at a tie. This is what one more iteration would leave each tied neuron. */
    afterTie: Math.max(0, top * (1 - epsilon * (winners.length - 1))),
    figureAt: (iteration: number) => (
      <CompetingNeurons {...{ steps, epsilon, onChange }} step={Math.min(iteration, last)} />
    ),
  };
}

export const maxnet = [
  step(GENTLE, (scene) => ({
    ...scene.words.maxnet.meet(scene.state.epsilon),
    figure: contest(scene).figureAt(0),
  })),

  step(GENTLE, (scene) => {
    const { starts, epsilon } = scene.state;
    const words = scene.words.maxnet;
    const { steps, last, winners, outcome, afterTie, figureAt } = contest(scene);
    const { net, state } = steps[Math.min(1, last)];
    const alive = survivors(state).length;
    const weakest = starts.indexOf(Math.min(...starts));
    const noIteration = winners.length > 1 ? words.tie(winners, afterTie) : words.over(...outcome);
    const firstIteration =
      last === 0
        ? noIteration
        : words.firstIteration(
            alive,
            NEURON_NAMES[weakest],
            starts[weakest],
            epsilon,
            sum(starts) - starts[weakest],
            net[weakest],
            Array.from(state),
          );
    return predict(
      range(starts.length + 1).map((count) => [String(count), count === alive]),
      (revealed) => ({
        ...(revealed ? firstIteration : words.howMany),
        travels: last > 0,
        figure: figureAt(Number(revealed)),
      }),
    );
  }),

  step(GENTLE, (scene) => {
    const { steps, last, outcome, figureAt } = contest(scene);
    return range(Math.min(last, MOST_ITERATIONS + 1))
      .slice(2)
      .map((iteration) => ({
        ...scene.words.maxnet.iteration(iteration, Array.from(steps[iteration].state)),
        travels: true,
        figure: figureAt(iteration),
      }))
      .concat({
        ...scene.words.maxnet.over(...outcome),
        travels: last > 1,
        figure: figureAt(last),
      });
  }),

  step({ ...GENTLE, epsilon: 0.7 }, (scene) => {
    const { starts, epsilon } = scene.state;
    const words = scene.words.maxnet;
    const { last, winners, outcome, afterTie, figureAt } = contest(scene);
    const lead = Math.max(...starts);
    const [one, tie, none] = words.endings;
    // If one more iteration would take the tied neurons to 0, that is a fair guess too.
    const isTie = winners.length > 1;
    const result = isTie
      ? words.tie(winners, afterTie)
      : words.withLargeEpsilon(...outcome, lead, epsilon, sum(starts) - lead);
    return predict(
      [
        [one, winners.length === 1],
        [tie, isTie],
        [none, winners.length === 0 || (isTie && afterTie === 0)],
      ],
      (revealed) => ({
        ...(revealed ? result : words.largeEpsilon(epsilon)),
        travels: last > 0,
        figure: figureAt(revealed ? last : 0),
      }),
    );
  }),

  step({ ...GENTLE, epsilon: 0.5 }, (scene) => {
    const { state, change, words } = scene;
    const { last, outcome, figureAt } = contest(scene);
    const fatal = fatalEpsilon(state.starts);
    return {
      ...words.maxnet.tuned(...outcome, last > 0 && fatal <= 1 ? fatal : null, state.starts.length),
      figure: figureAt(last),
      control: (
        <Slider
          label="ε"
          text={words.tiles.number(state.epsilon)}
          value={state.epsilon}
          range={[0.01, 1, 0.01]}
          onChange={(epsilon, drag) => change((old) => ({ ...old, epsilon }), drag)}
        />
      ),
    };
  }),

  // One pixel from 5, and one from 9.
  step(
    digits([1, 5, 9], 5, [11], { networks: ['hamming'] }),
    ({ state: workspace, change, words: { maxnet: words, tiles } }) => {
      const { pairs } = workspace;
      const run = runOf(workspace, 'hamming');
      const { steps, matches } = run.result;
      const sole = matches.length === 1 ? matches[0] : null;
      return predict(
        [
          ...pairs.map(({ label }, p) => [tiles.name(label), p === sole] as const),
          [words.nobody, sole === null],
        ],
        (revealed) => ({
          ...(revealed
            ? words.won(labelsAt(pairs, matches))
            : words.whoWins(labelsAt(pairs), Array.from(steps[0].net))),
          travels: true,
          figure: (
            <NetworkFigure
              {...{ workspace, change, run }}
              frame={frameAt(run, revealed ? Infinity : 0)}
            />
          ),
          opens: workspace,
        }),
      );
    },
  ),
];
