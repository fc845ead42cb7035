import { ArrowRight } from 'lucide-react';
import { memo, useState } from 'react';
import { exerciseWords } from '../../i18n/en/exercise.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import styles from './exercise.module.css';

/** What an entry does with the text that is typed into it. A space at its end moves on. */
export type Typing = (at: number, text: string) => void;

interface EntryProps {
  at: number;
  name: string;
  text: string;
  wrong: boolean;
  /** Shown above it. */
  number?: number;
  /** The right value, once it may be seen. */
  expected?: string;
  /** Without it, the entry is only read. */
  onType?: Typing;
}

const negated = (text: string) =>
  /^[-−]/.test(text) ? text.slice(1) : `-${text.replace('+', '')}`;

/** One number of a student's. */
export const Entry = memo(function Entry(props: EntryProps) {
  const { at, name, text, wrong, number, expected, onType } = props;
  const words = useWords(exerciseWords);
  const [focused, setFocused] = useState(false);
  return (
    <span className={styles.entry}>
      {number && <small aria-hidden>{number}</small>}
      <input
        type="text"
        inputMode="decimal"
        enterKeyHint="next"
        autoComplete="off"
        data-at={at}
        aria-label={name}
        aria-invalid={wrong}
        readOnly={!onType}
        value={text}
        onChange={({ target }) => onType?.(at, target.value)}
        onFocus={({ target }) => {
          target.select();
          setFocused(true);
        }}
        onBlur={() => setFocused(false)}
      />
      {expected !== undefined && <ins title={words.expected}>{expected}</ins>}
      {/* A phone's keypad may have neither a minus nor a way on. */}
      {focused && onType && (
        <span className={styles.keys} onMouseDown={(event) => event.preventDefault()}>
          <Button tabIndex={-1} label={words.negate} onClick={() => onType(at, negated(text))}>
            ±
          </Button>
          <Button
            tabIndex={-1}
            icon={ArrowRight}
            label={words.next}
            onClick={() => onType(at, `${text} `)}
          />
        </span>
      )}
    </span>
  );
});
