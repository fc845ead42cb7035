import { figureMenus, savedFigure } from '../support/saved-figure.ts';
import { answer, expect, expectAccessible, panel, press, test } from '../support/page.ts';

const TABS = ['Pairs', 'Confusion', 'Final states', 'Disagreements', 'Capacity and cost'];

const settled = (page) => expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
const sideways = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

async function openPreset(page, text) {
  await page.goto('./');
  const menu = page.getByRole('combobox', { name: 'Preset' });
  await menu.selectOption({ label: await menu.getByRole('option', { name: text }).textContent() });
}

test('every tab and the Why dialog are accessible in both themes, and fit a phone', async ({
  page,
}) => {
  async function expectAccessibleIn(within) {
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page, { within, only: 'color-contrast' });
    await page.emulateMedia({ colorScheme: 'light' });
    await expectAccessible(page, { within });
  }
  await page.setViewportSize({ width: 390, height: 844 });
  await openPreset(page, /^Variant 6/);
  await page
    .getByRole('button', { name: /^The BAM does not recall this pair from its (image|code)/ })
    .first()
    .click();
  await expect(page.getByRole('list', { name: 'Ways to fix it' })).toBeVisible();
  await expectAccessibleIn('dialog[open]');
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Robustness' }).click();
  await page.getByRole('combobox', { name: 'Network' }).selectOption({ label: 'Hopfield · Hebb' });
  for (const tab of TABS) {
    await press(panel(page, 'In detail'), tab);
    await settled(page);
    // The rest of the page is the same under every tab.
    await expectAccessibleIn(tab === TABS[0] ? undefined : 'main section:last-of-type');
    await expect.poll(() => sideways(page)).toBe(0);
  }
});

test('a final state opens in Recall, and the view is as it was left', async ({ page }) => {
  await page.goto('./#/robustness');
  await press(page, 'Final states');
  await page.getByRole('button', { name: /Negative “2”/ }).click();
  await expect(answer(page, 'BAM')).toContainText('Negative');
  await page.goBack();
  await expect(page.getByRole('list', { name: 'Final states and their basins' })).toBeVisible();
});

test('the chart saves as CSV and SVG', async ({ page }) => {
  await openPreset(page, /digits/);
  await page.getByRole('link', { name: 'Robustness' }).click();
  await expect(page.getByRole('figure')).toBeVisible();
  await settled(page);
  const menu = figureMenus(page.getByRole('figure'));
  expect(await savedFigure(menu, 'CSV')).toContain('\r\n1,150,48,136,');
  expect(await savedFigure(menu, 'SVG')).toMatch(/^<svg.*Flipped pixels.*Ceiling/s);
});

test('the matrices save as SVG with their numbers, and labels as text', async ({ page }) => {
  await page.goto('./');
  await press(page, 'Edit pair 1');
  await page.getByLabel('Label of pair 1').fill('<b>&');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Robustness' }).click();
  await press(page, 'Confusion');
  const buttons = figureMenus(panel(page, 'In detail'));
  await expect(buttons).toHaveCount(2);
  await settled(page);
  const textsIn = async (save) =>
    page.evaluate(
      (svg) =>
        [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text')]
          .map((text) => text.textContent)
          .join(' '),
      await savedFigure(save, 'SVG'),
    );
  expect(await textsIn(buttons.last())).toBe(
    'Distances between the stored images The number of pixels that differ. <b>& 2 3 <b>& 2 3 0 6 7 6 0 3 7 3 0',
  );
  expect(await textsIn(buttons.first())).toMatch(
    /^Confusion matrix at 1\sflip Network: BAM.*Hebb.*Memory: <b>&, 2, 3.*Each row.* <b>& 2 3 none <b>& 2 3 15 0 0 0 0 14 1 0 0 0 15 0$/,
  );
});
