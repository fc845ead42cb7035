import { readFileSync } from 'node:fs';
import { expectKeptPins, plantRecords } from '../support/data-records.ts';
import { newTab, visit } from '../support/saved-work.ts';
import { button, expect, panel, test } from '../support/page.ts';

const choice = (page, name) => page.getByRole('combobox', { name, exact: true });
const shown = (page) => choice(page, 'Table').locator(':checked');
const levels = (page) => page.getByRole('textbox', { name: 'Bits per feature' });
const pins = (page) => page.getByRole('button', { name: /^Unpin run/ });

async function bring(page, name) {
  await page.locator('main input[type=file]').setInputFiles(`tests/fixtures/tables/${name}`);
  await button(page, 'Use this table').click();
}

async function pinWith(page, bits) {
  await levels(page).fill(bits);
  await button(page, 'Pin this run').click();
}

test('two tabs keep their own tables and settings, and share their pins', async ({
  page: a,
  context,
}) => {
  await a.goto('./#/data');
  await bring(a, 'western.csv');
  await pinWith(a, '4');
  await expectKeptPins(a, 1);
  const b = await newTab(context, './#/data');
  await expect(levels(b)).toHaveValue('4');
  await pinWith(b, '6');
  await expect(pins(a)).toHaveCount(2);
  await bring(b, 'labels-missing.csv');
  await pinWith(b, '2');
  await expectKeptPins(b, 3);

  for (const page of [a, b]) await page.reload();
  await expect(shown(a)).toHaveText('western.csv');
  await expect(levels(a)).toHaveValue('4');
  await expect(pins(a)).toHaveCount(2);
  await expect(shown(b)).toHaveText('labels-missing.csv');
  await expect(pins(b)).toHaveCount(1);

  // A table is removed from every tab, and the one that showed it can bring it back.
  await choice(b, 'Table').selectOption({ label: 'western.csv' });
  await expect(levels(b)).toHaveValue('6');
  await button(b, 'Remove this table').click();
  await expect(a.getByRole('alert')).toContainText('removed in another tab');
  for (const page of [a, b]) await expect(choice(page, 'Table')).not.toContainText('western.csv');
  await button(a, 'Bring back').click();
  await expect(shown(a)).toHaveText('western.csv');
  await choice(b, 'Table').selectOption({ label: 'western.csv' });
  await expect(pins(b)).toHaveCount(2);

  // What a closed tab had set is still on offer.
  await a.close();
  await b.reload();
  await expect(levels(b)).toHaveValue('6');
  await choice(b, 'Pipeline').selectOption({ index: 1 });
  await expect(levels(b)).toHaveValue('4');
  await pins(b).first().dblclick();
  await expect(pins(b)).toHaveCount(1);
});

test('what release 0.2.0 kept opens whole', async ({ page }) => {
  await visit(page);
  await plantRecords(page, 2);
  await page.evaluate(
    (text) => Object.assign(localStorage, JSON.parse(text)) && sessionStorage.clear(),
    readFileSync('tests/fixtures/version-2/local-storage.json', 'utf8'),
  );
  await page.reload();
  await expect(panel(page, 'Hopfield').getByRole('combobox')).toHaveValue('storkey');
  await page.getByRole('link', { name: 'Data' }).click();
  await expect(shown(page)).toHaveText('labels-like-numbers.csv');
  await expect(levels(page)).toHaveValue('6');
  await expect(pins(page)).toHaveCount(1);
  await page.getByRole('link', { name: 'Lab report' }).click();
  await page.getByRole('link', { name: 'For lecturers' }).click();
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Letters in a BAM');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('what release 0.1.0 kept opens whole, and once only', async ({ page }) => {
  await visit(page);
  await plantRecords(page, 1);
  await page.getByRole('link', { name: 'Data' }).click();
  await expect(shown(page)).toHaveText('квіти.csv');
  await expect(panel(page, 'Table')).toContainText('“багато” in line 9');
  await expect(pins(page)).toHaveCount(2);
  await pins(page).first().click();
  await choice(page, 'Table').selectOption('made-up');
  await expect(pins(page)).toHaveCount(1);
  await choice(page, 'Table').selectOption({ label: 'квіти.csv' });
  await expect(pins(page)).toHaveCount(1);
  // Of the five that the three tables had.
  await expectKeptPins(page, 4);
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Features to keep' })).toHaveValue('2');
  await expect(pins(page)).toHaveCount(1);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
