import { expectKeptPins } from '../support/data-records.ts';
import { downloadFrom } from '../support/download.ts';
import { DIGIT_STROKES } from '../support/handwritten.ts';
import { answer, button, expect, expectAccessible, panel, test } from '../support/page.ts';
import { expectOneClick } from '../support/second-press.ts';

const scores = (page) => answer(page, 'Accuracy on the test rows');
const choice = (page, name) => page.getByRole('combobox', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function openHandwriting(page) {
  await page.goto('./#/data');
  await expect(scores(page)).toHaveText(/BAM \d.*Hamming 96.4%Hopfield \d/);
}

const upload = (page, file) => page.locator('main input[type=file]').setInputFiles(file);

const FLOWERS = {
  name: 'квіти.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from(
    ['Виміри', '', 'довжина;сорт;сталий;ґрунт']
      .concat(
        [...Array(20).keys()].map(
          (r) => `${r % 2 ? 9 : 1},${r};${r % 2 ? 'мак' : 'ірис'};4;${'ab'[(r % 4) >> 1]}`,
        ),
      )
      .concat('?;мак;4;a')
      .join('\r\n'),
  ),
};

async function saved(page, name) {
  return String(await downloadFrom(button(page, name)))
    .trim()
    .split('\r\n');
}

test('a miss opens in the Recall view with the same answer, and nothing is redone on return', async ({
  page,
}) => {
  await openHandwriting(page);
  await expect(panel(page, 'Table')).toContainText('E. Alpaydin and C. Kaynak');
  await expect(scores(page)).toHaveText(/BAM 9\d.*Hopfield 9\d/);
  await button(page, 'Try Hebb’s rule').click();
  await expect(page.getByRole('group', { name: 'BAM', exact: true })).toContainText('crosstalk');
  await button(page, 'Try the exponential rule').click();
  await expectOneClick(page.getByRole('button', { name: /^5 → 9, line 6:/ }));
  await expect(answer(page, 'Hamming')).toHaveText(/^9/);
  await expect(panel(page, 'BAM')).toContainText('Rule: exponential');

  await page.evaluate(() => {
    window.jobs = [];
    const post = Reflect.get(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (message, ...rest) {
      window.jobs.push(message.name);
      post.call(this, message, ...rest);
    };
  });
  await page.getByRole('link', { name: 'Data' }).click();
  await expect(scores(page)).toContainText('Hamming 96.4%');
  await field(page, 'Bits per feature').fill('7');
  await expect(scores(page)).toContainText('Hamming 97.3%');
  const jobs = await page.evaluate(() => window.jobs);
  expect(jobs).toContain('data.bits');
  expect(jobs.filter((job) => /data\.(example|split|scale|cluster)/.test(job))).toEqual([]);
});

test('the pad offers the Handwriting preset, which outlives a reload and reads digits', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'Pad').click();
  await button(page, 'Try the Handwriting preset').click();
  const preset = choice(page, 'Preset').locator(':checked');
  await expect(preset).toHaveText('Handwriting');
  await page.reload();
  await expect(preset).toHaveText('Handwriting');
  for (const [digit, strokes] of DIGIT_STROKES.entries()) {
    await button(page, 'Wipe the pad').click();
    const pad = await page.getByRole('img', { name: /^Drawing pad/ }).boundingBox();
    // Small and leaning to the right, as people write.
    const moveTo = ([x, y]) =>
      page.mouse.move(pad.x + 56 + 0.6 * x - 0.12 * y, pad.y + 25 + 0.8 * y);
    for (const [start, ...rest] of strokes) {
      await moveTo(start);
      await page.mouse.down();
      for (const point of rest) await moveTo(point);
      await page.mouse.up();
    }
    for (const name of ['Hamming', 'BAM'])
      await expect(answer(page, name)).toHaveText(new RegExp(`^${digit}`));
  }
});

test('a table of one’s own is previewed, prepared, exported and kept', async ({ page }) => {
  await page.goto('./#/data');
  await upload(page, FLOWERS);
  await choice(page, 'Label column').selectOption({ label: 'сорт' });
  await expect(page.getByRole('dialog')).toContainText('21 rows, 4 columns');
  await expectAccessible(page, { within: 'dialog' });
  await expectOneClick(button(page, 'Use this table'));
  await expect(panel(page, 'Table')).toContainText('1 value is missing, in довжина');
  await expect(panel(page, 'Table')).toContainText('not used: сталий');
  await button(page, 'Rank').click();
  await field(page, 'Features to keep').fill('1');
  await expect(panel(page, '3 · Select features')).toContainText('1 of 4 features keptдовжина');
  await button(page, 'Pin this run').click();

  await button(page, 'Export').click();
  const prepared = await saved(page, 'Prepared table (CSV)');
  expect([prepared[0], prepared.length]).toEqual(['Line,Part,Class,довжина', 22]);
  const predictions = await saved(page, 'Predictions (CSV)');
  expect([predictions[0], predictions.length]).toEqual(['Line,Class,BAM,Hamming,Hopfield', 7]);

  await expectKeptPins(page, 1);
  await page.reload();
  await expect(field(page, 'Features to keep')).toHaveValue('1');
  await expect(panel(page, '3 · Select features')).toContainText('1 of 4 features kept');
  await expect(button(page, 'Unpin run 1')).toBeVisible();

  await upload(page, 'tests/fixtures/tables/flowers.xlsx');
  await expect(choice(page, 'Sheet')).toHaveValue('Квіти');
  await button(page, 'Use this table').click();
  await expect(panel(page, 'Table')).toContainText('4 rows, 3 columns');
  await choice(page, 'Table').selectOption({ label: 'квіти.csv' });
  await expect(panel(page, 'Pinned runs')).toContainText('сорт');
  await button(page, 'Remove this table').click();
  await expectKeptPins(page, 0);
  await button(page, 'Bring back').click();
  await expect(button(page, 'Unpin run 1')).toBeVisible();
  await expectKeptPins(page, 1);
  await page.reload();
  await expect(button(page, 'Unpin run 1')).toBeVisible();
});

test('the preview keeps the chosen label, and a sheet with no table can be left', async ({
  page,
}) => {
  await page.goto('./#/data');
  await upload(page, 'tests/fixtures/tables/long-notes.xlsx');
  await choice(page, 'Sheet').selectOption('Other');
  await expect(page.getByRole('alert')).toContainText('There is no table here');
  await choice(page, 'Sheet').selectOption('Sheet');
  await choice(page, 'Label column').selectOption({ label: 'width' });
  await page.getByRole('checkbox', { name: 'The first row names the columns' }).uncheck();
  await expect(page.getByRole('dialog')).toContainText('31 rows');
  await expect(choice(page, 'Label column')).toHaveValue('1');
});

test('an export outlives its menu, another export and the view', async ({ page }) => {
  await openHandwriting(page);
  await button(page, 'Hopfield').click();
  const names = [];
  page.on('download', (file) => names.push(file.suggestedFilename()));
  await button(page, 'Export').click();
  await button(page, 'Prepared table (CSV)').evaluate((first) => {
    first.click();
    first.nextElementSibling.click();
    location.hash = '#/recall';
  });
  await expect.poll(() => new Set(names)).toEqual(new Set(['prepared.csv', 'predictions.csv']));
  await page.goBack();
  await expect(button(page, 'Hopfield')).toHaveAttribute('aria-pressed', 'true');
});

test('blocked storage is reported, and the view still works', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('./#/data');
  await expect(page.getByRole('alert')).toContainText('will be lost when you reload');
  await button(page, 'Paste cells').click();
  await field(page, 'Pasted cells').fill('x\tclass\n1,250\ta\n2\ta\n8\tb\n9\tb');
  await button(page, 'Preview').click();
  await expect(button(page, 'Use this table')).toBeDisabled();
  await button(page, 'Comma').click();
  await button(page, 'Use this table').click();
  await expect(scores(page)).toContainText('Hamming 100%');
});

test('a stopped genetic search keeps its best, and a memory too large says so first', async ({
  page,
}) => {
  await openHandwriting(page);
  await button(page, 'Genetic').click();
  await field(page, 'Population').fill('200');
  await field(page, 'Generations').fill('500');
  await expect(panel(page, '3 · Select features')).toContainText(/Generation \d+ of 500/);
  await button(page, 'Stop and keep the best').click();
  await expect(field(page, 'Generations')).not.toHaveValue('500');
  await expect(scores(page)).toContainText(/Hamming \d/);

  await field(page, 'Prototypes per class').fill('26');
  await expect(page.getByRole('alert')).toContainText('260 prototypes');
  await expect(button(page, 'Use as memory')).toBeDisabled();
  await button(page, 'Lower to 25').click();
  await expect(button(page, 'Use as memory')).toBeEnabled();
});

test('kernel PCA tells the two rings apart where PCA does not', async ({ page }) => {
  await page.goto('./#/data');
  await choice(page, 'Table').selectOption({ label: 'Two rings' });
  await expect(scores(page)).toHaveText(/Hamming (9[7-9]|100)/);
  await button(page, 'PCA').click();
  await expect(scores(page)).toHaveText(/Hamming [1-5]?\d(\.\d)?%/);
});

test('is accessible in both themes, and fits a phone', async ({ page }) => {
  await openHandwriting(page);
  await button(page, 'Pin this run').click();
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.setViewportSize({ width: 390, height: 844 });
  await button(page, 'PCA').click();
  await expect(panel(page, 'Pinned runs')).toContainText('Now');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('with Hopfield alone in Recall, Data scores every network, and scaling decides the vehicles', async ({
  page,
}) => {
  await page.goto('./');
  const shown = (name) =>
    page.getByRole('group', { name: 'Networks' }).getByRole('checkbox', { name });
  await shown('Hopfield').check();
  await shown('BAM').uncheck();
  await shown('Hamming').uncheck();
  await page.getByRole('link', { name: 'Data' }).click();
  await choice(page, 'Table').selectOption('vehicles');
  await choice(page, 'Pipeline').selectOption('unscaled');
  await expect(scores(page)).toHaveText(/BAM [1-4]?\d(\.\d)?%.*Hamming [1-4]?\d(\.\d)?%/);
  await expect(page.getByRole('group', { name: 'Hamming', exact: true })).toContainText(
    'Scaling is off',
  );
  await button(page, 'Min–max').click();
  await expect(scores(page)).toHaveText(/BAM 100.*Hamming 100.*Hopfield 100/);
  await button(page, 'Use as memory').click();
  await expect(answer(page, 'Hopfield')).toHaveText(/^A/);
  await expect(panel(page, 'BAM')).toHaveCount(0);
});

test.describe('in Ukrainian', () => {
  test.use({ locale: 'uk-UA' });

  test('one Cyrillic word in Windows-1251 reads rightly, and the other code page is a choice', async ({
    page,
  }) => {
    await page.goto('./#/data');
    const text = `sepal length;petal width;\xe2\xe8\xe4\n${'0,35;1,2;setosa\n2,1;3,5;virginica\n'.repeat(15)}`;
    await upload(page, {
      name: 'a.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(text, 'latin1'),
    });
    await expect(page.getByRole('columnheader', { name: 'вид' })).toBeVisible();
    await choice(page, 'Кодування').selectOption('Windows-1252');
    await expect(page.getByRole('columnheader', { name: 'âèä' })).toBeVisible();
  });
});
