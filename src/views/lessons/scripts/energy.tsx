import { energyAfter, layersAfter, range, sameVector, signOf, sum } from '../../../engine/index.ts';
import { basinsOf } from '../../../engine/robustness/basins.ts';
import { finalStates } from '../../../engine/robustness/final-states.ts';
import { inputsOf } from '../../../engine/robustness/inputs.ts';
import type { LessonWords } from '../../../i18n/lessons/index.ts';
import { replaceInput } from '../../../workspace/edits/input.ts';
import type { LinkedRun } from '../../../networks/runs/run.ts';
import { endOf, labelsAt, runOf, termsAt, three } from '../setups.ts';
import { Columns } from '../figures/columns.tsx';
import { Descent } from '../figures/descent.tsx';
import { WithInput } from '../figures/network-figure.tsx';
import { inputTile } from '../figures/tile.tsx';
import { Tiles } from '../figures/tiles.tsx';
import { Valleys } from '../figures/valleys.tsx';
import { nearestOf, predict, step } from '../step.ts';

const DAMAGED = three();

/** The stored images at the map's top corners. */
const CORNERS = [2, 0] as const;

/** The start of a recall, and every pass. */
const levelsOf = (run: LinkedRun, { tiles }: LessonWords) =>
  range(run.result.steps.length + 1).map((passes) => {
    const height = energyAfter(run, passes - 1) ?? 0;
    const image = layersAfter(run, passes - 1).image ?? [];
    return {
      title: passes === 0 ? tiles.input : tiles.pass(passes),
      image,
      energy: height,
      text: tiles.energy(height),
    };
  });

/** Where every possible image ends, the stored digits first. */
function findValleys() {
  const { pairs } = DAMAGED;
  const { network } = runOf(DAMAGED, 'bam');
  const inputs = inputsOf(pairs);
  const { total, basins, images } = finalStates(network, inputs, basinsOf(network, inputs));
  const { length } = pairs[0].image;
  const valleys = Array.from(basins, (size, at) => {
    const image = images.subarray(at * length, (at + 1) * length);
    return { image, size, share: size / total, end: endOf(pairs, image) };
  });
  const rank = ({ end }: (typeof valleys)[number]) =>
    (end.kind === 'stored' ? 0 : 10) + Number(end.label);
  return valleys.sort((a, b) => rank(a) - rank(b));
}

let found: ReturnType<typeof findValleys> | undefined;

const valleysOf = () => (found ??= findValleys());

export const energy = [
  step(DAMAGED, ({ state, change, words: { energy: words, tiles } }) => {
    const run = runOf(state, 'bam');
    // xᵢ·wᵢⱼ·yⱼ, for each code neuron j
    const wishes = Array.from(run.result.steps[0].state, (y, j) =>
      termsAt(run, 0, j).map((term) => term * y),
    );
    const total = (sign: number) => sum(wishes.flat().map((wish) => Math.max(0, sign * wish)));
    const row = wishes.map((numbers, j) => ({
      title: tiles.neuron(j + 1),
      numbers,
      limit: state.pairs.length,
    }));
    return {
      ...words.strain,
      figure: (
        <Tiles
          folds
          rows={[[inputTile(tiles.input, state, change), ...row]]}
          summary={words.balance(total(-1), total(1), energyAfter(run, 0) ?? 0)}
        />
      ),
      opens: state,
    };
  }),

  step(DAMAGED, ({ state: workspace, change, words }) => {
    const run = runOf(workspace, 'bam');
    const levels = levelsOf(run, words);
    const [from, to] = [levels[1].energy, levels[2].energy];
    return predict(
      words.energy.ways.map((text, way) => [text, way - 1 === signOf(to - from)]),
      (revealed) => ({
        ...(revealed ? words.energy.fell(from, to) : words.energy.whichWay(from)),
        figure: (
          <WithInput {...{ workspace, change }}>
            <Descent
              levels={levels}
              shown={revealed ? levels.length : 2}
              against={run.origin?.image}
            />
          </WithInput>
        ),
        opens: workspace,
      }),
    );
  }),

  step(DAMAGED, ({ state: workspace, change, words }) => {
    const run = runOf(workspace, 'bam');
    const { pairs } = workspace;
    const levels = levelsOf(run, words);
    return {
      ...words.energy.map(
        2 ** run.probe.length,
        labelsAt(pairs, CORNERS),
        levels[levels.length - 1].energy,
        endOf(pairs, run.result.image),
      ),
      figure: (
        <WithInput {...{ workspace, change }} beside>
          <Valleys
            {...{ workspace, run }}
            corners={CORNERS}
            path={levels.map(({ image }) => image)}
            onOpen={(image) => change(replaceInput(Array.from(image)))}
          />
        </WithInput>
      ),
      opens: workspace,
    };
  }),

  step(null, ({ words: { energy: words, tiles } }) => {
    const valleys = valleysOf();
    const stored = valleys.filter(({ end }) => end.kind === 'stored');
    const share = sum(stored.map((valley) => valley.share));
    return predict(
      words.shares.map((text, at) => [text, at === nearestOf([1, 0.5, 0], share)]),
      (revealed) => ({
        ...(revealed
          ? words.many(share, valleys.length, stored.length)
          : words.howMany(sum(valleys.map(({ size }) => size)))),
        figure: (
          <Columns
            title={words.basinSizes}
            span={[0, 0.2]}
            columns={(revealed ? valleys : stored).map((valley) => ({
              head: valley.image,
              value: revealed ? valley.share : null,
              text: tiles.percent(valley.share),
              marked: stored.includes(valley),
            }))}
          />
        ),
      }),
    );
  }),

  step(DAMAGED, ({ state, change, words: { energy: words, tiles } }) => {
    const image = runOf(state, 'bam').result.image ?? [];
    const valleys = valleysOf();
    const own = valleys.find((valley) => sameVector(valley.image, image));
    return {
      ...words.basin(endOf(state.pairs, image), own?.size ?? 0),
      figure: (
        <Columns
          input={inputTile(tiles.input, state, change)}
          title={words.basinSizes}
          span={[0, 0.2]}
          columns={valleys.map((valley) => ({
            head: valley.image,
            value: valley.share,
            text: tiles.percent(valley.share),
            marked: valley === own,
          }))}
        />
      ),
      opens: state,
    };
  }),
];
