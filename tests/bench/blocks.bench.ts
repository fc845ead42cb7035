// Goes through every feature, and times the longest block of the page's main thread in each.
import { readFileSync } from 'node:fs';
import { randomPatterns, range } from '../../src/engine/index.ts';
import { writeFile } from '../../src/formats/workspace/write.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { DATA_TOURS, EXERCISE_TOURS, TOURS } from './features.ts';
import { aim, fail, ms, report } from './measure.ts';
import { damagedRandom } from './memories.ts';
import { launch, openPage, serve } from './pages.ts';

const LONGEST_BLOCK = 100;

const [browser, address] = [await launch(), await serve('dist')];

/** Takes the tours on each set of files in turn. A step that cannot be taken ends only its own tour. */
async function measure(title, tours, filesBySize) {
  const steps = tours.flatMap((tour) => Object.keys(tour));
  const rows = new Map(steps.map((Step) => [Step, { Step }]));
  for (const [size, files] of Object.entries(filesBySize)) {
    const { page, perform } = await openPage(browser, address, files);
    for (const row of rows.values()) row[size] = undefined;
    for (const tour of tours) {
      for (const [step, act] of Object.entries(tour)) {
        try {
          const { took, block } = await perform(act);
          const blocked = aim(
            `Block in “${step}”, ${size}`,
            ms(block),
            ms(LONGEST_BLOCK),
            block <= LONGEST_BLOCK,
          );
          rows.get(step)[size] = `${ms(took)} (${blocked})`;
        } catch (error) {
          fail(`“${step}”, ${size}, could not be done: ${error.message.split('\n')[0]}`);
          break;
        }
      }
      await page.evaluate(() => probe.backToRecall());
    }
    await page.close();
  }
  report(title, [...rows.values()]);
}

function filesOfMemory(workspace) {
  const lines = workspace.pairs.map(({ image }, p) => `p${p},${image.join()}`);
  return {
    workspace: ['work.json', writeFile(workspace)],
    patterns: ['patterns.csv', lines.join('\n')],
  };
}

function filesOfExercise({ side, listed, activations, random }) {
  const matrix = (n) => [
    'w.txt',
    randomPatterns(n, n)
      .map((row) => row.join(' '))
      .join('\n'),
  ];
  const zeros = range(listed).map(() => Array(listed).fill(0).join(' '));
  return {
    random: ['random.json', JSON.stringify(random)],
    weights: matrix(side),
    zeros: ['w.txt', zeros.join('\n')],
    activations: [
      'a.txt',
      range(activations)
        .map((p) => 1 + p / 1000)
        .join(' '),
    ],
  };
}

await measure('### Blocks: the time until the result shows (and the longest block)', TOURS, {
  '5×3, 3 pairs': filesOfMemory(FIRST_WORKSPACE),
  '32×32, 256 pairs': filesOfMemory(damagedRandom({ pairs: 256, side: 32, bits: 256 })),
});
await measure('### Blocks, with an exercise', EXERCISE_TOURS, {
  smallest: filesOfExercise({ side: 2, listed: 2, activations: 2, random: { side: 2, count: 1 } }),
  largest: filesOfExercise({
    side: 32,
    listed: 16,
    activations: 256,
    random: { side: 32, count: 256 },
  }),
});
const table = readFileSync('src/formats/tables/optdigits.csv', 'utf8').repeat(55);
await measure('### Blocks, in Data', DATA_TOURS, { handwriting: { table: ['digits.csv', table] } });
await browser.close();
