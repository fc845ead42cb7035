import { readFileSync } from 'node:fs';
import {
  answer,
  button,
  expect,
  expectAccessible,
  inputPixel,
  press,
  steadyBox,
  test,
} from '../support/page.ts';

const caption = (page) => page.locator('[data-caption]');
const menu = (page) => page.getByRole('button', { name: /^\d+\/10/ });

async function openLessons(page) {
  await page.getByRole('button', { name: /^(Lessons|Уроки)$/ }).click();
  await expect(caption(page)).toBeVisible();
}

async function jump(page, lesson, step = 1) {
  await menu(page).click();
  await page
    .getByRole('list', { name: 'All lessons' })
    .getByRole('button')
    .nth(lesson - 1)
    .click();
  if (step > 1) await page.getByRole('button', { name: `Step ${step} of` }).click();
}

/** Presses a clicker's keys up to the path's end, and gives every caption. Nothing may scroll or lie outside. */
async function walk(page, atEach = async () => {}) {
  const captions = [];
  for (;;) {
    captions.push(await caption(page).textContent());
    await expect(page.locator('[data-room] > svg').first()).toBeVisible();
    const spilt = () =>
      page
        .locator('[data-foot]')
        .evaluate((foot) =>
          [foot.parentElement, ...foot.parentElement.children]
            .filter(
              (part) =>
                part.scrollHeight > part.clientHeight + 1 ||
                part.scrollWidth > part.clientWidth + 1,
            )
            .map((part) => part.className),
        );
    await page.evaluate(() => document.fonts.ready);
    await expect.poll(spilt, captions.at(-1)).toEqual([]);
    await atEach();
    if ((await page.locator('[data-foot] button').last().getAttribute('aria-disabled')) === 'true')
      return captions;
    await page.keyboard.press(['PageDown', 'ArrowRight', 'Space'][captions.length % 3]);
    await expect(caption(page)).not.toHaveText(captions.at(-1));
  }
}

test.describe(() => {
  test.use({ viewport: { width: 1024, height: 768 }, contextOptions: { reducedMotion: 'reduce' } });

  test('a clicker walks the whole path and back, and every kind of stop is accessible', async ({
    page,
  }) => {
    await page.goto('./');
    await openLessons(page);
    // A check takes a second or so, so it is made only where something new is on screen.
    const seen = new Set();
    const captions = await walk(page, async () => {
      const parts = await page
        .locator('main [class], main [role], main [data-mark]')
        .evaluateAll((all) =>
          all.map((part) =>
            ['class', 'role', 'data-mark'].map((name) => part.getAttribute(name)).join(),
          ),
        );
      if (parts.some((part) => !seen.has(part))) await expectAccessible(page);
      for (const part of parts) seen.add(part);
    });
    await expect(menu(page)).toContainText('10/10');
    for (const earlier of captions.toReversed().slice(1)) {
      await page.keyboard.press('PageUp');
      await expect(caption(page)).toHaveText(earlier);
    }
  });
});

for (const [locale, width, height] of [
  ['uk-UA', 390, 664],
  ['ru-RU', 1024, 768],
] as const) {
  test.describe(() => {
    test.use({ locale, viewport: { width, height } });
    test(`every stop fits ${width}×${height} in ${locale}`, async ({ page }) => {
      await page.goto('./');
      await openLessons(page);
      for (const text of await walk(page)) expect(text).toMatch(/\p{Script=Cyrillic}/u);
      await expect(menu(page)).toContainText('10/10');
    });
  });
}

test('a wrong guess gets the reason, and the verdict goes when its state does', async ({
  page,
}) => {
  await page.goto('./');
  await openLessons(page);
  await jump(page, 3, 2);
  await expect(page.getByText('net =')).toHaveCount(0);
  await button(page, '“2”').dblclick();
  await expect(caption(page)).toContainText(
    'Not quite. It is the code of “3”.The sums are −13, 19 and 3.',
  );
  await expect(page.getByText('net = −13')).toBeVisible();
  await expectAccessible(page);

  await inputPixel(page, 4).click();
  await expect(caption(page)).toHaveText(/^It is the code of “2”.The sums are −11, 21 and −3./);
  await press(page, 'Reset');
  await press(page, 'Back');
  await press(page, '“3”');
  await expect(caption(page)).toHaveText(/^Right! It is the code of “3”/);
});

test('a lesson and the user’s work leave each other alone, until it is opened as one edit', async ({
  page,
}) => {
  await page.goto('./');
  await page
    .getByRole('combobox', { name: 'Preset' })
    .selectOption({ label: 'BAM: Kosko’s pairs, in 0 and 1' });
  const own = page.getByRole('grid', { name: 'Input', exact: true }).getByRole('button');
  // The textbook examples load on demand.
  await expect(own).toHaveCount(6);
  await inputPixel(page, 2).click();
  await openLessons(page);
  await jump(page, 3);
  await expect(caption(page)).toContainText('2 pixels flipped');
  await expect(page.locator('[data-state="-1"]').first()).toHaveText('−');
  await inputPixel(page, 4).click();
  await expect(caption(page)).toContainText('3 pixels flipped');
  for (let times = 0; times < 3; times++) await page.keyboard.press('Control+z');
  await expect(caption(page)).toContainText('2 pixels flipped');
  await page.keyboard.press('Control+y');
  await expect(caption(page)).toContainText('3 pixels flipped');

  await button(page, 'Open in the Recall view').dblclick();
  await expect(answer(page, 'BAM')).toHaveText(/^2 /);
  await expect(own).toHaveCount(15);
  await page.keyboard.press('Control+z');
  await expect(own).toHaveCount(6);
  await expect(inputPixel(page, 2)).toHaveAttribute('aria-pressed', 'true');
});

test('the step survives a reload, Back leaves, and the end leads to handwriting', async ({
  page,
}) => {
  await page.goto('./');
  await openLessons(page);
  await jump(page, 7, 4);
  await expect(caption(page)).toContainText('raise ε to 0.7');
  await page.keyboard.press('PageDown');
  await expect(caption(page)).toContainText('All fall to 0.');
  await page.goBack();
  await expect(answer(page, 'BAM')).toHaveText(/^3 /);

  await openLessons(page);
  await expect(caption(page)).toContainText('All fall to 0.');
  await page.reload();
  await expect(caption(page)).toContainText('raise ε to 0.7');
  await jump(page, 10, 7);
  await expect(page.locator('[data-room] > svg').first()).toContainText('94%');
  const saving = page.waitForEvent('download');
  await press(page, 'Save this frame as SVG');
  expect(readFileSync(await (await saving).path(), 'utf8')).toMatch(/This is attention[^]*94%/);
  await press(page, 'Next');
  await press(page, 'Try it on your own handwriting');
  await expect(page.getByRole('img', { name: /^Drawing pad/ })).toBeVisible();
});

test('MAXNET’s values can be typed and dragged, and its ε slid', async ({ page }) => {
  await page.goto('./');
  await openLessons(page);
  await jump(page, 7, 5);
  const field = (name) => page.getByRole('textbox', { name: `Starting value of ${name}` });
  await page.getByRole('slider').fill('0.67');
  await expect(caption(page)).toContainText('nobody wins');
  await field('A').fill('7');
  await expect(page.getByRole('alert')).toContainText('from 0 to 1');
  await field('A').fill('0,1');
  await expect(caption(page)).toContainText('D is left alone');

  const { x, y, width, height } = await steadyBox(page.locator('[data-handle=B]'));
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y - 10, { steps: 4 });
  await page.mouse.up();
  await page.getByRole('slider').fill('0.2');
  await expect(field('B')).toHaveValue('1');
  await expect(caption(page)).toContainText('B is left alone');
  await page.getByRole('slider').click();
  await page.keyboard.press('ArrowRight');
  await expect(caption(page)).toContainText('the whole Hamming network');
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('on a phone, the first tap in a lesson that was chosen from the list counts', async ({
    page,
  }) => {
    await page.goto('./');
    await openLessons(page);
    await menu(page).tap();
    await page.getByRole('button', { name: /Hopfield/ }).tap();
    const diagram = page.locator('[data-room] > svg');
    await steadyBox(diagram);
    const plain = await diagram.innerHTML();
    await diagram.locator('[data-points-at]').first().tap();
    await expect.poll(() => diagram.innerHTML()).not.toBe(plain);
  });
});
