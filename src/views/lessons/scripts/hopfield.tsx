import { differences, sum, transitionOf } from '../../../engine/index.ts';
import { optionsOf, Segmented } from '../../../ui/controls/choice.tsx';
import { changeConventions } from '../../../workspace/edits/settings.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { frameAt, framesOf, START } from '../../../networks/runs/frames.ts';
import { unitAddress } from '../../../networks/sums/address.ts';
import { damageOf, endOf, runOf, termsAt, three } from '../setups.ts';
import { NetworkFigure } from '../figures/network-figure.tsx';
import { inputTile } from '../figures/tile.tsx';
import { Tiles, type Term } from '../figures/tiles.tsx';
import { predict, step, type Scene } from '../step.ts';

const DAMAGED = three(undefined, { networks: ['hopfield'] });

const SWINGING = changeConventions({ update: 'synchronous' })(
  three([13], { networks: ['hopfield'] }),
);

const ORDERS = ['sequential', 'synchronous'] as const;

/** So many sweeps stand beside the input, and so many later flips get a stop each. */
const MOST_SHOWN = 3;

/** The neuron whose turn is asked about: the first damaged one. */
const askedIn = (workspace: Workspace) => damageOf(workspace).flips.at(0) ?? 0;

/** The input and the last sweeps. A cycle is followed round until the row is full. */
function filmOf({ state, change, words: { tiles } }: Scene<Workspace>, revealed: boolean) {
  const { origin, result } = runOf(state, 'hopfield');
  const images = result.steps.map((sweep) => sweep.state);
  while (result.period && images.length < MOST_SHOWN)
    images.push(images.at(-result.period) ?? state.input.image);
  const sweeps = images.map((image, at): Term => ({
    sign: at > 0 && at === images.length - MOST_SHOWN ? '…' : '→',
    title: tiles.sweep(at + 1),
    image,
    against: origin?.image,
  }));
  return (
    <Tiles
      shelf={state.pairs}
      rows={[
        [
          inputTile(tiles.input, state, change),
          ...(revealed ? sweeps.slice(-MOST_SHOWN) : [{ sign: '→' }]),
        ],
      ]}
    />
  );
}

export const hopfield = [
  step(DAMAGED, ({ state: workspace, change, words }) => {
    const run = runOf(workspace, 'hopfield');
    return {
      ...words.hopfield.ring(run.probe.length, run.network.wiring.weights),
      figure: <NetworkFigure {...{ workspace, change, run }} frame={START} />,
      opens: workspace,
    };
  }),

  step(DAMAGED, ({ state: workspace, change, words: { hopfield: words } }) => {
    const run = runOf(workspace, 'hopfield');
    const unit = askedIn(workspace);
    const { net, state, before } = transitionOf(run, 0);
    const flips = state[unit] !== before[unit];
    const pull = (sign: number) =>
      sum(termsAt(run, 0, unit).map((term) => Math.max(0, sign * term)));
    return predict(
      [
        [words.turns[0], !flips],
        [words.turns[1], flips],
      ],
      (revealed) => ({
        ...(revealed
          ? words.turned(flips, pull(1), pull(-1), net[unit])
          : words.whatNext(unit + 1, before[unit])),
        travels: true,
        figure: revealed ? (
          <NetworkFigure {...{ workspace, change, run }} frame={frameAt(run, unit)} />
        ) : (
          <NetworkFigure
            {...{ workspace, change, run }}
            frame={unit > 0 ? { step: 0, updated: unit } : START}
            focus={unitAddress('hopfield', 'image', unit)}
          />
        ),
        opens: workspace,
      }),
    );
  }),

  step(DAMAGED, ({ state: workspace, change, words: { hopfield: words } }) => {
    const run = runOf(workspace, 'hopfield');
    const { steps, image } = run.result;
    const flips = framesOf(run)
      .slice(askedIn(workspace) + 1)
      .flatMap((frame) => {
        const { unit = 0 } = frame;
        const { net, state, before } = transitionOf(run, frame.step);
        return state[unit] === before[unit]
          ? []
          : [
              {
                ...words.next(unit + 1, net[unit]),
                travels: true,
                figure: <NetworkFigure {...{ workspace, change, run, frame }} />,
              },
            ];
      });
    const settled = {
      ...words.settled(steps.length, endOf(workspace.pairs, image)),
      figure: <NetworkFigure {...{ workspace, change, run }} frame={{ step: steps.length - 1 }} />,
    };
    return [...flips.slice(0, MOST_SHOWN), settled].map((stop) => ({ ...stop, opens: workspace }));
  }),

  step(SWINGING, (scene) => {
    const { state, words } = scene;
    const run = runOf(state, 'hopfield');
    const { steps, image } = run.result;
    const last = transitionOf(run, steps.length - 1);
    const outcome = image
      ? words.hopfield.stops(steps.length, endOf(state.pairs, image))
      : words.hopfield.swings(differences(last.before, last.state).map((unit) => unit + 1));
    return predict(
      [
        [words.path.yesNo[0], image !== null],
        [words.path.yesNo[1], image === null],
      ],
      (revealed) => ({
        ...(revealed ? outcome : words.hopfield.willSettle),
        figure: filmOf(scene, revealed),
        opens: state,
      }),
    );
  }),

  step(changeConventions({ update: 'sequential' })(SWINGING), (scene) => {
    const { state, change, words } = scene;
    const { image } = runOf(state, 'hopfield').result;
    const { update } = state.settings.conventions;
    return {
      ...words.hopfield.compare(update === 'sequential', image && endOf(state.pairs, image)),
      figure: filmOf(scene, true),
      control: (
        <Segmented
          label={words.hopfield.update}
          value={update}
          options={optionsOf(ORDERS, words.hopfield.updates)}
          onChange={(next) => change(changeConventions({ update: next }))}
        />
      ),
      opens: state,
    };
  }),
];
