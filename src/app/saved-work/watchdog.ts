import { readCrashFlag, writeCrashFlag } from '../../storage/work-records.ts';
import { useSavedWork } from './state.ts';

/*
 * A page that freezes or crashes cannot say so. So the record on screen carries a flag, which a page
 * takes off whenever it is hidden or closed, and a flag that is left behind tells the next page.
 */
const CLEAR = '0';

/** It was on screen. A power cut leaves this too, so the work opens once more. */
const SHOWN = '1';

/** It had only just been opened, or had been left as shown before. It does not open by itself. */
export const SUSPECT = '2';

/** A new page asks whether the page that shows it is alive. */
export const ASKED = '?';

const RISKY_FOR_MS = 3000;

/** Firefox lets the user stop a frozen script, after which the page runs on with nothing rendered. */
const STALLED_MS = 2000;

let riskTimer: ReturnType<typeof setTimeout> | undefined;
let awaitedSince = Infinity;
let leftShown = false;
let closed = false;

function flagNow(): string {
  if (performance.now() - awaitedSince > STALLED_MS) return SUSPECT;
  if (closed) return CLEAR;
  if (riskTimer) return SUSPECT;
  if (document.hidden) return CLEAR;
  return leftShown ? SUSPECT : SHOWN;
}

function updateFlag(): void {
  const { record } = useSavedWork.getState();
  if (record) writeCrashFlag(record, flagNow());
}

function endRiskyRender(): void {
  clearTimeout(riskTimer);
  riskTimer = undefined;
  updateFlag();
}

/** Call this before other work, or another view of it, is rendered. */
export function beginRiskyRender(): void {
  clearTimeout(riskTimer);
  riskTimer = setTimeout(endRiskyRender, RISKY_FOR_MS);
  awaitedSince = performance.now();
  updateFlag();
}

export function noteRendered(): void {
  awaitedSince = Infinity;
}

/** Call this before the saved work is loaded, since the page may be closed while it waits. */
export function watchForClosing(): void {
  for (const type of ['pagehide', 'pageshow']) {
    addEventListener(type, () => {
      closed = type === 'pagehide';
      updateFlag();
    });
  }
}

export function startWatchdog(): void {
  const { record } = useSavedWork.getState();
  leftShown = record !== undefined && readCrashFlag(record) === SHOWN;
  beginRiskyRender();
  useSavedWork.subscribe(({ record }, before) => {
    if (record === before.record) return;
    if (before.record) writeCrashFlag(before.record, CLEAR);
    updateFlag();
  });
  document.addEventListener('visibilitychange', () => {
    leftShown = false;
    if (document.hidden) endRiskyRender();
    else updateFlag();
  });
  addEventListener('storage', ({ newValue }) => newValue === ASKED && updateFlag());
}
