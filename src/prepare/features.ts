import { range } from '../engine/index.ts';
import { MAX_FEATURES, type PictureLayout } from './encoder.ts';
import { columnsIn, rolesOf, type ColumnChoices, type Shape } from './roles.ts';
import { splitRows, type SplitOptions } from './split.ts';
import { meanOf, spanOf } from './statistics.ts';
import {
  mapParts,
  refuseToPrepare,
  TABLE_LIMITS,
  valuesAt,
  type Parts,
  type Progress,
  type Table,
} from './table.ts';

export const MISSING_POLICIES = ['median', 'drop'] as const;

export interface FeatureOptions extends ColumnChoices, SplitOptions {
  readonly missing: (typeof MISSING_POLICIES)[number];
}

/** A column of the table or, for a text column, one of its values. */
interface Feature {
  readonly column: number;
  readonly category?: string;
}

interface Features {
  readonly parts: Parts;
  readonly features: readonly Feature[];
  /** The features that are not constant on the training rows. */
  readonly varying: readonly number[];
  readonly classes: readonly string[];
  readonly lines: Parts<Uint32Array>;
  readonly picture: PictureLayout | null;
  /** The rows left out: with no label, and with a missing value. */
  readonly unlabelled: number;
  readonly incomplete: number;
}

const isKnown = (value: number) => !Number.isNaN(value);

function numbersOf({ columns, values }: Table, c: number): Float64Array {
  const numbers = columns[c].levels?.map((level) => (typeof level === 'number' ? level : NaN));
  return numbers ? values[c].map((level) => numbers[level] ?? NaN) : values[c];
}

const naturally = new Intl.Collator('en', { numeric: true }).compare;

function classesOf({ columns, values }: Table, label: number, rows: readonly number[]) {
  const found = [...new Set(valuesAt(values[label], rows))];
  const { levels } = columns[label];
  const nameOf = (value: number) => String(levels?.[value] ?? value);
  found.sort((a, b) => (levels ? naturally(nameOf(a), nameOf(b)) : a - b));
  const indices = new Map(found.map((value, index) => [value, index]));
  const labels = Uint8Array.from(rows, (row) => indices.get(values[label][row]) ?? 0);
  return { classes: found.map(nameOf), labels };
}

/** Fills the gaps of both parts with the median of the training values. */
function filled(parts: Parts<Float64Array>): Parts<Float64Array> {
  if (parts.train.every(isKnown) && parts.test.every(isKnown)) return parts;
  const known = parts.train.filter(isKnown).sort();
  const middle = (known.length - 1) / 2;
  const median = middle < 0 ? 0 : (known[Math.floor(middle)] + known[Math.ceil(middle)]) / 2;
  return mapParts(parts, (values) => values.map((value) => (isKnown(value) ? value : median)));
}

/** Most of a picture is background, so blank is the end of the range that is nearer to the mean. */
function pictureOf(shape: Shape, columns: readonly Float64Array[]): PictureLayout {
  const { low, high } = spanOf(columns);
  const inkIsHigh = meanOf(columns.map(meanOf)) <= low + (high - low) * 0.6;
  return { ...shape, blank: inkIsHigh ? low : high, ink: inkIsHigh ? high : low };
}

/** Splits a table, and turns its columns into features with no gaps. */
export function featuresOf(table: Table, options: FeatureOptions, progress?: Progress): Features {
  const { columns, values, lines } = table;
  const limit = TABLE_LIMITS.classes;
  if (columns[options.label].distinct > limit) refuseToPrepare({ code: 'too-many-classes', limit });
  const roles = rolesOf(columns, options);
  const used = columnsIn(roles, 'number', 'categories');
  const cellsOf = (c: number) => (roles[c] === 'number' ? numbersOf(table, c) : values[c]);

  const labelled = range(lines.length).filter((row) => isKnown(values[options.label][row]));
  const gappy = options.missing === 'drop' ? used.filter((c) => columns[c].missing > 0) : [];
  const rows = gappy
    .map(cellsOf)
    .reduce((left, cells) => left.filter((row) => isKnown(cells[row])), labelled);
  const { classes, labels } = classesOf(table, options.label, rows);
  if (classes.length < 2) refuseToPrepare({ code: 'too-few-classes' });
  const split = splitRows(labels, options);
  if (split.test.length === 0) refuseToPrepare({ code: 'too-few-rows' });
  const tableRows = mapParts(split, (part) => Uint32Array.from(valuesAt(rows, part)));

  const sources = used.flatMap((column): { column: number; level?: number }[] =>
    roles[column] === 'number'
      ? [{ column }]
      : [...new Set(valuesAt(values[column], tableRows.train))]
          .filter(isKnown)
          .map((level) => ({ column, level })),
  );
  const room = Math.min(MAX_FEATURES, Math.floor(TABLE_LIMITS.cells / rows.length));
  if (sources.length > room) {
    refuseToPrepare({ code: 'too-many-features', count: sources.length, limit: room });
  }
  const cells = sources.map(({ column, level }, f) => {
    progress?.(f / sources.length);
    const all = cellsOf(column);
    const parts = mapParts(tableRows, (part) => valuesAt(all, part));
    return level === undefined
      ? filled(parts)
      : mapParts(parts, (part) => part.map((value) => Number(value === level)));
  });
  const frameOf = (part: keyof Parts) => ({
    columns: cells.map((parts) => parts[part]),
    labels: Uint8Array.from(valuesAt(labels, split[part])),
  });
  const train = frameOf('train');
  const varying = range(cells.length).filter((f) =>
    train.columns[f].some((value) => value !== train.columns[f][0]),
  );
  if (varying.length === 0) refuseToPrepare({ code: 'no-features' });

  const { shape } = options;
  return {
    parts: { train, test: frameOf('test') },
    features: sources.map(({ column, level }) =>
      level === undefined
        ? { column }
        : { column, category: String(columns[column].levels?.[level]) },
    ),
    varying,
    classes,
    lines: mapParts(tableRows, (part) => Uint32Array.from(valuesAt(lines, part))),
    picture:
      shape && shape.rows * shape.cols === cells.length ? pictureOf(shape, train.columns) : null,
    unlabelled: lines.length - labelled.length,
    incomplete: labelled.length - rows.length,
  };
}
