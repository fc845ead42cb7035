import { useMemo } from 'react';
import { range, type Hamming } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { shortLabel } from '../../i18n/pair-label.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import { Edges, inkFor } from '../diagram/edges.tsx';
import { Figure, Label, type DiagramProps } from '../diagram/figure.tsx';
import { curveBetween, inLine, MOST_NEURONS, type Edge } from '../diagram/geometry.ts';
import { Neurons } from '../diagram/neurons.tsx';
import { Signals } from '../diagram/signals.tsx';
import { netAddress, unitAddress, weightAddress } from '../sums/address.ts';
import { scoresAreKnown } from './focus.ts';
import { Maxnet } from './maxnet-figure.tsx';

const MOST_COMPETITORS = 10;

/** The matching layer, with a unit for each stored image, and under it MAXNET. */
export function HammingDiagram({
  run,
  frame,
  sum,
  box,
  travelling,
  captioned,
  unwired,
}: DiagramProps<Hamming>) {
  const language = useLanguage();
  const words = useWords(recallWords).diagram;
  const { network, notation, probe, origin, result } = run;
  const { pairs } = network.memory;
  const { grid } = notation.image;
  const { width, height } = box;
  const { step } = frame;
  const scores = result.steps[0].net;
  const wide = captioned && width >= 520;
  const size = wide ? 17 : 13;
  const left = wide ? 112 : 0;
  const asPicture = probe.length > MOST_NEURONS;
  const fitted = (tall: number, broad: number) => Math.min(tall / grid.rows, broad / grid.cols);

  const known = scoresAreKnown(frame, travelling);
  // Where not every pair fits, those with the best scores are shown, in their own order.
  const most = Math.max(3, Math.min(MOST_COMPETITORS, Math.floor((width - left) / 32)));
  const shown = range(unwired ? 0 : pairs.length)
    .sort((a, b) => (known ? scores[b] - scores[a] : 0))
    .slice(0, most)
    .sort((a, b) => a - b)
    .join();
  const inputCell = fitted(0.14 * height, 0.5 * width);
  const matchTop = (asPicture ? 0.24 : 0.27) * height;

  const { inputs, units, pitch, edges } = useMemo(() => {
    const placed = inLine(
      notation.image,
      { x: left, y: size + 2 },
      { x: width, y: size + 2 },
      size * 0.95,
    );
    const indices = shown ? shown.split(',').map(Number) : [];
    const share = (width - left) / Math.max(1, indices.length);
    const matching = indices.map((unit, at) => ({ unit, x: left + (at + 0.5) * share }));
    const starts = asPicture
      ? [{ x: (left + width) / 2, y: inputCell * notation.image.grid.rows }]
      : placed.points;
    const all = matching.flatMap(({ unit, x }) =>
      starts.map((start, i): Edge => ({
        from: i,
        to: unit,
        weight: asPicture ? 1 : network.weights[unit][i],
        curve: curveBetween(start, { x, y: matchTop - 2 }, 'down'),
        address: asPicture ? undefined : weightAddress('hamming', unit, i),
      })),
    );
    return { inputs: placed, units: matching, pitch: share, edges: all };
  }, [network, notation, shown, left, width, size, asPicture, inputCell, matchTop]);

  const at = sum?.address;
  const pixel = at?.of === 'weight' ? at.col : at?.of === 'unit' ? at.unit : undefined;
  const scored =
    at?.of === 'weight' ? at.row : at?.of === 'net' && at.step === 0 ? at.unit : undefined;
  const lit = edges.filter(
    ({ from, to }) =>
      (pixel ?? scored) !== undefined &&
      (asPicture || (pixel ?? from) === from) &&
      (scored ?? to) === to,
  );
  const ink = inkFor(edges.length, wide ? 2.4 : 1.6);
  const cell = fitted(0.13 * height, pitch * 0.62);
  const matchBottom = matchTop + cell * grid.rows;
  const beside = pitch > cell * grid.cols + size * 5;
  const top = matchBottom + 8;

  return (
    <Figure label={words.hamming} {...{ box, edges }}>
      <Edges
        edges={edges}
        width={ink.width}
        opacity={lit.length > 0 ? ink.opacity * 0.35 : ink.opacity}
      />
      <Edges edges={lit} width={wide ? 2.6 : 1.8} opacity={1} />
      {travelling && step === 0 && (
        <Signals
          size={size * 0.5}
          signals={edges.map(({ from, weight, curve }) => ({
            curve,
            value: asPicture ? 1 : weight * probe[from],
          }))}
        />
      )}
      {asPicture ? (
        <Picture
          grid={grid}
          image={probe}
          against={origin?.image}
          size={inputCell * Math.max(grid.rows, grid.cols)}
          at={{ x: (left + width - inputCell * grid.cols) / 2, y: 0 }}
        />
      ) : (
        <Neurons
          placed={inputs}
          states={probe}
          binary={false}
          clean={origin?.image}
          ringed={[pixel]}
          addressOf={(unit) => unitAddress('hamming', 'image', unit)}
        />
      )}
      {units.map(({ unit, x }) => (
        <g key={unit} data-points-at={known ? netAddress('hamming', 0, unit) : undefined}>
          <rect
            x={x - (cell * grid.cols) / 2 - 3}
            y={matchTop - 3}
            width={cell * grid.cols + 6}
            height={cell * grid.rows + 6}
            rx={4}
            fill="var(--surface)"
            stroke={unit === scored ? 'var(--accent)' : 'var(--line-strong)'}
            strokeWidth={unit === scored ? 2 : 1}
          />
          <Picture
            grid={grid}
            image={pairs[unit].image}
            size={cell * Math.max(grid.rows, grid.cols)}
            at={{ x: x - (cell * grid.cols) / 2, y: matchTop }}
          />
          {known && beside && (
            <Label
              x={x + (cell * grid.cols) / 2 + 9}
              y={(matchTop + matchBottom) / 2}
              anchor="start"
              size={size * 1.1}
              tone={step === 0 ? 'strong' : 'muted'}
            >
              {formatNumber(language, scores[unit])}
            </Label>
          )}
        </g>
      ))}
      <Maxnet
        {...{ step, travelling, pitch, size, top }}
        competitors={units.map(({ unit, x }) => ({
          unit,
          x,
          name: shortLabel(pairs, unit),
          address: step < 0 ? undefined : netAddress('hamming', step, unit),
        }))}
        steps={result.steps}
        epsilon={network.epsilon}
        bottom={height}
        lit={at?.of === 'net' && at.step > 0 ? at.unit : undefined}
      />
      {wide &&
        [size + 2, (matchTop + matchBottom) / 2, 0.72 * height].map((y, layer) => (
          <Label key={layer} x={0} y={y} size={15} anchor="start" tone="muted">
            {layer === 1 && units.length < pairs.length && !unwired
              ? (known ? words.best : words.some)(units.length, pairs.length)
              : words.hammingLayers[layer]}
          </Label>
        ))}
    </Figure>
  );
}
