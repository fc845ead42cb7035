import { downloadFrom } from './download.ts';
import { button } from './page.ts';

export const figureMenus = (scope) => button(scope, 'Figure menu');

/** Saves a figure through its menu, as 'SVG' or 'CSV', and gives the file's text. */
export async function savedFigure(menu, kind) {
  await menu.click();
  return String(await downloadFrom(button(menu.page(), `Save as ${kind}`)));
}
