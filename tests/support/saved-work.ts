import { readFileSync } from 'node:fs';
import { writeFile } from '../../src/formats/workspace/write.ts';
import { downloadFrom } from './download.ts';
import { button, expect, inputGrid, inputPixel } from './page.ts';
import { VERSION_1 } from './workspaces.ts';

export const fixture = (name) => readFileSync(`tests/fixtures/version-1/${name}`, 'utf8');

export const FILE = fixture('file.recall-lab.json');

/** The same work in today's format. */
export const FILE_SAVED_AGAIN = JSON.parse(writeFile(VERSION_1));

export const action = (page, name) => button(page.getByRole('banner'), name).click();

/** Pixels 2, 4, 7 and 9 are blank in the worked example, and the tests mark their work with them. */
export async function expectMarks(page, ...marks) {
  for (const pixel of [2, 4, 7, 9]) {
    await expect(inputPixel(page, pixel)).toHaveAttribute(
      'aria-pressed',
      `${marks.includes(pixel)}`,
    );
  }
}

/** The app has read its storage by the time that it shows anything, which may be after the load event. */
export async function visit(page) {
  await page.goto('./');
  await expect(inputGrid(page)).toBeVisible();
}

export async function newTab(context, address = './') {
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

export async function earlierWork(page) {
  await action(page, 'Open');
  const shelf = page.getByRole('region', { name: 'Earlier work' });
  await expect(shelf).toBeVisible();
  return shelf.getByRole('listitem');
}

export async function chooseFile(page, text) {
  await action(page, 'Open');
  const file = { name: 'work.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
}

export const downloaded = async (control) => String(await downloadFrom(control));

export const saved = async (page) =>
  JSON.parse(await downloaded(button(page.getByRole('banner'), 'Save')));

export const choosePreset = (page, variant) =>
  page.getByRole('combobox', { name: /preset/i }).selectOption(`variant ${variant}`);

export const stored = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(':work:')));
