import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './layout.module.css';

type DivProps = ComponentProps<'div'>;

/** Controls side by side, wrapping where they must. */
export const Row = ({ className, ...rest }: DivProps) => (
  <div className={classes(styles.row, className)} {...rest} />
);

export const Stack = ({ className, ...rest }: DivProps) => (
  <div className={classes(styles.stack, className)} {...rest} />
);

/** The buttons of a popover, one under another. */
export const Menu = (props: DivProps) => <div className={styles.menu} {...props} />;

/** A title on the left, and its controls on the right. */
export const Heading = ({ className, ...rest }: DivProps) => (
  <div className={classes(styles.heading, className)} {...rest} />
);

/** Quiet explanatory text. */
export const Hint = ({ className, ...rest }: ComponentProps<'p'>) => (
  <p className={classes(styles.hint, className)} {...rest} />
);

/** A titled region of a view. */
export function Card(props: {
  title: string;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}) {
  return (
    <section aria-label={props.title} className={classes(styles.card, props.className)}>
      <Heading>
        <h2>{props.title}</h2>
        {props.actions}
      </Heading>
      {props.children}
    </section>
  );
}

export function Message(props: {
  tone?: 'problem' | 'caution';
  actions?: ReactNode;
  children: ReactNode;
}) {
  const { tone, actions, children } = props;
  return (
    <div className={classes(styles.message, tone && styles[tone])}>
      <div role={tone === 'problem' ? 'alert' : undefined}>{children}</div>
      {actions}
    </div>
  );
}

/** Lets wide or tall content with nothing focusable in it scroll, by keyboard too. */
export function Scroll({ label, className, ...rest }: DivProps & { label: string }) {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className={classes(styles.scroll, className)}
      {...rest}
    />
  );
}

/** A plain table of figures, whose first column names the rows. */
export function PlainTable(props: {
  label: string;
  head: readonly ReactNode[];
  rows: readonly (readonly ReactNode[])[];
}) {
  return (
    <Scroll label={props.label}>
      <table className={styles.table}>
        <thead>
          <tr>
            {props.head.map((cell, c) => (
              <th key={c} scope="col">
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map((row, r) => (
            <tr key={r}>
              {row.map((cell, c) => (
                <td key={c}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
