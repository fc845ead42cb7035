import { useMemo } from 'react';
import { range, type Bam, type Hopfield } from '../../engine/index.ts';
import { diagramWords } from '../../i18n/en/diagram.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { limitOf } from '../../ui/matrix/scale.ts';
import { DrawnLayer, placeLayer, sideOf } from '../diagram/drawn-layer.tsx';
import { Figure, Label, type DiagramProps } from '../diagram/figure.tsx';
import { curveBetween, pathOf, reversed, type Point } from '../diagram/geometry.ts';
import { CellFrame, HeatTile, plotAt, unitUnder } from '../diagram/heat-tile.tsx';
import { Signals } from '../diagram/signals.tsx';
import { neuronName } from '../panel/neuron-name.ts';
import { layersAt } from '../runs/frames.ts';
import { netAddress, weightAddress } from '../sums/address.ts';
import { litLines, neuronAddress, transitionAt } from './focus.ts';
import { farLayer, useShownLink } from './wiring.ts';

/** A longer code is drawn as a picture, and its tiles a page at a time. */
const MOST_BITS = 16;
const PAGE = 8;

/** A large network: its layers as pictures, and the weights into each unit as an image. */
export function PictureDiagram({
  run,
  frame,
  sum,
  box,
  travelling,
  captioned,
  unwired,
}: DiagramProps<Bam | Hopfield>) {
  const language = useLanguage();
  const words = { ...useWords(recallWords).diagram, ...useWords(diagramWords).diagram };
  const { notation, origin, network } = run;
  const { kind } = network;
  const { width, height } = box;
  const far = farLayer(run);
  const transition = transitionAt(run, frame);
  const { link, from } = useShownLink(run, transition.from);
  const lines = litLines(run, frame, sum);
  const layers = layersAt(run, frame, !travelling);
  const size = captioned && width > 520 ? 16 : 12;

  const { order, numbers } = notation[far];
  // Of a layer that is linked to itself, one neuron is shown.
  const count = far === 'image' ? 1 : order.length > MOST_BITS ? PAGE : MOST_BITS;
  const first = Math.floor((numbers[lines.col ?? order[0]] - 1) / count) * count;
  const tiles = useMemo(() => {
    const units = order.slice(first, first + count);
    const into = (unit: number) =>
      (from === 'code' ? link.matrix?.row(unit) : link.matrix?.column(unit)) ?? [];
    const values = units.map((unit) =>
      Float64Array.from(into(unit), (weight, i) =>
        unwired || (far === 'image' && i === unit && !network.conventions.diagonal) ? 0 : weight,
      ),
    );
    return { units, values, limit: limitOf(values) };
  }, [link, from, far, order, first, count, network, unwired]);

  const { grid } = notation.image;
  const top = size * 2.25;
  const side = (far === 'image' ? 0.44 : 0.27) * width;
  const room = height - top - (far === 'image' ? size * 2 : 0);
  // On the stage the picture is level with the input.
  const band = captioned ? Math.min(room, (side * grid.rows) / grid.cols) : room;
  const middle = top + band / 2;
  const image = { plot: plotAt(grid, { x: side / 2, y: middle }, side - 4, band) };

  // Many tiles stand in a zigzag, so that each has a level wire of its own between the others.
  const across = tiles.units.length > 3 ? 2 : 1;
  const pitch = room / (tiles.units.length + across - 1);
  const inset = ((across - 1) * pitch) / 2;
  const codeWidth = order.length > MOST_BITS ? 0.14 * width : 42;
  const code = placeLayer(
    'code',
    notation.code,
    { top: top + inset, bottom: height - inset, x: width - codeWidth / 2, width: codeWidth - 4 },
    MOST_BITS,
  );
  const left = side + 0.08 * width;
  const right = width - codeWidth - (code.plot ? 0.04 * width : 0);
  const cellWidth = (right - size * 5.8 - left) / across;
  const levels = range(tiles.units.length).map((at) => top + inset + (at + 0.5) * pitch);
  const plots =
    far === 'image'
      ? [{ ...image.plot, x: image.plot.x + width - side }]
      : levels.map((y, at) =>
          plotAt(
            grid,
            { x: left + ((at % across) + 0.5) * cellWidth, y },
            cellWidth - 4,
            across * pitch - 10,
          ),
        );
  const start = sideOf(image.plot, 'right');
  const curves = (
    far === 'image' ? [sideOf(plots[0], 'left')] : levels.map((y) => ({ x: left, y }))
  ).map((end) => curveBetween(start, end, 'across'));
  /** From a tile on to its neuron, or to the code's picture. */
  const onward = (y: number) =>
    code.plot
      ? `H${right}${pathOf(curveBetween({ x: right, y }, sideOf(code.plot, 'left'), 'across'))}`
      : `H${width - codeWidth / 2}`;
  const forward = transition.to === far;
  const known = (unit: number) =>
    !travelling && neuronAddress(run, frame, far)(unit) === netAddress(kind, frame.step, unit);

  function addressAt(point: Point) {
    for (const [layer, { plot }] of [
      ['image', image],
      ['code', code],
    ] as const) {
      const unit = plot && layers[layer] && unitUnder(plot, point);
      if (unit !== undefined) return neuronAddress(run, frame, layer)(unit);
    }
    const at = plots.findIndex((plot) => unitUnder(plot, point) !== undefined);
    return at < 0
      ? undefined
      : weightAddress(kind, unitUnder(plots[at], point) ?? 0, tiles.units[at], from);
  }

  return (
    <Figure label={words[kind]} {...{ box, addressAt }}>
      {captioned && width > 400 && (
        <Label x={2} y={size * 0.7} size={size} anchor="start" tone="muted">
          {words.now}
        </Label>
      )}
      <Label x={width} y={size * 0.7} size={size} anchor="end" tone="muted">
        {far === 'image'
          ? words.weightsOfPixel
          : words.weightsOfBits(tiles.units.length, order.length)}
      </Label>
      <path
        d={curves
          .map((curve, at) => pathOf(curve) + (far === 'code' ? onward(levels[at]) : ''))
          .join('')}
        fill="none"
        stroke="var(--line-strong)"
        strokeWidth={1.5}
      />
      {travelling && (
        <Signals
          key={`${frame.step} ${frame.updated}`}
          size={9}
          signals={curves.map((curve) => ({ curve: forward ? curve : reversed(curve), value: 1 }))}
        />
      )}
      <DrawnLayer
        place={image}
        states={layers.image ?? []}
        binary={notation.binary}
        clean={origin?.image}
        ringed={far === 'image' ? lines.col : lines.row}
        addressOf={neuronAddress(run, frame, 'image')}
      />
      {layers.code && (
        <DrawnLayer
          place={code}
          states={layers.code}
          binary={notation.binary}
          ringed={lines.col}
          addressOf={neuronAddress(run, frame, 'code')}
        />
      )}
      {tiles.units.map((unit, at) => {
        const plot = plots[at];
        const name = neuronName(language, notation, far, numbers[unit]);
        return (
          <g key={at}>
            <HeatTile {...plot} values={tiles.values[at]} limit={tiles.limit} />
            {(lines.col ?? unit) === unit && <CellFrame plot={plot} unit={lines.row} />}
            <Label
              {...(far === 'image'
                ? { x: width - side / 2, y: plot.y + plot.pitch * grid.rows + size * 0.9 }
                : { x: right - 2, y: levels[at] - size * 0.6, anchor: 'end' })}
              size={Math.min(size, pitch * 0.8)}
              tone={unit === lines.col ? 'strong' : 'muted'}
              address={neuronAddress(run, frame, far)(unit)}
            >
              {known(unit) ? `${name}: ${formatNumber(language, transition.net[unit])}` : name}
            </Label>
          </g>
        );
      })}
    </Figure>
  );
}
