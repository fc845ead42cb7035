import { readFile } from 'node:fs/promises';

/** The file that a click on `control` saves. */
export async function savedBy(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export const downloadFrom = async (control) => (await savedBy(control)).bytes;
