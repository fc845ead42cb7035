import { useMemo } from 'react';
import { signOf, type Bam, type Layer } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber, formatSign } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { EdgeNumbers, Edges, inkFor } from '../diagram/edges.tsx';
import { Figure, Label, type DiagramProps } from '../diagram/figure.tsx';
import { curveBetween, inLine, reversed, type Edge } from '../diagram/geometry.ts';
import { Neurons } from '../diagram/neurons.tsx';
import { Signals } from '../diagram/signals.tsx';
import { isLit, litLines, neuronAddress, transitionAt } from '../linked/focus.ts';
import { useShownLink } from '../linked/wiring.ts';
import { layersAt } from '../runs/frames.ts';
import { netAddress, weightAddress } from '../sums/address.ts';
import { unitOf } from '../sums/sum.ts';

const BamLabels = onDemand(async () => (await import('./bam-labels.tsx')).BamLabels);

/** From this width on, the stage has room for the picture beside the neurons, and for words. */
const WIDE = 520;

/** Two layers of neurons, with an edge for every weight. */
export function BamDiagram(props: DiagramProps<Bam>) {
  const { run, frame, sum, box, travelling, captioned, rows, unwired } = props;
  const language = useLanguage();
  const words = useWords(recallWords).diagram;
  const { notation, origin, network } = run;
  const { width, height } = box;
  const wide = captioned && width >= WIDE;
  const transition = transitionAt(run, frame);
  const { link, from } = useShownLink(run, transition.from);
  const top = captioned ? 36 : height * (rows?.above ?? 0);
  const bottom = height * (1 - (rows?.below ?? 0));
  const pictureWidth = wide
    ? Math.min(0.17 * width, (0.42 * height * notation.image.grid.cols) / notation.image.grid.rows)
    : 0;

  const { image, code, edges, limit } = useMemo(() => {
    const decimals = Array.from(link.matrix?.row(0) ?? []).every(Number.isInteger) ? 0 : 20;
    const left = captioned ? (wide ? pictureWidth + 98 : 70) + decimals : 13;
    const right = width - (wide ? 178 : captioned ? 74 : 52) - decimals;
    const pixels = inLine(
      notation.image,
      { x: left, y: top },
      { x: left, y: bottom },
      wide ? 20 : captioned ? 13 : 11,
    );
    const bits = inLine(
      notation.code,
      { x: right, y: top },
      { x: right, y: bottom },
      wide ? 34 : 17,
    );
    const all = pixels.points.flatMap((pixel, i) =>
      bits.points.map((bit, j): Edge => ({
        from: i,
        to: j,
        weight: (from === 'code' ? link.matrix?.row(j)[i] : link.matrix?.row(i)[j]) ?? 0,
        curve: curveBetween(pixel, bit, 'across'),
        address: weightAddress('bam', i, j, from),
      })),
    );
    const largest = all.reduce((most, { weight }) => Math.max(most, Math.abs(weight)), 0);
    return { image: pixels, code: bits, edges: unwired ? [] : all, limit: props.limit ?? largest };
  }, [
    link,
    from,
    notation,
    width,
    top,
    bottom,
    wide,
    captioned,
    pictureWidth,
    unwired,
    props.limit,
  ]);

  const layers = layersAt(run, frame, !travelling);
  const forward = transition.to === 'code';
  const sent = transition.seenBy(0);
  const termOf = (edge: Edge) => edge.weight * sent[forward ? edge.from : edge.to];
  const lines = litLines(run, frame, sum);
  const lit = edges.filter((edge) => isLit(lines, edge));
  const ink = inkFor(edges.length, captioned ? 5 : 3.2);
  const summed = unitOf(sum, frame.step) !== undefined && !travelling;
  const showsNets = (layer: Layer) => frame.step >= 0 && transition.to === layer && !travelling;
  const small = Math.min(captioned ? 15 : 12, image.radius * 1.3);
  const stateOf = (state: number) =>
    notation.binary ? String(Math.max(0, state)) : formatSign(state);
  const { threshold } = network.neuron;

  return (
    <Figure label={words.bam} {...{ box, edges }}>
      <Edges
        {...{ edges, limit }}
        width={ink.width}
        opacity={lit.length > 0 ? ink.opacity * 0.4 : ink.opacity}
      />
      <Edges
        edges={summed ? lit.map((edge) => ({ ...edge, weight: termOf(edge) })) : lit}
        limit={limit}
        width={captioned ? 5 : 3.2}
        opacity={1}
      />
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
      {(summed || lit.length === 1) && image.radius >= 8 && (
        <EdgeNumbers
          numbers={lit.map((edge) => ({ edge, value: summed ? termOf(edge) : edge.weight }))}
          at={() => (lit.length === 1 ? 0.5 : forward ? 0.16 : 0.72)}
          size={small - 1}
        />
      )}
      {showsNets('code') &&
        code.radius >= 6 &&
        code.points.map(({ x, y }, j) => {
          const net = formatNumber(language, transition.net[j]);
          const explained = wide && code.radius >= 20;
          const at = {
            x: x + code.radius + (wide ? 14 : 6),
            anchor: 'start' as const,
            address: netAddress('bam', frame.step, j),
          };
          return (
            <g key={j}>
              <Label
                {...at}
                y={explained ? y - 11 : y}
                size={Math.min(wide ? 23 : 15, code.radius * 1.7)}
                tone="strong"
              >
                {wide ? `net = ${net}` : net}
              </Label>
              {explained && (
                <Label {...at} y={y + 15} size={15} tone="muted">
                  {words.so(
                    signOf(transition.net[j] - threshold),
                    formatNumber(language, threshold),
                    stateOf(transition.state[j]),
                  )}
                </Label>
              )}
            </g>
          );
        })}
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
