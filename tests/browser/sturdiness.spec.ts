import { seededRandom } from '../../src/engine/index.ts';
import { answer, button, expect, expectAccessible, inputPixel, test } from '../support/page.ts';

/** What each view shows only once it has its results. A progress bar may be yet to appear. */
const FINISHED = {
  Recall: (page) => answer(page, 'Hamming'),
  Robustness: (page) => page.getByRole('figure').first(),
  'Lab report': (page) => button(page, 'Go to the report'),
  Data: (page) => button(page, 'Pin this run').and(page.locator(':enabled')),
};

const goTo = (page, view) =>
  page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name: view }).click();

const settled = async (page, view) => {
  await expect(FINISHED[view](page)).toBeVisible();
  await expect(page.getByText('Loading…')).toHaveCount(0);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
};

/** Works one control of the open dialog, or else of the page. Gives the text that is then on show. Runs in the page. */
async function useAControl([which, option]) {
  async function shown() {
    do await new Promise((resolve) => setTimeout(resolve));
    while (!document.querySelector('h1') || document.body.textContent.includes('Loading…'));
    return document.body.textContent;
  }
  await shown();
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const controls = [
    ...scope.querySelectorAll('button, select, input[type=checkbox], nav a'),
  ].filter((control) => control.checkVisibility() && !control.disabled);
  const control = controls[Math.floor(which * controls.length)];
  if (control instanceof HTMLSelectElement) {
    const options = [...control.options].filter(({ disabled }) => !disabled);
    control.value = options[Math.floor(option * options.length)].value;
    control.dispatchEvent(new Event('change', { bubbles: true }));
  } else control.click();
  return shown();
}

test('a random walk through every view leaves no error, NaN or broken panel', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => (window.print = () => {}));
  await page.goto('./');
  const random = seededRandom(3);
  for (let action = 0; action < 320; action++) {
    if (action % 8 === 0) await page.keyboard.press('Escape');
    if (action % 100 === 99) await page.reload();
    if (action % 40 === 0)
      await page.evaluate(
        (view) => (location.hash = `#/${view}`),
        ['recall', 'robustness', 'report', 'data'][(action / 40) % 4],
      );
    expect(await page.evaluate(useAControl, [random.float(), random.float()])).not.toMatch(
      /NaN|undefined|\[object|could not be shown|went wrong/,
    );
  }
});

for (const colorScheme of ['light', 'dark']) {
  test(`every view is accessible in the ${colorScheme} theme, and fits 150% zoom and a phone`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const width = colorScheme === 'light' ? 910 : 390;
    await page.setViewportSize({ width, height: colorScheme === 'light' ? 512 : 844 });
    await page.goto('./');
    for (const view of Object.keys(FINISHED)) {
      await goTo(page, view);
      await settled(page, view);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
      await expectAccessible(page);
    }
  });
}

test('Back and the tabs return to the place that was left; other work is shown from its top', async ({
  page,
}) => {
  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  await page.setViewportSize({ width: 390, height: 500 });
  await page.goto('./#/data');
  const use = page.getByRole('button', { name: 'Use as memory' });
  await settled(page, 'Data');
  await page.evaluate(() => scrollTo(0, 900));
  await use.dispatchEvent('click');
  await expect(answer(page, 'Hamming')).toBeAttached();
  expect(await scrolled()).toBe(0);
  await page.evaluate(() => scrollTo(0, 300));
  await page.goBack();
  await expect.poll(scrolled).toBe(900);
  await use.dispatchEvent('click');
  await expect(answer(page, 'Hamming')).toBeAttached();
  expect(await scrolled()).toBe(0);
  await goTo(page, 'Data');
  await expect.poll(scrolled).toBe(900);
});

test.describe('when a part fails', () => {
  test.use({ expectedErrors: /Failed to (load|fetch)|failed to load|worker crash/ });

  test.beforeEach(async ({ page }) => {
    await page.goto('./');
    await inputPixel(page, 4).click();
  });

  test.afterEach(async ({ page }) => {
    await page.getByRole('button', { name: 'Try again' }).first().click();
    await expect(page.getByRole('figure').first()).toBeVisible();
    await goTo(page, 'Recall');
    await expect(answer(page, 'BAM')).toHaveText(/^2 /);
  });

  test("a view's code that does not load gives a message and a retry", async ({
    page,
    context,
  }) => {
    await context.route('**/robustness-view-*.js', (route) => route.abort());
    await goTo(page, 'Robustness');
    await expect(page.getByRole('alert')).toContainText('Your work is intact');
    await context.unrouteAll();
  });

  test('offline, the retry says so and leaves the page as it is', async ({ page, context }) => {
    await context.setOffline(true);
    await goTo(page, 'Robustness');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('alert')).toContainText('still no connection');
    await context.setOffline(false);
  });

  test('a worker that crashes gives a message and a retry', async ({ page, context }) => {
    await context.route('**/worker-*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("worker crash")' }),
    );
    await goTo(page, 'Robustness');
    await expect(page.getByRole('alert').first()).toContainText('stopped unexpectedly');
    await context.unrouteAll();
  });
});
