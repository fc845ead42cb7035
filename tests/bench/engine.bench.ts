// Recall and the exact count, beside encog's Hebb BAM and release 0.1.0.
import * as engine from '../../src/engine/index.ts';
import { encogBam, randomPairs } from './encog.ts';
import { aim, fail, ms, race, report, shareOfRelease, times } from './measure.ts';
import { release } from './releases.ts';

const { flipped, range, sameVector, seededRandom } = engine;
const old = (await release('0.1.0'))?.code;
const AIM = 30;
const rows = [];

/** `work` is given each release's engine in turn. */
const contendersFor = (name, work) => ({
  [name]: (input) => work(engine, input),
  ...(old && { [`${name}, 0.1.0`]: (input) => work(old, input) }),
});

function addRow(Job, took, name, aimed) {
  const [now, then] = [took[name], took[`${name}, 0.1.0`]];
  const ratio = took.encog / now;
  rows.push({
    Job,
    Time: ms(now),
    'As fast as `encog`': aim(Job, times(ratio), `${AIM}× encog`, !aimed || ratio >= AIM),
    '0.1.0 was': then && times(took.encog / then),
    'Share of 0.1.0’s time': aimed ? shareOfRelease(Job, now, then, '0.1.0') : undefined,
  });
}

const RECALLS = [
  { count: 10, pixels: 784, bits: 64, probes: 200, rounds: 41, large: true },
  { count: 256, pixels: 1024, bits: 256, probes: 10, rounds: 7, large: true },
  { count: 3, pixels: 15, bits: 4, probes: 5000, rounds: 21, large: false },
];

for (const { count, pixels, bits, probes, rounds, large } of RECALLS) {
  function prepare(seed) {
    const random = seededRandom(seed);
    const pairs = randomPairs(random, count, pixels, bits);
    const images = range(probes).map((i) =>
      flipped(pairs[i % count].image, random.sample(pixels, Math.round(pixels / 10))),
    );
    return { pairs, images };
  }
  function encog({ pairs, images }) {
    const network = encogBam(pairs);
    return images.map((image) => network.compute(image.slice()));
  }
  function recall({ bam }, { pairs, images }) {
    const network = bam(pairs);
    return images.map((image) => network.recall({ image }).code);
  }
  const job = `${probes.toLocaleString('en')} recalls, ${count} pairs of ${pixels} × ${bits}`;
  const took = await race(
    { encog, ...contendersFor('ours', recall) },
    { prepare, rounds, warmUp: 5 },
  );
  addRow(job, took, 'ours', large);

  // At a net input of 0 the two follow different conventions, which large memories seldom meet.
  const [theirs, ours] = [encog(prepare(1)), recall(engine, prepare(1))];
  const agreed = ours.filter((code, i) => sameVector(code, theirs[i])).length;
  if (count === 10 && agreed < 0.9 * probes) fail(`${job}: only ${agreed} codes equal encog’s`);
}

const [PAIRS, PIXELS, BITS] = [3, 15, 4];
const COUNTED = {
  'BAM, Hebb': { kind: 'bam', rule: 'hebb' },
  'BAM, projection': { kind: 'bam', rule: 'projection' },
  'BAM, exponential': { kind: 'bam', rule: 'exponential' },
  Hamming: { kind: 'hamming' },
  'Hopfield, Hebb': { kind: 'hopfield', rule: 'hebb' },
  'Hopfield, Hebb, synchronous': { kind: 'hopfield', rule: 'hebb', update: 'synchronous' },
  'Hopfield, projection': { kind: 'hopfield', rule: 'projection' },
  'Hopfield, exponential': { kind: 'hopfield', rule: 'exponential' },
};

const images = range(2 ** PIXELS).map((x) => range(PIXELS).map((i) => ((x >> i) & 1 ? -1 : 1)));
const contenders = {
  encog(pairs) {
    const network = encogBam(pairs);
    for (const image of images) network.compute(image.slice());
  },
};
for (const [name, model] of Object.entries(COUNTED)) {
  const count = ({ robustness, buildNetwork }, pairs) => robustness(buildNetwork(pairs, model));
  Object.assign(contenders, contendersFor(name, count));
}
const took = await race(contenders, {
  rounds: 61,
  warmUp: 10,
  prepare: (seed) => randomPairs(seededRandom(seed), PAIRS, PIXELS, BITS),
});
for (const name of Object.keys(COUNTED)) addRow(`Exact count, ${name}`, took, name, true);

report('### The engine', rows);
