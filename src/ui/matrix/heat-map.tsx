import { ZoomIn, ZoomOut } from 'lucide-react';
import { use, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { formatNumber } from '../../i18n/numbers.ts';
import { Appearance, useCommonWords } from '../appearance.ts';
import { clampPlace, type RowAndColumn } from '../arrow-keys.ts';
import { Button } from '../controls/button.tsx';
import { Hint, Row } from '../layout.tsx';
import { useWidth } from '../use-width.ts';
import { drawCells, READABLE } from './draw-heat-map.ts';
import type { HeatValues } from './heat-pixels.ts';
import { Legend } from './legend.tsx';
import styles from './matrix.module.css';
import { useCellCursor } from './use-cell-cursor.ts';

interface HeatMapProps extends HeatValues {
  label: string;
  /** Names a cell in the read-out, such as "Pixel 3, bit 2". */
  describe: (place: RowAndColumn) => string;
  maxHeight: number;
  onChoose?: (place: RowAndColumn) => void;
}

const ZOOM_STEP = 3;

/** A matrix too large for a table. It opens whole, and zooms in until the numbers show. Memoise `valueAt`. */
export function HeatMap(props: HeatMapProps) {
  const { label, rows, cols, valueAt, limit, describe, onChoose, maxHeight } = props;
  const appearance = use(Appearance);
  const words = useCommonWords().heatMap;
  const [width, measure] = useWidth(0);
  const viewport = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [zoom, setZoom] = useState(0);
  const [hovered, setHovered] = useState<RowAndColumn | null>(null);
  const { cursor, onKeyDown, pointer } = useCellCursor(rows, cols, {
    onHover: setHovered,
    onChoose,
  });

  const height = Math.min(maxHeight, rows * READABLE.height);
  const cellWidth = Math.max(
    width / cols,
    Math.min(READABLE.width, (width / cols) * ZOOM_STEP ** zoom),
  );
  const cellHeight = Math.min(READABLE.height, (height / rows) * ZOOM_STEP ** zoom);
  const closest = cellWidth >= READABLE.width && cellHeight >= READABLE.height;

  const draw = useCallback(() => {
    const context = canvas.current?.getContext('2d');
    if (!context || !viewport.current || width === 0) return;
    context.canvas.width = width * devicePixelRatio;
    context.canvas.height = height * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    const { scrollLeft: left, scrollTop: top } = viewport.current;
    const format = (value: number) => formatNumber(appearance.language, value);
    drawCells(
      context,
      { rows, cols, valueAt, limit },
      { width, height, left, top, cellWidth, cellHeight },
      format,
    );
  }, [rows, cols, valueAt, limit, width, height, cellWidth, cellHeight, appearance]);
  // Drawing reads the scroll position, so it waits until the frame has to be laid out anyway.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(frame);
  }, [draw]);

  // Keeps the chosen cell in sight as the keys move it and as the zoom changes.
  const [row, col] = [cursor?.row, cursor?.col];
  useLayoutEffect(() => {
    const view = viewport.current;
    if (!view || row === undefined || col === undefined) return;
    const [x, y] = [col * cellWidth, row * cellHeight];
    if (x < view.scrollLeft || x + cellWidth > view.scrollLeft + view.clientWidth)
      view.scrollLeft = x - view.clientWidth / 2;
    if (y < view.scrollTop || y + cellHeight > view.scrollTop + view.clientHeight)
      view.scrollTop = y - view.clientHeight / 2;
  }, [row, col, cellWidth, cellHeight]);

  const read = hovered ? clampPlace(hovered, rows, cols) : cursor;

  return (
    <div ref={measure} className={styles.map}>
      <div
        ref={viewport}
        role="application"
        aria-label={label}
        aria-roledescription={words.role}
        tabIndex={0}
        className={styles.viewport}
        style={{ maxHeight: zoom > 0 ? height + 12 : undefined }}
        onScroll={draw}
        onKeyDown={onKeyDown}
      >
        <div
          className={styles.sheet}
          style={{ width: cols * cellWidth, height: rows * cellHeight }}
          {...pointer}
        >
          <canvas ref={canvas} style={{ width, height }} />
          {cursor && (
            <div
              className={styles.outline}
              style={{
                left: cursor.col * cellWidth,
                top: cursor.row * cellHeight,
                width: cellWidth,
                height: cellHeight,
              }}
            />
          )}
        </div>
      </div>
      <Row>
        <Hint className={styles.readout} aria-live={hovered ? 'off' : 'polite'}>
          {read
            ? `${describe(read)}: ${formatNumber(appearance.language, valueAt(read.row, read.col), 3)}`
            : `${rows} × ${cols}`}
        </Hint>
        <Legend limit={limit} full={!closest} />
        <Button
          small
          icon={ZoomOut}
          label={words.zoomOut}
          disabled={zoom === 0}
          onClick={() => setZoom(zoom - 1)}
        />
        <Button
          small
          icon={ZoomIn}
          label={words.zoomIn}
          disabled={closest}
          onClick={() => setZoom(zoom + 1)}
        />
      </Row>
    </div>
  );
}
