import { expect, test as base } from '@playwright/test';
import { decode } from 'fast-png';
import JSZip from 'jszip';
import { copyFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startHost } from '../support/releases.ts';
import { DRIVERS } from './drivers.ts';
import { userOf } from './user.ts';

const STATUS = (region) => `[aria-label="${region}"] [role=status]`;
const PICKER = 'dialog[open] input[type=file]';

const test = base.extend({
  driver: ['', { option: true }],
  single: [false, { option: true }],
  user: async ({ driver, single, baseURL }, provide, info) => {
    const browser = await DRIVERS[driver]();
    try {
      const copy = info.outputPath('recall-lab.html');
      copyFileSync('dist/recall-lab.html', copy);
      console.log(`${driver} ${browser.version}`);
      const user = userOf(browser);
      await user.visit(single ? pathToFileURL(copy).href : baseURL);
      const photograph = async (name) =>
        writeFileSync(info.outputPath(`${name}.png`), await browser.screenshot());
      await provide({ ...user, photograph, escape: browser.escape });
      await photograph('last');
    } finally {
      await browser.quit();
    }
  },
});

function fileOf(name, content) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

const goTo = (user, view) => user.press(view, 'header nav a');

const saved = async (user) => JSON.parse(String(await user.save('Save')));

async function recall(user) {
  await user.sees(STATUS('BAM'), '', /^3/);
  await user.press('Pixel 4', '[role=grid][aria-label=Input] button');
  await user.sees(STATUS('BAM'), '', /^2/);
  await user.sees(STATUS('Hamming'), '', /^3/);

  const before = await saved(user);
  await user.press('Pixel 1', '[role=grid]:not([aria-label=Input])[aria-label*=" 1"] button');
  expect((await saved(user)).pairs[0].image[0]).toBe('##.');
  await user.press('Undo');
  expect((await saved(user)).pairs).toEqual(before.pairs);

  await user.press('', 'main button[aria-expanded=false]');
  await user.sees('[data-popover]', '', /\S/);
  await user.escape();
  await expect.poll(() => user.run(() => !document.querySelector('[data-popover]'))).toBe(true);
}

async function roundTrip(user) {
  await goTo(user, 'Recall');
  const file = await saved(user);
  file.pairs[0].label = 'ґедзь';
  await user.press('Open');
  await user.upload(PICKER, fileOf('work.recall-lab.json', JSON.stringify(file)));
  await user.sees('body', '', /Opened “work/);
  await user.reload();
  expect(await saved(user)).toEqual(file);
}

async function patterns(user) {
  await goTo(user, 'Recall');
  await user.press('Import');
  await user.upload(PICKER, fileOf('seven.txt', 'сім\n###\n..#\n.#.\n.#.\n.#.'));
  await user.press('Add to the memory');
  expect((await saved(user)).pairs.at(-1).label).toBe('сім');

  // A phone's 12 megapixels, stored on their side, with a fine pen.
  await user.press('Import');
  await user.upload(PICKER, resolve('tests/fixtures/sideways-four.jpg'));
  await user.sees('dialog[open] [role=status]', '', /found/);
  await user.photograph('photo');
  await user.press('Add to the memory');
  expect((await saved(user)).pairs.at(-1).image).toEqual(['#.#', '#.#', '###', '..#', '..#']);
}

async function robustness(user) {
  await goTo(user, 'Robustness');
  await user.press('Figure menu');
  expect(String(await user.save('Save as SVG'))).toMatch(/^<svg[^]*100%/);
}

/** In the page: how far, in pixels, a column's numbers are from ending at one line. */
function raggedness(matrix) {
  matrix.scrollIntoView({ block: 'center' });
  const rows = [...matrix.children].map((row) =>
    [...row.children].map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell.firstChild);
      return range.getBoundingClientRect().right;
    }),
  );
  return Math.max(...rows.flatMap((row) => row.map((end, c) => Math.abs(end - rows[0][c]))));
}

async function report(user) {
  await goTo(user, 'Lab report');
  await user.press('Go to the report');
  expect(await user.on('mtable[columnalign=right]', '', raggedness)).toBeLessThan(1.5);
  await user.photograph('matrix');
  const zip = await JSZip.loadAsync(await user.save('Download Word'));
  expect(await zip.file('word/document.xml').async('string')).toContain('<m:oMath>');
  const { data } = decode(await zip.file(/media\/.*png/)[0].async('uint8array'));
  expect([data.includes(255), data.some((grey) => grey < 60)]).toEqual([true, true]);
}

async function data(user) {
  await goTo(user, 'Data');
  await user.sees(STATUS('Accuracy on the test rows'), '', /Hamming 9\d/);
  const rows = Array.from({ length: 20 }, (_, r) => (r % 2 ? `9.${r},мак` : `1.${r},ірис`));
  await user.upload(
    'main input[type=file]',
    fileOf('flowers.csv', `size,kind\n${rows.join('\n')}`),
  );
  await user.sees('dialog[open] table, main table', '', /ірис/);
  await user.press('Use this table');
  await user.sees(STATUS('Accuracy on the test rows'), '', /Hamming 100/);
  await user.press('Export');
  expect(String(await user.save('Prepared table (CSV)'))).toContain('ірис');
  await user.reload();
  await user.sees('main', '', /20.rows/);
}

for (const driver of Object.keys(DRIVERS)) {
  for (const single of [false, true]) {
    test.describe(() => {
      test.use({ driver, single });
      test(`${driver}, ${single ? 'from file://' : 'served'}`, async ({ user }) => {
        for (const part of [recall, robustness, report, roundTrip, data, patterns]) {
          await test.step(part.name, async () => {
            await part(user);
            await user.expectNoErrors();
            await user.photograph(part.name);
          });
        }
      });
    });
  }
}

for (const driver of ['Firefox', 'WebKit']) {
  test.describe(() => {
    test.use({ driver });
    test(`${driver}, offline after one visit`, async ({ user }) => {
      const host = await startHost();
      try {
        await user.visit(host.url);
        const state = () => user.run(() => navigator.serviceWorker.controller?.state);
        await expect.poll(state).toBe('activated');
        host.disconnect();
        // WebDriver's reload in Firefox goes past the service worker, as Shift and Reload does.
        await user.visit(`${host.url}?again`);
        for (const part of [robustness, report]) await part(user);
        await user.expectNoErrors();
      } finally {
        host.stop();
      }
    });
  });
}
