import { chromium } from '@playwright/test';
import { statSync } from 'node:fs';
import { build } from 'vite';
import { seededRandom } from '../../src/engine/index.ts';
import { writeFile } from '../../src/formats/workspace/write.ts';
import {
  ALL_DIGITS_PRESET,
  FIRST_WORKSPACE,
  VARIANT_PRESETS,
  withPreset,
} from '../../src/lab/presets.ts';
import { ensureBrowser } from '../support/browser.ts';
import serveDist from '../support/serve-dist.ts';
import { ms, race, report } from './measure.ts';

function randomPreset(side, count) {
  const random = seededRandom(1);
  const patterns = Array.from({ length: count }, (_, p) => ({
    label: `p${p}`,
    image: random.bipolar(side * side),
  }));
  return { grid: { rows: side, cols: side, depth: 1 }, patterns: () => patterns };
}

const MEMORIES = {
  'Variant 11': VARIANT_PRESETS[10],
  '5×3, 10 pairs': ALL_DIGITS_PRESET,
  '16×16, 26 pairs': randomPreset(16, 26),
  '32×32, 256 pairs': randomPreset(32, 256),
};

await build({ logLevel: 'warn' });
const stopServing = await serveDist();
const browser = await chromium.launch({ executablePath: ensureBrowser() });
const rows = [];
for (const [name, preset] of Object.entries(MEMORIES)) {
  const page = await browser.newPage({ locale: 'en-GB' });
  const press = (label) => page.getByRole('button', { name: label, exact: true }).click();
  await page.goto(`${process.env.RECALL_LAB_URL}#/report`);
  await press('Open');
  await page.locator('input[type=file]').setInputFiles({
    name: 'memory.recall-lab.json',
    mimeType: 'application/json',
    buffer: Buffer.from(writeFile(withPreset(FIRST_WORKSPACE, preset))),
  });
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await press('Report');
  await page.getByRole('article').waitFor();

  let size = 0;
  async function word() {
    const [file] = await Promise.all([page.waitForEvent('download'), press('Download Word')]);
    size = statSync(await file.path()).size;
  }
  const first = await race({ word }, { rounds: 1, warmUp: 0 });
  const again = await race({ word }, { rounds: 5, warmUp: 0 });
  rows.push({
    Memory: name,
    'First export': ms(first.word),
    Again: ms(again.word),
    File: `${Math.round(size / 1000)} kB`,
  });
  await page.close();
}
await browser.close();
stopServing();
report(
  'Word export in Chromium, from the click to the saved file (the first also loads the Word code)',
  rows,
);
