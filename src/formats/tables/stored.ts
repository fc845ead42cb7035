import * as v from 'valibot';
import { CODINGS, NETWORK_KINDS, RULE_NAMES } from '../../engine/index.ts';
import { MISSING_POLICIES } from '../../prepare/features.ts';
import { SCALINGS } from '../../prepare/scale.ts';
import { MAX_PINS, PCA_GOALS, RANGES, REDUCTIONS, type Study } from '../../prepare/settings.ts';
import { SPLITS } from '../../prepare/split.ts';
import { TABLE_LIMITS } from '../../prepare/table.ts';
import { listOf, pictureShape, whole } from '../workspace/schema-parts.ts';
import type { PackedTable } from './pack.ts';

export const SOURCES = ['handwriting', 'made-up', 'own'] as const;

export type TableSource = (typeof SOURCES)[number];

/** A table that the user brought. */
export interface OwnTable {
  /** Ties a study to it, so that another tab's settings never meet the wrong columns. */
  readonly id: string;
  readonly name: string;
  readonly table: PackedTable;
  readonly skipped: readonly number[];
}

const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const count = whole(0, Number.MAX_SAFE_INTEGER);

const numbers = Object.fromEntries(
  Object.entries(RANGES).map(([name, range]) => [
    name,
    ('share' in range ? between : whole)(range.min, range.max),
  ]),
) as Record<keyof typeof RANGES, typeof count>;

const pipeline = v.object({
  ...numbers,
  label: whole(0, TABLE_LIMITS.columns - 1),
  excluded: v.array(count),
  shape: v.nullable(pictureShape),
  missing: v.picklist(MISSING_POLICIES),
  split: v.picklist(SPLITS),
  scaling: v.picklist(SCALINGS),
  reduction: v.picklist(REDUCTIONS),
  pcaGoal: v.picklist(PCA_GOALS),
  networks: v.array(v.picklist(NETWORK_KINDS)),
  coding: v.picklist(CODINGS),
  bamRule: v.picklist(RULE_NAMES),
  hopfieldRule: v.picklist(RULE_NAMES),
});

const pin = v.object({
  pipeline,
  features: count,
  prototypes: count,
  testRows: whole(1, TABLE_LIMITS.rows),
  right: v.record(v.picklist(NETWORK_KINDS), count),
});

export const studySchema: v.GenericSchema<unknown, Study> = v.object({
  pipeline,
  pins: listOf(pin, MAX_PINS),
});

const column = v.object({
  name: v.string(),
  kind: v.picklist(['number', 'counter', 'text', 'empty']),
  distinct: count,
  levels: v.nullable(v.array(v.union([v.string(), v.number()]))),
  missing: count,
  strays: v.nullable(v.object({ count, text: v.string(), line: count })),
});

export const ownTableSchema: v.GenericSchema<unknown, OwnTable> = v.object({
  id: v.string(),
  name: v.string(),
  skipped: v.array(count),
  table: v.pipe(
    v.object({ columns: v.array(column), lines: v.instance(Uint32Array), values: v.blob() }),
    v.check(({ columns, lines, values }) => values.size === 8 * columns.length * lines.length),
  ),
});

export const sourceSchema = v.picklist(SOURCES);
