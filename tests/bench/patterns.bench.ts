import { range, seededRandom } from '../../src/engine/index.ts';
import { writeExport } from '../../src/formats/exports/index.ts';
import { readPatterns } from '../../src/formats/patterns.ts';
import { readSource } from '../../src/formats/read-source.ts';
import { DEFAULT_SETTINGS } from '../../src/workspace/presets.ts';
import { growth, ms, race, report } from './measure.ts';

const grid = { rows: 32, cols: 32, depth: 1 };

function memoryOf(count) {
  const pairs = range(count).map((p) => {
    const ink = new Set(seededRandom(p).sample(1024, 512));
    return {
      label: `p${p}`,
      image: range(1024).map((i) => (ink.has(i) ? 1 : -1)),
      code: [1, -1, 1],
    };
  });
  return {
    grid,
    pairs,
    input: pairs[0],
    settings: DEFAULT_SETTINGS,
    subject: 'patterns',
    language: 'en',
  };
}

const artOf = ({ pairs }) =>
  pairs
    .map(({ image }) =>
      range(32)
        .map((row) =>
          range(32)
            .map((col) => (image[col * 32 + row] > 0 ? '#' : '.'))
            .join(''),
        )
        .join('\n'),
    )
    .join('\n\n');

const reading = (text) => () => readPatterns(text);

const TASKS = {
  ...Object.fromEntries(
    ['csv', 'matlab', 'numpy', 'latex'].flatMap((format) => [
      [`write ${format}`, (memory) => () => writeExport({ ...memory, format })],
      [`read ${format}`, (memory) => reading(writeExport({ ...memory, format }).text)],
    ]),
  ),
  'read JSON, a value a line': (memory) => reading(JSON.stringify(memory.pairs, null, 1)),
  'read bare vectors, on a grid that is not stated': ({ pairs }) =>
    reading(pairs.map(({ image }) => image.join(' ')).join('\n')),
  'read text art': (memory) => reading(artOf(memory)),
  'read a PBM of as many pixels': ({ pairs }) => {
    const bits = pairs.map(({ image }) => image.map((sign) => (sign + 1) / 2).join(''));
    const text = `P1\n1024 ${pairs.length}\n${bits.join('\n')}`;
    return () => readSource(text, { drawing: grid });
  },
};

const rows = [];
for (const [task, prepare] of Object.entries(TASKS)) {
  const { usual, tenfold } = await race(
    { usual: prepare(memoryOf(25)), tenfold: prepare(memoryOf(250)) },
    { rounds: 5 },
  );
  rows.push({
    task,
    '25 patterns': ms(usual),
    '250 patterns': ms(tenfold),
    growth: growth(task, usual, tenfold, 20),
  });
}
report('Reading and writing patterns of 32 × 32', rows);
