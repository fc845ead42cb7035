import { range, seededRandom, unitCount } from '../../src/engine/index.ts';
import { evaluate } from '../../src/prepare/evaluate.ts';
import { PRESETS } from '../../src/prepare/presets.ts';
import * as jobs from '../../src/jobs/data.ts';
import { handwriting, prepare, quiet, readCsv, scoreOf } from '../support/data.ts';
import { aim, growth, ms, race, report, times } from './measure.ts';

const digits = await handwriting();

/** The handwriting as CSV, several times over. In the copies, inked pixels are off by up to 1. */
function repeated(copies) {
  const random = seededRandom(1);
  const shaken = (ink) => Math.min(16, ink + random.below(3) - 1);
  const line = (copy, row) =>
    digits.values.map(({ [row]: value }, c) => (copy && value && c < 64 ? shaken(value) : value));
  return range(copies)
    .flatMap((copy) => range(1797).map((row) => line(copy, row)))
    .join('\n');
}

/** Each step as the worker's job runs it. */
async function stepsAt(copies) {
  const text = repeated(copies);
  const { table } = await readCsv(text);
  const memory = prepare(table, PRESETS.handwriting.tuned);
  const { pipeline, training, parts, classes } = memory;
  const raw = jobs.split({ ...pipeline, table }, quiet);
  const scale = (scaling) => () => jobs.scale({ parts: raw.parts, scaling }, quiet);
  const projected = (kernel) => () => {
    const { pca } = jobs.components({ parts, kept: training.kept, kernel }, quiet);
    return jobs.coordinates({ parts, pca, count: 20 }, quiet);
  };
  const steps = {
    'Read CSV': () => jobs.read({ file: { name: 'digits.csv', bytes: Buffer.from(text) } }, quiet),
    Split: () => jobs.split({ ...pipeline, split: 'stratified', table }, quiet),
    'Min–max': scale('min-max'),
    Standardise: scale('standardise'),
    Equalise: scale('equalise'),
    'Rank features': () => jobs.rank(raw.parts, quiet),
    'Genetic selection': () => jobs.genetic({ ...pipeline, ...training }, quiet),
    Normalise: () => jobs.normalise(raw, quiet),
    PCA: projected(null),
    'Kernel PCA': projected({ gamma: null }),
    'Prototypes (Ward)': () => jobs.cluster({ ...training, perClass: 25 }, quiet),
    'To bits': () => jobs.bits({ ...memory, test: parts.test }),
    'Cross-validation': () => jobs.choose({ ...training, classes }, quiet),
    'Evaluate BAM': () => scoreOf(memory, { kind: 'bam' }),
    'Evaluate Hamming': () => scoreOf(memory),
    'Evaluate Hopfield': () => scoreOf(memory, { kind: 'hopfield' }),
  };
  return { memory, steps };
}

const [small, large] = [await stepsAt(1), await stepsAt(10)];
const steps = [];
for (const name of Object.keys(small.steps)) {
  const took = await race(
    { small: small.steps[name], large: large.steps[name] },
    name === 'Evaluate Hopfield' ? { rounds: 3, warmUp: 0 } : { rounds: 7 },
  );
  steps.push({
    Step: name,
    '1,797 rows': ms(took.small),
    '17,970 rows': ms(took.large),
    Growth: growth(name, took.small, took.large, 15),
  });
}
report('Preparing the handwriting', steps);

function nearestNeighbour(prototypes, rows) {
  return rows.map((row) => {
    let nearest = 0;
    let least = Infinity;
    for (let p = 0; p < prototypes.length; p++) {
      const prototype = prototypes[p];
      let distance = 0;
      for (let i = 0; i < row.length; i++) distance += Math.abs(row[i] - prototype[i]);
      if (distance < least) [nearest, least] = [p, distance];
    }
    return nearest;
  });
}

const { memory } = small;
const { labels } = memory.parts.test;
const units = unitCount(memory.layout.grid);
const bits = memory.bits;
const images = memory.prototypes.map(({ image }) => [...image]);
const rows = range(labels.length).map((r) => [...bits.subarray(r * units, (r + 1) * units)]);
const trial = { ...memory, labels, coding: 'binary', model: { kind: 'hamming' } };
let plain, ours;
const took = await race({
  plain: () => (plain = nearestNeighbour(images, rows)),
  ours: () => (ours = evaluate(trial, bits).predicted),
});
const agreed = plain.filter((p, r) => memory.prototypes[p].label === ours[r]).length;
const ratio = took.plain / took.ours;
report('Classifying the test rows (ours builds the network too, and leaves ties unanswered)', [
  {
    Memory: `${images.length} prototypes of ${units} bits`,
    'Plain loop': ms(took.plain),
    'Recall Lab': ms(took.ours),
    Ratio: aim('Classifying', times(ratio), '5× a plain loop', ratio >= 5),
    'Same class': `${agreed} of ${rows.length}`,
  },
]);
