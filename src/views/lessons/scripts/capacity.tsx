import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { distance, range } from '../../../engine/index.ts';
import { HEBB_CAPACITY, patternsHeld, pullsOn } from '../../../engine/overload.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { runOf } from '../setups.ts';
import { Slider } from '../activities.tsx';
import { DecayChart } from '../figures/decay-chart.tsx';
import type { ChartArea } from '../figures/overload-layout.ts';
import { Overload } from '../figures/overload.tsx';
import { PullChart } from '../figures/pull-chart.tsx';
import { FIRST_SEED, HEART_GRID, heartAmong, MOST_PATTERNS, patternsOf } from '../heart.ts';
import { nearestOf, predict, step, type Scene } from '../step.ts';
import { hammingAgainstHopfield } from './hamming-against-hopfield.tsx';

const storing = (count: number) => ({ count, seed: FIRST_SEED });

/** A memory is full once more than this share of its pixels come back wrong. */
const TOLERATED = 0.01;

const GUESSES = [15, 50, 100, 1000];

function experiment(
  { state: { count, seed }, change, words }: Scene<ReturnType<typeof storing>>,
  most = MOST_PATTERNS,
) {
  const patterns = patternsOf(seed);
  const workspace = heartAmong(count, seed);
  const { network, result } = runOf(workspace, 'hopfield');
  const recalled = result.image ?? [];
  return {
    patterns,
    network,
    count,
    neurons: recalled.length,
    wrong: distance(recalled, patterns[0]),
    spoiled: range(count).filter((p) => !network.holds(p)).length,
    curve: (area: ChartArea) => <DecayChart {...{ patterns, count, area }} />,
    shown: (chart?: (area: ChartArea) => ReactNode) => ({
      figure: <Overload grid={HEART_GRID} {...{ patterns, count, recalled, chart }} />,
      opens: workspace,
    }),
    control: (
      <Slider
        label={words.capacity.patterns}
        text={String(count)}
        value={count}
        range={[1, most, 1]}
        onChange={(next, drag) => change((last) => ({ ...last, count: next }), drag)}
      />
    ),
  };
}

export const capacity = [
  step(storing(3), (scene) => {
    // The slider stops short of the answer to the next step's question.
    const { count, neurons, wrong, shown, control } = experiment(scene, 8);
    return { ...scene.words.capacity.meet(neurons, count, wrong), ...shown(), control };
  }),

  step(storing(8), (scene) => {
    const words = scene.words.capacity;
    const before = experiment(scene);
    const held = patternsHeld(before.patterns, TOLERATED);
    const full = experiment({ ...scene, state: storing(held) });
    return predict(
      GUESSES.map((guess, at) => [words.about(guess), at === nearestOf(GUESSES, held)]),
      (revealed) =>
        revealed
          ? { ...words.held(held, TOLERATED, full.wrong, HEBB_CAPACITY), ...full.shown(full.curve) }
          : {
              ...words.howMany(before.neurons, before.network.wiring.weights, TOLERATED),
              ...before.shown(),
            },
    );
  }),

  step(storing(27), (scene) => {
    const { count, neurons, wrong, spoiled, curve, shown, control } = experiment(scene);
    return {
      ...scene.words.capacity.decays(count, Math.round(HEBB_CAPACITY * neurons), wrong, spoiled),
      ...shown(curve),
      control,
    };
  }),

  step(storing(27), (scene) => {
    const { patterns, network, count, shown, control } = experiment(scene);
    const { signal, pulls } = pullsOn(network, patterns[0]);
    return {
      ...scene.words.capacity.why(signal, count - 1, pulls.filter((pull) => pull < 0).length),
      ...shown((area) => <PullChart {...{ pulls, signal, area }} />),
      control,
    };
  }),

  step({ count: 27, seed: FIRST_SEED + 3 }, (scene) => {
    const words = scene.words.capacity;
    const { count, wrong, spoiled, curve, shown, control } = experiment(scene);
    return {
      ...words.luck(count, wrong, spoiled),
      ...shown(curve),
      control: (
        <>
          {control}
          <Button
            icon={Dices}
            label={words.others}
            onClick={() => scene.change((last) => ({ ...last, seed: last.seed + 1 }))}
          />
        </>
      ),
    };
  }),

  ...hammingAgainstHopfield,
];
