// Real presses of the mouse (hover, down, up), beside release 0.2.0.
import { writeFile } from '../../src/formats/workspace/write.ts';
import { aim, median, ms, report, shareOfRelease } from './measure.ts';
import { damagedRandom } from './memories.ts';
import { launch, openPage, serve } from './pages.ts';
import { release } from './releases.ts';

const PRESSES = { warmUp: 2, counted: 9 };
const SLOWDOWN = 4;

const old = await release('0.2.0');
const browser = await launch();
const sites = [
  { address: await serve('dist'), code: { writeFile, damagedRandom } },
  ...(old ? [{ address: await serve(old.site), code: old.code }] : []),
];

/** A fresh pixel for each press, along a diagonal. */
async function pixel(page, nth) {
  const grid = page.getByRole('grid', { name: 'Input', exact: true });
  const { x, y, width, height } = await grid.boundingBox();
  return [x + (width * ((nth % 3) + 0.45)) / 3, y + (height * ((nth % 5) + 0.45)) / 5];
}

const button = (name) => async (page) => {
  const { x, y, width, height } = await page
    .getByRole('button', { name, exact: true })
    .boundingBox();
  return [x + width / 2, y + height / 2];
};

const CASES = {
  'A pixel, on the opening screen': { target: pixel, opening: true },
  'Damage, on the opening screen': { target: button('Damage') },
  'A pixel, 16×16 with 26 pairs': { target: pixel, size: { pairs: 26, side: 16, bits: 32 } },
  'A pixel, 32×32 with 256 pairs': { target: pixel, size: { pairs: 256, side: 32, bits: 256 } },
};

async function open({ address, code }, size) {
  const workspace = size && ['work.json', code.writeFile(code.damagedRandom(size))];
  const app = await openPage(browser, address, size && { workspace });
  await app.perform(size ? (probe, files) => probe.openWorkspace(files.workspace) : () => {});
  await app.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await app.page.evaluate(() => probe.watchPresses());
  return app;
}

/** The processor time that the page's main thread has used so far. */
async function busyTime({ devtools }) {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
}

/** A hand rests for a moment before it presses, and holds the button for another. */
async function press(app, [x, y], slowdown) {
  const { page } = app;
  await app.slowDown(slowdown);
  const before = await busyTime(app);
  await page.mouse.move(x, y);
  await page.waitForTimeout(40);
  await page.mouse.down();
  await page.waitForTimeout(80);
  await page.mouse.up();
  await page.waitForTimeout(slowdown > 1 ? 250 : 180);
  const busy = (await busyTime(app)) - before;
  // A slowed page keeps a core busy even at rest, which the other release's page would pay for.
  await app.slowDown(1);
  return { busy, paint: await page.evaluate(() => probe.slowestPaint()) };
}

/** For each app, the median of one figure. The apps take turns. */
async function medians(apps, target, slowdown, figure) {
  const results = apps.map(() => []);
  for (let nth = 0; nth < PRESSES.warmUp + PRESSES.counted; nth++) {
    for (const [at, app] of apps.entries()) {
      const result = await press(app, await target(app.page, nth), slowdown);
      if (nth >= PRESSES.warmUp) results[at].push(result[figure]);
    }
  }
  return results.map(median);
}

const rows = [];
for (const [Press, { target, size, opening }] of Object.entries(CASES)) {
  const apps = [];
  for (const site of sites) apps.push(await open(site, size));
  const [busy, busyThen] = await medians(apps, target, 1, 'busy');
  const [paint, paintThen] = await medians(apps, target, SLOWDOWN, 'paint');
  for (const { page } of apps) await page.close();
  const share = shareOfRelease(Press, busy, busyThen, '0.2.0');
  const halved = !opening || !busyThen || busy <= busyThen / 2;
  rows.push({
    Press,
    'Main thread': ms(busy),
    'Share of 0.2.0’s': aim(`${Press}, main thread`, share, '50% of 0.2.0’s', halved),
    'Until painted, slowed 4×': aim(`${Press}, until painted`, ms(paint), '100 ms', paint <= 100),
    'The same in 0.2.0': paintThen && ms(paintThen),
  });
}
report('### Presses', rows);
await browser.close();
