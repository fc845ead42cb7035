import * as v from 'valibot';
import { expect, test } from 'vitest';
import { unpackTable } from '../../../src/formats/tables/pack.ts';
import { ownTableSchema, studySchema } from '../../../src/formats/tables/stored.ts';

// Records as version 1 wrote them. Every later release has to open these whole.
const pipeline = {
  label: 1,
  excluded: [],
  shape: null,
  missing: 'median',
  split: 'stratified',
  testShare: 0.3,
  seed: 1,
  scaling: 'equalise',
  reduction: 'genetic',
  best: 1,
  population: 40,
  generations: 7,
  cost: 0.004,
  geneticSeed: 2,
  pcaGoal: 'variance',
  components: 1,
  variance: 0.9,
  levels: 15,
  perClass: 3,
  networks: ['bam', 'hamming'],
  coding: 'one-hot',
  bamRule: 'projection',
  hopfieldRule: 'hebb',
};
const study = {
  pipeline,
  pins: [{ pipeline, features: 1, prototypes: 2, testRows: 9, right: { bam: 4, hamming: 8 } }],
};
const own = {
  id: '1798876800000',
  name: 'квіти.csv',
  skipped: [1],
  table: {
    columns: [
      { name: 'x', kind: 'number', distinct: 1, levels: null, missing: 1, strays: null },
      { name: 'вид', kind: 'text', distinct: 2, levels: ['мак', 7], missing: 0, strays: null },
    ],
    lines: Uint32Array.of(3, 4),
    values: new Blob([Float64Array.of(1.5, NaN, 0, 1)]),
  },
};

test('records of version 1 open whole', async () => {
  expect(v.parse(studySchema, study)).toEqual(study);
  const opened = v.parse(ownTableSchema, own);
  expect(opened).toEqual(own);
  const { values } = await unpackTable(opened.table);
  expect(values).toEqual([Float64Array.of(1.5, NaN), Float64Array.of(0, 1)]);
});

test('damaged records are refused', () => {
  for (const change of [{ levels: 0 }, { testShare: NaN }, { scaling: 'log' }, { perClass: 1.5 }]) {
    expect(v.is(studySchema, { pipeline: { ...pipeline, ...change }, pins: [] })).toBe(false);
  }
  const cut = { ...own.table, values: own.table.values.slice(8) };
  expect(v.is(ownTableSchema, { ...own, table: cut })).toBe(false);
});
