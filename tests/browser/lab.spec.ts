import JSZip from 'jszip';
import { savedBy } from '../support/download.ts';
import { button, expect, expectAccessible, press, test } from '../support/page.ts';

async function openVariant(page, variant) {
  await page.goto('./#/report');
  await page.getByRole('combobox', { name: 'Assignment' }).selectOption(String(variant));
}

const downloaded = (page, name) => savedBy(button(page, name));

test('a student downloads the Word file and the scripts, and the Word code loads only then', async ({
  page,
  context,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await openVariant(page, 2);
  await press(page, 'Go to the report');
  await page.getByLabel('Your name').fill('Олена');
  await page.getByRole('combobox', { name: 'Report language' }).selectOption('uk');
  expect(requests.join()).not.toContain('docx');

  const { name, bytes } = await downloaded(page, 'Download Word');
  expect(requests.join()).toContain('docx');
  expect(name).toBe('Олена-bam-lab-variant-2.docx');
  const zip = await JSZip.loadAsync(bytes);
  expect(await zip.file('word/document.xml').async('string')).toMatch(
    /Олена.*Варіант 2.*<m:oMath>/,
  );
  const pictures = await Promise.all(
    zip.file(/media\/.*png/).map((file) => file.async('nodebuffer')),
  );
  expect(pictures.map((png) => png.toString('ascii', 1, 4))).toEqual(Array(5).fill('PNG'));

  expect(String((await downloaded(page, 'MATLAB / Octave')).bytes)).toContain("W = S' * T;");
  expect(String((await downloaded(page, 'Python (NumPy)')).bytes)).toContain('W = S.T @ T');
});

test('the report cannot be taken away until it is in the language that was chosen', async ({
  page,
}) => {
  await openVariant(page, 1);
  await press(page, 'Go to the report');
  await expect(button(page, 'Download Word')).toBeEnabled();
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.getByRole('combobox', { name: 'Report language' }).selectOption('uk');
  await expect(button(page, 'Download Word')).toBeDisabled();
  await expect(button(page, 'Print or save as PDF')).toBeDisabled();
  arrive();
  await expect(button(page, 'Download Word')).toBeEnabled();
  await expect(page.getByRole('article')).toHaveAttribute('lang', 'uk');
});

test('print shows the paper alone, and the answer key has a page a variant', async ({ page }) => {
  await openVariant(page, 1);
  await page.getByRole('link', { name: 'For lecturers' }).click();
  await press(page, '2. Hand out');
  await press(page, 'Hand it out');
  await press(page, 'Answer key');
  await expect(page.getByRole('article')).toContainText('Variant 11: cannot work as set');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  // The overview, the variants, and the causes.
  expect(pdf.match(/\/Type \/Page\b/g).length).toBeGreaterThanOrEqual(1 + 11 + 1);
});

test('the browser’s own Print keeps the ink of the lab’s grids', async ({ page }) => {
  await openVariant(page, 1);
  await page.emulateMedia({ media: 'print' });
  const ink = page.getByRole('grid').first().getByRole('button', { pressed: true }).first();
  await expect(ink).toHaveCSS('print-color-adjust', 'exact');
});

for (const { colorScheme, viewport } of [
  { colorScheme: 'light', viewport: { width: 1366, height: 768 } },
  { colorScheme: 'dark', viewport: { width: 390, height: 844 } },
]) {
  test(`every part is accessible and fits: ${colorScheme}, ${viewport.width} px`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await openVariant(page, 11);
    for (const [part, content] of Object.entries({
      Tasks: page.getByRole('radio').first(),
      Report: page.getByRole('article'),
      Practice: page.getByLabel('Your answer'),
      'Check my working': page.getByLabel('Your numbers'),
    })) {
      await press(page, part);
      await expect(content).toBeVisible();
      if (part === 'Check my working') {
        await page.getByLabel('Your numbers').fill('1 1 1 1\n'.repeat(15));
        await expect(page.getByText(/Values that differ/)).toBeVisible();
      }
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    }
  });
}
