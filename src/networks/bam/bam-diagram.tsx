import { useMemo } from 'react';
import { signOf, type Bam, type Layer } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber, formatSign } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { limitOf } from '../../ui/matrix/scale.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { Connections, EdgeNumbers } from '../diagram/edges.tsx';
import { Figure, Label, type DiagramProps } from '../diagram/figure.tsx';
import { curveBetween, reversed, type Edge, type Placed } from '../diagram/geometry.ts';
import { Neurons } from '../diagram/neurons.tsx';
import { Signals } from '../diagram/signals.tsx';
import { surfaceOf, type Surface } from '../diagram/surface.ts';
import { isLit, litLines, neuronAddress, transitionAt } from '../linked/focus.ts';
import { useShownLink, weightAt } from '../linked/wiring.ts';
import { layersAt } from '../runs/frames.ts';
import type { ShownRun } from '../runs/run.ts';
import { netAddress, weightAddress } from '../sums/address.ts';
import { unitOf } from '../sums/sum.ts';
import { BAM_MEASURES, bamLayout } from './bam-layout.ts';

const BamLabels = onDemand(async () => (await import('./bam-labels.tsx')).BamLabels);

/** The least radius of a neuron that has room for a net input beside it, for numbers on its edges, and for a line of words. */
const ROOM_FOR = { net: 6, edgeNumbers: 8, words: 20 };

/** Between layers that are closer than this, numbers on the edges would cover the neurons. */
const GAP_FOR_NUMBERS = 85;

/** How far along its edge a number stands: a term near its sender, and a single weight in the middle. */
const ALONG = { forward: 0.16, back: 0.72, alone: 0.5 };

/** The code neurons' net inputs in a pass and, where there is room, what follows from each. */
function CodeNets(props: { run: ShownRun<Bam>; step: number; code: Placed; surface: Surface }) {
  const { run, step, code, surface } = props;
  const language = useLanguage();
  const words = useWords(recallWords).diagram;
  const { netType, netGap, smallType } = BAM_MEASURES[surface];
  const { net, state } = run.result.steps[step];
  const { neuron } = run.network;
  const explained = code.radius >= ROOM_FOR.words;
  const name = surface === 'wideSlide' ? 'net = ' : '';
  const write = (value: number) =>
    neuron.binary ? String(neuron.signal(value)) : formatSign(value);
  return code.points.map(({ x, y }, j) => {
    const line = {
      x: x + code.radius + netGap,
      anchor: 'start',
      address: netAddress('bam', step, j),
    } as const;
    return (
      <g key={j}>
        <Label
          {...line}
          y={explained ? y - netType / 2 : y}
          size={Math.min(netType, code.radius * 1.7)}
          tone="strong"
        >
          {name + formatNumber(language, net[j])}
        </Label>
        {explained && (
          <Label {...line} y={y + smallType} size={smallType} tone="muted">
            {words.so(
              signOf(net[j] - neuron.threshold),
              formatNumber(language, neuron.threshold),
              write(state[j]),
            )}
          </Label>
        )}
      </g>
    );
  });
}

/** Two layers of neurons, with an edge for every weight. */
export function BamDiagram(props: DiagramProps<Bam>) {
  const { run, frame, sum, box, travelling, captioned, unwired } = props;
  const words = useWords(recallWords).diagram;
  const { notation, origin, network } = run;
  const { width, height } = box;
  const { above = 0, below = 0 } = props.rows ?? {};
  const surface = surfaceOf(props);
  const { edgeWidth, smallType } = BAM_MEASURES[surface];
  const transition = transitionAt(run, frame);
  const { from } = useShownLink(run, transition.from);

  const { image, code, top, pictureWidth, edges, largest } = useMemo(() => {
    const weights = notation.image.numbers.map((_, i) =>
      notation.code.numbers.map((__, j) => weightAt({ network }, from, i, j)),
    );
    const hasDecimals = !weights.flat().every(Number.isInteger);
    const layout = bamLayout(notation, { width, height, surface, above, below, hasDecimals });
    const all = layout.image.points.flatMap((pixel, i) =>
      layout.code.points.map((bit, j): Edge => ({
        from: i,
        to: j,
        weight: weights[i][j],
        curve: curveBetween(pixel, bit, 'across'),
        address: weightAddress('bam', i, j, from),
      })),
    );
    return { ...layout, edges: unwired ? [] : all, largest: limitOf(weights) };
  }, [network, from, notation, width, height, surface, above, below, unwired]);

  const layers = layersAt(run, frame, !travelling);
  const forward = transition.to === 'code';
  const sent = transition.seenBy(0);
  const termOf = (edge: Edge) => edge.weight * sent[forward ? edge.from : edge.to];
  const lines = litLines(run, frame, sum);
  // The edges into a net input show the terms that they carry, and other lit edges their weights.
  const summed = unitOf(sum, frame.step) !== undefined && !travelling;
  const lit = edges
    .filter((edge) => isLit(lines, edge))
    .map((edge) => (summed ? { ...edge, weight: termOf(edge) } : edge));
  const showsNets = (layer: Layer) => frame.step >= 0 && transition.to === layer && !travelling;
  const small = Math.min(smallType, image.radius * 1.3);

  return (
    <Figure label={words.bam} {...{ box, edges }}>
      <Connections {...{ edges, lit }} width={edgeWidth} limit={props.limit ?? largest} />
      {travelling && (
        <Signals
          key={frame.step}
          size={Math.max(3, image.radius * 0.9)}
          signals={edges.map((edge) => ({
            curve: forward ? edge.curve : reversed(edge.curve),
            value: termOf(edge),
          }))}
        />
      )}
      {(['image', 'code'] as const).map((layer) => (
        <Neurons
          key={layer}
          placed={layer === 'image' ? image : code}
          states={layers[layer] ?? []}
          binary={notation.binary}
          clean={layer === run.side ? origin?.[layer] : null}
          ringed={[layer === 'image' ? lines.row : lines.col]}
          addressOf={neuronAddress(run, frame, layer)}
        />
      ))}
      {(summed || lit.length === 1) &&
        image.radius >= ROOM_FOR.edgeNumbers &&
        code.points[0].x - image.points[0].x >= GAP_FOR_NUMBERS && (
          <EdgeNumbers
            edges={lit}
            along={ALONG[lit.length === 1 ? 'alone' : forward ? 'forward' : 'back']}
            size={small - 1}
          />
        )}
      {showsNets('code') && code.radius >= ROOM_FOR.net && (
        <CodeNets {...{ run, code, surface }} step={frame.step} />
      )}
      {captioned && (
        <BamLabels
          {...{ run, image, code, width, top, small, pictureWidth }}
          states={layers.image ?? []}
          nets={showsNets('image') ? transition.net : undefined}
        />
      )}
    </Figure>
  );
}
