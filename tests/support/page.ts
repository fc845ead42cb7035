import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** A test that also fails on a console error, an uncaught exception or a request to another origin. */
export const test = base.extend({
  /** A pattern for the errors that a test causes on purpose. */
  expectedErrors: [null, { option: true }],
  watch: [
    async ({ context, baseURL, expectedErrors }, run) => {
      const problems = [];
      context.on(
        'console',
        (message) => message.type() === 'error' && problems.push(message.text()),
      );
      context.on('weberror', (event) => problems.push(String(event.error())));
      context.on('request', (request) => {
        const url = new URL(request.url());
        if (url.protocol.startsWith('http') && url.origin !== new URL(baseURL).origin)
          problems.push(`request to ${url.href}`);
      });
      await run();
      expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
    },
    { auto: true },
  ],
});

/** An element's box, once the fonts are in and it has stopped moving. */
export async function steadyBox(locator) {
  await expect(locator).toBeVisible();
  await locator.evaluate(() => document.fonts.ready);
  await (await locator.elementHandle()).waitForElementState('stable');
  return locator.boundingBox();
}

/** `only` names one rule, for a page whose markup has been checked in another theme. */
export async function expectAccessible(page, { only, within } = {}) {
  // The app has no frames, so axe can run in the page itself.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  if (only) axe.withRules(only);
  else axe.withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']);
  if (within) axe.include(within);
  const { violations } = await axe.analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
  ).toEqual([]);
}

export const inputGrid = (page) => page.getByRole('grid', { name: 'Input', exact: true });

export const inputPixel = (page, number) =>
  inputGrid(page).getByRole('button', { name: `Pixel ${number}`, exact: true });

export const panel = (page, name) => page.getByRole('region', { name, exact: true });

export const answer = (page, name) => panel(page, name).getByRole('status');

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const press = (scope, name) => button(scope, name).click();
