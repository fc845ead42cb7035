import { useMemo } from 'react';
import { range, type Hamming, type Vector } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { shortLabel } from '../../i18n/pair-label.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { PlottedImage } from '../diagram/drawn-layer.tsx';
import { Connections } from '../diagram/edges.tsx';
import { Figure, Label, type DiagramProps } from '../diagram/figure.tsx';
import { curveBetween, type Edge } from '../diagram/geometry.ts';
import { Neurons } from '../diagram/neurons.tsx';
import { Signals } from '../diagram/signals.tsx';
import { HEADING_TYPE, surfaceOf } from '../diagram/surface.ts';
import { isLit } from '../linked/focus.ts';
import { netAddress, unitAddress, weightAddress } from '../sums/address.ts';
import { litLines, scoresAreKnown } from './focus.ts';
import { competitorsThatFit, HAMMING_MEASURES, hammingLayout } from './hamming-layout.ts';
import { Maxnet } from './maxnet-figure.tsx';

/** Between a stored image and its frame, and between that and its score. */
const PADDING = 3;
const SCORE_GAP = 9;
const SCORE_EMS = 5;

/** The indices of the highest scores, in their own order. */
export const highest = (scores: Vector, count: number) =>
  range(scores.length)
    .sort((a, b) => scores[b] - scores[a])
    .slice(0, count)
    .sort((a, b) => a - b);

/** The first layer, with a neuron for each stored image, and under it MAXNET. */
export function HammingDiagram(props: DiagramProps<Hamming>) {
  const { run, frame, sum, box, travelling, captioned, unwired } = props;
  const language = useLanguage();
  const words = useWords(recallWords).diagram;
  const { network, notation, probe, origin, result } = run;
  const { pairs } = network.memory;
  const { width, height } = box;
  const { step } = frame;
  const surface = surfaceOf(props);
  const { type, namesWidth, edgeWidth } = HAMMING_MEASURES[surface];
  const scores = result.steps[0].net;
  const known = scoresAreKnown(frame, travelling);

  const count = unwired ? 0 : Math.min(pairs.length, competitorsThatFit(width - namesWidth));
  // As text, the same pairs are the same dependency from one input to the next.
  const chosen = (known ? highest(scores, count) : range(count)).join();
  const { shown, layout, edges } = useMemo(() => {
    const indices = chosen ? chosen.split(',').map(Number) : [];
    const placed = hammingLayout(notation.image, { width, height }, surface, indices.length);
    const all = indices.flatMap((pair, at) =>
      placed.starts.map((start, i): Edge => ({
        from: i,
        to: pair,
        curve: curveBetween(
          start,
          { x: placed.columns[at], y: placed.stored[at].y - PADDING },
          'down',
        ),
        ...(placed.picture
          ? { weight: 1 }
          : { weight: network.weights[pair][i], address: weightAddress('hamming', pair, i) }),
      })),
    );
    return { shown: indices, layout: placed, edges: all };
  }, [network, notation, chosen, width, height, surface]);

  const { picture, columns, stored, pitch } = layout;
  const lines = litLines(sum);
  const lit = edges.filter((edge) => isLit(picture ? { col: lines.col } : lines, edge));
  const at = sum?.address;
  const partly = count < pairs.length && !unwired;
  const names = [
    { y: layout.inputLine, text: words.hammingLayers[0] },
    {
      y: layout.storedLine,
      text: partly
        ? (known ? words.best : words.some)(count, pairs.length)
        : words.hammingLayers[1],
    },
    { y: (layout.maxnetTop + height) / 2, text: words.hammingLayers[2] },
  ];

  return (
    <Figure label={words.hamming} {...{ box, edges }}>
      <Connections {...{ edges, lit }} width={edgeWidth} />
      {travelling && step === 0 && (
        <Signals
          size={type / 2}
          signals={edges.map(({ from, weight, curve }) => ({
            curve,
            value: picture ? 1 : weight * probe[from],
          }))}
        />
      )}
      {picture ? (
        <PlottedImage plot={picture} image={probe} against={origin?.image} framed={lines.row} />
      ) : (
        <Neurons
          placed={layout.inputs}
          states={probe}
          binary={false}
          clean={origin?.image}
          ringed={[lines.row]}
          addressOf={(unit) => unitAddress('hamming', 'image', unit)}
        />
      )}
      {shown.map((pair, place) => {
        const plot = stored[place];
        const across = plot.pitch * plot.grid.cols;
        const isScored = pair === lines.col;
        return (
          <g key={place} data-points-at={known ? netAddress('hamming', 0, pair) : undefined}>
            <rect
              x={plot.x - PADDING}
              y={plot.y - PADDING}
              width={across + 2 * PADDING}
              height={plot.pitch * plot.grid.rows + 2 * PADDING}
              rx={4}
              fill="var(--surface)"
              stroke={isScored ? 'var(--accent)' : 'var(--line-strong)'}
              strokeWidth={isScored ? 2 : 1}
            />
            <PlottedImage plot={plot} image={pairs[pair].image} />
            {captioned && known && pitch > across + SCORE_EMS * type && (
              <Label
                x={plot.x + across + SCORE_GAP}
                y={layout.storedLine}
                anchor="start"
                size={type * 1.1}
                tone={step === 0 ? 'strong' : 'muted'}
              >
                {formatNumber(language, scores[pair])}
              </Label>
            )}
          </g>
        );
      })}
      <Maxnet
        {...{ step, travelling, pitch }}
        competitors={shown.map((unit, place) => ({
          unit,
          x: columns[place],
          name: shortLabel(pairs, unit),
          address: known ? netAddress('hamming', step, unit) : undefined,
        }))}
        steps={result.steps}
        epsilon={network.epsilon}
        size={type}
        top={layout.maxnetTop}
        bottom={height}
        lit={at?.of === 'net' && at.step > 0 ? at.unit : undefined}
      />
      {namesWidth > 0 &&
        names.map(({ y, text }) => (
          <Label key={y} x={0} y={y} size={HEADING_TYPE} anchor="start" tone="muted">
            {text}
          </Label>
        ))}
    </Figure>
  );
}
