import { useMemo } from 'react';
import type { Hopfield } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { limitOf } from '../../ui/matrix/scale.ts';
import { PlottedImage } from '../diagram/drawn-layer.tsx';
import { colourOf, Connections, EdgeNumbers } from '../diagram/edges.tsx';
import { Figure, Label, type DiagramProps } from '../diagram/figure.tsx';
import { curveBetween, type Edge } from '../diagram/geometry.ts';
import { Neurons } from '../diagram/neurons.tsx';
import { Signals } from '../diagram/signals.tsx';
import { HEADING_LINE, HEADING_TYPE, surfaceOf } from '../diagram/surface.ts';
import { focusOf, isLit, litLines, neuronAddress, transitionAt } from '../linked/focus.ts';
import { layersAt } from '../runs/frames.ts';
import { arrowhead, hopfieldEdges } from './hopfield-edges.ts';
import { HOPFIELD_MEASURES, hopfieldLayout } from './hopfield-layout.ts';

/** The least radius of a neuron that has room for its number, and the least of it and of the ring for numbers on edges. */
const ROOM_FOR = { number: 7, edgeNumbers: { radius: 12, reach: 160 } };

/** From a sender's rim to the middle of its term. */
const TERM_GAP = 18;

/** Among more edges, only the lit ones show their direction. */
const MOST_ARROWS = 64;

/** One ring of neurons, each joined to every other. */
export function HopfieldDiagram(props: DiagramProps<Hopfield>) {
  const { run, frame, sum, box, travelling, captioned, unwired } = props;
  const language = useLanguage();
  const words = useWords(recallWords).diagram;
  const { notation, origin, network } = run;
  const { width, height } = box;
  const surface = surfaceOf(props);
  const { edgeWidth, numberType, netType } = HOPFIELD_MEASURES[surface];

  const { column, picture, centre, reach, ring, edges, drawn, oneWay, largest } = useMemo(() => {
    const layout = hopfieldLayout(notation.image, { width, height }, surface);
    const weights = unwired ? [] : (network.weights ?? []);
    return {
      ...layout,
      ...hopfieldEdges(weights, layout.ring, layout.centre),
      largest: limitOf(weights),
    };
  }, [network, notation, width, height, surface, unwired]);

  const transition = transitionAt(run, frame);
  const unit = frame.step < 0 ? undefined : focusOf(frame, sum);
  const { image = [] } = layersAt(run, frame, !travelling);
  const lines = litLines(run, frame, sum);
  // When all are updated at once, every neuron sees the same state, but for its own.
  const seen =
    unit === undefined ? network.neuron.signals(transition.source) : transition.seenBy(unit);
  const termOf = (edge: Edge) => edge.weight * seen[edge.from];
  // The edges into a net input show the terms that they carry, and other lit edges their weights.
  const summed = unit !== undefined && lines.col === unit && lines.row === undefined && !travelling;
  const lit = edges
    .filter((edge) => isLit(lines, edge))
    .map((edge) => (summed ? { ...edge, weight: termOf(edge) } : edge));
  const type = Math.min(numberType, ring.radius * 1.3);
  const toNeurons = reach - ring.radius;
  const toNumbers = reach + type * 0.9;
  const roomOnEdges =
    reach >= ROOM_FOR.edgeNumbers.reach && ring.radius >= ROOM_FOR.edgeNumbers.radius;

  return (
    <Figure label={words.hopfield} box={box} edges={drawn}>
      <Connections edges={drawn} lit={lit} width={edgeWidth} limit={props.limit ?? largest} />
      {[-1, 1].map((sign) => (
        <path
          key={sign}
          fill={colourOf(sign)}
          d={oneWay
            .filter(
              (edge) =>
                edge.weight * sign > 0 && (edges.length <= MOST_ARROWS || isLit(lines, edge)),
            )
            .map((edge) => arrowhead(edge, 3.5 * edgeWidth))
            .join('')}
        />
      ))}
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
        ringed={[lines.row, lines.col]}
        addressOf={neuronAddress(run, frame, 'image')}
      />
      {ring.radius >= ROOM_FOR.number &&
        ring.points.map(({ x, y }, i) => (
          <Label
            key={i}
            x={centre.x + ((x - centre.x) * toNumbers) / toNeurons}
            y={centre.y + ((y - centre.y) * toNumbers) / toNeurons}
            size={type}
            tone={i === unit ? 'strong' : 'muted'}
          >
            {notation.image.numbers[i]}
          </Label>
        ))}
      {roomOnEdges && summed && (
        // A term stands on the inner side of its sender, as an edge to a neighbour is too short for it.
        <EdgeNumbers
          edges={lit.map((edge) => ({
            ...edge,
            curve: curveBetween(edge.curve[0], centre, 'straight'),
          }))}
          along={(ring.radius + TERM_GAP) / toNeurons}
          size={type - 1}
        />
      )}
      {roomOnEdges && !summed && !travelling && lit.length === 1 && (
        <EdgeNumbers edges={lit} along={0.5} size={type - 1} />
      )}
      {captioned && (
        <Label x={picture.x} y={HEADING_LINE} size={HEADING_TYPE} anchor="start" tone="muted">
          {words.now}
        </Label>
      )}
      <PlottedImage plot={picture} image={image} against={origin?.image} framed={unit} />
      {unit !== undefined && !travelling && (
        <Label
          x={column / 2}
          y={picture.y + picture.pitch * picture.grid.rows + type * 1.6}
          size={Math.min(netType, column / 5.5)}
          tone="strong"
        >
          net = {formatNumber(language, transition.net[unit])}
        </Label>
      )}
    </Figure>
  );
}
