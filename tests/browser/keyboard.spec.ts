import { answer, button, expect, inputGrid, inputPixel, panel, test } from '../support/page.ts';

// 1366×768 at a zoom of 150%.
test.use({ viewport: { width: 910, height: 512 } });
test.beforeEach(({ page }) => page.goto('./'));

const enter = (scope, name) => button(scope, name).first().press('Enter');
const focused = (page) => page.locator(':focus-visible:not(:disabled)');

/** Whether the middle of an element is on screen, with nothing lying over it. */
const uncovered = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test('the whole input and both answers are in sight at once', async ({ page }) => {
  await expect(inputGrid(page)).toBeVisible();
  for (const part of [inputPixel(page, 15), answer(page, 'BAM'), answer(page, 'Hamming')]) {
    await expect.poll(() => uncovered(part)).toBe(true);
  }
});

test('no tab stop of the Recall view is hidden, in either direction', async ({ page }) => {
  await page.getByRole('checkbox', { name: 'Hopfield' }).press('Space');
  // Its panel loads on demand, and brings tab stops of its own.
  await expect(panel(page, 'Hopfield').getByRole('img', { name: /Hopfield/ })).toBeVisible();
  for (const [key, end] of [
    ['Tab', 'Previous step'],
    ['Shift+Tab', 'Lessons'],
  ]) {
    let name;
    while (name !== end) {
      await page.keyboard.press(key);
      name = await focused(page).evaluate((stop) => stop.ariaLabel ?? stop.textContent);
      await expect.poll(() => uncovered(focused(page)), name).toBe(true);
    }
  }
});

test('Alt with a comma or a full stop steps playback from the input', async ({ page }) => {
  await inputPixel(page, 1).press('Alt+Period');
  await expect(page.getByText('step 2 of 5')).toBeVisible();
  await page.keyboard.press('Alt+Comma');
  await expect(page.getByText('step 1 of 5')).toBeVisible();
  // Two presses with no wait between them both count.
  await page.keyboard.press('Alt+Period');
  await page.keyboard.press('Alt+Period');
  await expect(page.getByText('step 3 of 5')).toBeVisible();
  await page.keyboard.press('Alt+Comma');
  await expect(page.getByText('step 2 of 5')).toBeVisible();
  await expect(inputPixel(page, 1)).toBeFocused();
});

test('the focus outlives a button that its press removes or disables', async ({ page }) => {
  await enter(page, 'Edit pair 1');
  await enter(page, 'Remove pair 1');
  await expect(focused(page)).toBeVisible();
  await enter(page, 'Undo');
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(button(page, 'Undo')).toBeFocused();

  await enter(page, 'Present');
  await enter(page, 'Leave (Esc)');
  // The slides have an input and a focus too, until the history has gone back.
  await expect(answer(page, 'BAM')).toBeVisible();
  await expect(focused(page)).toBeVisible();

  await inputPixel(page, 4).press('Space');
  await enter(panel(page, 'BAM'), 'Why?');
  await page
    .getByRole('list', { name: 'Ways to fix it' })
    .getByRole('button')
    .first()
    .press('Enter');
  await expect(button(page.getByRole('dialog'), 'Undo')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(panel(page, 'BAM'), 'Why?')).toBeFocused();

  await page.getByRole('link', { name: 'Robustness' }).press('Enter');
  await page.getByRole('button', { name: /^“2”, .*Open in the Recall view/ }).press('Enter');
  await expect(inputGrid(page)).toBeVisible();
  await expect(focused(page)).toBeVisible();

  await page.getByRole('link', { name: 'Lab report' }).press('Enter');
  await enter(page, 'Go to the report');
  await expect(focused(page)).toBeInViewport();
});
