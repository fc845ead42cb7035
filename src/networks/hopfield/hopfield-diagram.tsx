import { useMemo } from 'react';
import type { Hopfield } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import { EdgeNumbers, Edges, inkFor } from '../diagram/edges.tsx';
import { Figure, Label, type DiagramProps } from '../diagram/figure.tsx';
import { curveBetween, inRing, type Edge } from '../diagram/geometry.ts';
import { CellFrame } from '../diagram/heat-tile.tsx';
import { Neurons } from '../diagram/neurons.tsx';
import { Signals } from '../diagram/signals.tsx';
import { focusOf, litLines, neuronAddress, transitionAt } from '../linked/focus.ts';
import { layersAt } from '../runs/frames.ts';
import { weightAddress } from '../sums/address.ts';

/** One ring of neurons, each joined to every other. */
export function HopfieldDiagram(props: DiagramProps<Hopfield>) {
  const { run, frame, sum, box, travelling, captioned, unwired } = props;
  const language = useLanguage();
  const words = useWords(recallWords).diagram;
  const { notation, origin, network } = run;
  const { grid, numbers } = notation.image;
  const { width, height } = box;
  const margin = captioned ? 26 : 17;
  const side = Math.max(0.2 * width, Math.min(0.3 * width, width - height));
  const reach = Math.min(width - side, height) / 2 - margin;
  const pictureWidth = Math.min(
    side * (captioned ? 0.9 : 0.72),
    (0.45 * height * grid.cols) / grid.rows,
  );
  const pictureHeight = (pictureWidth * grid.rows) / grid.cols;
  // On the stage it is level with the input.
  const corner = { x: (side - pictureWidth) / 2, y: captioned ? 36 : (height - pictureHeight) / 2 };

  const { centre, ring, edges, once, limit } = useMemo(() => {
    const middle = { x: (width + side) / 2, y: height / 2 };
    const placed = inRing(notation.image, middle, reach, captioned ? 22 : 11);
    const all = placed.points.flatMap((a, i) =>
      placed.points.flatMap((b, j): Edge | [] =>
        i === j || unwired
          ? []
          : {
              from: i,
              to: j,
              weight: network.weights?.[i][j] ?? 0,
              curve: curveBetween(a, b, 'straight'),
              address: weightAddress('hopfield', i, j),
            },
      ),
    );
    const largest = all.reduce((most, { weight }) => Math.max(most, Math.abs(weight)), 0);
    // The matrix is symmetric, so one line stands for both ways.
    return {
      centre: middle,
      ring: placed,
      edges: all,
      once: all.filter(({ from, to }) => from < to),
      limit: props.limit ?? largest,
    };
  }, [network, notation, width, height, side, reach, captioned, unwired, props.limit]);

  const transition = transitionAt(run, frame);
  const unit = frame.step < 0 ? undefined : focusOf(frame, sum);
  const { image = [] } = layersAt(run, frame, !travelling);
  const { row, col } = litLines(run, frame, sum);
  const lit = edges.filter(
    ({ from, to }) => (row ?? col) !== undefined && (row ?? from) === from && (col ?? to) === to,
  );
  // When all are updated at once, every neuron sees the same state, but for its own.
  const seen =
    unit === undefined ? network.neuron.signals(transition.source) : transition.seenBy(unit);
  const termOf = (edge: Edge) => edge.weight * seen[edge.from];
  const summed = unit !== undefined && col === unit && row === undefined;
  const ink = inkFor(once.length, captioned ? 4.5 : 2.6);
  const size = Math.min(captioned ? 15 : 11, ring.radius * 1.3);

  return (
    <Figure label={words.hopfield} box={box} edges={once}>
      <Edges
        edges={once}
        limit={limit}
        width={ink.width}
        opacity={lit.length > 0 ? ink.opacity * 0.35 : ink.opacity}
      />
      <Edges
        edges={summed && !travelling ? lit.map((edge) => ({ ...edge, weight: termOf(edge) })) : lit}
        limit={limit}
        width={captioned ? 4.5 : 2.6}
        opacity={1}
      />
      {travelling && (
        <Signals
          key={`${frame.step} ${frame.updated}`}
          size={Math.max(3, ring.radius * 0.8)}
          signals={edges
            .filter(({ to }) => to === (frame.unit ?? to))
            .map((edge) => ({ curve: edge.curve, value: termOf(edge) }))}
        />
      )}
      <Neurons
        placed={ring}
        states={image}
        binary={notation.binary}
        clean={origin?.image}
        ringed={[row, col]}
        addressOf={neuronAddress(run, frame, 'image')}
      />
      {ring.radius >= 7 &&
        ring.points.map(({ x, y }, i) => {
          const outwards = 1 + (ring.radius + size * 0.9) / (reach - ring.radius);
          return (
            <Label
              key={i}
              x={centre.x + (x - centre.x) * outwards}
              y={centre.y + (y - centre.y) * outwards}
              size={size}
              tone={i === unit ? 'strong' : 'muted'}
            >
              {numbers[i]}
            </Label>
          );
        })}
      {captioned &&
        reach >= 160 &&
        ring.radius >= 12 &&
        !travelling &&
        (summed || lit.length === 1) && (
          <EdgeNumbers
            // A term stands on the inner side of its sender, as a wire to a neighbour is too short for it.
            numbers={lit.map((edge) =>
              summed
                ? {
                    edge: { ...edge, curve: curveBetween(edge.curve[0], centre, 'straight') },
                    value: termOf(edge),
                  }
                : { edge, value: edge.weight },
            )}
            at={() => (summed ? (ring.radius + 18) / (reach - ring.radius) : 0.5)}
            size={size - 1}
          />
        )}
      {captioned && (
        <Label x={corner.x} y={10} size={15} anchor="start" tone="muted">
          {words.now}
        </Label>
      )}
      <Picture
        {...{ grid, image }}
        against={origin?.image}
        size={Math.max(pictureWidth, pictureHeight)}
        at={corner}
      />
      <CellFrame
        plot={{
          grid,
          pitch: pictureWidth / grid.cols,
          ...corner,
        }}
        unit={unit}
      />
      {unit !== undefined && !travelling && (
        <Label
          x={side / 2}
          y={corner.y + pictureHeight + size * 1.6}
          size={Math.min(captioned ? 23 : 13, side / 5.5)}
          tone="strong"
        >
          net = {formatNumber(language, transition.net[unit])}
        </Label>
      )}
    </Figure>
  );
}
