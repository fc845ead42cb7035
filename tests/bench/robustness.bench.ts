import { buildNetwork, range, robustness, seededRandom } from '../../src/engine/index.ts';
import { goal, ms, race, report, times } from './measure.ts';
import { encogBam, randomPairs } from './encog.ts';

const [COUNT, PIXELS, BITS] = [3, 15, 4];

const MODELS = {
  'BAM, Hebb': { kind: 'bam', rule: 'hebb' },
  'BAM, projection': { kind: 'bam', rule: 'projection' },
  'BAM, exponential': { kind: 'bam', rule: 'exponential' },
  Hamming: { kind: 'hamming' },
};
for (const rule of ['hebb', 'projection', 'exponential']) {
  for (const update of ['sequential', 'synchronous']) {
    MODELS[`Hopfield, ${rule}, ${update}`] = { kind: 'hopfield', rule, update };
  }
}

const images = range(2 ** PIXELS).map((x) => range(PIXELS).map((i) => ((x >> i) & 1 ? -1 : 1)));

const contenders = {
  encog(pairs) {
    const network = encogBam(pairs);
    for (const image of images) network.compute(image.slice());
  },
};
for (const [name, model] of Object.entries(MODELS)) {
  contenders[name] = (pairs) => robustness(buildNetwork(pairs, model));
}

const took = await race(contenders, {
  rounds: 31,
  warmUp: 5,
  prepare: (seed) => randomPairs(seededRandom(seed), COUNT, PIXELS, BITS),
});

report(
  `All ${images.length} inputs of ${COUNT} random pairs of ${PIXELS} × ${BITS}; encog's Hebb BAM takes ${ms(took.encog)}`,
  Object.keys(MODELS).map((name) => {
    const ratio = took.encog / took[name];
    return {
      Network: name,
      robustness: ms(took[name]),
      Ratio: times(ratio),
      Goal: goal('≥ 30×', ratio >= 30),
    };
  }),
);
