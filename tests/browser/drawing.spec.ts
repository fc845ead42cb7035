import { expect, inputGrid, panel, press, steadyBox, test } from '../support/page.ts';

test('the pad draws whole strokes after text around it has been selected', async ({ page }) => {
  await page.goto('./');
  await press(page, 'Pad');
  const { x, y, width, height } = await steadyBox(page.getByRole('img', { name: /^Drawing pad/ }));
  const centre = x + width / 2;
  async function drag(from, to) {
    await page.mouse.move(centre, from);
    await page.mouse.down();
    await page.mouse.move(centre, to, { steps: 8 });
    await page.mouse.up();
  }
  await drag(y - 14, y + height + 4);
  expect(await page.evaluate(() => getSelection().isCollapsed)).toBe(false);
  await drag(y + 0.1 * height, y + 0.9 * height);
  const alphaNearTheEnd = await page
    .locator('canvas[aria-label^="Drawing pad"]')
    .evaluate(
      (pad) => pad.getContext('2d').getImageData(pad.width / 2, 0.85 * pad.height, 1, 1).data[3],
    );
  expect(alphaNearTheEnd).toBe(255);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a swipe on a large input scrolls, until drawing is turned on', async ({
    page,
    context,
  }) => {
    await page.goto('./');
    await page.getByRole('combobox', { name: 'Preset' }).selectOption('pictures');
    const caption = panel(page, 'Input').getByText(/^“Heart”/);
    await expect(caption).toHaveText(/26 flipped/);
    const touch = await context.newCDPSession(page);
    async function swipeUp() {
      await page.evaluate(() => scrollTo(0, 0));
      const { x, y, width, height } = await steadyBox(inputGrid(page));
      const at = (share) => [{ x: x + width / 2, y: y + share * height }];
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0.8) });
      for (const share of [0.7, 0.5, 0.3, 0.3]) {
        await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await swipeUp();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(caption).toHaveText(/26 flipped/);

    await page.getByRole('switch', { name: 'Draw with a finger' }).check();
    await swipeUp();
    await expect(caption).not.toHaveText(/26 flipped/);
  });
});
