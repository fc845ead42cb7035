import { use } from 'react';
import { formatShare } from '../../../i18n/diagnosis/words.ts';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { formatNumber } from '../../../i18n/numbers.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { colourOf, EdgeNumbers } from '../../../networks/diagram/edges.tsx';
import { Label } from '../../../networks/diagram/figure.tsx';
import { curveBetween, pathOf, type Box, type Edge } from '../../../networks/diagram/geometry.ts';
import { Neurons } from '../../../networks/diagram/neurons.tsx';
import { Signals } from '../../../networks/diagram/signals.tsx';
import { Slider } from '../activities.tsx';
import { Board, isNarrow, Over, Travelling, type Drawn } from './board.tsx';
import { NeuronButton } from './neuron-button.tsx';

const STRONGEST = 3;

/** Where each part stands, as a share of the figure's width, which is at most `WIDEST` pixels. */
const ACROSS = { senders: 0.085, weights: 0.34, arrivals: 0.58, receiver: 0.87 };
const WIDEST = 900;

interface OneNeuronProps {
  signals: readonly number[];
  weights: readonly number[];
  /** Each signal times its weight. */
  terms: readonly number[];
  /** The sum and the state that it sets, once they are known. */
  outcome: { net: number; state: number } | null;
  onFlip?: (neuron: number) => void;
  onWeigh?: (neuron: number, weight: number, drag: unknown) => void;
}

/** A few neurons, their connections, and the one neuron that listens to them. */
export function OneNeuron({ signals, weights, terms, outcome, onFlip, onWeigh }: OneNeuronProps) {
  const language = useLanguage();
  const words = useWords(lessonWords).neurons.figure;
  const travelling = use(Travelling);
  const known = travelling ? null : outcome;

  function draw(box: Box, size: number): Drawn {
    const width = Math.min(box.width, WIDEST);
    const across = (share: number) => (box.width - width) / 2 + share * width;
    const pitch = (box.height - size * 2) / signals.length;
    const radius = Math.min(pitch * 0.3, width * 0.075, 42);
    const points = signals.map((_, neuron) => ({
      x: across(ACROSS.senders),
      y: size * 1.5 + (neuron + 0.5) * pitch,
    }));
    const big = { x: across(ACROSS.receiver), y: points[1].y };
    const reach = radius * (isNarrow(box) ? 1.5 : 1.8);
    const [weighed, bend] = [across(ACROSS.weights), across(ACROSS.arrivals)];
    const edges = points.map(({ y }, neuron): Edge => ({
      from: neuron,
      to: 0,
      weight: weights[neuron],
      curve: curveBetween({ x: bend, y }, big, 'across'),
    }));
    const drawing = (
      <>
        {edges.map(({ from, weight, curve }) => (
          <path
            key={from}
            d={`M${points[from].x} ${points[from].y}H${bend}${pathOf(curve)}`}
            fill="none"
            stroke={weight === 0 ? 'var(--line-strong)' : colourOf(weight)}
            strokeWidth={1.5 + Math.abs(weight) * size * 0.17}
          />
        ))}
        {travelling && (
          <Signals
            size={size * 1.4}
            signals={edges.map(({ from, curve }) => ({ curve, value: terms[from] }))}
          />
        )}
        <Neurons placed={{ points, radius }} states={signals} binary={false} ringed={[]} />
        <Neurons
          placed={{ points: [big], radius: reach }}
          states={[known?.state ?? 0]}
          binary={false}
          ringed={[]}
        />
        {points.map(({ y }, neuron) => (
          <Label key={neuron} x={weighed} y={y - size * 1.35} size={size * 1.35} tone="strong">
            ×{' '}
            {weights[neuron] < 0 ? `(${formatNumber(language, weights[neuron])})` : weights[neuron]}
          </Label>
        ))}
        <EdgeNumbers
          edges={edges.map((edge) => ({ ...edge, weight: terms[edge.from] }))}
          along={0}
          size={size * 1.3}
        />
        {[points[0].x, weighed, bend].map((x, nth) => (
          <Label key={nth} x={x} y={size * 0.7} size={size} tone="muted">
            {words.heads[nth]}
          </Label>
        ))}
        {known && (
          <>
            <Label x={big.x} y={big.y - reach - size * 1.3} size={size * 1.35} tone="strong">
              net = {formatNumber(language, known.net)}
            </Label>
            <Label x={big.x} y={big.y + reach + size * 1.2} size={size} tone="muted">
              {words.states[known.state + 1]}
            </Label>
          </>
        )}
      </>
    );
    const controls = points.map(({ x, y }, neuron) => (
      <div key={neuron}>
        {onFlip && (
          <NeuronButton {...{ x, y, radius, onFlip }} neuron={neuron} state={signals[neuron]} />
        )}
        {onWeigh && (
          <Over x={weighed - width * 0.15} y={y + size * 0.4} width={width * 0.3} height={32}>
            <Slider
              bare
              label={words.weight(neuron + 1)}
              text={formatShare(language, weights[neuron])}
              value={weights[neuron]}
              range={[-STRONGEST, STRONGEST, 1]}
              onChange={(weight, drag) => onWeigh(neuron, weight, drag)}
            />
          </Over>
        )}
      </div>
    ));
    return { drawing, controls };
  }
  return <Board label={words.label} draw={draw} />;
}
