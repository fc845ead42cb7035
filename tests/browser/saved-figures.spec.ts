import { expect, press, test } from '../support/page.ts';
import { figureMenus, savedFigure } from '../support/saved-figure.ts';

async function savedFigures(page) {
  await expect(figureMenus(page)).toHaveCount(3);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const files = [];
  for (const menu of await figureMenus(page).all()) files.push(await savedFigure(menu, 'SVG'));
  return files;
}

/** In the page: what a file shows when it is put in a document, away from the app's styles. */
async function inspect(file) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(file)}`;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const svg = new DOMParser().parseFromString(file, 'image/svg+xml').documentElement;
  const box = document.body.appendChild(svg).getBoundingClientRect();
  const texts = [...svg.querySelectorAll('text')];
  const cut = texts.filter((text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    return left < box.left || right > box.right || top < box.top || bottom > box.bottom;
  });
  svg.remove();
  return {
    corner: [...context.getImageData(1, 1, 1, 1).data],
    cut: cut.map((text) => text.textContent),
    words: texts.map((text) => text.textContent).join(' '),
  };
}

test('a figure is the same well-formed file in either theme, on white, and says what it counts', async ({
  page,
}) => {
  await page.goto('./');
  await press(page, 'Edit pair 1');
  await page.getByLabel('Label of pair 1').fill(`a\uffff\u0001${'W'.repeat(50)}`);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Robustness' }).click();
  await press(page, 'Confusion');
  const light = await savedFigures(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await savedFigures(page)).toEqual(light);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  for (const file of light) {
    expect(file).not.toContain('var(');
    expect(await page.evaluate(inspect, file)).toMatchObject({
      corner: [255, 255, 255, 255],
      cut: [],
    });
  }
  expect((await page.evaluate(inspect, light[0])).words).toMatch(
    /^Share of right answers Memory: a.*2, 3; 5×3\. All pairs\. Count as right: the code\. These counts are exact/,
  );
});
