import type { LucideIcon } from 'lucide-react';
import { useMemo, type ComponentProps } from 'react';
import { classes } from '../classes.ts';
import styles from './controls.module.css';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'quiet';
  small?: boolean;
  icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  label?: string;
}

export function Button({
  look,
  small,
  icon: Icon,
  label,
  className,
  children,
  ...rest
}: ButtonProps) {
  const icon = useMemo(() => Icon && <Icon aria-hidden />, [Icon]);
  const shape = children === undefined && styles.square;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={classes(
        styles.button,
        look && styles[look],
        small && styles.small,
        shape,
        className,
      )}
      {...rest}
    >
      {icon}
      {children}
    </button>
  );
}
