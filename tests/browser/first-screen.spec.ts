import { gzipSync } from 'node:zlib';
import { expect, test } from '../support/page.ts';

const BUDGET_BYTES = 160_000;

for (const locale of ['en-GB', 'uk-UA']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the first screen loads at most 160 kB of gzipped JavaScript', async ({
      page,
      context,
    }) => {
      const scripts = new Map();
      context.on('response', (response) => {
        if (!response.headers()['content-type']?.includes('javascript')) return;
        scripts.set(response.url().split('/').at(-1), response.body());
      });
      await page.goto('./', { waitUntil: 'networkidle' });
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();

      const sizes: Record<string, number> = {};
      for (const [name, body] of scripts) sizes[name] = gzipSync(await body).length;
      const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
      console.log(`First screen (${locale}): ${total} bytes of gzipped JavaScript`);
      expect(scripts.size).toBeGreaterThan(0);
      expect(total, JSON.stringify(sizes)).toBeLessThanOrEqual(BUDGET_BYTES);
    });
  });
}
