import JSZip from 'jszip';
import Papa from 'papaparse';
import { drop, enterAll, giveUp, handIn, join, setClass, solve } from '../support/classroom.ts';
import { savedBy } from '../support/download.ts';
import { button, expect, expectAccessible, panel, press, test } from '../support/page.ts';

test('thirty variants are handed out, the draft changes, and the first link’s reports are marked from one ZIP', async ({
  page,
  browser,
}) => {
  const link = await setClass(page);
  const own = await savedBy(button(page, 'Save the lecturer’s file'));
  await press(page, '1. Set');
  await page.getByRole('combobox', { name: 'Made of' }).selectOption('ukrainian');
  await press(page, 'Generate');
  await expect(page.getByText('The class still has version 1')).toBeVisible();

  async function student(number, name, work) {
    const tab = await browser.newPage();
    await join(tab, link, number, name);
    await work(tab);
    await press(tab, 'Tasks');
    await expect(panel(tab, '2. Check the stored pairs')).toBeVisible();
    const report = await handIn(tab);
    await expect(tab.getByText(`Hand in the Word file, ${report.name}`)).toBeVisible();
    const saved = await savedBy(button(tab.getByRole('banner'), 'Save'));
    return { tab, report, saved };
  }
  let right;
  const olena = await student(3, 'Олена', async (tab) => enterAll(tab, (right = await solve(tab))));
  const ivan = await student(12, '=Ivan <b>', async (tab) => {
    await enterAll(tab, await solve(tab, { byRows: true }));
    await expect(panel(tab, '1. Weights').getByRole('status')).toContainText('taken by rows');
    await giveUp(tab);
  });
  const petro = await student(30, 'Петро', async (tab) => {
    const distorted = '4. From the distorted images';
    await enterAll(tab, { ...(await solve(tab)), [distorted]: right[distorted] });
    await giveUp(tab);
  });
  expect(olena.report.name).toBe('03-Олена-bam-lab-variant-3.docx');

  // The class's link does not open the key in a student's browser. The lecturer's file does.
  await petro.tab.getByRole('link', { name: 'For lecturers' }).click();
  await press(petro.tab, 'Open an assignment');
  await petro.tab.getByLabel('Paste a link').fill(link);
  await press(petro.tab, 'Open the link');
  await expect(petro.tab.getByRole('alert')).toContainText('is for students');
  const file = { name: own.name, mimeType: 'application/json', buffer: own.bytes };
  await petro.tab.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await expect(petro.tab.getByRole('textbox', { name: 'Link', exact: true })).toHaveValue(link);
  await Promise.all([olena, ivan, petro].map(({ tab }) => tab.close()));

  const zip = new JSZip();
  const folder = (owner) => zip.folder(`${owner}_assignsubmission_file`);
  folder('Petro M_13').file('report.docx', petro.report.buffer);
  folder('Cut Off_14').file('cut.docx', olena.report.buffer.subarray(0, 5000));
  folder('Ivan B_12').file('report.docx', ivan.report.buffer);
  folder('Олена К_11')
    .file('work.json', olena.saved.bytes)
    .file('report.docx', olena.report.buffer);
  const buffer = await zip.generateAsync({ type: 'nodebuffer' });

  await page.reload();
  await press(page, '3. Mark');
  await drop(page, [{ name: 'Lab 5.zip', mimeType: 'application/zip', buffer }]);
  const rows = page.getByRole('row');
  await expect(rows).toHaveCount(5);
  const [yes, no] = ['✓ Right 1 attempt', '✗ Wrong 1 attempt'];
  const copied = 'The answers fit the distortions of No. 3.';
  const expected = [
    ['3', 'Олена Олена К_11 report.docx, work.json', 'КН-21', '3', yes, yes, yes, yes, ''],
    [
      '12',
      '=Ivan <b> Ivan B_12 report.docx',
      'КН-21',
      '12',
      no,
      yes,
      no,
      yes,
      'Mistake: Pixels by rows',
    ],
    ['30', 'Петро Petro M_13 report.docx', 'КН-21', '30', yes, yes, yes, no, copied],
    ['', 'Cut Off_14 cut.docx', ...Array(6).fill(''), 'The document is cut off or damaged.'],
  ];
  for (const [at, cells] of expected.entries()) {
    await expect(rows.nth(at + 1).locator('th, td')).toHaveText(cells);
  }
  await expectAccessible(page);

  const { bytes } = await savedBy(button(page, 'Save as CSV'));
  const { data } = Papa.parse(String(bytes), { header: true, skipEmptyLines: true });
  expect(data.map((row) => [row.Name, row['Tasks right'], row.Folder])).toEqual([
    ['Олена', '4', 'Олена К_11'],
    ["'=Ivan <b>", '2', 'Ivan B_12'],
    ['Петро', '3', 'Petro M_13'],
    ['', '', 'Cut Off_14'],
  ]);

  // A record's mark only says for how long it has been on screen.
  const kept = () =>
    page.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.includes(':mark:'))),
    );
  const before = await kept();
  await press(page, '=Ivan <b>');
  await expect(panel(page.getByRole('dialog'), 'Weights')).toContainText('taken by rows');
  await expectAccessible(page, { within: 'dialog' });
  expect(await kept()).toEqual(before);
});

test('typing in one tab loses nothing while another shows the link', async ({ page, context }) => {
  const link = await setClass(page);
  const second = await context.newPage();
  await second.goto('./#/teaching');
  const aim = 'Build a BAM, and check it on distorted letters.';
  await second.getByRole('textbox', { name: 'Aim' }).pressSequentially(aim);
  await expect(second.getByRole('textbox', { name: 'Aim' })).toHaveValue(aim);
  await expect(page.getByText('without the changes in your draft')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(link);
  await press(page, '1. Set');
  await expect(page.getByRole('textbox', { name: 'Aim' })).toHaveValue(aim);
});

test('on a phone, an exercise is typed, kept, and hidden through a reload, a second tab and its link', async ({
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize({ width: 390, height: 844 });
  async function expectFit() {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  const link = await setClass(page);
  await page.getByLabel('Students in the class').fill('2');
  await expect(page.getByRole('article').getByRole('heading')).toHaveCount(2);
  await expectFit();
  await press(page, '1. Set');
  await expect(page.getByText('In every variant')).toBeVisible();
  await expectFit();

  await join(page, link, 3, 'Олена');
  const task = (tab) => panel(tab, '2. From the images');
  const { 'Net input 1': nets, 'Answer 1': states } = (await solve(page))['2. From the images'];
  await task(page).getByRole('textbox').first().focus();
  const typed = nets.flatMap((net, at) => [...net, ...states[at]]).with(0, 999);
  await page.keyboard.type(`${typed.join(' ')}\n\n`);
  await expect(task(page).getByRole('status')).toContainText('Wrong: 1 number.');

  await page.reload();
  await expect(task(page).getByRole('textbox').first()).toHaveAttribute('aria-invalid', 'true');
  await expectFit();
  const second = await context.newPage();
  await second.goto('./#/robustness');
  await second.getByRole('link', { name: 'Go to the exercise' }).click();
  await expect(task(second)).toContainText('1 attempt');
  await second.goto(link);
  await press(second, 'Continue as No. 3, Олена');
  await expect(task(second).getByRole('textbox').first()).toHaveValue('999');
});

test('task sheets and the key go to Word and to print, and the class’s file opens as its link does', async ({
  page,
}) => {
  await setClass(page);
  await page.getByLabel('Students in the class').fill('4');
  await expect(page.getByRole('article').getByRole('heading')).toHaveCount(4);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(4);
  await press(page, 'Answer key');
  await expect(page.getByRole('article')).toContainText('Answer key');
  const zip = await JSZip.loadAsync((await savedBy(button(page, 'Download Word'))).bytes);
  expect(await zip.file('word/document.xml').async('string')).toMatch(/Variant 30.*4 \(4\)/);

  const { name, bytes } = await savedBy(button(page, 'Save the class’s file'));
  await page.getByRole('link', { name: 'Recall', exact: true }).click();
  await press(page, 'Open');
  const file = { name, mimeType: 'application/json', buffer: bytes };
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await expect(panel(page, 'Letters in a BAM').getByLabel('Your number')).toBeVisible();
  await expectAccessible(page);
});

test('a lab’s grid stays under the pointer while the results around it change', async ({
  page,
}) => {
  await page.goto('./#/report');
  await page.getByRole('combobox', { name: 'Assignment' }).selectOption('3');
  const grid = page.getByRole('grid', { name: 'Original “7”' });
  const pressed = () =>
    grid.getByRole('button').evaluateAll((cells) => cells.map((cell) => cell.ariaPressed));
  const stored = panel(page, '2. Check the stored pairs');
  // While it is busy, the card keeps its height.
  const settled = () => expect(stored.locator('[aria-busy=true]')).toHaveCount(0);
  await grid.scrollIntoViewIfNeeded();
  await settled();
  const place = await grid.boundingBox();
  const above = new Set();
  // The 7 becomes the stored 1, and then a 7 again.
  for (const pixel of [1, 2, 5, 7, 11, 12, 15, 15, 12, 11, 7, 5, 2, 1]) {
    const before = await pressed();
    const { x, y } = await button(grid, `Pixel ${pixel}`).boundingBox();
    await page.mouse.move(x + 10, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 11, y + 11);
    await page.mouse.up();
    const changed = async () => (await pressed()).filter((state, at) => state !== before[at]);
    await expect.poll(changed).toHaveLength(1);
    await settled();
    expect(Math.abs((await grid.boundingBox()).y - place.y)).toBeLessThanOrEqual(1);
    above.add((await stored.boundingBox()).height);
  }
  expect(above.size).toBeGreaterThan(1);
});
