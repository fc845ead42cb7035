import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { formatNumber, parseNumber } from '../../i18n/numbers.ts';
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
  value: number;
  min: number;
  max: number;
  /** The decimals shown. With 0, only whole numbers are taken. */
  digits?: number;
  stacked?: boolean;
  /** Called as soon as the text is a number in range; otherwise the field says what it needs. */
  onChange: (value: number) => void;
}

export function NumberField({
  label,
  value,
  min,
  max,
  digits = 0,
  stacked,
  onChange,
}: NumberFieldProps) {
  const language = useLanguage();
  const words = useCommonWords();
  const problemId = useId();
  // What was typed stays on show until the value changes from outside.
  const [draft, setDraft] = useState<{ text: string; shownFor: number }>();
  const typed = draft?.shownFor === value ? draft.text : undefined;
  const fits = (number: number) =>
    number >= min && number <= max && (digits > 0 || Number.isInteger(number));
  const invalid = typed !== undefined && !fits(parseNumber(typed));

  function enter(text: string) {
    const number = parseNumber(text);
    setDraft({ text, shownFor: fits(number) ? number : value });
    if (fits(number) && number !== value) onChange(number);
  }

  return (
    <div>
      <Field label={label} stacked={stacked}>
        <input
          type="text"
          inputMode={digits > 0 ? 'decimal' : 'numeric'}
          className={styles.number}
          value={typed ?? (digits > 0 ? formatNumber(language, value, digits) : value)}
          aria-invalid={invalid}
          aria-describedby={invalid ? problemId : undefined}
          onChange={(event) => enter(event.target.value)}
          onKeyDown={({ key }) => {
            const next = value + (key === 'ArrowUp' ? 1 : key === 'ArrowDown' ? -1 : NaN);
            if (digits === 0 && fits(next)) enter(String(next));
          }}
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
