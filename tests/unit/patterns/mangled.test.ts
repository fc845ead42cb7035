import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DIGIT_GRID } from '../../../src/engine/index.ts';
import { readSource } from '../../../src/formats/read-source.ts';
import { readMatrix } from '../../../src/formats/text/matrix.ts';
import { readNumberRows } from '../../../src/formats/text/number-rows.ts';
import { SEEDED } from '../../support/arbitraries.ts';
import { LANGUAGES, scriptsIn } from '../../support/pattern-scripts.ts';
import { CODED, CHANGED, READABLE } from './typed-texts.ts';

const texts = fc.constantFrom(
  ...[...READABLE, ...CODED, ...CHANGED].map(([text]) => text),
  ...Object.keys(LANGUAGES).flatMap((name) => scriptsIn(name, 20).map(({ text }) => text)),
  'label,x1,x2,x3,x4,t1,layout\n"a",1,-1,1,1,1,"2x2 by rows, codes 1x1"\n"b",1,1,1,-1,-1,"2x2 by rows, codes 1x1"',
  'W = 1/3 [0 1 -2; 1 0 1; -2 1 0]\nx = (1, 1, 1)',
  'MAXNET: a = (0.2, 0.4, 0.6)',
  'P1\n# a\n3 2\n101\n010\n',
);
const mistakes = fc.record({
  at: fc.nat(),
  cut: fc.constantFrom(0, 1, 2, 9, 60, 999),
  put: fc.constantFrom(
    '',
    ...'\n\t ,;:=[]{}()"\'#%.-+*<>?01x\\|'.split(''),
    '\n\n',
    'Column 2\n',
    'label',
    '[]',
    ' for ',
    'zeros(',
    '.reshape(',
  ),
});
const mangled = fc.tuple(texts, fc.array(mistakes, { maxLength: 4 })).map(([text, changes]) =>
  changes.reduce((now, { at, cut, put }) => {
    const from = at % (now.length + 1);
    return now.slice(0, from) + put + now.slice(from + cut);
  }, text),
);
const sizes = fc.constantFrom([], [], [5, 3], [1, 1], [3, 1], [4, 4]);

it('gives whole patterns or a named fault for any mangled text', async () => {
  await fc.assert(
    fc.asyncProperty(mangled, sizes, async (text, [rows, cols]) => {
      const { readings, fault, given } = await readSource(text, {
        rows,
        cols,
        drawing: DIGIT_GRID,
      });
      expect(fault?.code, fault?.message).not.toBe('unexpected');
      if (!given) expect(readings.length > 0).toBe(!fault);
      for (const { grid, patterns } of readings) {
        for (const { image, code = [] } of patterns) {
          expect(image).toHaveLength((rows ?? grid.rows) * (cols ?? grid.cols));
          expect([...image, ...code].every((value) => [1, 0, -1].includes(value))).toBe(true);
        }
      }
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});

it('gives finite numbers or a named fault for any mangled text', () => {
  fc.assert(
    fc.property(mangled, (text) => {
      try {
        readMatrix(text);
        return readNumberRows(text).every(({ values }) => values.every(Number.isFinite));
      } catch (error) {
        return error.name === 'Fault';
      }
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
