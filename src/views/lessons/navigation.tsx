import { ChevronLeft, ChevronRight } from 'lucide-react';
import { lessonWords } from '../../i18n/lessons/index.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Popover } from '../../ui/popover.tsx';
import styles from './navigation.module.css';
import { LESSONS, PATH, stepsOf, type LessonName } from './path.ts';

/** The lesson in hand, and the list of them all. */
export function LessonMenu({
  lesson,
  onChoose,
}: {
  lesson: LessonName;
  onChoose: (at: number) => void;
}) {
  const words = useWords(lessonWords);
  const list = (close: () => void) => (
    <ol className={styles.menu} aria-label={words.path.lessons}>
      {LESSONS.map((name, nth) => (
        <li key={name}>
          <button
            type="button"
            aria-current={name === lesson || undefined}
            onClick={() => {
              close();
              onChoose(stepsOf(name)[0]);
            }}
          >
            <span>{nth + 1}</span> {words[name].name}
          </button>
        </li>
      ))}
    </ol>
  );
  return (
    <Popover className={styles.lesson} title={words.path.lessons} content={list}>
      <span>
        {LESSONS.indexOf(lesson) + 1}/{LESSONS.length}
      </span>{' '}
      <strong>{words[lesson].name}</strong>
    </Popover>
  );
}

interface StepsProps {
  at: number;
  /** Whether the step is at its first stop, and at its last. */
  isFirst: boolean;
  isLast: boolean;
  /** A question waits for its answer. */
  asks: boolean;
  onMove: (by: number) => void;
  onChoose: (at: number) => void;
}

/** Back, a dot for each step of the lesson, and on. A button at the path's end stays focusable. */
export function Steps({ at, isFirst, isLast, asks, onMove, onChoose }: StepsProps) {
  const words = useWords(lessonWords).path;
  const steps = stepsOf(PATH[at].lesson);
  const ends = isLast && at === PATH.length - 1;
  const onward = isLast && PATH[at + 1]?.nth === 0 ? LESSONS.indexOf(PATH[at + 1].lesson) + 1 : 0;
  return (
    <div role="group" aria-label={words.steps} className={styles.steps}>
      <Button
        icon={ChevronLeft}
        label={words.back}
        aria-disabled={isFirst && at === 0}
        onClick={() => onMove(-1)}
      />
      <div className={styles.dots}>
        {steps.map((to, nth) => (
          <button
            key={nth}
            type="button"
            aria-label={words.step(nth + 1, steps.length)}
            aria-current={to === at ? 'step' : undefined}
            data-done={to < at || undefined}
            onClick={() => onChoose(to)}
          />
        ))}
      </div>
      <Button
        look={asks || ends ? undefined : 'primary'}
        className={styles.next}
        aria-disabled={ends}
        // The second half of a double tap on Next must not give the answer away.
        onClick={({ detail }) => !(asks && detail > 1) && onMove(1)}
      >
        {asks ? words.reveal : onward > 0 ? words.lesson(onward) : words.next}
        <ChevronRight aria-hidden />
      </Button>
    </div>
  );
}
