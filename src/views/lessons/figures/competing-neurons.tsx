import { use, useRef, type PointerEvent } from 'react';
import type { Step } from '../../../engine/index.ts';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { useWords } from '../../../ui/appearance.ts';
import { NumberField } from '../../../ui/controls/field.tsx';
import type { Box } from '../../../networks/diagram/geometry.ts';
import { Maxnet, maxnetLayout } from '../../../networks/hamming/maxnet-figure.tsx';
import { Board, Over, Travelling, type Drawn } from './board.tsx';
import styles from './figures.module.css';

export const NEURON_NAMES = ['A', 'B', 'C', 'D'];

/** The height of the row of fields. */
const FIELDS = 42;

interface CompetingNeuronsProps {
  steps: readonly Step[];
  step: number;
  epsilon: number;
  onChange: (unit: number, activation: number, gesture: unknown) => void;
}

/** MAXNET alone. Each neuron's starting value, from 0 to 1, has a handle to drag and a field to type in. */
export function CompetingNeurons({ steps, step, epsilon, onChange }: CompetingNeuronsProps) {
  const words = useWords(lessonWords).maxnet.figure;
  const travelling = use(Travelling);
  const drag = useRef({});
  const starts = steps[0].net;

  function follow(unit: number, { currentTarget, clientY }: PointerEvent) {
    const { bottom, height } = currentTarget.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (bottom - clientY) / height));
    onChange(unit, Math.round(share * 100) / 100, drag.current);
  }

  function draw({ width, height }: Box, size: number): Drawn {
    const pitch = Math.min(200, (width - size * 2) / starts.length);
    const band = { top: 0, bottom: height - FIELDS, pitch, size: size * 1.05 };
    const { floor, tallest } = maxnetLayout(band);
    const competitors = NEURON_NAMES.map((name, unit) => ({
      unit,
      name,
      x: width / 2 + (unit - (starts.length - 1) / 2) * pitch,
    }));
    const reach = Math.min(pitch * 0.38, size * 3.1);
    const drawing = (
      <>
        {competitors.map(({ unit, x }) => {
          const y = floor - tallest * starts[unit];
          return (
            <g key={unit} stroke="var(--accent)">
              <path
                d={`M${x - reach} ${floor}v${-tallest}`}
                stroke="var(--line)"
                strokeWidth={4}
                strokeLinecap="round"
              />
              <path d={`M${x - reach} ${y}h${reach * 0.4}`} strokeWidth={2} />
              <circle cx={x - reach} cy={y} r={size * 0.5} fill="var(--surface)" strokeWidth={3} />
            </g>
          );
        })}
        <Maxnet {...band} {...{ competitors, steps, step, travelling, epsilon }} full={1} />
      </>
    );
    const controls = competitors.map(({ unit, name, x }) => (
      <div key={unit}>
        <Over x={x - pitch / 2} y={floor - tallest} width={pitch} height={tallest}>
          <div
            className={styles.handle}
            data-handle={name}
            onPointerDown={(event) => {
              drag.current = {};
              event.currentTarget.setPointerCapture(event.pointerId);
              follow(unit, event);
            }}
            onPointerMove={(event) =>
              event.currentTarget.hasPointerCapture(event.pointerId) && follow(unit, event)
            }
          />
        </Over>
        <Over x={x - pitch / 2} y={height - FIELDS + 4} width={pitch} height={FIELDS - 4}>
          <div className={styles.field}>
            <NumberField
              label={words.start(name)}
              value={starts[unit]}
              min={0}
              max={1}
              digits={3}
              onChange={(value) => onChange(unit, value, name)}
            />
          </div>
        </Over>
      </div>
    ));
    return { drawing, controls };
  }
  return <Board label={words.label} draw={draw} />;
}
