import { answer, expect, panel, press, test } from '../support/page.ts';

const text = (page) => page.getByRole('dialog').getByRole('textbox').first();
const vector = (page) => panel(page, 'Input').getByRole('textbox');
const choice = (page, name) => page.getByRole('combobox', { name, exact: true });

test('a student’s own vectors go in with their test input, and the lab checks that input', async ({
  page,
}) => {
  await page.goto('./');
  await press(page, 'Import');
  await text(page).fill(
    '(1 -1 1 -1 1 1) -> (1 1 -1 -1)\n(1 1 -1 -1 1 -1) -> (1 -1 1 -1)\n(-1 -1 1 1 1 -1) -> (-1 1 1 1)\nx = (1 -1 1 -1 -1 1)',
  );
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'Import');
  await choice(page, 'Use of “x”').selectOption({ label: 'Test input' });
  await page.getByRole('button', { name: /^Replace/ }).click();
  await expect(vector(page)).toHaveValue('1 -1 1 -1 -1 1');
  await expect(answer(page, 'BAM')).toHaveText(/^P1 /);

  // The overlaps are 4, −2 and −2, and each votes for its pair's code.
  await page.getByRole('link', { name: 'Lab report' }).click();
  await press(page, 'Check my working');
  await choice(page, 'What to check').selectOption('net');
  await choice(page, 'Input').selectOption({ label: 'Test input “x”' });
  await page.getByRole('textbox', { name: 'Your numbers' }).fill('4 4 -8 -4');
  await expect(page.getByText('Right: 4 of 4 values match.')).toBeVisible();
});

test('own patterns keep a textbook’s conventions, and a typed vector is judged by no source', async ({
  page,
}) => {
  await page.goto('./');
  await choice(page, 'Preset').selectOption('ucla');
  await expect(vector(page)).toBeVisible();
  await press(page, 'Import');
  await text(page).fill('(1 1 1 0 0)\n(1 0 1 0 1)');
  await page.getByRole('button', { name: /^Replace/ }).click();
  await expect(page.getByText('Order of updates: 2 4 3 5 1')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Hamming' }).check();
  await vector(page).fill('1 0 1 0 1');
  await expect(answer(page, 'Hamming')).toHaveText(/^P2 /);
  await vector(page).fill('1 1 0 0 0');
  await expect(answer(page, 'Hamming')).toHaveText(/^P1 /);
  await expect(page.getByText('The input came from')).toHaveCount(0);
  await expect(page.getByText('is now nearer')).toHaveCount(0);
});
