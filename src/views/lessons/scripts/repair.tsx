import { differences, firstCarrier, sameVector } from '../../../engine/index.ts';
import { setInputSide } from '../../../workspace/edits/input.ts';
import { readingOf } from '../../../networks/answer/reading.ts';
import { frameAt, START } from '../../../networks/runs/frames.ts';
import { netAddress, unitAddress } from '../../../networks/sums/address.ts';
import { damageOf, endOf, runOf, termsAt, three } from '../setups.ts';
import { NetworkFigure } from '../figures/network-figure.tsx';
import { InputAndAnswer } from '../figures/input-and-answer.tsx';
import { predict, step } from '../step.ts';

const DAMAGED = three();

export const repair = [
  step(DAMAGED, ({ state: workspace, change, words }) => {
    const { label, flips } = damageOf(workspace);
    return {
      ...words.repair.damaged(label, flips.length),
      figure: (
        <NetworkFigure {...{ workspace, change }} run={runOf(workspace, 'bam')} frame={START} />
      ),
      opens: workspace,
    };
  }),

  step(DAMAGED, ({ state: workspace, change, words: { repair: words, tiles } }) => {
    const run = runOf(workspace, 'bam');
    const { pairs } = workspace;
    const { net, state: code } = run.result.steps[0];
    const named = firstCarrier(pairs, code);
    return predict(
      [
        ...pairs.map(({ label }, p) => [tiles.name(label), p === named] as const),
        [words.nobodys, named < 0],
      ],
      (revealed) => ({
        ...(revealed
          ? words.code(
              named < 0 ? null : pairs[named].label,
              Array.from(net),
              sameVector(code, run.origin?.code ?? []),
            )
          : words.whoseCode),
        travels: true,
        figure: (
          <NetworkFigure
            {...{ workspace, change, run }}
            frame={revealed ? frameAt(run, 0) : START}
          />
        ),
        opens: workspace,
      }),
    );
  }),

  step(DAMAGED, ({ state: workspace, change, words: { repair: words } }) => {
    const run = runOf(workspace, 'bam');
    const [pixel = 0] = damageOf(workspace).flips;
    const { net, state: image } = run.result.steps[1];
    const wrong = differences(image, run.origin?.image ?? image).length;
    return predict(
      [
        [words.inkBlank[0], image[pixel] > 0],
        [words.inkBlank[1], image[pixel] < 0],
      ],
      (revealed) => ({
        ...(revealed
          ? words.pixel(pixel + 1, termsAt(run, 1, pixel), net[pixel], wrong)
          : words.whichPixel(pixel + 1, run.probe[pixel])),
        travels: true,
        figure: (
          <NetworkFigure
            {...{ workspace, change, run }}
            frame={frameAt(run, Number(revealed))}
            focus={revealed ? netAddress('bam', 1, pixel) : unitAddress('bam', 'image', pixel)}
          />
        ),
        opens: workspace,
      }),
    );
  }),

  step(DAMAGED, ({ state: workspace, change, words }) => {
    const run = runOf(workspace, 'bam');
    const { steps, image } = run.result;
    return {
      ...words.repair.settles(steps.length, endOf(workspace.pairs, image)),
      travels: true,
      figure: <NetworkFigure {...{ workspace, change, run }} frame={frameAt(run, Infinity)} />,
      opens: workspace,
    };
  }),

  step(setInputSide('code')(three([])), ({ state: workspace, change, words }) => {
    const run = runOf(workspace, 'bam');
    return {
      ...words.repair.fromCode(endOf(workspace.pairs, run.result.steps[0].state)),
      travels: true,
      figure: (
        <NetworkFigure
          {...{ workspace, change }}
          run={{ ...run, origin: null }}
          frame={frameAt(run, 0)}
        />
      ),
      opens: workspace,
    };
  }),

  step(three([]), ({ state, change, words: { repair: words } }) => {
    const run = runOf(state, 'bam');
    const { image } = run.result;
    const { outcome, nearer } = readingOf(run);
    const { label, flips } = damageOf(state);
    return {
      ...words.fool(
        label,
        flips.length,
        endOf(state.pairs, image),
        outcome === 'hit' ? 'right' : nearer === null ? 'fooled' : 'fair',
      ),
      figure: <InputAndAnswer workspace={state} {...{ change, image }} />,
      opens: state,
    };
  }),
];
