import { chromium } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range, seededRandom } from '../../src/engine/index.ts';
import { ensureBrowser } from '../support/browser.ts';
import serveDist from '../support/serve-dist.ts';
import { aim, report } from './measure.ts';

const stopServing = await serveDist();
const APP = process.env.RECALL_LAB_URL;

async function inBrowser(address, work) {
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  try {
    const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 1366, height: 768 } });
    page.setDefaultTimeout(600_000);
    await page.goto(address);
    return await work(page, browser);
  } finally {
    await browser.close();
  }
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

const SIZE = 47e6;

/** Rows of a label and features that depend on it, up to the size. */
function tableOf(features, digits) {
  const random = seededRandom(1);
  const lines = [];
  for (let size = 0; size < SIZE; size += lines.at(-1).length + 1) {
    const label = random.below(10);
    const values = range(features).map((f) =>
      (5 * random.float() + (f % 10 === label ? 3 : 0)).toFixed(digits),
    );
    lines.push(`${values.join()},${label}`);
  }
  return lines.join('\n');
}

const TABLES = {
  '100 features of 2 decimals': () => tableOf(100, 2),
  '60 features of 6 decimals': () => tableOf(60, 6),
  '784 pixels of one digit': () => tableOf(784, 0),
};

/** The resident megabytes of the largest of a browser's pages, which holds its workers too. */
async function pageMemory(devtools) {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  // Linux keeps each process's peak; elsewhere it is sampled.
  const kilobytes = (id) =>
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]
      : execFileSync('ps', ['-o', 'rss=', '-p', String(id)]);
  return Math.max(...ids.map((id) => Number(kilobytes(id)) * 1.024e-3));
}

if (process.platform !== 'win32') {
  const folder = mkdtempSync(join(tmpdir(), 'recall-lab-'));
  const rows = [];
  for (const [Table, make] of Object.entries(TABLES)) {
    const path = join(folder, 'table.csv');
    writeFileSync(path, make());
    await inBrowser(`${APP}#/data`, async (page, browser) => {
      const devtools = await browser.newBrowserCDPSession();
      const scored = () =>
        page
          .getByRole('status')
          .filter({ hasText: /BAM \d.*Hamming \d.*Hopfield \d/ })
          .waitFor();
      await scored();
      let peak = 0;
      const sample = async () => (peak = Math.max(peak, await pageMemory(devtools)));
      const timer = setInterval(() => void sample(), 200);
      const start = performance.now();
      const seconds = () => `${((performance.now() - start) / 1000).toFixed(1)} s`;
      await page.locator('main input[type=file]').setInputFiles(path);
      await press(page, 'Use this table');
      const [Read, afterReading] = [seconds(), await sample()];
      await page.getByRole('button', { name: 'Remove this table' }).waitFor();
      await scored();
      clearInterval(timer);
      await sample();
      rows.push({
        Table,
        Read,
        'Peak by then': `${Math.round(afterReading)} MB`,
        Scored: seconds(),
        Peak: aim(`Memory for ${Table}`, `${Math.round(peak)} MB`, 'under 700 MB', peak < 700),
      });
    });
  }
  rmSync(folder, { recursive: true });
  report(
    'A CSV file of 47 MB, from opening it to three scores: the memory of the page’s process',
    rows,
  );
}

stopServing();
