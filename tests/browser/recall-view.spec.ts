import {
  answer,
  button,
  expect,
  expectAccessible,
  inputGrid,
  inputPixel,
  panel,
  press,
  steadyBox,
  test,
} from '../support/page.ts';
import { expectOneClick } from '../support/second-press.ts';

async function centreOf(page, number) {
  const { x, y, width, height } = await steadyBox(inputPixel(page, number));
  return { x: x + width / 2, y: y + height / 2 };
}

/** One sample at each corner of the stroke: the cells between them have to be filled in. */
async function stroke(page, ...pixels) {
  for (const [i, number] of pixels.entries()) {
    const { x, y } = await centreOf(page, number);
    await page.mouse.move(x, y);
    if (i === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const TOOLS = 'More tools for the input';

const inked = (page) => inputGrid(page).getByRole('button', { pressed: true });

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
  });

test.beforeEach(({ page }) => page.goto('./'));

test('a 1 drawn with the mouse is recalled by both networks', async ({ page }) => {
  await page.getByRole('button', { name: 'Clear' }).click();
  await stroke(page, 2, 6, 10);
  await stroke(page, 5, 15);
  await expect(inked(page)).toHaveCount(8);
  await expect(answer(page, 'BAM')).toHaveText(/^1 Correct: stored pair/);
  await expect(answer(page, 'Hamming')).toHaveText(/^1 Correct: stored pair\. Distance 0/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(inked(page)).toHaveCount(6);
});

test('a click flips once, and the keyboard carries on from that pixel', async ({ page }) => {
  await inputPixel(page, 4).click();
  await expect(answer(page, 'BAM')).toHaveText(/^2 Miss/);
  await expect(answer(page, 'Hamming')).toHaveText(/^3 /);
  await page.keyboard.press('Space');
  await expect(answer(page, 'BAM')).toHaveText(/^3 /);
  await press(page, TOOLS);
  await page.getByLabel('Mark pixels as unknown').check();
  await page.keyboard.press('Escape');
  await stroke(page, 1, 3);
  await expect(page.getByText('“3”, 1 flipped, 3 unknown')).toBeVisible();
});

test('Play runs to the last step and stops', async ({ page }) => {
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.getByText('step 5 of 5')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('ε can be typed, and past 1/m it warns and shows what really happens', async ({ page }) => {
  await press(page, 'ε = 0.25');
  const field = page.locator('[data-popover]').getByRole('textbox');
  await field.fill('2');
  await expect(page.getByRole('alert')).toHaveText('Enter a number from 0.001 to 1.');
  await field.fill('1/3');
  await expect(page.getByRole('button', { name: 'ε = 0.333' })).toBeVisible();
  // 13 − 0.9·(6 + 10) is below 0, and so are the others.
  await field.fill('0,9');
  await expect(page.locator('[data-popover]')).toContainText('1/m');
  await expect(answer(page, 'Hamming')).toContainText('Every output of MAXNET has fallen to 0');
});

test('a vector’s states stand under their net inputs', async ({ page }) => {
  await page
    .getByRole('combobox', { name: 'Preset' })
    .selectOption({ label: 'Hamming: a saturating output' });
  await expect(panel(page, 'BAM')).toHaveCount(0);
  await page.getByRole('checkbox', { name: 'BAM' }).check();
  const nets = page.getByRole('grid', { name: 'Net inputs of pass 2' });
  await expect(nets.getByRole('gridcell')).toHaveCount(9);
  const signs = page.getByRole('listitem').filter({ has: nets }).locator('[data-ink]');
  for (const unit of [4, 5, 8]) {
    const net = await steadyBox(nets.getByRole('gridcell').nth(unit));
    expect(Math.abs((await steadyBox(signs.nth(unit))).x - net.x)).toBeLessThan(3);
  }
});

for (const name of ['Conventions', 'Import', 'Share']) {
  test(`a double click on ${name} leaves its dialog open`, async ({ page }) => {
    await expectOneClick(button(page, name), () => expect(page.getByRole('dialog')).toBeVisible());
  });
}

test('a double click on Use as the input paints no pixel', async ({ page }) => {
  await press(page, 'Import');
  await page.getByRole('dialog').getByRole('textbox').fill('.#.\n##.\n.#.\n.#.\n###');
  await expectOneClick(button(page, 'Use as the input'));
  await expect(answer(page, 'BAM')).toHaveText(/^1 /);
});

test('a double click on Remove removes one pair', async ({ page }) => {
  await press(page, 'Edit pair 1');
  await page.getByRole('button', { name: 'Remove pair 1' }).dblclick();
  await expect(page.getByRole('listitem', { name: /^Pair/ })).toHaveCount(2);
  await press(page, 'Undo');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('stepping keeps the focus on a net input', async ({ page }) => {
  const net = page
    .getByRole('grid', { name: 'Net inputs of pass 1' })
    .getByRole('gridcell')
    .first();
  await net.press('Alt+Period');
  await page.keyboard.press('Alt+Period');
  await expect(page.getByText('step 3 of 5')).toBeVisible();
  await expect(net).toBeFocused();
});

test('at 32×32 the input can be drawn on, the weights zoom, and Undo restores the grid', async ({
  page,
}) => {
  await page.getByRole('combobox', { name: 'Preset' }).selectOption({ label: 'All ten digits' });
  await press(page, 'Font, codes and grid');
  await page.getByLabel('Rows').fill('32');
  await page.getByLabel('Columns').fill('32');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-popover]')).toHaveCount(0);
  await press(page, TOOLS);
  await press(page, 'Restore');
  await page.keyboard.press('Escape');
  await inputGrid(page).click({ position: { x: 9, y: 3 } });
  await expect(answer(page, 'Hamming')).toHaveText(/^3 .*Distance 1;/);
  await expect(inputPixel(page, 33)).toHaveAttribute('aria-pressed', 'false');

  // The pseudo-inverse of this size comes from the worker.
  await page.getByRole('combobox', { name: 'Learning rule' }).selectOption('projection');
  await press(page, 'All weights, 1024 × 4');
  const map = page.getByRole('application', { name: 'Weights' });
  await press(page, 'Zoom in');
  await map.press('Control+End');
  await expect(page.getByRole('dialog')).toContainText('w(1024, 4):');
  await expect.poll(() => map.evaluate((element) => element.scrollTop)).toBeGreaterThan(0);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectAccessible(page);

  for (let edits = 4; edits > 0; edits--) await page.getByRole('button', { name: 'Undo' }).click();
  await expect(inputGrid(page).getByRole('button')).toHaveCount(15);
});

test('the letters and the pictures are recalled, and survive a reload', async ({ page }) => {
  const preset = page.getByRole('combobox', { name: 'Preset' });
  await preset.selectOption({ label: 'Letters A–Z, 7×5' });
  await expect(answer(page, 'Hamming')).toHaveText(/^A Correct: stored pair/);
  await preset.selectOption({ label: 'Pictures, 16×16' });
  await expect(answer(page, 'BAM')).toHaveText(/^Heart Correct: stored pair/);
  await page.reload();
  await expect(answer(page, 'BAM')).toHaveText(/^Heart Correct: stored pair/);
  await preset.selectOption({ label: 'Worked example: 1 2 3' });
  await expect(answer(page, 'BAM')).toHaveText(/^3 Correct: stored pair/);
});

test('every popover of the Recall view is accessible', async ({ page }) => {
  for (const name of ['Font, codes and grid', 'Edit pair 2', TOOLS, 'ε = 0.25']) {
    await page.getByRole('button', { name }).click();
    await expect(page.locator('[data-popover] input').first()).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(page.locator('[data-popover]')).toHaveCount(0);
  }
});

test('the conventions are accessible, reach the numbers, and survive a reload', async ({
  page,
}) => {
  await press(page, 'Conventions');
  await page.getByRole('dialog').getByRole('textbox').first().fill('5');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(answer(page, 'BAM')).toHaveText(/^2 /);
  await page.reload();
  // The third net input, 3, is now below the threshold.
  await expect(answer(page, 'BAM')).toHaveText(/^2 /);
  await press(page, 'Reset');
  await expect(answer(page, 'BAM')).toHaveText(/^3 /);
});

test('at 1920×1080 the panels fill the screen, in type of 15 px, with few controls', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect(panel(page, 'BAM').getByRole('img', { name: /^The BAM/ })).toBeVisible();
  const { y, height } = await steadyBox(panel(page, 'BAM'));
  expect(y + height).toBeGreaterThan(980);
  const { sizes, controls } = await page.evaluate(() => {
    const shown = (query) =>
      [...document.querySelectorAll(query)].filter((one) => one.getBoundingClientRect().width > 1);
    const worded = shown('body *').filter((one) =>
      [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
    );
    return {
      sizes: worded.map((one) => parseFloat(getComputedStyle(one).fontSize)),
      controls: shown('button, a, select, input').filter((one) => !one.closest('[role=grid]'))
        .length,
    };
  });
  expect(sizes.sort((a, b) => a - b)[sizes.length >> 1]).toBeGreaterThanOrEqual(15);
  expect(controls).toBeLessThanOrEqual(43);
});

for (const locale of ['en-GB', 'uk-UA', 'ru-RU']) {
  test.describe(locale, () => {
    test.use({ locale });
    test('the example fits 1366×768, in the language of the browser', async ({ page }) => {
      await expect(page.locator('html')).toHaveAttribute('lang', locale.slice(0, 2));
      await steadyBox(panel(page, 'BAM').locator('[data-room] > svg'));
      await expect.poll(() => overflow(page)).toEqual({ across: 0, down: 0 });
      await page.getByRole('checkbox').last().check();
      await expect(page.getByRole('status').nth(2)).toBeInViewport({ ratio: 1 });
    });
  });
}

for (const [colorScheme, only] of [['light'], ['dark', 'color-contrast']]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });
    test('the panels and their dialogs are accessible', async ({ page }) => {
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      await steadyBox(panel(page, 'BAM').locator('[data-room] > svg'));
      await expectAccessible(page, { only });
      await page.getByRole('checkbox', { name: 'Hopfield' }).check();
      await panel(page, 'BAM').getByRole('combobox').selectOption('exponential');
      await expect(panel(page, 'BAM').locator('[data-room] > svg')).toBeVisible();
      await expectAccessible(page, { only });
      await press(page, 'All stable states');
      await expect(page.getByRole('dialog')).toContainText('The stored “3”');
      await expectAccessible(page, { only, within: 'dialog' });
      await page.keyboard.press('Escape');
      await press(panel(page, 'BAM'), 'Why?');
      await press(page, 'How it works');
      await expect(page.getByRole('dialog').getByRole('listitem').first()).toBeVisible();
      await expectAccessible(page, { only, within: 'dialog' });
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the input and both answers are in sight, a tap flips once and a swipe paints', async ({
    page,
    context,
  }) => {
    for (const part of [inputGrid(page), page.getByRole('button', { name: 'Hamming 3' })]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await inputPixel(page, 4).tap();
    await expect(answer(page, 'BAM')).toHaveText(/^2 /);

    await page.getByRole('button', { name: 'Clear' }).tap();
    const touch = await context.newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [await centreOf(page, 10)],
    });
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [await centreOf(page, 6)],
    });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(inked(page)).toHaveCount(5);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expectAccessible(page);
  });
});
