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

/** Opens Present at the start of the BAM's recall. */
async function present(page, { hopfield = false } = {}) {
  await page.goto('./');
  if (hopfield) await page.getByLabel(/^(Hopfield|Хопфілд)$/).check();
  await page.getByRole('button', { name: /^(Present|Показ)/ }).click();
  await page.getByRole('button', { name: /^(Recall|Розпізнавання)$/ }).click();
  // The diagram waits for its room to be measured, and its labels load on demand.
  await expect(page.locator('[data-room] > svg').first()).toContainText(/neurons|нейрон/);
}

/** The saved frame's texts, and how many of its pictures have dots on damaged pixels. */
async function savedFrame(page) {
  const saving = page.waitForEvent('download');
  await button(page, 'Save this frame as SVG').press('Enter');
  const svg = readFileSync(await (await saving).path(), 'utf8');
  expect(svg).not.toMatch(/var\(|color-mix/);
  return page.evaluate((source) => {
    const file = new DOMParser()
      .parseFromString(source, 'image/svg+xml')
      .querySelector(':root:not(:has(parsererror))');
    const texts = [...file.querySelectorAll('text')].map(({ textContent }) => textContent);
    const dots = [...file.querySelectorAll('path[stroke-width="0.42px"]')];
    return { texts, text: texts.join(' ').replace(/\s+/g, ' '), damagedPictures: dots.length };
  }, svg);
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
  await page.waitForFunction(() => history.state.mode === 'store' && history.state.stop);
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

test('a key counts from the moment when the slide appears', async ({ page }) => {
  await page.goto('./');
  await page.evaluate(() =>
    new MutationObserver((_, watcher) => {
      if (!document.querySelector('[data-caption]')) return;
      watcher.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown' }));
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await press(page, 'Present');
  await expect(caption(page)).toContainText('“1” adds');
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

test('a saved frame is the whole frame, and stands alone', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await present(page, { hopfield: true });
  await page.keyboard.press('PageDown');
  await expect(page.getByText('net = 19')).toBeVisible();
  await expect(page.getByLabel(/^Energy map/)).toBeVisible();
  const { text, damagedPictures } = await savedFrame(page);
  for (const part of ['Pass 1.', 'net = −13', 'Input', 'Stored', '− 1 − 1 + 3', 'Now E = −35'])
    expect(text).toContain(part);
  // The input, and the neurons' own picture of it.
  expect(damagedPictures).toBe(2);

  await page.keyboard.press('End');
  await expect(page.getByRole('status').filter({ hasText: 'Settled in' })).toBeVisible();
  // Once in the caption, and once on the answer's card.
  expect((await savedFrame(page)).text.match(/Settled in/g)).toHaveLength(2);

  await press(page, 'Hopfield');
  const without = (await savedFrame(page)).texts.length;
  await press(page, 'Numbers');
  await expect(page.getByRole('grid', { name: /weights/ })).toBeVisible();
  // The table scrolls on screen, and is whole in the file.
  expect((await savedFrame(page)).texts.length - without).toBeGreaterThan(15 * 15);
});

test('wherever the mouse rests, each step shows its own sum, and the last one the answer', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await present(page);
  await press(page, 'Numbers');
  const sum = page.locator('[data-saved-whole]').first();
  for (const place of ['[data-points-at]', '[data-address]', '[data-ink][data-row]']) {
    await page.keyboard.press('Home');
    const { x, y, width, height } = await steadyBox(page.locator(place).first());
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 2 });
    await expect(sum).not.toBeEmpty();
    await page.keyboard.press('PageDown');
    // The desk is knocked.
    await page.mouse.move(x + width / 2 + 2, y + height / 2);
    await expect(sum).toContainText(/^Pass 1: net3/);
    await page.keyboard.press('End');
    await expect(sum).toContainText('Settled in');
  }
});

test('a right click on the energy map picks no cell', async ({ page }) => {
  await present(page);
  await page.getByLabel(/^Energy map/).click({ button: 'right' });
  await page.keyboard.press('PageDown');
  await expect(caption(page)).toContainText('its sum is 3,');
  await page.getByLabel(/^Energy map/).click();
  await expect(caption(page)).toHaveText(/pixel\.What will/);
});

test('a frame that is saved while signals travel shows what its caption says', async ({ page }) => {
  await page.clock.install();
  await present(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('PageDown');
  await expect(signals(page)).toHaveCount(1);
  expect((await savedFrame(page)).text).toMatch(/Pass 1.*net = 19/);
});

test('a slide prints as its frame, within the page', async ({ page }) => {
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
  await press(page, 'Recall');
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
  await present(page, { hopfield: true });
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
      await present(page, { hopfield: true });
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
