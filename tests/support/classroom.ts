// A lecturer and their students, in a browser. A student reads the pictures off the page.
import { hebb, workOut } from './by-hand.ts';
import { savedBy } from './download.ts';
import { button, expect, panel, press } from './page.ts';

/** Sets thirty variants of Latin letters as an exercise, and gives the class's link. */
export async function setClass(page, address = './') {
  await page.goto(`${address}#/report`);
  // The class's seeds are drawn from this, so that each run sets the same class.
  await page.evaluate(() => (Math.random = () => 0.25));
  await page.getByRole('link', { name: 'For lecturers' }).click();
  await press(page, 'Generate');
  await expect(page.getByText('Made 30 variants.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Title' }).fill('Letters in a BAM');
  await page.getByRole('checkbox', { name: 'Exercise mode' }).check();
  await press(page, 'Hand it out');
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

export async function join(page, link, number, name) {
  await page.goto(link);
  await page.getByLabel('Your number in the class list').fill(String(number));
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Group').fill('КН-21');
  await press(page, 'Start');
  await expect(panel(page, '1. Weights')).toBeVisible();
}

const readFigures = (figures, byRows) =>
  figures.map((figure) => {
    const { width, height } = figure.querySelector('svg').viewBox.baseVal;
    const ink = figure.querySelector('path[fill="var(--ink)"]');
    const image = Array.from({ length: width * height }, (_, i) => {
      const [col, row] = byRows
        ? [i % width, Math.floor(i / width)]
        : [Math.floor(i / height), i % height];
      return ink.isPointInFill(new DOMPoint(col + 0.4, row + 0.4)) ? 1 : -1;
    });
    const code = figure.querySelector('span[role=img]')?.getAttribute('aria-label');
    return { image, code: code?.replaceAll('−', '-').split(' ').map(Number) };
  });

/** Every task's tables, worked out from the student's own page. */
export async function solve(page, { byRows = false } = {}) {
  const figures = await panel(page, 'Your task')
    .getByRole('figure')
    .evaluateAll(readFigures, byRows);
  const stored = figures.filter(({ code }) => code);
  const [S, T] = [stored.map(({ image }) => image), stored.map(({ code }) => code)];
  const recall = (inputs, side) => {
    const passes = inputs.map((x) => workOut({ S, T, x, side }).passes[0]);
    return {
      'Net input 1': passes.map(({ net }) => net),
      'Answer 1': passes.map(({ state }) => state),
    };
  };
  return {
    '1. Weights': { 'Weight, pixel 1, bit 1': hebb(S, T) },
    '2. From the images': recall(S, 'image'),
    '3. From the codes': recall(T, 'code'),
    '4. From the distorted images': recall(
      figures.slice(S.length).map(({ image }) => image),
      'image',
    ),
  };
}

export const paste = (field, text) =>
  field.evaluate((input, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    input.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

export async function enterAll(page, solution) {
  for (const [task, tables] of Object.entries(solution)) {
    for (const [name, rows] of Object.entries(tables)) {
      const field = panel(page, task).getByRole('textbox', { name, exact: true }).first();
      await paste(field, rows.map((row) => row.join('\t')).join('\n'));
    }
    await press(panel(page, task), 'Check');
  }
}

export async function giveUp(page) {
  await press(page, 'Finish with these answers');
  await press(page.getByRole('dialog'), 'Finish');
}

/** The Word report, as a file to drop. */
export async function handIn(page) {
  await press(page, 'Report');
  const { name, bytes } = await savedBy(button(page, 'Download Word'));
  return { name, mimeType: 'application/octet-stream', buffer: bytes };
}

export const drop = (page, files) =>
  page.locator('input[type=file][multiple]').setInputFiles(files);
