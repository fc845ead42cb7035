import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '../support/page.ts';

const BUDGET = { script: 150_000, all: 200_000 };

/** The size of each file that a fresh visit loads, gzipped unless it is a font. */
async function firstScreen(page, context) {
  const bodies = new Map();
  context.on('response', (response) => {
    if (response.url().startsWith('http'))
      bodies.set(response.url().split('/').at(-1), response.body());
  });
  await page.goto('./', { waitUntil: 'networkidle' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const sizes: Record<string, number> = {};
  for (const [name, body] of bodies) {
    sizes[name] = (name.endsWith('.woff2') ? await body : gzipSync(await body)).length;
  }
  return sizes;
}

const totalOf = (sizes: Record<string, number>, ending = '') =>
  Object.entries(sizes).reduce((sum, [name, size]) => sum + (name.endsWith(ending) ? size : 0), 0);

const languagesIn = (sizes) =>
  Object.keys(sizes).flatMap((name) => /^(uk|ru)(?=-)/.exec(name)?.[0] ?? []);

test('in English, the first screen keeps to its budget and loads no other language', async ({
  page,
  context,
}) => {
  const sizes = await firstScreen(page, context);
  expect(totalOf(sizes, '.js'), JSON.stringify(sizes)).toBeLessThanOrEqual(BUDGET.script);
  expect(totalOf(sizes), JSON.stringify(sizes)).toBeLessThanOrEqual(BUDGET.all);
  expect(languagesIn(sizes)).toEqual([]);
});

test.describe(() => {
  test.use({ locale: 'uk-UA' });
  test('another language is one chunk', async ({ page, context }) => {
    expect(languagesIn(await firstScreen(page, context))).toEqual(['uk']);
  });
});

test('no chunk imports the worker’s entry, which WebKit would run twice', () => {
  const scripts = readdirSync('dist/assets').filter((name) => name.endsWith('.js'));
  const entry = scripts.find((name) => name.startsWith('worker-'));
  expect(entry).toBeDefined();
  expect(
    scripts.filter((name) => readFileSync(`dist/assets/${name}`, 'utf8').includes(`"./${entry}"`)),
  ).toEqual([]);
});

test('a browser that is too old gets a message in each language, and no app', async ({ page }) => {
  // As in Chrome 108.
  await page.addInitScript(() => delete window.MathMLElement);
  await page.goto('./');
  await expect(page.getByRole('paragraph')).toHaveText([
    /too old/,
    /застарий/,
    /слишком стар/,
    /Chrome 109, Edge 109, Firefox 115, Safari 16.4/,
  ]);
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('the font has the signs of the formulas', async ({ page, context }) => {
  await page.goto('./');
  const signs = '−×·→←↔≤≥≠≈½Σεθβ⁺✓ґЇ№';
  await page.evaluate(async (textContent) => {
    document.body.append(Object.assign(document.createElement('p'), { id: 'signs', textContent }));
    await document.fonts.load("1em 'Inter Variable'", textContent);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }, signs);
  const devtools = await context.newCDPSession(page);
  const { root } = await devtools.send('DOM.getDocument');
  await devtools.send('CSS.enable');
  const node = await devtools.send('DOM.querySelector', {
    nodeId: root.nodeId,
    selector: '#signs',
  });
  const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', node);
  expect(new Set(fonts.map(({ isCustomFont }) => isCustomFont))).toEqual(new Set([true]));
});

for (const locale of ['en-GB', 'uk-UA', 'ru-RU']) {
  test.describe(() => {
    test.use({ locale });
    test(`the header has eight controls, and fits every width: ${locale}`, async ({ page }) => {
      await page.goto('./');
      const header = page.getByRole('banner');
      await expect(header.getByRole('link').or(header.getByRole('button'))).toHaveCount(8);
      await page.evaluate(() => document.fonts.ready);
      for (const width of [320, 390, 767, 768, 1024, 1279, 1280, 1920]) {
        await page.setViewportSize({ width, height: 700 });
        const { over, rems } = await header.evaluate((element) => ({
          over: element.scrollWidth - element.clientWidth,
          rems:
            element.clientHeight / parseFloat(getComputedStyle(document.documentElement).fontSize),
        }));
        expect(over, `${width} px`).toBe(0);
        expect(rems, `${width} px`).toBeLessThan(width < 768 ? 5 : 3);
      }
    });
  });
}
