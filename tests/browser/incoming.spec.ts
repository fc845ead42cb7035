import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { downloadFrom } from '../support/download.ts';
import { action, expectMarks, fixture, visit } from '../support/saved-work.ts';
import { button, expect, inputPixel, press, test } from '../support/page.ts';

const fileAt = (path) => ({ name: basename(path), buffer: readFileSync(`tests/fixtures/${path}`) });

const TABLE = fileAt('tables/western.csv');
const PATTERNS = fileAt('version-1/recall_patterns.csv');
const PICTURE = fileAt('pictures/clean.png');
const SAVED = fileAt('version-1/file.recall-lab.json');

const drop = (page, { name, buffer }) =>
  page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      const options = { bubbles: true, cancelable: true, dataTransfer };
      document.body.dispatchEvent(new DragEvent('drop', options));
    },
    [name, [...buffer]],
  );

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const options = { bubbles: true, cancelable: true, clipboardData };
    document.body.dispatchEvent(new ClipboardEvent('paste', options));
  }, text);

async function open(page, file) {
  await action(page, 'Open');
  const picker = page.getByRole('dialog').locator('input[type=file]');
  await picker.setInputFiles({ ...file, mimeType: 'application/octet-stream' });
}

const goTo = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();

async function expectOffered(page, name) {
  await expect(button(page, name).first()).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await page.keyboard.press('Escape');
}

test('Open sends tables to Data, and patterns and pictures to Import', async ({ page }) => {
  await visit(page);
  await open(page, TABLE);
  await expectOffered(page, 'Use this table');
  await open(page, PICTURE);
  await expectOffered(page, 'Use as the input');
  await open(page, PATTERNS);
  await expectOffered(page, 'Add to the memory');
  await open(page, { name: 'report.pdf', buffer: Buffer.from('%PDF-1.7\n\xe2\xe3', 'latin1') });
  await expect(page.getByRole('alert')).toContainText('Choose a report in .docx');
});

test('Open opens the user’s own Word report', async ({ page }) => {
  await visit(page);
  await page.getByRole('combobox', { name: 'Preset' }).selectOption('variant 5');
  await goTo(page, 'Lab report');
  await press(page, 'Report');
  await page.getByLabel('Your name').fill('Ada');
  const buffer = await downloadFrom(button(page, 'Download Word'));
  await goTo(page, 'Recall');
  await page.getByRole('combobox', { name: 'Preset' }).selectOption('variant 2');
  await open(page, { name: 'mine.docx', buffer });
  await expect(page.getByText('Opened “mine.docx”')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Assignment' })).toHaveValue('5');
  await goTo(page, 'Recall');
  await expect(page.getByRole('combobox', { name: 'Preset' })).toHaveValue('variant 5');
});

for (const view of ['Recall', 'Robustness', 'Lab report', 'Data']) {
  test(`${view} passes on each kind of thing that is dropped or pasted`, async ({ page }) => {
    await visit(page);
    await goTo(page, view);
    await drop(page, TABLE);
    await expectOffered(page, 'Use this table');
    await goTo(page, view);
    await drop(page, PICTURE);
    await expectOffered(page, 'Use as the input');
    await goTo(page, view);
    await drop(page, SAVED);
    await expect(page.getByText(`Opened “${SAVED.name}”`)).toBeVisible();
    await goTo(page, view);
    await paste(page, `Look: https://example.org/${fixture('example-link.txt')}`);
    await expect(page.getByText('from the link')).toBeVisible();
  });
}

test('pasted patterns reach Import from Present and from the report', async ({ page }) => {
  await visit(page);
  for (const name of ['Present', 'Lab report']) {
    await page.getByRole(name === 'Present' ? 'button' : 'link', { name, exact: true }).click();
    await expect(button(page, 'Import')).toBeHidden();
    await paste(page, '#.#\n.#.\n#.#');
    await expect(page.getByRole('dialog').getByRole('textbox').first()).toHaveValue(/^#/);
    await page.keyboard.press('Escape');
  }
});

test('on a phone, news leaves Undo, Open and Save free', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await visit(page);
  await inputPixel(page, 4).click();
  await page.getByRole('combobox', { name: 'Preset' }).selectOption('variant 2');
  const news = await page.getByText('Your earlier work is kept').boundingBox();
  const header = await page.getByRole('banner').boundingBox();
  expect(news.y).toBeGreaterThan(header.y + header.height);
  await action(page, 'Undo');
  await expectMarks(page, 4);
});
