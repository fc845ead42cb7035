import { existsSync, readFileSync } from 'node:fs';
import { buildNetwork, sameVector } from '../../src/engine/index.ts';
import { handwriting } from '../../src/jobs/data.ts';
import { pairsOf } from '../../src/prepare/evaluate.ts';
import { bitsOfStrokes } from '../../src/formats/pictures/sketch.ts';
import { ALL_DIGITS_PRESET, FIRST_WORKSPACE, withPreset } from '../../src/workspace/presets.ts';
import { fail, report } from './measure.ts';

const PATH = process.env.PENDIGITS ?? 'pendigits.json';

/** The pad's numbers were tuned on these writers alone. */
const TUNED_ON = [1, 5, 9, 13];

async function measure(samples) {
  const { prototypes, classes, pipeline, ...memory } = await handwriting();
  const preset = { ...memory, pairs: pairsOf(prototypes, classes, pipeline.coding) };
  const ten = withPreset(FIRST_WORKSPACE, ALL_DIGITS_PRESET);
  const hamming = { kind: 'hamming' };
  const trials = [
    ['Handwriting, Hamming', preset, hamming, 0.9],
    ['Handwriting, BAM', preset, { kind: 'bam', rule: pipeline.bamRule }, 0.9],
    ['Handwriting, Hopfield', preset, { kind: 'hopfield', rule: pipeline.hopfieldRule }, 0.9],
    ['Handwriting with no encoder, Hamming', { ...preset, encoder: null }, hamming, 0.9],
    ['5×3, ten digits, Hamming', ten, hamming, 0.45],
    ['5×3, 1 2 3, Hamming', FIRST_WORKSPACE, hamming, 0.75, [1, 2, 3]],
    ['The same, only the 2s', FIRST_WORKSPACE, hamming, 0.6, [2]],
  ];
  const rows = trials.map(([Memory, workspace, model, least, digits]) => {
    const network = buildNetwork(workspace.pairs, model);
    const isRight = ({ digit, strokes }) => {
      const { code } = network.recall({ image: bitsOfStrokes(strokes, workspace) });
      return (
        code && sameVector(code, workspace.pairs.find(({ label }) => label === String(digit)).code)
      );
    };
    const [tuned, others] = [true, false].map((wanted) => {
      const some = samples.filter(
        ({ writer, digit }) =>
          TUNED_ON.includes(writer) === wanted && (digits?.includes(digit) ?? true),
      );
      return some.filter(isRight).length / some.length;
    });
    const percent = (share) => (Number.isNaN(share) ? '—' : `${(100 * share).toFixed(1)}%`);
    // The same strokes always give the same result, so a miss is no noise.
    if (others < least)
      fail(`Only ${percent(others)} of the digits are right, not ${percent(least)}`);
    return {
      Memory,
      'Writers tuned on': percent(tuned),
      'Other writers': percent(others),
      Needed: percent(least),
    };
  });
  report(
    `Digits right, of ${samples.length} drawn with a pen and put through the pad's code`,
    rows,
  );
}

if (existsSync(PATH)) await measure(JSON.parse(readFileSync(PATH, 'utf8')));
else
  console.log(
    `\nHandwriting is skipped: there is no ${PATH}. PENDIGITS can name the file; see docs/data.md.`,
  );
