import { attend } from '../../../engine/attention.ts';
import { distance, topScorers, USUAL_CONVENTIONS } from '../../../engine/index.ts';
import { pictureNames } from '../../../i18n/en/pictures.ts';
import { optionsOf, Segmented } from '../../../ui/controls/choice.tsx';
import { changeSettings } from '../../../workspace/edits/settings.ts';
import { picturesPreset } from '../../../workspace/picture-presets.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import { labelsAt, runOf, votesAt, worseThree } from '../setups.ts';
import { Slider } from '../activities.tsx';
import { Columns } from '../figures/columns.tsx';
import { inputTile } from '../figures/tile.tsx';
import { Tiles } from '../figures/tiles.tsx';
import { FIRST_SEED, HEART_FLIPS, HEART_GRID, heartAmong, MOST_PATTERNS } from '../heart.ts';
import { onWorkspace, predict, step, type Scene } from '../step.ts';

const RULES = ['hebb', 'exponential'] as const;

const { base: BASE } = USUAL_CONVENTIONS;

const ATTENDING = { workspace: worseThree(), beta: 0.5 };

/** A picture for each of the three keys. */
const VALUES = picturesPreset(pictureNames('en'))
  .patterns('rounded')
  .slice(0, 3)
  .map(({ image }) => image);

const overlapsIn = (workspace: Workspace, kind: 'bam' | 'hopfield') => {
  const { network, probe } = runOf(workspace, kind);
  return network.memory.image.overlaps(Int8Array.from(probe));
};

/** The pairs' votes under the workspace's rule. */
function voting({ state, change, words: { attention: words, tiles } }: Scene<Workspace>) {
  const rule = state.settings.bamRule;
  const overlaps = overlapsIn(state, 'bam');
  const votes = votesAt(runOf(state, 'bam'), 0);
  const best = topScorers(overlaps);
  const labels = labelsAt(state.pairs, best);
  const second = Math.max(0, ...votes.filter((_, p) => !best.includes(p)));
  const columns = state.pairs.map(({ image }, p) => ({
    head: image,
    note: tiles.signed(overlaps[p]),
    value: votes[p],
    text: rule !== 'hebb' && votes[p] < 0.001 ? '≈ 0' : tiles.number(votes[p]),
    marked: best.includes(p),
  }));
  return {
    ...(rule === 'hebb' ? words.hebb(labels) : words.exponential(BASE, labels, second)),
    figure: (
      <Columns
        input={inputTile(tiles.input, state, change)}
        title={words.votes}
        columns={columns}
      />
    ),
    control: (
      <Segmented
        label={words.rule}
        value={rule}
        options={optionsOf(RULES, words.rules)}
        onChange={(bamRule) => change(changeSettings({ bamRule }))}
      />
    ),
    opens: state,
  };
}

function attending(
  { state, change, words: { attention: words, tiles } }: Scene<typeof ATTENDING>,
  beta = state.beta,
) {
  const { pairs, input } = state.workspace;
  const { overlaps, shares, output } = attend(
    input.image,
    pairs.map(({ image }) => image),
    VALUES,
    beta,
  );
  const best = topScorers(Float64Array.from(shares));
  const query = { ...inputTile(words.query, state.workspace, onWorkspace(change)), against: null };
  const figureOf = (withValues: boolean, revealed = true) => (
    <Columns
      input={query}
      title={words.sharesTitle}
      span={[0, 1]}
      columns={pairs.map(({ image }, p) => ({
        head: image,
        note: tiles.signed(overlaps[p]),
        value: revealed ? shares[p] : null,
        text: tiles.percent(shares[p]),
        foot: withValues ? VALUES[p] : undefined,
      }))}
      feet={
        withValues
          ? { title: words.valuesTitle, blendTitle: words.output, blend: revealed ? output : null }
          : undefined
      }
    />
  );
  const control = (
    <Slider
      label={words.sharpness}
      text={tiles.number(beta)}
      value={beta}
      range={[0, 2, 0.01]}
      onChange={(next, drag) => change((last) => ({ ...last, beta: next }), drag)}
    />
  );
  return {
    pairs,
    query,
    overlaps,
    best,
    labels: labelsAt(pairs, best),
    share: shares[best[0]],
    figureOf,
    control,
  };
}

export const attention = [
  step(worseThree(), voting),

  step(worseThree({ bamRule: 'exponential' }), voting),

  step(null, ({ words: { attention: words, path, tiles } }) => {
    const [hebb, exponential] = RULES.map((hopfieldRule) =>
      heartAmong(MOST_PATTERNS, FIRST_SEED, HEART_FLIPS, { hopfieldRule }),
    );
    const heart = hebb.pairs[0].image;
    const [old, sharp] = [hebb, exponential].map(
      (workspace) => runOf(workspace, 'hopfield').result.image ?? [],
    );
    const [own, ...competitors] = overlapsIn(exponential, 'hopfield');
    const wrong = distance(sharp, heart);
    const tile = { grid: HEART_GRID, against: heart };
    return predict(
      [
        [path.yesNo[0], wrong === 0],
        [path.yesNo[1], wrong > 0],
      ],
      (revealed) => ({
        ...(revealed
          ? words.held(wrong, own, Math.max(...competitors))
          : words.willHold(MOST_PATTERNS, distance(old, heart))),
        figure: (
          <Tiles
            folds
            rows={[
              [
                { ...tile, title: tiles.input, image: hebb.input.image },
                { ...tile, sign: '→', title: words.rules.hebb, image: old },
                { ...tile, title: words.rules.exponential, image: revealed ? sharp : null },
              ],
            ]}
          />
        ),
        opens: exponential,
      }),
    );
  }),

  step(ATTENDING, (scene) => {
    const { attention: words, tiles } = scene.words;
    const { pairs, query, overlaps, labels, share, figureOf, control } = attending(scene);
    const best = topScorers(Float64Array.from(overlaps));
    const columns = pairs.map(({ image }, p) => ({
      head: image,
      value: overlaps[p],
      text: tiles.signed(overlaps[p]),
      marked: best.includes(p),
    }));
    return [
      {
        ...words.keys(labelsAt(pairs, best), overlaps[best[0]]),
        figure: <Columns input={query} title={words.keysTitle} span={[-7, 15]} columns={columns} />,
      },
      { ...words.softmax(labels, share, BASE), figure: figureOf(false), control },
    ];
  }),

  step(ATTENDING, (scene) => {
    const { labels, share, figureOf, control } = attending(scene);
    return { ...scene.words.attention.values(labels[0], share), figure: figureOf(true), control };
  }),

  step(ATTENDING, (scene) => {
    const words = scene.words.attention;
    const { pairs, best, share, figureOf } = attending(scene, 0);
    const [nothing, nearest, even] = words.outputs;
    return predict(
      [
        [nothing, share === 0],
        [nearest, best.length === 1],
        [even, best.length === pairs.length],
      ],
      (revealed) => ({
        ...(revealed ? words.atZero(share) : words.whatAtZero),
        figure: figureOf(true, revealed),
      }),
    );
  }),

  step({ ...ATTENDING, beta: Math.log(BASE) }, (scene) => ({
    ...scene.words.attention.end,
    figure: attending(scene).figureOf(true),
  })),
];
