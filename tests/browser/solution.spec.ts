import { savedBy } from '../support/download.ts';
import { button, expect, expectAccessible, panel, press, test } from '../support/page.ts';
import { readWord } from '../support/word.ts';

// The expected numbers come from these few lines, which share nothing with the app.
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const times = (x, W) =>
  W[0].map((_, j) =>
    dot(
      x,
      W.map((row) => row[j]),
    ),
  );

/** Each sweep's net inputs, state and energy, with the neurons updated in turn. */
function sweeps(W, input) {
  const x = [...input];
  const rows = [];
  for (let changed = true; changed;) {
    const before = String(x);
    const nets = x.map((_, j) => {
      const net = times(x, W)[j];
      x[j] = Math.sign(net) || x[j];
      return net;
    });
    rows.push([nets, [...x], [0 - dot(times(x, W), x) / 2]]);
    changed = String(x) !== before;
  }
  return rows;
}

/** MAXNET's net inputs and outputs, until one output is left. */
function iterations(scores, epsilon) {
  const rows = [[scores, scores]];
  for (let y = scores; y.filter((value) => value > 0).length > 1;) {
    const total = y.reduce((sum, value) => sum + value);
    const nets = y.map((value) => value - epsilon * (total - value));
    y = nets.map((net) => Math.max(0, net));
    rows.push([nets, y]);
  }
  return rows.map((row) => row.map((values) => values.map((value) => expect.closeTo(value, 3))));
}

const lines = (vectors) =>
  Object.entries(vectors)
    .map(([name, vector]) => `${name} = (${vector.join(', ')})`)
    .join('\n');

async function openAlone(page, network) {
  await page.goto('./');
  const networks = page.getByRole('group', { name: 'Networks' });
  await networks.getByRole('checkbox', { name: network }).check();
  for (const other of ['BAM', 'Hamming'].filter((name) => name !== network)) {
    await networks.getByRole('checkbox', { name: other }).uncheck();
  }
}

async function paste(page, text) {
  await press(page, 'Import');
  await page.getByRole('dialog').getByRole('textbox').first().fill(text);
  await page.getByRole('button', { name: /^Replace/ }).click();
}

const openLabReport = (page) => page.getByRole('link', { name: 'Lab report' }).click();

async function typeTests(page, text) {
  await page.getByRole('textbox', { name: 'Test vectors' }).fill(text);
  await press(page, 'Add the test inputs');
}

async function wordFile(page) {
  await press(page, 'Report');
  await page.getByLabel('Your name').fill('Student One');
  const { name, bytes } = await savedBy(button(page, 'Download Word'));
  return { name, ...readWord(bytes) };
}

test('a Hopfield problem with three test vectors goes from pasted text to Word', async ({
  page,
}) => {
  const stored = { A: [1, 1, 1, -1, -1, -1], B: [1, -1, 1, -1, 1, -1] };
  const tests = {
    x1: [1, 1, 1, 1, -1, -1],
    x2: [-1, -1, 1, -1, 1, -1],
    x3: [-1, -1, -1, 1, 1, -1],
  };
  await openAlone(page, 'Hopfield');
  await paste(page, `Store the patterns\n${lines(stored)}\nTest the network with\n${lines(tests)}`);
  await openLabReport(page);
  await expect(page.getByRole('group', { name: /^Results for/ })).toHaveCount(3);
  await expectAccessible(page);
  const word = await wordFile(page);

  const { A, B } = stored;
  const W = A.map((_, i) => A.map((__, j) => (i === j ? 0 : A[i] * A[j] + B[i] * B[j])));
  expect(word.matrices.at(-1)).toEqual(W);
  expect(word.table('Recall from the stored patterns').map((row) => row.slice(1))).toEqual(
    [A, B].flatMap((pattern) => sweeps(W, pattern)),
  );
  for (const [name, input] of Object.entries(tests)) {
    const expected = sweeps(W, input);
    expect(word.table(`Steps for input “${name}”`)).toEqual(expected);
    expect(word.table(`Sums for input “${name}”`).flatMap((row) => row[2])).toEqual(
      expected.flatMap(([nets]) => nets),
    );
  }
  expect(word.text).not.toMatch(/BAM|\bcodes?\b/i);
  expect(word.name).toBe('Student-One-hopfield-solution.docx');
});

test('a Hamming problem goes from pasted text to Word and to its scripts', async ({ page }) => {
  const stored = { e1: [1, -1, -1, -1, 1], e2: [-1, -1, -1, 1, -1], e3: [1, 1, 1, -1, 1] };
  const input = [1, -1, -1, 1, 1];
  await openAlone(page, 'Hamming');
  await paste(page, lines(stored));
  await openLabReport(page);
  await typeTests(page, `x = [${input.join(' ')}]`);
  const word = await wordFile(page);

  const patterns = Object.values(stored);
  const scores = patterns.map((pattern) => pattern.filter((value, i) => value === input[i]).length);
  expect(word.matrices).toEqual([input.map((_, i) => patterns.map((pattern) => pattern[i] / 2))]);
  expect(word.table('Steps for input “x1”')).toEqual(iterations(scores, 1 / 4));
  expect(word.text).toContain('Result: the stored pattern “e1”.');
  expect(String((await savedBy(button(page, 'MATLAB / Octave'))).bytes)).toContain("W = 0.5 * S';");
  expect(String((await savedBy(button(page, 'Python (NumPy)'))).bytes)).toContain('def maxnet');
});

test('a given matrix with no stored patterns goes from pasted text to Word, on a phone', async ({
  page,
}) => {
  const W = [
    [0, 1.5, -2, 1],
    [1.5, 0, 1, -3],
    [-2, 1, 0, 0.5],
    [1, -3, 0.5, 0],
  ];
  const input = [1, 1, 1, 1];
  await page.setViewportSize({ width: 390, height: 844 });
  await openAlone(page, 'Hopfield');
  await panel(page, 'Hopfield')
    .getByRole('combobox', { name: 'Learning rule' })
    .selectOption('given');
  await page
    .getByRole('textbox', { name: 'Weight matrix W' })
    .fill(`W = [${W.map((row) => row.join(' ')).join(';\n')}]`);
  await press(page, 'Use them without stored patterns');
  await openLabReport(page);
  await typeTests(page, input.join(' '));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const word = await wordFile(page);

  expect(word.matrices).toEqual([W]);
  expect(word.table('Steps for input “x1”')).toEqual(sweeps(W, input));
  // By hand: neuron 2 has the net input 1.5 + 1 − 3, and then neuron 3 has −2 − 1 + 0.5.
  expect(word.text.replace(/\s/g, ' ')).toContain('Result: a stable state, (+1, −1, −1, +1).');
});
