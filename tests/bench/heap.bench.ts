// Whether memory keeps growing while someone edits for a long time.
import { writeFile } from '../../src/formats/workspace/write.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { aim, fail, report } from './measure.ts';
import { damagedRandom } from './memories.ts';
import { launch, openPage, serve } from './pages.ts';

const MEMORIES = {
  '5×3, 3 pairs': FIRST_WORKSPACE,
  '32×32, 256 pairs': damagedRandom({ pairs: 256, side: 32, bits: 256 }),
};

const [browser, address] = [await launch(), await serve('dist')];
const rows = [];
for (const [Memory, memory] of Object.entries(MEMORIES)) {
  const workspace = ['work.json', writeFile(memory)];
  const { page, devtools, perform } = await openPage(browser, address, { workspace });
  await perform((probe, files) => probe.openWorkspace(files.workspace));
  async function megabytesAfterEdits() {
    await page.evaluate(async () => {
      for (let i = 0; i < 5000; i++) {
        document.querySelector('[role=grid][aria-label=Input] button').click();
        await (i % 10 === 0 ? new Promise(requestAnimationFrame) : null);
      }
    });
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 1e6;
  }
  const [before, after] = [await megabytesAfterEdits(), await megabytesAfterEdits()];
  if (after > 1.25 * before) fail(`The heap keeps growing with ${Memory}`);
  rows.push({
    Memory,
    'After 5,000 edits': `${before.toFixed(1)} MB`,
    'After 5,000 more': aim(
      `The heap with ${Memory}`,
      `${after.toFixed(1)} MB`,
      'growth within 5%',
      after <= 1.05 * before,
    ),
  });
  await page.close();
}
report('### The heap', rows);
await browser.close();
