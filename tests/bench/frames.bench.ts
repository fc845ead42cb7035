// Frame rates with the processor slowed, beside a bare page in the same run.
import { aim, CLEARLY_SLOWER, fail, median, percent, report } from './measure.ts';
import { launch, openPage, serve } from './pages.ts';
import { release } from './releases.ts';

const SLOWDOWN = 4;
const ROUNDS = 3;

/** In the page: frames a second, over two seconds' worth of frames with an act in each. */
async function rateOf(act) {
  const FRAMES = 120;
  /** One stroke of the pen or the mouse in the shape of an 8, with a new point in each frame. */
  function tracing(selector) {
    const element = document.querySelector(selector);
    const { left, top, width, height } = element.getBoundingClientRect();
    return (frame) => {
      const type = { 0: 'pointerdown', [FRAMES - 1]: 'pointerup' }[frame] ?? 'pointermove';
      const turn = (2 * Math.PI * frame) / FRAMES;
      const clientX = left + width * (0.5 + 0.4 * Math.sin(2 * turn));
      const clientY = top + height * (0.5 - 0.45 * Math.cos(turn));
      const pointer = { bubbles: true, isPrimary: true, pointerId: 1, buttons: 1 };
      element.dispatchEvent(new PointerEvent(type, { ...pointer, clientX, clientY }));
    };
  }
  const acts = {
    paint: () => tracing('[role=grid][aria-label=Input]'),
    draw: () => tracing('[aria-label^="Drawing pad"]'),
    play() {
      const players = document.querySelectorAll('[role=group][aria-label=Playback]');
      const button = [...players].at(-1).querySelectorAll('button')[1];
      // It plays again whenever playback has come to its end.
      return () => button.textContent === 'Pause' || button.click();
    },
  };
  const inFrame = acts[act]();
  const start = await new Promise(requestAnimationFrame);
  let now = start;
  for (let frame = 0; frame < FRAMES; frame++) {
    inFrame(frame);
    now = await new Promise(requestAnimationFrame);
  }
  return (1000 * FRAMES) / (now - start);
}

const BARE = `data:text/html,<main><div role=grid aria-label=Input style="height:200px"
  onpointermove="this.textContent = event.clientX"></div></main>`;

const CASES = {
  'Painting, on the opening screen': ['paint', () => {}],
  'Painting, on the 16×16 pictures': [
    'paint',
    (probe) => probe.choose('Preset', 'Pictures, 16×16'),
  ],
  'Playback in Recall': ['play', (probe) => probe.find('[aria-label=Playback]')],
  'Playback in Present': [
    'play',
    async (probe) => {
      await probe.press('Present');
      await probe.presentRecall();
    },
  ],
  'The pad, on the opening screen': [
    'draw',
    async (probe) => {
      await probe.press('Pad');
      await probe.find('[aria-label^="Drawing pad"]');
    },
  ],
  'The pad, on Handwriting': [
    'draw',
    async (probe) => {
      await probe.choose('Preset', 'Handwriting');
      await probe.find('[aria-label^="Drawing pad"]');
    },
  ],
};

const browser = await launch();

async function measure(address, act, prepare) {
  const { page, perform, slowDown } = await openPage(browser, address);
  await perform(prepare);
  await slowDown(SLOWDOWN);
  const rates = [];
  for (let round = 0; round < ROUNDS; round++) rates.push(await page.evaluate(rateOf, act));
  await page.close();
  return median(rates);
}

const address = await serve('dist');
const old = await release('0.2.0');
const bare = await measure(BARE, 'paint', () => {});
const rows = [];
for (const [Activity, [act, prepare]] of Object.entries(CASES)) {
  const rate = await measure(address, act, prepare);
  const share = rate / bare;
  // A slow machine misses the aim with any release, so only the earlier one can show a regression.
  const then = old && share < 0.9 ? await measure(await serve(old.site), act, prepare) : undefined;
  if (then > CLEARLY_SLOWER * rate) fail(`${Activity} has a far lower frame rate than in 0.2.0`);
  rows.push({
    Activity,
    'Frames a second, slowed 4×': rate.toFixed(0),
    'Share of a bare page’s': aim(`${Activity}, frame rate`, percent(share), '90%', share >= 0.9),
    '0.2.0’s share, if missed': then && percent(then / bare),
  });
}
report('### Frames', rows);
await browser.close();
