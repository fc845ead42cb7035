import { memo, type ReactNode } from 'react';
import type { Thumbnail } from '../../formats/pictures/fit.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import { gridOf } from './placing.ts';
import styles from './fitting-steps.module.css';

const SHADES = 12;

/** Ink levels in shades of grey, the fullest cell in black. */
export const Shades = memo(function Shades({ of, size }: { of: Thumbnail; size: number }) {
  const most = Math.max(...of.levels) || 1;
  // A picture takes exactly 0 as unknown, so the middle shade is moved off it.
  const image = of.levels.map(
    (level) => (2 * Math.round((SHADES * level) / most)) / SHADES - 1 || 0.01,
  );
  return <Picture grid={gridOf(of)} image={image} size={size} />;
});

/** The steps from a drawing to its pixels, each under its name. */
export function FittingSteps({ steps }: { steps: Readonly<Record<string, ReactNode>> }) {
  return (
    <div className={styles.steps}>
      {Object.entries(steps).map(([name, picture]) => (
        <figure key={name}>
          <div>{picture}</div>
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </div>
  );
}
