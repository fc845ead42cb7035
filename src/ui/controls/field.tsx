import { useId, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { formatNumber } from '../../i18n/numbers.ts';
import { parseNumber } from '../../i18n/parse-number.ts';
import { useCommonWords, useLanguage } from '../appearance.ts';
import { classes } from '../classes.ts';
import styles from './controls.module.css';

/** A control with a visible label, beside it or above it. */
export function Field({
  label,
  stacked,
  children,
}: {
  label: string;
  stacked?: boolean;
  children: ReactNode;
}) {
  return (
    <label className={classes(styles.field, stacked && styles.stacked)}>
      <span>{label}</span>
      {children}
    </label>
  );
}

export function TextInput({ className, ...rest }: ComponentProps<'input'>) {
  return <input type="text" className={classes(styles.text, className)} {...rest} />;
}

export function TextArea({ className, ...rest }: ComponentProps<'textarea'>) {
  return <textarea className={classes(styles.text, className)} {...rest} />;
}

interface NumberFieldProps {
  label: string;
  /** `null` is an empty field, which shows the `placeholder`. */
  value: number | null;
  placeholder?: string;
  /** Where it is given, the field may be emptied. */
  onClear?: () => void;
  min: number;
  max: number;
  /** The decimals shown. With 0, only whole numbers are taken. */
  digits?: number;
  stacked?: boolean;
  /** Waits for Enter or for the focus to leave, where a half-typed number would destroy something. */
  whenDone?: boolean;
  /** Called with a number in range. For any other text the field says what it needs, and keeps the value that it had. */
  onChange: (value: number) => void;
}

interface Draft {
  readonly text: string;
  /** The text stays on show until the value changes from outside. */
  readonly shownFor: number | null;
  /** The value before this typing began. */
  readonly before: number | null;
}

/** Whether one text is the other with characters typed or deleted at its end. */
const continues = (a: string, b: string) => a.startsWith(b) || b.startsWith(a);

export function NumberField(props: NumberFieldProps) {
  const { label, value, min, max, digits = 0, stacked, placeholder, whenDone } = props;
  const { onChange, onClear } = props;
  const language = useLanguage();
  const words = useCommonWords();
  const problemId = useId();
  const [lastDraft, setDraft] = useState<Draft>();
  const draft = lastDraft?.shownFor === value ? lastDraft : undefined;
  const typed = draft?.text;
  const fits = (number: number) =>
    number >= min && number <= max && (digits > 0 || Number.isInteger(number));

  /** What a text stands for: `null` to empty the field, and `undefined` if it cannot be taken. */
  function read(text: string) {
    if (onClear && text.trim() === '') return null;
    return fits(parseNumber(text)) ? parseNumber(text) : undefined;
  }
  const invalid = typed !== undefined && read(typed) === undefined;

  /** On the way to "1.5", "1" is applied. If "1.5" is then refused, the value from before both comes back. */
  function apply(text: string, before: number | null) {
    const wanted = read(text);
    const next = wanted === undefined ? before : wanted;
    setDraft({ text, shownFor: next, before });
    if (next === value) return;
    if (next === null) onClear?.();
    else onChange(next);
  }

  function type(text: string) {
    if (whenDone) setDraft({ text, shownFor: value, before: value });
    else apply(text, draft && continues(draft.text, text) ? draft.before : value);
  }

  function finish() {
    if (typed === undefined || invalid) return;
    apply(typed, read(typed) ?? null);
    // The value may be asked about first, or refused. The field then shows the one that holds.
    if (whenDone) setDraft(undefined);
  }

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === 'Enter') finish();
    const next = (value ?? NaN) + (key === 'ArrowUp' ? 1 : key === 'ArrowDown' ? -1 : NaN);
    if (digits === 0 && fits(next)) apply(String(next), next);
  }

  return (
    <div>
      <Field label={label} stacked={stacked}>
        <input
          type="text"
          // A phone's number pad has no minus sign.
          inputMode={min < 0 ? 'text' : digits > 0 ? 'decimal' : 'numeric'}
          className={styles.number}
          placeholder={placeholder}
          value={
            typed ??
            (value !== null && digits > 0 ? formatNumber(language, value, digits) : (value ?? ''))
          }
          aria-invalid={invalid}
          aria-describedby={invalid ? problemId : undefined}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
          onBlur={finish}
        />
      </Field>
      {invalid && (
        <p id={problemId} role="alert" className={styles.problem}>
          {(digits > 0 ? words.numberInRange : words.wholeNumber)(min, max)}
        </p>
      )}
    </div>
  );
}
