import { writeFile } from '../../src/formats/workspace/write.ts';
import {
  action,
  chooseFile,
  choosePreset,
  downloaded,
  earlierWork,
  expectMarks,
  FILE,
  FILE_SAVED_AGAIN,
  fixture,
  newTab,
  saved,
  stored,
  visit,
} from '../support/saved-work.ts';
import {
  answer,
  button,
  expect,
  expectAccessible,
  inputGrid,
  inputPixel,
  test,
} from '../support/page.ts';
import { expectOneClick } from '../support/second-press.ts';
import { randomWorkspace } from '../support/workspaces.ts';

async function expectAccessibleInBothThemes(page) {
  await expectAccessible(page, { within: 'dialog' });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectAccessible(page, { within: 'dialog', only: 'color-contrast' });
}

test.beforeEach(({ page }) => visit(page));

test('the work survives a reload in the same moment as an edit', async ({ page }) => {
  await inputPixel(page, 2).click();
  await Promise.all([
    page.waitForEvent('load'),
    inputPixel(page, 4).evaluate((pixel) => {
      pixel.click();
      location.reload();
    }),
  ]);
  await expectMarks(page, 2, 4);
  expect(await stored(page)).toHaveLength(1);
});

test('two tabs keep their own work, and both are there once the tabs are closed', async ({
  page,
  context,
}) => {
  await inputPixel(page, 2).click();
  await expect.poll(() => stored(page)).toHaveLength(1);
  const other = await newTab(context);
  await inputPixel(other, 4).click();
  await expect.poll(() => stored(page)).toHaveLength(2);
  await page.reload();
  await other.reload();
  await expectMarks(page, 2);
  await expectMarks(other, 2, 4);
  await page.close();
  await other.close();

  const later = await newTab(context);
  await expectMarks(later, 2, 4);
  await button(await earlierWork(later), 'Open').click();
  await expectMarks(later, 2);
});

test('a duplicated tab goes its own way', async ({ page }) => {
  await inputPixel(page, 2).click();
  await expect.poll(() => stored(page)).toHaveLength(1);
  // Like a duplicate, a window that a page opens starts with a copy of its sessionStorage.
  const [twin] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void open(location.href)),
  ]);
  await inputPixel(twin, 7).click();
  await inputPixel(page, 9).click();
  await twin.reload();
  await page.reload();
  await expectMarks(twin, 2, 7);
  await expectMarks(page, 2, 9);
});

test('presets shelve edited work and nothing else', async ({ page }) => {
  await inputPixel(page, 4).click();
  await choosePreset(page, 1);
  await expect(page.getByText('Your earlier work is kept')).toBeVisible();
  await choosePreset(page, 2);
  await page.reload();
  await choosePreset(page, 3);
  const entries = await earlierWork(page);
  await expect(entries).toHaveText([/1, 2, 3.*3\spairs, 5×3/]);
  await expectAccessibleInBothThemes(page);
  await button(entries, 'Open').click();
  await expectMarks(page, 4);
  await expect(await earlierWork(page)).toHaveCount(0);
});

test('undoing the opening of earlier work puts it back; only Delete removes it', async ({
  page,
}) => {
  await inputPixel(page, 4).click();
  await choosePreset(page, 1);
  await button(await earlierWork(page), 'Open').click();
  await action(page, 'Undo');
  await inputPixel(page, 1).click();
  await page.reload();
  const entries = await earlierWork(page);
  await expect(entries).toHaveText([/1, 2, 3/]);
  await button(entries, 'Delete').click();
  await button(entries, 'Delete for good').click();
  await expect(entries).toHaveCount(0);
  expect(await stored(page)).toHaveLength(1);
});

test('a double click on earlier work opens it, and paints nothing underneath', async ({ page }) => {
  await inputPixel(page, 4).click();
  await choosePreset(page, 1);
  await expectOneClick(button(await earlierWork(page), 'Open'));
  await expectMarks(page, 4);
});

test('all earlier work is deleted at once, but not by a double click', async ({ page }) => {
  for (const preset of [1, 2, 3]) {
    await inputPixel(page, 4).click();
    await choosePreset(page, preset);
  }
  const entries = await earlierWork(page);
  await button(page, 'Delete all').dblclick();
  await expect(entries).toHaveCount(3);
  await button(page, 'Delete all 3 for good').click();
  await expect(entries).toHaveCount(0);
  expect(await stored(page)).toHaveLength(1);
});

for (const width of [1024, 1366]) {
  test(`news stays in the header, and moves nothing: ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 768 });
    const before = await page.getByRole('banner').boundingBox();
    await inputPixel(page, 4).click();
    await choosePreset(page, 1);
    const news = await page.getByText('Your earlier work is kept').evaluate((text) => ({
      bottom: text.parentElement.getBoundingClientRect().bottom + scrollY,
      cut: text.scrollHeight > text.clientHeight,
    }));
    expect(news.cut).toBe(false);
    expect(news.bottom).toBeLessThanOrEqual(before.height);
    expect((await page.getByRole('banner').boundingBox()).height).toBe(before.height);
  });
}

test('saved work is on the first paint, however slowly its reader comes', async ({ page }) => {
  await inputPixel(page, 4).click();
  await page.route('**/assets/restore-*.js', (route) => setTimeout(() => route.continue(), 500));
  await page.addInitScript(() =>
    new MutationObserver(() => {
      window.firstAnswer ||= document.querySelector('[aria-label=BAM] [role=status]')?.textContent;
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.reload();
  await expectMarks(page, 4);
  expect(await page.evaluate(() => window.firstAnswer)).toMatch(/^2/);
});

test('a file opens, saves again unchanged, and is kept once', async ({ page }) => {
  for (const _ of ['once', 'twice']) {
    await chooseFile(page, FILE);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await page.reload();
  expect(await saved(page)).toEqual(FILE_SAVED_AGAIN);
  await expect(await earlierWork(page)).toHaveCount(0);
});

test('a file opens when dropped on the Recall view, or on the Open dialog', async ({ page }) => {
  const drop = (text) =>
    page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], 'work.json'));
      const options = { bubbles: true, cancelable: true, dataTransfer };
      document.body.dispatchEvent(new DragEvent('drop', options));
    }, text);
  await expect(button(page, 'Import')).toBeVisible();
  await drop(FILE);
  await expect(page.getByText('Opened “work.json”')).toBeVisible();
  expect(await saved(page)).toEqual(FILE_SAVED_AGAIN);
  await earlierWork(page);
  await drop('[1, -1]');
  await expect(page.getByRole('dialog', { name: 'Open' })).toBeHidden();
  await expect(button(page, 'Use as the input')).toBeVisible();
});

test('a link reproduces the experiment, in a new browser and in an open tab', async ({
  page,
  browser,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await inputPixel(page, 4).click();
  await action(page, 'Share');
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await expectAccessibleInBothThemes(page);
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const elsewhere = await browser.newContext();
  const friend = await newTab(elsewhere, link);
  await expect(answer(friend, 'BAM')).toHaveText(/^2 Miss/);
  await inputPixel(friend, 7).click();
  await friend.reload();
  await expectMarks(friend, 4, 7);

  await chooseFile(friend, FILE);
  await expect(friend.getByRole('dialog')).toBeHidden();
  await friend.goto(link);
  await expectMarks(friend, 4);
  await friend.reload();
  await expect(await earlierWork(friend)).toHaveText([/=1\+1, Ї "<b>"/, /1, 2, 3/]);
  await elsewhere.close();
});

test('a cut-off link and a wrong file are named, and change nothing', async ({ page }) => {
  await inputPixel(page, 4).click();
  await page.goto(`./${fixture('link.txt').slice(0, 200)}`);
  await expect(page.getByRole('alert')).toContainText('The link is cut off');
  await chooseFile(page, '{ "format": "recall-lab" }');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('“version” is missing');
  await expect(dialog.getByRole('listitem')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await chooseFile(page, FILE.replace('"version": 1,', '"version": 1'));
  await expect(dialog.getByRole('alert')).toContainText('not valid JSON at line 4');
  await page.keyboard.press('Escape');
  await expectMarks(page, 4);
});

test('a link made by another copy of the app can be pasted under Open', async ({ page }) => {
  await action(page, 'Open');
  await page.getByLabel('Paste a link').fill(`recall-lab.html${fixture('link.txt')}`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await saved(page)).pairs).toEqual(JSON.parse(FILE).pairs);
});

test('the largest memory survives a reload, and is shared as a file', async ({ page }) => {
  const text = writeFile({ ...randomWorkspace(), personal: JSON.parse(FILE).personal });
  await chooseFile(page, text);
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await action(page, 'Share');
  await expect(page.getByText('too large for a link')).toBeVisible();
  const shared = await downloaded(button(page, 'Save a file to share'));
  expect(JSON.parse(shared).pairs).toEqual(JSON.parse(text).pairs);
  expect(JSON.parse(shared).personal.title).toEqual({});
});

test('a given matrix with an empty memory is autosaved, and kept as earlier work', async ({
  page,
  context,
}) => {
  await page.getByRole('combobox', { name: 'Preset' }).selectOption('givenMatrix');
  await expect(answer(page, 'Hopfield')).toBeVisible();
  await inputGrid(page).getByRole('button').first().click();
  const before = await saved(page);
  expect([before.pairs, before.settings.networks]).toEqual([[], ['hopfield']]);
  expect(before.settings.weights.hopfield.rows).toHaveLength(4);
  await page.reload();
  await page.close();

  const later = await newTab(context);
  expect(await saved(later)).toEqual(before);
  await choosePreset(later, 1);
  await button(await earlierWork(later), 'Open').click();
  expect(await saved(later)).toEqual(before);
});

const [[KEY, AUTOSAVE]] = Object.entries<string>(JSON.parse(fixture('autosave.json')));

const plant = (page, text) =>
  page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);

test('a version 1 autosave opens', async ({ page, context }) => {
  await plant(page, AUTOSAVE);
  expect(await saved(await newTab(context))).toEqual(FILE_SAVED_AGAIN);
});

for (const [cause, text] of [
  ['damaged', AUTOSAVE.slice(0, 300)],
  ['newer version', AUTOSAVE.replace('"version":1', '"version":99')],
]) {
  test(`an autosave is set aside and offered as a download: ${cause}`, async ({
    page,
    context,
  }) => {
    await plant(page, text);
    const tab = await newTab(context);
    await expect(tab.getByRole('alert')).toContainText(cause);
    expect(await downloaded(button(tab, 'Download'))).toBe(text);
    await inputPixel(tab, 4).click();
    await tab.reload();
    await expectMarks(tab, 4);
    await expect(tab.getByRole('alert')).toHaveCount(0);
    const entries = await earlierWork(tab);
    expect(await downloaded(button(entries, 'Download'))).toBe(text);
  });
}

test('full storage is reported, loses nothing, and recovers', async ({ page }) => {
  await inputPixel(page, 2).click();
  await expect.poll(() => stored(page)).toHaveLength(1);
  await page.evaluate(() => {
    for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {}
    }
  });
  await inputPixel(page, 4).click();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await stored(page)).toHaveLength(1);
  await page.reload();
  await expectMarks(page, 2, 4);

  await choosePreset(page, 1);
  await expect(page.getByText('earlier work could not be kept')).toBeVisible();
  const left = await downloaded(button(page, 'Save as a file').last());
  expect(JSON.parse(left).input.image).toEqual(['###', '#.#', '##.', '#.#', '##.']);
  await page.evaluate(() => localStorage.removeItem('filler'));
  await inputPixel(page, 1).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('blocked storage is reported, and the app works on', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await page.reload();
  await inputPixel(page, 4).click();
  await expect(page.getByRole('alert')).toContainText('storage is blocked');
  await expect(answer(page, 'BAM')).toHaveText(/^2 Miss/);
  expect((await saved(page)).input.image[3]).toBe('#.#');
  await expect(await earlierWork(page)).toHaveCount(0);
});

test.describe('with a failing connection', () => {
  test.use({ expectedErrors: /ERR_FAILED|ERR_INTERNET_DISCONNECTED/ });

  test('saved work can be tried again, and offline the page stays', async ({ page, context }) => {
    await inputPixel(page, 4).click();
    await page.route('**/assets/restore-*.js', (route) => route.abort());
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('It is intact');
    await context.setOffline(true);
    await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Try again').click()]);
    await expect(page.getByRole('alert')).toContainText('It is intact');
    await context.setOffline(false);
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expectMarks(page, 4);
  });

  test('a link can be tried again', async ({ page }) => {
    await page.route('**/assets/links-*.js', (route) => route.abort());
    await page.goto(`./${fixture('link.txt').trim()}`);
    await expect(button(page, 'Try again')).toBeVisible();
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(page.getByText('Opened the experiment')).toBeVisible();
  });
});
