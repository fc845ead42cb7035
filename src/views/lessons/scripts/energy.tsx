import {
  energyAfter,
  flipped,
  layersAfter,
  range,
  sameVector,
  signOf,
  sum,
} from '../../../engine/index.ts';
import type { LessonWords } from '../../../i18n/lessons/index.ts';
import { colourOf } from '../../../networks/diagram/edges.tsx';
import type { LinkedRun } from '../../../networks/runs/run.ts';
import { Segmented } from '../../../ui/controls/choice.tsx';
import { enterInput, invertInput } from '../../../workspace/edits/input.ts';
import { Columns } from '../figures/columns.tsx';
import { Descent } from '../figures/descent.tsx';
import { WithInput } from '../figures/with-input.tsx';
import { OneConnection } from '../figures/one-connection.tsx';
import { inputTile } from '../figures/tile.tsx';
import { Tiles } from '../figures/tiles.tsx';
import { Valleys } from '../figures/valleys.tsx';
import { endOf, kindsOfEnd, runOf, termsAt, three } from '../setups.ts';
import { nearestOf, predict, step } from '../step.ts';
import { valleysOf } from '../valleys.ts';

const DAMAGED = three();

/** The stored images at the map's top corners. */
const CORNERS = [2, 0] as const;

/** The start of a recall, and every pass. */
const levelsOf = (run: LinkedRun, { tiles }: LessonWords) =>
  range(run.result.steps.length + 1).map((passes) => {
    const height = energyAfter(run, passes - 1) ?? 0;
    const { image = [], code = [] } = layersAfter(run, passes - 1);
    return {
      title: passes === 0 ? tiles.input : tiles.pass(passes),
      image,
      code,
      energy: height,
      text: tiles.energy(height),
    };
  });

export const energy = [
  step({ states: [1, 1], weight: 2 }, ({ state: { states, weight }, change, words }) => {
    const [x, y] = states;
    const energy = -x * weight * y;
    return {
      ...words.energy.connection(x === y, weight, energy),
      figure: (
        <OneConnection
          {...{ states, weight, energy }}
          onFlip={(neuron) => change((now) => ({ ...now, states: flipped(now.states, [neuron]) }))}
        />
      ),
      control: (
        <Segmented
          label={words.energy.weight}
          value={weight}
          options={[2, -2].map((value) => ({ value, text: `w = ${words.tiles.signed(value)}` }))}
          onChange={(next) => change((now) => ({ ...now, weight: next }))}
        />
      ),
    };
  }),

  step(DAMAGED, ({ state, change, words: { energy: words, tiles } }) => {
    const run = runOf(state, 'bam');
    const code = run.result.steps[0].state;
    // −xᵢ·wᵢⱼ·yⱼ, for every connection
    const parts = Array.from(code).flatMap((y, j) => termsAt(run, 0, j).map((term) => -term * y));
    const satisfied = parts.filter((part) => part < 0);
    const unsatisfied = parts.filter((part) => part > 0);
    const repaired = state.pairs.some(({ image }) => sameVector(image, state.input.image));
    const bar = (head: string, value: number, colour: string) => ({
      head,
      value,
      colour,
      text: tiles.signed(value),
    });
    return {
      ...words.total(parts.length, satisfied.length, unsatisfied.length, repaired),
      figure: (
        <Columns
          input={inputTile(tiles.input, state, change)}
          code={code}
          title={words.parts}
          span={[-55, 35]}
          columns={[
            bar(words.heads[0], sum(satisfied), colourOf(1)),
            bar(words.heads[1], sum(unsatisfied), colourOf(-1)),
            bar('E', sum(parts), 'var(--ink)'),
          ]}
        />
      ),
      opens: state,
    };
  }),

  step(DAMAGED, ({ state: workspace, change, words }) => {
    const run = runOf(workspace, 'bam');
    const levels = levelsOf(run, words);
    const [from, to] = [levels[1].energy, levels[2].energy];
    const neurons = workspace.input.image.length + workspace.input.code.length;
    const showing = (shown: number) => ({
      figure: (
        <WithInput {...{ workspace, change }} beside withCodes>
          <Descent {...{ levels, shown }} against={run.origin?.image} />
        </WithInput>
      ),
      opens: workspace,
    });
    return [
      ...predict(
        words.energy.ways.map((text, way) => [text, way - 1 === signOf(to - from)]),
        (revealed) =>
          revealed
            ? { ...words.energy.fell(from, to), ...showing(levels.length) }
            : { ...words.energy.whichWay(from), ...showing(2) },
      ),
      { ...words.energy.stops(neurons, 2 ** neurons), ...showing(levels.length) },
    ];
  }),

  step(three([]), ({ state, change, words }) => {
    const { tiles } = words;
    const inverted = invertInput(state);
    const [plain, negative] = [state, inverted].map((workspace) => {
      const levels = levelsOf(runOf(workspace, 'bam'), words);
      const { image, code, text } = levels[levels.length - 1];
      return { sign: '→', title: text, image, code };
    });
    const end = endOf(state.pairs, negative.image);
    return predict(kindsOfEnd(words, end), (revealed) => ({
      ...(revealed ? words.energy.negative(end) : words.energy.whatOfNegative),
      figure: (
        <Tiles
          rows={[
            [
              inputTile(tiles.input, state, change),
              plain,
              { title: tiles.negative, image: inverted.input.image },
              revealed ? negative : { sign: '→' },
            ],
          ]}
        />
      ),
      opens: inverted,
    }));
  }),

  step(DAMAGED, ({ state: workspace, change, words }) => {
    const run = runOf(workspace, 'bam');
    const { pairs } = workspace;
    const levels = levelsOf(run, words);
    return {
      ...words.energy.map(levels[levels.length - 1].energy, endOf(pairs, run.result.image)),
      figure: (
        <WithInput {...{ workspace, change }} beside>
          <Valleys
            {...{ workspace, run }}
            corners={CORNERS}
            path={levels.map(({ image }) => image)}
            onOpen={(image) => change(enterInput('image', Array.from(image)))}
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
    const isFirstBasin = sameVector(image, runOf(DAMAGED, 'bam').result.image ?? []);
    const own = valleys.find((valley) => sameVector(valley.image, image));
    return {
      ...words.basin(endOf(state.pairs, image), own?.size ?? 0, isFirstBasin),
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
