import { bam, flipped, sameVector, seededRandom } from '../../src/engine/index.ts';
import { goal, ms, race, report, times } from './measure.ts';
import { encogBam, randomPairs } from './encog.ts';

const SIZES = [
  { count: 10, pixels: 784, bits: 64, probes: 200, least: 30 },
  { count: 3, pixels: 15, bits: 4, probes: 5000 },
  { count: 26, pixels: 256, bits: 32, probes: 200 },
  { count: 256, pixels: 1024, bits: 256, probes: 10, least: 30 },
];

const rows = [];
for (const { count, pixels, bits, probes, least } of SIZES) {
  const answers = {};
  const took = await race(
    {
      encog({ pairs, images }) {
        const network = encogBam(pairs);
        answers.encog = images.map((image) => network.compute(image.slice()));
      },
      ours({ pairs, images }) {
        const network = bam(pairs);
        answers.ours = images.map((image) => network.recall({ image }));
      },
    },
    {
      rounds: count > 100 ? 3 : 9,
      prepare(seed) {
        const random = seededRandom(seed);
        const pairs = randomPairs(random, count, pixels, bits);
        const images = Array.from({ length: probes }, (_, i) =>
          flipped(pairs[i % count].image, random.sample(pixels, Math.round(pixels / 10))),
        );
        return { pairs, images };
      },
    },
  );
  const agreed = answers.ours.filter(({ code }, i) => sameVector(code, answers.encog[i])).length;
  const ratio = took.encog / took.ours;
  rows.push({
    Memory: `${count} pairs of ${pixels} × ${bits}`,
    Recalls: probes,
    encog: ms(took.encog),
    'Recall Lab': ms(took.ours),
    Ratio: times(ratio),
    'Same code': `${agreed} of ${probes}`,
    Goal: least ? goal(`≥ ${least}×`, ratio >= least) : '',
  });
}
report('Hebb BAM: store the pairs, then recall images with 10% noise (ours with traces)', rows);
