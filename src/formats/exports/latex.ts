import { range, type Grid, type Vector } from '../../engine/index.ts';
import { layoutText, type Order } from '../layout.ts';
import { oneLine } from '../literals.ts';
import { toTexText } from '../tex-text.ts';
import { rounded, type NamedMatrix, type Writer } from './named-matrix.ts';

/** In points, at 10 pt: the line of an `article`, and the widest formula that is still legible shrunk to it. */
const LINE = 345;
const WIDEST = 1.7 * LINE;
/** So many rows leave room on a page for a heading. */
const MOST_ROWS = 40;

type Cells = readonly (readonly string[])[];

/** LaTeX with the most that it can take of a line. */
interface Typeset {
  readonly tex: string;
  readonly width: number;
}

const cellsOf = (rows: readonly Vector[]): Cells =>
  rows.map((row) => Array.from(row, (value) => String(rounded(value, 4))));

/** A digit takes 5 pt, a minus 2.8 more and a point 2.2 less, and columns stand 10 pt apart. */
const widthsOf = (cells: Cells) =>
  cells[0].map((_, c) =>
    cells.reduce(
      (most, { [c]: cell = '' }) =>
        Math.max(
          most,
          10 + 5 * cell.length + (cell[0] === '-' ? 2.8 : 0) - (cell.includes('.') ? 2.2 : 0),
        ),
      0,
    ),
  );

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** An array, because the matrices of amsmath stop at ten columns. */
function array(cells: Cells): Typeset {
  const lines = cells.map((row) => `  ${row.join(' & ')}`).join(' \\\\\n');
  const tex = `\\left[\\begin{array}{${'r'.repeat(cells[0].length)}}\n${lines}\n\\end{array}\\right]`;
  return { tex, width: sum(widthsOf(cells)) + 14 };
}

function named(name: string, index = ''): Typeset {
  const tex = toTexText(oneLine(name));
  const printed = tex.slice('\\text{'.length, -1).replace(/\\[a-z]+|[\\{}]/g, '_');
  const widths = Array.from(printed, (sign) => (/[a-ln-vx-z\d _]/.test(sign) ? 5.6 : 11.5));
  return { tex: `${tex}${index && `_{${index}}`} =`, width: sum(widths) + 4 * index.length + 14 };
}

function equation(...parts: Typeset[]): string {
  const tex = parts.map((part) => part.tex).join(' ');
  const fits = sum(parts.map(({ width }) => width)) <= LINE;
  return `\\[ ${fits ? tex : `\\resizebox{\\linewidth}{!}{$${tex}$}`} \\]`;
}

/** A matrix, in as many parts as a page needs. Each is marked with its rows and columns. */
function matrix({ name, rows }: NamedMatrix): string[] {
  const cells = cellsOf(rows);
  const widths = widthsOf(cells);
  const whole = rows.length <= MOST_ROWS && named(name).width + sum(widths) + 14 <= WIDEST;
  if (whole) return [equation(named(name), array(cells))];
  const across = Math.floor((WIDEST - 200) / Math.max(...widths));
  const starts = (length: number, step: number) =>
    range(Math.ceil(length / step)).map((i) => i * step);
  return starts(rows.length, MOST_ROWS).flatMap((top) =>
    starts(widths.length, across).map((left) => {
      const part = cells.slice(top, top + MOST_ROWS).map((row) => row.slice(left, left + across));
      return equation(
        named(name, `${top + 1}:${top + part.length},${left + 1}:${left + part[0].length}`),
        array(part),
      );
    }),
  );
}

/** A vector as its picture. One that is too long for that is wrapped, at a width that is not its grid's. */
function picture(vector: Vector, { rows, cols, depth }: Grid, order: Order): Typeset {
  if (depth === 1 && cols <= 32) {
    const at = (row: number, col: number) =>
      vector[order === 'rows' ? row * cols + col : col * rows + row];
    return array(cellsOf(range(rows).map((row) => range(cols).map((col) => at(row, col)))));
  }
  const [values] = cellsOf([vector]);
  const step =
    depth === 1
      ? 16
      : (range(33).findLast((width) => width !== cols && values.length % width === 0) ?? 1);
  return array(
    range(Math.ceil(values.length / step)).map((row) => values.slice(row * step, (row + 1) * step)),
  );
}

/** The file starts with the packages that it needs, for the preamble. */
function file(parts: string[]): string {
  const formulas = parts.join('\n').replace(/^%.*/gm, '');
  const packages = [
    '{amsmath}',
    ...(formulas.includes('\\resizebox') ? ['{graphicx}'] : []),
    ...(/[^\n -~]/.test(formulas) ? ['[T2A]{fontenc}', '[utf8]{inputenc}'] : []),
  ];
  return `${[packages.map((name) => `% \\usepackage${name}`).join('\n'), ...parts].join('\n\n')}\n`;
}

export const latex: Writer = {
  extension: 'tex',
  mimeType: 'text/plain',
  patterns({ labels, images, codes, layout }) {
    const { grid, code, order } = layout;
    const arrow = { tex: '\\to', width: 16 };
    const pairs = labels.map((label, p) =>
      equation(
        named(label),
        picture(images[p], grid, order),
        ...(codes && code ? [arrow, picture(codes[p], { ...code, depth: 1 }, order)] : []),
      ),
    );
    return file([...pairs, `% layout: ${layoutText(layout)}`]);
  },
  sheets: (sheets) =>
    file(
      sheets.map((sheet) =>
        [`% ${sheet.title}`, ...(sheet.rows.length > 0 ? [matrix(sheet).join('\n\n')] : [])].join(
          '\n',
        ),
      ),
    ),
};
