import { lessonWords } from '../../../i18n/lessons/index.ts';
import { colourOf } from '../../../networks/diagram/edges.tsx';
import { Label } from '../../../networks/diagram/figure.tsx';
import type { Box } from '../../../networks/diagram/geometry.ts';
import { Neurons } from '../../../networks/diagram/neurons.tsx';
import { useWords } from '../../../ui/appearance.ts';
import { Board, Note, sizeToFit, type Drawn } from './board.tsx';
import { NeuronButton } from './neuron-button.tsx';

/** The farthest that the two neurons stand apart, and their largest radius, in the app's pixels. */
const [WIDEST, LARGEST_RADIUS] = [520, 64];

interface OneConnectionProps {
  states: readonly number[];
  weight: number;
  energy: number;
  onFlip: (neuron: number) => void;
}

/** Two neurons, the connection between them, and what it adds to the energy. */
export function OneConnection({ states, weight, energy, onFlip }: OneConnectionProps) {
  const { energy: words, tiles } = useWords(lessonWords);
  const [x, y] = states.map(tiles.signed);
  const formula = `E = −x·w·y = −(${x})·(${tiles.signed(weight)})·(${y}) = ${tiles.signed(energy)}`;
  const verdict = words.satisfied(energy < 0);

  function draw({ width, height }: Box, size: number): Drawn {
    const radius = Math.min(LARGEST_RADIUS, width * 0.11, height * 0.16);
    const apart = Math.min(WIDEST, width - 3 * radius);
    const centre = { x: width / 2, y: height * 0.42 };
    const points = [-1, 1].map((side) => ({ ...centre, x: centre.x + (side * apart) / 2 }));
    const large = size * 1.35;
    const drawing = (
      <>
        <path
          d={`M${points[0].x} ${centre.y}h${apart}`}
          stroke={colourOf(-energy)}
          strokeWidth={size * 0.5}
        />
        <Neurons placed={{ points, radius }} states={states} binary={false} ringed={[]} />
        {['x', 'y'].map((name, neuron) => (
          <Note
            key={name}
            x={points[neuron].x}
            y={centre.y - radius - size}
            size={large}
            text={name}
          />
        ))}
        <Label x={centre.x} y={centre.y - large} size={large} tone="strong">
          w = {tiles.signed(weight)}
        </Label>
        <Note x={centre.x} y={centre.y + large} size={size * 1.15} text={verdict} />
        <Label
          x={centre.x}
          y={centre.y + radius + 2.5 * size}
          size={sizeToFit(formula, width, large)}
          tone="strong"
        >
          {formula}
        </Label>
      </>
    );
    const controls = points.map((point, neuron) => (
      <NeuronButton
        key={neuron}
        {...point}
        {...{ radius, neuron, onFlip }}
        state={states[neuron]}
      />
    ));
    return { drawing, controls };
  }
  return <Board label={`${verdict}; ${formula}`} draw={draw} />;
}
