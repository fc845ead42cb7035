import type { Vector } from '../../engine/index.ts';
import { brief } from '../../ui/brief.ts';
import { MAX_TABLE_ROWS } from '../../ui/matrix/confusion-matrix.tsx';
import { limitOf, MINUS_RGB, PLUS_RGB, tintOpacity, UNDER_TEXT } from '../../ui/matrix/scale.ts';

export interface MatrixFigure {
  readonly title: string;
  readonly rowNames: readonly string[];
  readonly columnNames: readonly string[];
  readonly values: readonly Vector[];
  /** Where a cell stands on the signed scale. */
  readonly shade: (value: number, row: number, col: number) => number;
}

const MARGIN = 12;
const TITLE_HEIGHT = 36;

const FONT_FAMILY = 'Arial, Helvetica, sans-serif';

function widest(texts: readonly string[], font: string): number {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return 0;
  context.font = `${font} ${FONT_FAMILY}`;
  return Math.ceil(Math.max(...texts.map((text) => context.measureText(text).width)));
}

function element(name: string, attributes: Record<string, string | number>, text?: string) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  // XML has no way to write a control character, or half of a surrogate pair.
  if (text) made.textContent = text.replace(/[\p{Cc}\p{Cs}]/gu, ' ');
  return made;
}

/** A matrix as an SVG file, dark on white. As on screen, a large one has colours and no numbers. */
export function matrixSvg({ title, rowNames, columnNames, values, shade }: MatrixFigure): string {
  const numbered = values.length <= MAX_TABLE_ROWS;
  const [pitch, font] = numbered ? [36, 12] : [10, 8];
  const roomFor = (names: readonly string[]) => widest(names.map(brief), `${font}px`);
  const upright = roomFor(columnNames) <= pitch;
  const left = MARGIN + roomFor(rowNames) + 6;
  const top = TITLE_HEIGHT + (upright ? font : roomFor(columnNames)) + 6;
  const width =
    MARGIN + Math.max(left + columnNames.length * pitch, MARGIN + widest([title], 'bold 14px'));
  const height = MARGIN + top + values.length * pitch;
  const middle = (col: number) => left + (col + 0.5) * pitch;
  const baseline = (row: number) => top + (row + 0.5) * pitch + font / 3;

  // One path a value and sign keeps 256 × 256 cells small and quick.
  const cells = new Map<number, string>();
  const numbers: Element[] = [];
  for (const [row, line] of values.entries()) {
    for (let col = 0; col < line.length; col++) {
      const key = shade(line[col], row, col);
      const square = `M${left + col * pitch} ${top + row * pitch}h${pitch - 1}v${pitch - 1}h${1 - pitch}z`;
      cells.set(key, (cells.get(key) ?? '') + square);
      if (numbered)
        numbers.push(element('text', { x: middle(col), y: baseline(row) }, String(line[col])));
    }
  }
  const limit = limitOf([[...cells.keys()]]);
  const paths = [...cells].map(([key, d]) =>
    element('path', {
      d,
      fill: key === 0 ? '#f3f4f8' : `rgb(${(key < 0 ? MINUS_RGB : PLUS_RGB).join()})`,
      'fill-opacity': key === 0 ? 1 : tintOpacity(key, limit, numbered ? UNDER_TEXT : 1).toFixed(3),
    }),
  );

  const start = { 'text-anchor': 'start' };
  const svg = element('svg', {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    fill: '#1b2030',
    'font-family': FONT_FAMILY,
    'font-size': font,
    'text-anchor': 'middle',
  });
  svg.append(
    element('rect', { width, height, fill: '#fff' }),
    element('text', { ...start, x: MARGIN, y: 24, 'font-size': 14, 'font-weight': 600 }, title),
    ...columnNames.map((name, col) =>
      element(
        'text',
        upright
          ? { x: middle(col), y: top - 6 }
          : { ...start, transform: `translate(${middle(col) + font / 3} ${top - 6}) rotate(-90)` },
        brief(name),
      ),
    ),
    ...rowNames.map((name, row) =>
      element('text', { x: left - 6, y: baseline(row), 'text-anchor': 'end' }, brief(name)),
    ),
    ...paths,
    ...numbers,
  );
  return new XMLSerializer().serializeToString(svg);
}
