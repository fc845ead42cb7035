import { readFileSync } from 'node:fs';
import {
  answer,
  button,
  expect,
  expectAccessible,
  inputGrid,
  inputPixel,
  press,
  steadyBox,
  test,
} from '../support/page.ts';

const caption = (page) => page.locator('[data-caption]');
const signals = (page) => page.locator('[data-signals]');

async function present(page) {
  await page.goto('./');
  await page.getByRole('button', { name: /^(Present|Показ)/ }).click();
  // The diagram waits for its room to be measured, and its labels load on demand.
  await expect(page.locator('[data-room] > svg').first()).toContainText(/neurons|нейрон/);
}

test('it is a step of the history: a reload keeps it, and Back leaves it with the edit', async ({
  page,
}) => {
  await present(page);
  await inputPixel(page, 4).click();
  await page.keyboard.press('PageDown');
  await expect(caption(page)).toContainText('its sum is −3');
  await press(page, 'Hamming');
  await press(page, 'Store');
  await page.keyboard.press('PageDown');
  await page.waitForFunction(
    () => history.state.kept?.mode === 'store' && history.state.kept.place,
  );
  await page.reload();
  await expect(caption(page)).toContainText('“1” gets a neuron of its own');
  await press(page, 'Recall');
  await expect(caption(page)).toContainText('3 of its 15 values');
  await page.goBack();
  await expect(answer(page, 'BAM')).toHaveText(/^2 Miss/);
  await page.getByRole('button', { name: 'Present' }).dblclick();
  await expect(caption(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(answer(page, 'BAM')).toBeVisible();
});

test('a key counts from the moment when the stage appears', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() =>
    new MutationObserver((_, watcher) => {
      if (!document.querySelector('[data-caption]')) return;
      watcher.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown' }));
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await press(page, 'Present');
  await expect(caption(page)).toContainText('Pass 1');
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`signals travel only where motion is welcome: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    await present(page);
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press('Space');
    await expect(caption(page)).toContainText('Pass 1');
    await expect(signals(page)).toHaveCount(reducedMotion === 'reduce' ? 0 : 1);
    await expect(page.getByText('net = 19')).toHaveCount(reducedMotion === 'reduce' ? 1 : 0);
    await page.clock.runFor(1000);
    await expect(page.getByText('net = 19')).toBeVisible();
  });
}

test('a frame saves as an SVG that stands alone, on white, with its caption', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await present(page);
  await page.keyboard.press('PageDown');
  await expect(page.getByText('net = 19')).toBeVisible();
  await expect(page.getByLabel(/^Energy map/)).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Save this frame as SVG'),
  ]);
  const svg = readFileSync(await download.path(), 'utf8');
  expect(svg).not.toMatch(/var\(|color-mix/);
  const text = await page.evaluate(
    (source) =>
      new DOMParser()
        .parseFromString(source, 'image/svg+xml')
        .querySelector(':root:not(:has(parsererror))').textContent,
    svg,
  );
  for (const part of ['Pass 1.', 'net = −13', 'net = 19', 'Energy', 'Now E = −35'])
    expect(text).toContain(part);
});

test('a frame that is saved while signals travel shows what its caption says', async ({ page }) => {
  await page.clock.install();
  await present(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('PageDown');
  await expect(signals(page)).toHaveCount(1);
  const saving = page.waitForEvent('download');
  await button(page, 'Save this frame as SVG').press('Enter');
  expect(readFileSync(await (await saving).path(), 'utf8')).toMatch(/Pass 1[^]*net = 19/);
});

test('the stage prints as its frame, within the page', async ({ page }) => {
  await present(page);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: 700, height: 1000 });
  await expect(page.locator('svg:visible').first()).toContainText(/The input sets.*image neurons/);
  await expect(page.locator('svg:visible').first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator('button:visible')).toHaveCount(0);
});

test('with plain vectors at 1024×768, the stored ones have names, and no label is cut or covered', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto('./');
  await page
    .getByRole('combobox', { name: 'Preset' })
    .selectOption({ label: 'BAM: Kosko’s pairs, in 0 and 1' });
  await expect(inputGrid(page).getByRole('button')).toHaveCount(6);
  await press(page, 'Present');
  await expect(page.getByTitle('2', { exact: true })).toHaveText(/^2/);
  const map = await steadyBox(page.getByLabel(/^Energy map/));
  const negative = await steadyBox(page.getByText('negative of “1”'));
  expect(negative.y + negative.height).toBeLessThanOrEqual(map.y + map.height);
  const now = await steadyBox(page.getByText('The neurons now'));
  expect((await steadyBox(page.getByText('6 image neurons'))).x).toBeGreaterThan(
    now.x + now.width + 12,
  );
});

test('Numbers scrolls to the table on a phone, and to the column of the neuron in turn', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await present(page);
  await press(page, 'Hopfield');
  await press(page, 'Numbers');
  for (let turn = 0; turn < 14; turn++) await page.keyboard.press('PageDown');
  await expect(caption(page)).toContainText('Neuron 14');
  await expect(page.locator('[data-emphasis=chosen]')).toBeInViewport({ ratio: 0.9 });
  await press(page, 'Numbers');
  await expect(inputPixel(page, 1)).toBeInViewport();
});

for (const [width, height, colorScheme] of [
  [1024, 768, 'light'],
  [390, 844, 'dark'],
  [740, 360, 'light'],
]) {
  test.describe(`${width}×${height}, in Ukrainian`, () => {
    test.use({
      locale: 'uk-UA',
      colorScheme,
      reducedMotion: 'reduce',
      viewport: { width, height },
    });

    test('each network, its caption and its buttons are in sight, and accessible', async ({
      page,
    }) => {
      await present(page);
      for (const name of ['BAM', 'Хеммінг', 'Хопфілд']) {
        await press(page, name);
        await page.keyboard.press('PageDown');
        for (const part of [caption(page), page.locator('[data-room] > svg').first()])
          await expect(part).toBeInViewport({ ratio: 0.99 });
        await expectAccessible(page);
      }
    });
  });
}
