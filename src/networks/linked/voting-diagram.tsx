import { range, type Bam, type Hopfield, type Layer } from '../../engine/index.ts';
import { diagramWords } from '../../i18n/en/diagram.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import {
  DrawnLayer,
  placeLayer,
  PlottedImage,
  sideOf,
  type LayerPlace,
} from '../diagram/drawn-layer.tsx';
import { Edges, inkFor } from '../diagram/edges.tsx';
import { Figure, Label, type DiagramProps } from '../diagram/figure.tsx';
import {
  curveBetween,
  MOST_NEURONS,
  reversed,
  type Edge,
  type Point,
} from '../diagram/geometry.ts';
import { plotAt, unitUnder } from '../diagram/heat-tile.tsx';
import { Signals, type Signal } from '../diagram/signals.tsx';
import { PICTURE_MEASURES, surfaceOf } from '../diagram/surface.ts';
import { layersAt } from '../runs/frames.ts';
import { focusOf, litLines, neuronAddress, transitionAt } from './focus.ts';
import { farLayer } from './wiring.ts';

const MOST_VOTERS = 6;

/** The share of the width that a layer takes as a picture, and the width that it takes as neurons. */
const PICTURE_SHARE = { image: 0.3, code: 0.14 };
const NEURONS_WIDTH = 40;

/** A voter's picture: its share of the width, its greatest height, and the ems under it for its vote. */
const VOTER = { share: 0.16, tallest: 90, captionEms: 1.9 };

const EDGE_WIDTH = { panel: 3, slide: 4.5, wideSlide: 4.5 };

/** An edge's strength before the vote, and the least that it has after it. */
const STRENGTH = { before: 0.3, least: 0.01 };

/** A rule with no matrix: the state is compared with each pair, and the pairs vote for their own patterns. */
export function VotingDiagram(props: DiagramProps<Bam | Hopfield>) {
  const { run, frame, sum, box, travelling, unwired } = props;
  const language = useLanguage();
  const words = { ...useWords(recallWords).diagram, ...useWords(diagramWords).diagram };
  const { notation, origin, network } = run;
  const { memory } = network;
  const { width, height } = box;
  const far = farLayer(run);
  const transition = transitionAt(run, frame);
  const forward = transition.to === far;
  const unit = focusOf(frame, sum);
  const votes = transition.link.voting?.votes(transition.seenBy(unit ?? 0)) ?? new Float64Array(0);
  const voted = frame.step >= 0 && (far === 'code' || unit !== undefined);
  const voters = range(unwired ? 0 : votes.length)
    .sort((a, b) => (voted ? votes[b] - votes[a] : 0))
    .slice(0, MOST_VOTERS)
    .sort((a, b) => a - b);
  const surface = surfaceOf(props);
  const { type: size, headingHeight: top, levelWithInput } = PICTURE_MEASURES[surface];

  const widthOf = (layer: Layer) =>
    notation[layer].order.length > MOST_NEURONS ? PICTURE_SHARE[layer] * width : NEURONS_WIDTH;
  function placeOf(layer: Layer, x: number) {
    const { grid, order } = notation[layer];
    const isPicture = layer === 'image' && order.length > MOST_NEURONS && grid.rows > 1;
    const pictureBottom = top + (widthOf(layer) * grid.rows) / grid.cols;
    const bottom = levelWithInput && isPicture ? Math.min(height, pictureBottom) : height;
    return placeLayer(layer, notation[layer], { top, bottom, x, width: widthOf(layer) - 4 });
  }
  const near = placeOf('image', widthOf('image') / 2);
  const other = placeOf(far, width - widthOf(far) / 2);
  const middle = (widthOf('image') + width - widthOf(far)) / 2;
  const pitch = (height - top) / Math.max(1, voters.length);
  const plots = voters.map((_, at) =>
    plotAt(
      notation.image.grid,
      { x: middle, y: top + (at + 0.5) * pitch - size * 0.7 },
      VOTER.share * width,
      Math.min(VOTER.tallest, pitch - VOTER.captionEms * size),
    ),
  );

  /** From a layer to each voter. A neuron's edge has the pair's sign there, and is as strong as its vote. */
  const edgesOf = ({ placed, plot }: LayerPlace, layer: Layer, side: 'left' | 'right') =>
    voters.flatMap((p, at) => {
      const ends =
        placed?.points ?? (plot ? [sideOf(plot, side === 'left' ? 'right' : 'left')] : []);
      return ends.map((end, i): Edge => ({
        from: i,
        to: p,
        weight:
          (placed ? memory[layer].rows[p][i] : 1) *
          (voted ? Math.max(STRENGTH.least, votes[p]) : STRENGTH.before),
        curve: curveBetween(end, sideOf(plots[at], side), 'across'),
      }));
    });
  const sides = [edgesOf(near, 'image', 'left'), edgesOf(other, far, 'right')];
  const [inward, outward] = forward ? sides : sides.toReversed();
  const lines = litLines(run, frame, sum);
  const layers = layersAt(run, frame, !travelling);
  const ink = inkFor(sides[0].length + sides[1].length, EDGE_WIDTH[surface]);
  const signals = (): Signal[] => [
    ...inward.map(({ curve, weight }): Signal => ({ curve, value: Math.sign(weight), leg: 0 })),
    ...outward
      .filter(({ from }) => other.plot ?? from === (frame.unit ?? from))
      .map(({ curve, weight }): Signal => ({ curve: reversed(curve), value: weight, leg: 1 })),
  ];

  function addressAt(point: Point) {
    for (const [layer, { plot }] of [
      ['image', near],
      [far, other],
    ] as const) {
      const under = plot && unitUnder(plot, point);
      if (under !== undefined) return neuronAddress(run, frame, layer)(under);
    }
    return undefined;
  }

  return (
    <Figure label={words[network.kind]} {...{ box, addressAt }}>
      <Label x={width / 2} y={size * 0.7} size={size} tone="muted">
        {!unwired && words.voters(voters.length, votes.length)}
      </Label>
      {surface === 'wideSlide' && near.plot && (
        <Label x={2} y={size * 0.7} size={size} anchor="start" tone="muted">
          {words.now}
        </Label>
      )}
      <Edges edges={sides.flat()} limit={1} {...ink} />
      <Edges
        edges={[
          ...sides[0].filter(({ from }) => near.placed && from === lines.row),
          ...sides[1].filter(({ from }) => other.placed && from === lines.col),
        ]}
        limit={1}
        width={3}
        opacity={1}
      />
      {travelling && (
        <Signals key={`${frame.step} ${frame.updated}`} size={7} signals={signals()} />
      )}
      <DrawnLayer
        place={near}
        states={(far === 'image' ? layersAt(run, frame, false) : layers).image ?? []}
        binary={notation.binary}
        clean={origin?.image}
        ringed={lines.row}
        addressOf={neuronAddress(run, far === 'image' ? { step: -1 } : frame, 'image')}
      />
      <DrawnLayer
        place={other}
        states={layers[far] ?? []}
        binary={notation.binary}
        clean={far === 'image' ? origin?.image : null}
        ringed={lines.col}
        addressOf={neuronAddress(run, frame, far)}
      />
      {voters.map((p, at) => {
        const { x, y, grid, pitch: cell } = plots[at];
        return (
          <g key={p}>
            <PlottedImage plot={plots[at]} image={memory.image.rows[p]} />
            {voted && !travelling && (
              <Label
                x={x + (cell * grid.cols) / 2}
                y={y + cell * grid.rows + size * 0.85}
                size={size}
                tone={votes[p] === 1 ? 'strong' : 'muted'}
              >
                {votes[p] < 0.001 ? '≈ 0' : formatNumber(language, votes[p], 3)}
              </Label>
            )}
          </g>
        );
      })}
    </Figure>
  );
}
