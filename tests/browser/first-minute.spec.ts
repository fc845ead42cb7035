import { expect, expectAccessible, panel, press, steadyBox, test } from '../support/page.ts';

const TERMS = {
  bam: /bidirectional/,
  hamming: /fewest pixels/,
  pair: /image together with its code/,
  code: /names an image/,
  pass: /one step of the BAM/,
  weights: /table of weights/,
  net: /sum of the signals/,
  energy: /energy E/,
  colours: /Blue.*orange/,
};

const term = (page, name) => page.locator(`[data-term=${name}]`).first();

test.beforeEach(({ page }) => page.goto('./'));

test('each term explains itself to the pointer and to the keyboard', async ({ page }) => {
  const tooltip = page.getByRole('tooltip');
  const all = [
    ...Object.entries(TERMS).map(([name, sentence]) => [term(page, name), sentence]),
    [page.getByRole('button', { name: 'ε = 0.25' }), /epsilon/],
  ];
  for (const [one, sentence] of all) {
    await one.hover();
    await expect(tooltip).toHaveText(sentence);
    await page.mouse.move(0, 0);
    await expect(tooltip).toHaveCount(0);
    await one.focus();
    await expect(one).toHaveAccessibleDescription(sentence);
    await page.keyboard.press('Escape');
    await expect(tooltip).toHaveCount(0);
  }
});

test('the opening screen leads to the lessons and to a lab variant', async ({ page }) => {
  await press(page, 'Find your lab variant');
  await press(page, 'Variant 11: 7 8 9');
  await expect(page.getByRole('combobox', { name: 'Assignment' })).toHaveValue('11');
  await page.goBack();
  await press(page, 'Lessons');
  await expect(panel(page, 'Memory')).toHaveCount(0);
});

test('both weight tables are whole on the opening screen, row beside row', async ({ page }) => {
  const [bam, hamming] = ['BAM', 'Hamming'].map((name) =>
    panel(page, name).getByRole('grid', { name: 'weights' }),
  );
  for (const table of [bam, hamming, page.getByRole('grid', { name: 'MAXNET' })])
    await expect(table).toBeInViewport({ ratio: 1 });
  const lastRows = await Promise.all(
    [bam, hamming].map((table) => steadyBox(table.getByRole('row').last())),
  );
  expect(lastRows[0].y).toBeCloseTo(lastRows[1].y, 0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a tap opens a term’s sentence on screen, and a tap elsewhere closes it', async ({
    page,
  }) => {
    for (const name of ['code', 'energy']) {
      await term(page, name).tap();
      await expect(page.getByRole('tooltip')).toHaveText(TERMS[name]);
      await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
    }
    await expectAccessible(page);
    await panel(page, 'BAM').getByRole('status').tap();
    await expect(page.getByRole('tooltip')).toHaveCount(0);
  });
});
