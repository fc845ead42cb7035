import { lessonWords } from '../../../i18n/lessons/index.ts';
import type { Point } from '../../../networks/diagram/geometry.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Over } from './board.tsx';
import styles from './figures.module.css';

interface NeuronButtonProps extends Point {
  radius: number;
  neuron: number;
  state: number;
  onFlip: (neuron: number) => void;
}

/** Lies over a drawn neuron, and flips it. */
export function NeuronButton({ x, y, radius, neuron, state, onFlip }: NeuronButtonProps) {
  const { tiles } = useWords(lessonWords);
  return (
    <Over x={x - radius} y={y - radius} width={2 * radius} height={2 * radius}>
      <button
        type="button"
        className={styles.neuron}
        aria-label={tiles.neuron(neuron + 1)}
        aria-pressed={state > 0}
        onClick={() => onFlip(neuron)}
      />
    </Over>
  );
}
