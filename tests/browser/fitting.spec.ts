import { expect, panel, press, steadyBox, test } from '../support/page.ts';

/** How much of an element's content is wider than the element. */
const cutOff = (locator) => locator.evaluate((box) => box.scrollWidth - box.clientWidth);

/** Tables and grids take their size a frame after their room is measured. */
const expectWhole = (locator, name) => expect.poll(() => cutOff(locator), name).toBe(0);

for (const [width, height] of [
  [390, 844],
  [910, 512],
  [1024, 768],
  [1280, 720],
]) {
  test.describe(`${width}×${height}, in Ukrainian`, () => {
    test.use({ locale: 'uk-UA', viewport: { width, height } });

    test('no card or table of the Recall view is cut off', async ({ page }) => {
      await page.goto('./');
      await panel(page, 'Пам’ять').getByRole('button').first().click();
      await expect(page.getByRole('listitem', { name: /^Пара/ })).toHaveCount(4);
      await steadyBox(panel(page, 'BAM').locator('[data-room] > svg'));
      for (const part of await page.locator('html, section, section ul, div:has(> table)').all())
        await expectWhole(part, await part.textContent());
    });
  });
}

test('a label of 60 wide letters widens neither the page nor the report', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./');
  await press(page, 'Edit pair 3');
  await page.getByLabel('Label of pair 3').fill('Щ'.repeat(60));
  await page.keyboard.press('Escape');
  await expect(page.getByText(`Both networks answer “${'Щ'.repeat(8)}…ЩЩЩ”.`)).toBeVisible();
  await expectWhole(page.locator('html'));
  await page.getByRole('link', { name: 'Lab report' }).click();
  await press(page, 'Go to the report');
  await expect(page.getByRole('article')).toContainText('Щ'.repeat(8));
  await expectWhole(page.getByRole('article'));
});

test('with the handwriting memory, long net inputs show whole', async ({ page }) => {
  await page.goto('./#/data');
  await press(page, 'Try Hebb’s rule');
  await press(page, 'Use as memory');
  const nets = page.getByRole('grid', { name: 'Net inputs of pass 1' });
  await expect(nets).toContainText(/\d\d,\d{3}/);
  await expectWhole(nets.locator('..'));
});

test('on paper a panel holds all its steps, though nothing is measured again', async ({ page }) => {
  await page.addInitScript(() => {
    const Observer = ResizeObserver;
    window.ResizeObserver = function (hear) {
      return new Observer((...news) => matchMedia('print').matches || hear(...news));
    };
  });
  await page.goto('./');
  await steadyBox(panel(page, 'BAM').locator('[data-room] > svg'));
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: 720, height: 1000 });
  const whole = await steadyBox(panel(page, 'BAM'));
  const last = await steadyBox(panel(page, 'BAM').getByRole('listitem').last());
  expect(last.y + last.height).toBeLessThanOrEqual(whole.y + whole.height);
});

test('a wide weight table scrolls to the neuron that is being updated', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 620 });
  await page.goto('./');
  await page.getByRole('checkbox', { name: 'Hopfield' }).check();
  await panel(page, 'Hopfield').getByRole('combobox').selectOption('projection');
  const table = page.getByRole('grid', { name: 'Hopfield weights' });
  // The slider gains Hopfield's steps when its table appears. Until then, 15 is out of range.
  await expect(table).toBeVisible();
  const step = page.getByRole('slider', { name: 'Step' });
  await step.fill('15');
  await expect(step).toHaveValue('15');
  // The table scrolls once the step has been painted.
  await expect(async () => {
    const net = await steadyBox(table.locator('[data-address="hopfield net 0 14"]'));
    const frame = await steadyBox(table.locator('..'));
    expect(net.x + net.width).toBeLessThanOrEqual(frame.x + frame.width + 1);
  }).toPass({ timeout: 30_000 });
});

test('a step stays where it is while its net input is pointed at', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('combobox', { name: 'Preset' }).selectOption({ label: 'All ten digits' });
  // The way back has a matrix of its own, whose table has another width.
  await panel(page, 'BAM').getByRole('combobox').selectOption('projection');
  const net = page
    .getByRole('grid', { name: 'Net inputs of pass 2' })
    .getByRole('gridcell')
    .first();
  await net.scrollIntoViewIfNeeded();
  const before = await steadyBox(net);
  await page.mouse.move(before.x + 5, before.y + 5);
  await expect(panel(page, 'BAM')).toContainText('Pass 2: net');
  expect(await steadyBox(net)).toEqual(before);
});
