import JSZip from 'jszip';
import { copyFileSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { downloadFrom } from '../support/download.ts';
import { FILE_SAVED_AGAIN } from '../support/saved-work.ts';
import { figureMenus, savedFigure } from '../support/saved-figure.ts';
import { answer, button, expect, inputPixel, test } from '../support/page.ts';

const BUILT = 'dist/recall-lab.html';

test('the hosted app offers the single file', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Share').click();
  const file = await downloadFrom(button(page, 'Download the app for offline use'));
  expect(file.equals(readFileSync(BUILT))).toBe(true);
});

test.describe('from file://, offline', () => {
  test.use({ offline: true });

  // Alone in its folder, so that a request for any other file fails the test.
  test.beforeEach(async ({ page }, testInfo) => {
    const copy = testInfo.outputPath('recall-lab.html');
    copyFileSync(BUILT, copy);
    await page.goto(pathToFileURL(copy).href);
  });

  test('the Recall view has its font, recalls, and keeps the work', async ({ page }) => {
    const faces = await page.evaluate(async () =>
      (await document.fonts.load('13px "Inter Variable"', 'aжε→')).map(({ status }) => status),
    );
    expect(faces).toEqual(['loaded', 'loaded', 'loaded', 'loaded']);
    await inputPixel(page, 4).click();
    await page.reload();
    await expect(answer(page, 'BAM')).toHaveText(/^2 Miss/);
  });

  test('a file opens and saves, and a link does not tell the folder', async ({ page }) => {
    const fixture = 'tests/fixtures/version-1/file.recall-lab.json';
    await button(page, 'Open').click();
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(fixture);
    await expect(page.getByRole('dialog')).toBeHidden();
    const saved = await downloadFrom(button(page, 'Save'));
    expect(JSON.parse(String(saved))).toEqual(FILE_SAVED_AGAIN);
    await button(page, 'Share').click();
    await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/^recall-lab\.html#\//);
  });

  test('a pattern in Windows-1251 comes in, and goes out again', async ({ page }) => {
    const buffer = Buffer.from('\xf1\xb3\xec\n###\n..#\n.#.\n.#.\n.#.', 'latin1');
    await button(page, 'Import').click();
    const picker = page.getByRole('dialog').locator('input[type=file]');
    await picker.setInputFiles({ name: 'seven.txt', mimeType: 'text/plain', buffer });
    await button(page, 'Add to the memory').click();
    await button(page, 'Export').click();
    const save = page.getByRole('dialog').getByRole('button', { name: /^Download/ });
    expect(String(await downloadFrom(save))).toContain('сім');
  });

  test('robustness is counted in the worker, and its chart saves', async ({ page }) => {
    const worker = page.waitForEvent('worker');
    await page.getByRole('link', { name: 'Robustness' }).click();
    expect((await worker).url()).toMatch(/^blob:/);
    const menu = figureMenus(page.getByRole('figure'));
    expect(await savedFigure(menu, 'SVG')).toContain('<svg');
    expect(await savedFigure(menu, 'CSV')).toContain('Hamming');
  });

  test('the report saves for Word, with its pictures, and as a script', async ({ page }) => {
    await page.getByRole('link', { name: 'Lab report' }).click();
    await button(page, 'Go to the report').click();
    const zip = await JSZip.loadAsync(await downloadFrom(button(page, 'Download Word')));
    expect(await zip.file('word/document.xml').async('string')).toContain('<m:oMath>');
    expect(zip.file(/media\/.*png/).length).toBeGreaterThan(0);
    expect(String(await downloadFrom(button(page, 'Python (NumPy)')))).toContain('import numpy');
  });

  test('the handwriting becomes a memory, which is kept with its encoder', async ({ page }) => {
    await page.getByRole('link', { name: 'Data' }).click();
    await expect(answer(page, 'Accuracy on the test rows')).toHaveText(/Hamming 9\d/);
    await button(page, 'Use as memory').click();
    const saved = async () => JSON.parse(String(await downloadFrom(button(page, 'Save'))));
    const before = await saved();
    expect(before.encoder.cells).toHaveLength(64);
    await page.reload();
    expect(await saved()).toEqual(before);
  });
});
