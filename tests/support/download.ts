import { readFile } from 'node:fs/promises';

/** The bytes of the file that a click on `control` saves. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return readFile(await download.path());
}
