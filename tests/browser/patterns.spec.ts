import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { downloadFrom } from '../support/download.ts';
import { answer, button, expect, expectAccessible, inputGrid, test } from '../support/page.ts';

const SEVEN = '###\n..#\n.#.\n.#.\n.#.';

const dialog = (page) => page.getByRole('dialog');
const inputArt = (page) =>
  inputGrid(page)
    .getByRole('row')
    .evaluateAll((rows) =>
      rows
        .map((row) =>
          [...row.querySelectorAll('button')]
            .map((cell) => (cell.ariaPressed === 'true' ? '#' : '.'))
            .join(''),
        )
        .join('\n'),
    );

const send = (page, type, { text, name }) =>
  page.evaluate(
    (sent) => {
      const data = new DataTransfer();
      if (sent.name) data.items.add(new File([sent.text], sent.name));
      else data.setData('text/plain', sent.text);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(
        new (sent.type === 'paste' ? ClipboardEvent : DragEvent)(sent.type, options),
      );
    },
    { type, text, name },
  );

async function pick(page, files) {
  await button(page, 'Import').click();
  await dialog(page).locator('input[type=file]').setInputFiles(files);
}

/** A 7 of blocks, off centre, on white or on nothing. */
async function sevenAs(page, mimeType) {
  const url = await page.evaluate(
    ([art, type]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 300, height: 200 });
      const context = canvas.getContext('2d');
      context.fillStyle = type === 'image/png' ? '#0000' : '#fff';
      context.fillRect(0, 0, 300, 200);
      context.fillStyle = '#000';
      art
        .split('\n')
        .forEach((row, y) =>
          row
            .split('')
            .forEach(
              (char, x) => char === '#' && context.fillRect(40 + 20 * x, 30 + 20 * y, 20, 20),
            ),
        );
      return canvas.toDataURL(type);
    },
    [SEVEN, mimeType],
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

/** The same 7 as a 24-bit BMP of 3 × 5 pixels, whose rows run upwards and are padded to 12 bytes. */
function sevenAsBmp() {
  const head = Buffer.alloc(54);
  head.write('BM');
  for (const [at, value] of Object.entries({ 2: 114, 10: 54, 14: 40, 18: 3, 22: 5, 26: 0x180001 }))
    head.writeUInt32LE(value, Number(at));
  const rows = SEVEN.split('\n').toReversed();
  return Buffer.concat([
    head,
    ...rows.flatMap((row) =>
      `${row}#`.split('').map((char) => Buffer.alloc(3, char === '#' ? 0 : 255)),
    ),
  ]);
}

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'Import')).toBeVisible();
});

const ways = (page) => page.getByRole('group', { name: 'Ways to read it' }).getByRole('button');

test('shows the readings of pasted text side by side, and one click chooses', async ({ page }) => {
  await send(page, 'paste', { text: "seven = '111001010010010'" });
  await expect(page.getByLabel('Label of pattern 1')).toHaveValue('seven');
  await expect(ways(page).first()).toHaveText(/^5 × 3 by rows/);
  await expect(ways(page).first()).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  await button(page, '5 × 3 by columns').click();
  await button(page, 'Use as the input').click();
  expect(await inputArt(page)).toBe('###\n#..\n##.\n..#\n...');
});

test('takes a typed exercise with its codes, as one undo step', async ({ page }) => {
  await button(page, 'Import').click();
  await dialog(page).getByRole('textbox').fill('A: (1 1 -1 -1) -> (1 -1)\nB: (1 -1 1 -1) -> (1 1)');
  await expect(dialog(page).getByRole('status')).toHaveText(/2.patterns found, with 2.codes/);
  await button(page, 'Replace the memory, on 1 × 4').click();
  await button(page, 'Export').click();
  await expect(dialog(page).locator('pre')).toContainText(
    '"B",1,-1,1,-1,1,1,"1x4 by columns, codes 1x2"',
  );
  await page.keyboard.press('Escape');
  await button(page, 'Undo').first().click();
  await expect(inputGrid(page).getByRole('button')).toHaveCount(15);
});

test('forgets a typed label on starting again, and opens a pasted link', async ({ page }) => {
  await send(page, 'paste', { text: SEVEN });
  await page.getByLabel('Label of pattern 1').fill('mine');
  await button(page, 'Start again').click();
  await dialog(page).getByRole('textbox').fill(SEVEN);
  await expect(page.getByLabel('Label of pattern 1')).toHaveValue('P1');
  await page.keyboard.press('Escape');
  await send(page, 'paste', { text: readFileSync('tests/fixtures/version-1/link.txt', 'utf8') });
  await expect(page.getByText(/opened/i)).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);
});

test('stores several files under their labels or names, and names the line of a bad one', async ({
  page,
}) => {
  const cyrillic = Buffer.concat([Buffer.of(0xf1, 0xb3, 0xec), Buffer.from(`\r\n${SEVEN}`)]);
  await pick(page, [
    { name: 'a.pat', mimeType: 'image/x-coreldrawpattern', buffer: cyrillic },
    { name: 'b.txt', mimeType: 'text/plain', buffer: Buffer.from('###\n#.\n###\n#.#\n###') },
    {
      name: 'four.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from('1;0;1\n1;0;1\n1;1;1\n0;0;1\n0;0;1'),
    },
  ]);
  await expect(dialog(page).getByRole('alert')).toContainText(
    'b.txt: The drawing on line 2 has 2 pixels where 3 are needed',
  );
  await expect(page.getByLabel('Label of pattern 2')).toHaveValue('four');
  await button(page, 'Add to the memory').click();
  await send(page, 'paste', { text: SEVEN });
  await button(page, 'Use as the input').click();
  await expect(answer(page, 'Hamming')).toHaveText(/^сім/);
});

test('replaces the memory on a dropped file’s own grid, as one undo step', async ({ page }) => {
  await send(page, 'drop', { name: 'ring.txt', text: '####\n#..#\n#..#\n####' });
  await button(page, 'Replace the memory, on 4 × 4').click();
  await expect(inputGrid(page).getByRole('button')).toHaveCount(16);
  await expect(answer(page, 'Hamming')).toHaveText(/^ring/);
  await button(page, 'Undo').first().click();
  await expect(inputGrid(page).getByRole('button')).toHaveCount(15);
});

for (const mimeType of ['image/png', 'image/jpeg', 'image/bmp']) {
  test(`fits ${mimeType} to the grid`, async ({ page }) => {
    const buffer = mimeType === 'image/bmp' ? sevenAsBmp() : await sevenAs(page, mimeType);
    await pick(page, { name: `7.${mimeType.slice(6)}`, mimeType, buffer });
    await expect(dialog(page).getByRole('figure')).toHaveText(['Cropped', 'Fitted', 'Threshold']);
    await button(page, 'Use as the input').click();
    expect(await inputArt(page)).toBe(SEVEN);
  });
}

test('feeds the input from the pad while drawing, one undo step a stroke', async ({ page }) => {
  await button(page, 'Pad').click();
  const { x, y } = await page.getByRole('img', { name: /^Drawing pad/ }).boundingBox();
  async function stroke(...points) {
    await page.mouse.move(x + points[0][0], y + points[0][1]);
    await page.mouse.down();
    for (const [dx, dy] of points.slice(1)) await page.mouse.move(x + dx, y + dy, { steps: 4 });
  }
  await stroke([130, 20], [130, 150]);
  await expect(answer(page, 'Hamming')).toHaveText(/^1/);
  await page.mouse.up();
  await stroke([60, 20], [60, 85], [130, 85]);
  await page.mouse.up();
  await expectAccessible(page);
  await button(page, 'Pad').click();
  await expect.poll(() => inputArt(page)).toBe('#.#\n#.#\n###\n..#\n..#');
  await button(page, 'Undo').click();
  await expect.poll(() => inputArt(page)).toBe('.#.\n.#.\n.#.\n.#.\n.#.');
});

const PHOTOS = 'tests/fixtures/pictures';

test('reads one pattern from a digit in any light and on any paper', async ({ page }) => {
  await pick(
    page,
    readdirSync(PHOTOS).map((name) => `${PHOTOS}/${name}`),
  );
  await expect(dialog(page).getByRole('status')).toHaveText(/9.patterns found/);
  await expectAccessible(page);
  await button(page, 'Replace the memory').click();
  await button(page, 'Export').click();
  const file = String(await downloadFrom(button(page, 'Download recall_patterns.csv')));
  const [clean, ...others] = file
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => row.split(',').slice(1, 16));
  expect(others).toHaveLength(8);
  // A 2 has a full foot, and no ink at the left of its second and third rows.
  expect([4, 9, 14, 1, 2].map((i) => clean[i]).join()).toBe('1,1,1,-1,-1');
  for (const image of others)
    expect(image.filter((sign, i) => sign !== clean[i]).length).toBeLessThan(2);
});

test('crops by hand, with the mouse, a finger and the keys', async ({ page }) => {
  await pick(page, `${PHOTOS}/clean.png`);
  const frame = page.getByRole('application', { name: /^Crop/ });
  const found = await frame.boundingBox();
  const moved = async (side) => Math.round((await frame.boundingBox())[side] - found[side]);

  await frame.press('ArrowRight');
  await frame.press('Shift+ArrowDown');
  expect([await moved('x'), await moved('height')].map(Math.sign)).toEqual([1, 1]);
  await button(page, 'Find the shape automatically').click();
  await expect.poll(() => moved('x')).toBe(0);

  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...ys) =>
    cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: ys.map((y) => ({ x: found.x + found.width / 2, y: found.y + y })),
    });
  await touch('touchStart', 0);
  for (const y of [10, 25, 40]) await touch('touchMove', y);
  await touch('touchEnd');
  await expect.poll(() => moved('height')).toBe(-40);

  // A new frame around the right half of the 2's foot.
  await page.mouse.move(found.x + found.width + 25, found.y + found.height + 20);
  await page.mouse.down();
  await page.mouse.move(found.x + found.width / 2, found.y + 0.75 * found.height, { steps: 3 });
  await page.mouse.up();
  await button(page, 'Use as the input').click();
  expect(await inputArt(page)).toBe('...\n...\n###\n...\n...');
});

test('turns a phone’s photo upright, and keeps its fine pen', async ({ page }) => {
  await pick(page, 'tests/fixtures/sideways-four.jpg');
  await button(page, 'Use as the input').click();
  expect(await inputArt(page)).toBe('#.#\n#.#\n###\n..#\n..#');
});

test('refuses a huge picture by its header', async ({ page }) => {
  const buffer = readFileSync(`${PHOTOS}/clean.png`);
  for (const at of [16, 20]) buffer.writeUInt32BE(16_000, at);
  await pick(page, { name: 'huge.png', mimeType: 'image/png', buffer });
  await expect(dialog(page).getByRole('alert')).toContainText(
    '16,000 × 16,000 pixels; the limit is 65 megapixels',
  );
});

test('downloads and copies what it shows', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Export').click();
  await button(page, 'Copy').click();
  await expect(dialog(page).getByRole('status')).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    '"2"\t1\t-1\t-1\t1\t1\t1\t-1',
  );
  await expectAccessible(page);
  await button(page, 'Weights').click();
  await button(page, 'MATLAB').click();
  const file = await downloadFrom(button(page, 'Download recall_weights.m'));
  expect(String(file)).toContain('bam_weights = [\n  -1 3 -1;\n  1 -3 1;');
});

test('imports and exports in the single file, offline', async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL('dist/recall-lab.html').href);
  await pick(page, [
    { name: 'a.png', mimeType: 'image/png', buffer: await sevenAs(page, 'image/png') },
    {
      name: 'b.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(`\ufeffсім\n${SEVEN}`, 'utf16le'),
    },
  ]);
  await button(page, 'Replace the memory').click();
  await button(page, 'Export').click();
  const file = await downloadFrom(button(page, 'Download recall_patterns.csv'));
  expect(String(file)).toMatch(/"a",1,-1,-1,-1,-1,1,.*\r\n"сім",1,-1,-1,-1,-1,1,/);
});
