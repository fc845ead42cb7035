import { Check, Pointer, X } from 'lucide-react';
import { useRef } from 'react';
import { lessonWords } from '../../i18n/lessons/index.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import styles from './activities.module.css';
import type { Question } from './step.ts';

/** What to try. It is always on the page, so that a screen reader hears it change. */
export function Task({ children }: { children?: string }) {
  return (
    <p className={styles.task} aria-live="polite">
      {children && <Pointer aria-hidden />}
      {children}
    </p>
  );
}

interface AnswersProps {
  question: Question;
  guess: number | null;
  onAnswer: (option: number) => void;
}

/** A question's options, which stay once it is answered, with the right ones and a wrong guess marked. */
export function Answers({ question: { options, right }, guess, onAnswer }: AnswersProps) {
  const words = useWords(lessonWords).path;
  return (
    <div role="group" aria-label={words.guess} className={styles.answers}>
      {options.map((text, option) => {
        const grade = right?.includes(option) ? 'right' : option === guess ? 'wrong' : undefined;
        return (
          <Button
            key={option}
            icon={grade && { right: Check, wrong: X }[grade]}
            data-mark={grade}
            aria-description={grade && words.marks[grade]}
            aria-disabled={right !== null}
            onClick={() => onAnswer(option)}
          >
            {text}
          </Button>
        );
      })}
    </div>
  );
}

interface SliderProps {
  label: string;
  /** The value as it is read out and, unless the slider is `bare`, shown. */
  text: string;
  bare?: boolean;
  value: number;
  range: readonly [min: number, max: number, step: number];
  onChange: (value: number, drag: unknown) => void;
}

export function Slider({
  label,
  text,
  bare,
  value,
  range: [min, max, step],
  onChange,
}: SliderProps) {
  const drag = useRef({});
  return (
    <label className={styles.slider}>
      {!bare && <span>{label}</span>}
      <input
        type="range"
        aria-label={label}
        aria-valuetext={text}
        {...{ min, max, step, value }}
        onPointerDown={() => (drag.current = {})}
        // Some clickers send arrows, which a slider with the focus would keep.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
        onChange={({ target }) => onChange(target.valueAsNumber, drag.current)}
      />
      {!bare && <strong>{text}</strong>}
    </label>
  );
}
