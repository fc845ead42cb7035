import JSZip from 'jszip';
import { readFileSync } from 'node:fs';
import { downloadFrom } from '../support/download.ts';
import { answer, button, expect, inputPixel, press, test as base } from '../support/page.ts';
import { startHost } from '../support/releases.ts';
import { action, expectMarks, newTab, visit } from '../support/saved-work.ts';

const test = base.extend({
  host: async ({ browserName: _name }, provide) => {
    const host = await startHost();
    await provide(host);
    host.stop();
  },
  baseURL: ({ host }, provide) => provide(host.url),
});

test.use({ expectedErrors: /Failed to (load|fetch)|failed to load|net::ERR/ });

const goTo = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();

const keptOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

const keptFiles = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).join('\n');
  });

async function openReport(page) {
  await goTo(page, 'Lab report');
  await press(page, 'Report');
  await page.getByLabel('Your name').fill('Ada');
}

async function expectWordFile(page) {
  const zip = await JSZip.loadAsync(await downloadFrom(button(page, 'Download Word')));
  expect(await zip.file('word/document.xml').async('string')).toContain('Ada');
}

const offer = (page) => page.getByText('A new version of Recall Lab is out');

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit, every view works with no network', async ({ page, host, context }) => {
    await page.addInitScript(() => {
      const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
      navigator.serviceWorker.register = (script) => {
        window.shownFirst ??= document.querySelector('[role=grid]') !== null;
        return register(script);
      };
    });
    await visit(page);
    await inputPixel(page, 4).click();
    await keptOffline(page);
    expect(await page.evaluate(() => window.shownFirst)).toBe(true);

    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's browser window is a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

    host.disconnect();
    await goTo(page, 'Robustness');
    await expect(page.getByRole('figure').first()).toBeVisible();
    await page.close();

    const tab = await newTab(context, './index.html');
    await expectMarks(tab, 4);
    await action(tab, 'Share');
    await expect(tab.getByText('opens with no network')).toBeVisible();
    await tab.keyboard.press('Escape');
    await openReport(tab);
    await expectWordFile(tab);
    await tab.goto('./?from=mail#/data');
    await expect(answer(tab, 'Accuracy on the test rows')).toHaveText(/Hamming 9\d/);
    await tab.locator('main input[type=file]').setInputFiles('tests/fixtures/tables/western.csv');
    await press(tab, 'Use this table');
    await tab.getByRole('button', { name: /^Language/ }).click();
    await press(tab, 'Українська');
    await expect(tab.getByRole('link', { name: 'Дані' })).toBeVisible();
    await expect(tab.getByRole('alert')).toHaveCount(0);
  });

  test('an open tab works on after a redeploy, and one reload brings the new release', async ({
    page,
    host,
  }) => {
    await visit(page);
    await inputPixel(page, 4).click();
    await keptOffline(page);
    host.redeploy();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(offer(page)).toBeVisible();
    await openReport(page);
    await expectWordFile(page);

    await press(page, 'Reload');
    await expect(page).toHaveTitle('Release 2');
    await expect.poll(() => keptFiles(page)).not.toMatch(/-1\.js/);
    await keptOffline(page);
    host.disconnect();
    await page.reload();
    await expect(page).toHaveTitle('Release 2');
    await goTo(page, 'Recall');
    await expectMarks(page, 4);
    await expect(offer(page)).toBeHidden();
  });
});

test('with no files kept, an open tab blames no file after a redeploy, and offers a reload', async ({
  page,
  host,
}) => {
  await visit(page);
  await inputPixel(page, 4).click();
  await openReport(page);
  await action(page, 'Open');
  const picker = page.getByRole('dialog').locator('input[type=file]');
  await picker.waitFor({ state: 'attached' });
  host.redeploy();
  const buffer = readFileSync('tests/fixtures/reports/edited.docx');
  await picker.setInputFiles({ name: 'report.docx', mimeType: 'application/zip', buffer });
  await expect(page.getByRole('alert')).toContainText('your files are fine');
  await page.keyboard.press('Escape');

  await press(page, 'Reload');
  await expect(page).toHaveTitle('Release 2');
  await openReport(page);
  await expectWordFile(page);
  await goTo(page, 'Recall');
  await expectMarks(page, 4);
});
