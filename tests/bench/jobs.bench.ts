// The longest waits beside release 0.2.0, and what an exercise gives at its smallest and largest.
import { readFileSync } from 'node:fs';
import { buildNetwork, maxnet, randomPatterns, range } from '../../src/engine/index.ts';
import { stableRows } from '../../src/engine/stable-states.ts';
import { readWorkspace } from '../../src/formats/workspace/read.ts';
import { fragile } from '../../src/jobs/flips.ts';
import { capacity, curves } from '../../src/jobs/robustness.ts';
import { aim, ms, race, report, shareOfRelease } from './measure.ts';
import { damagedRandom } from './memories.ts';
import { release } from './releases.ts';

const old = (await release('0.2.0'))?.code;
const quiet = () => {};
const [BAM, HAMMING, HOPFIELD] = ['bam', 'hamming', 'hopfield'].map((kind) => ({ kind }));
const middle = () => damagedRandom({ pairs: 26, side: 16, bits: 32 });
const largest = () => damagedRandom({ pairs: 256, side: 32, bits: 256 });
const wandering = () =>
  readWorkspace(
    readFileSync('tests/fixtures/version-1/wandering-projection.recall-lab.json', 'utf8'),
  ).workspace;

const curvesOf =
  (...models) =>
  (jobs, { pairs }) =>
    jobs.curves({ pairs, models }, quiet);

const WAITS = {
  'Robustness, 16×16, 26 pairs': [curvesOf(BAM, HAMMING), middle, 3],
  'Robustness, 32×32, 256 pairs': [curvesOf(BAM, HAMMING), largest],
  'Robustness of a BAM that never settles': [curvesOf({ ...BAM, rule: 'projection' }), wandering],
  'Decisive flips of three networks, 32×32, 256 pairs': [
    (jobs, { pairs, input }) =>
      jobs.fragile({
        pairs,
        models: [BAM, HAMMING, HOPFIELD],
        query: { side: 'image', probe: input.image },
      }),
    largest,
  ],
};

const waits = [];
for (const [Job, [work, prepare, rounds = 1]] of Object.entries(WAITS)) {
  const contenders = {
    now: (workspace) => work({ curves, fragile }, workspace),
    ...(old && { old: (workspace) => work(old, workspace) }),
  };
  const took = await race(contenders, { prepare, rounds, warmUp: 0 });
  const share = shareOfRelease(Job, took.now, took.old, '0.2.0');
  waits.push({ Job, Time: ms(took.now), 'Share of 0.2.0’s time': share });
}
report('### Long jobs', waits);

/** Weights of ±1 with no symmetry, under which a Hopfield network may wander. */
const given = (kind, weights) => buildNetwork([], { kind, rule: 'given', weights });
const recallGiven = (kind) => (n) =>
  given(kind, randomPatterns(n, n)).recall({ image: Array(n).fill(1) });

function recallOn01(n) {
  const pairs = randomPatterns(n / 4, n).map((image) => ({ label: '', image, code: [1] }));
  return buildNetwork(pairs, { ...HOPFIELD, rule: 'hebb01' }).recall(pairs[0]);
}

const capacityOf =
  (...models) =>
  (pixels) =>
    capacity({ random: { pixels, bits: 8, ink: 0.5 }, models }, quiet);

/** What is done, with its two sizes and the time that the larger should keep within. */
const EXERCISES = {
  'Recall with given weights, Hopfield': [recallGiven('hopfield'), 2, 32, 16],
  'Recall with given weights, BAM': [recallGiven('bam'), 2, 32, 16],
  'Recall with Hebb’s rule on 0 and 1': [recallOn01, 4, 1024, 100],
  'MAXNET from close activations': [(m) => maxnet(range(m).map((p) => 1 + p / 1000)), 2, 256, 16],
  'Stable states, where every state is one': [
    (n) =>
      stableRows(
        given(
          'hopfield',
          range(n).map(() => Array(n).fill(0)),
        ),
      ),
    2,
    16,
    1000,
  ],
  'Random patterns, n/4 of them': [(n) => randomPatterns(n / 4, n), 4, 1024, 100],
  'Capacity, Hopfield with Hebb’s rule': [capacityOf(HOPFIELD), 120, 1024, 10_000],
  'Capacity, Hopfield with Storkey’s rule': [
    capacityOf({ ...HOPFIELD, rule: 'storkey' }),
    120,
    1024,
    20_000,
  ],
};

const exercises = [];
for (const [Job, [work, small, large, most]] of Object.entries(EXERCISES)) {
  const once = most >= 1000 && { rounds: 1, warmUp: 0 };
  const took = await race({ small: () => work(small), large: () => work(large) }, once || {});
  exercises.push({
    Job,
    Neurons: [small, large].map((size) => size.toLocaleString('en')).join(' and '),
    Smaller: ms(took.small),
    Larger: aim(Job, ms(took.large), ms(most), took.large <= most),
  });
}
report('### Exercises and experiments', exercises);
