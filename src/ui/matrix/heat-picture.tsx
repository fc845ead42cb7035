import { useLayoutEffect, useRef } from 'react';
import { useCommonWords } from '../appearance.ts';
import type { RowAndColumn } from '../arrow-keys.ts';
import type { Pointing } from './cell-table.tsx';
import { heatPixels, type HeatValues } from './heat-pixels.ts';
import styles from './matrix.module.css';
import { useCellCursor } from './use-cell-cursor.ts';

interface HeatPictureProps extends HeatValues, Pointing<RowAndColumn> {
  label: string;
  width: number | string;
  height: number | string;
}

/** Values as colours at a fixed size: net inputs, scores or a component, laid out as an image. */
export function HeatPicture({
  label,
  width,
  height,
  onHover,
  onChoose,
  ...field
}: HeatPictureProps) {
  const words = useCommonWords();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { rows, cols, valueAt, limit } = field;
  useLayoutEffect(() => {
    const same = (index: number) => index;
    canvas.current
      ?.getContext('2d')
      ?.putImageData(heatPixels({ rows, cols, valueAt, limit }, cols, rows, same, same), 0, 0);
  }, [rows, cols, valueAt, limit]);

  const { onKeyDown, pointer } = useCellCursor(rows, cols, { onHover, onChoose });
  return (
    <canvas
      ref={canvas}
      className={styles.strip}
      width={cols}
      height={rows}
      style={{ width, height }}
      aria-label={label}
      role={onChoose ? 'application' : 'img'}
      aria-roledescription={onChoose && words.heatMap.role}
      tabIndex={onChoose && 0}
      onKeyDown={onKeyDown}
      {...pointer}
    />
  );
}
