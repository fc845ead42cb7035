import { X } from 'lucide-react';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { LESSON_NAMES, type LessonName } from '../../../lab/lessons.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { setView } from '../view-state.ts';
import styles from './lessons.module.css';
import { startLesson } from './start-lesson.ts';

/** What a lesson shows, and what to try, above the live workbench. */
export function LessonNote({ lesson }: { lesson: LessonName }) {
  const words = useWords(lessonWords);
  const { title, look, attempt } = words.lessons[lesson];
  const number = LESSON_NAMES.indexOf(lesson) + 1;
  const next = LESSON_NAMES.at(number);
  return (
    <section aria-label={words.lesson} className={styles.note}>
      <div aria-live="polite">
        <p>
          <strong>
            {number}. {title}.
          </strong>{' '}
          {look}
        </p>
        <p>
          <strong>{words.attempt}</strong> {attempt}
        </p>
      </div>
      {next && <Button onClick={() => startLesson(next)}>{words.next}</Button>}
      <Button icon={X} label={words.end} onClick={() => setView({ lesson: null })} />
    </section>
  );
}
