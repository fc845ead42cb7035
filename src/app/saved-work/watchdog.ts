import { readMark, writeMark } from '../../storage/work-records.ts';
import { useSavedWork } from './state.ts';

/*
 * A page that freezes or crashes cannot say so. So the record on screen carries a mark, which a page
 * takes off whenever it is hidden or closed, and a mark that is left behind tells the next page.
 */
const UNMARKED = '0';

/** It was on screen. A power cut leaves this too, so the work opens once more. */
const SHOWN = '1';

/** It had only just been opened, or had been left as shown before. It does not open by itself. */
export const SUSPECT = '2';

/** A new page asks whether the page that shows it is alive. */
export const ASKED = '?';

const TRIAL_MS = 3000;

/** Firefox lets the user stop a frozen script, after which the page runs on with nothing rendered. */
const STALLED_MS = 2000;

let trial: ReturnType<typeof setTimeout> | undefined;
let awaitedSince = Infinity;
let leftShown = false;
let closed = false;

function markNow(): string {
  if (performance.now() - awaitedSince > STALLED_MS) return SUSPECT;
  if (closed) return UNMARKED;
  if (trial) return SUSPECT;
  if (document.hidden) return UNMARKED;
  return leftShown ? SUSPECT : SHOWN;
}

function mark(): void {
  const { record } = useSavedWork.getState();
  if (record) writeMark(record, markNow());
}

function endTrial(): void {
  clearTimeout(trial);
  trial = undefined;
  mark();
}

/** Call this before other work, or another view of it, is rendered. */
export function beginTrial(): void {
  clearTimeout(trial);
  trial = setTimeout(endTrial, TRIAL_MS);
  awaitedSince = performance.now();
  mark();
}

export function noteRendered(): void {
  awaitedSince = Infinity;
}

export function startWatchdog(): void {
  const { record } = useSavedWork.getState();
  leftShown = record !== undefined && readMark(record) === SHOWN;
  beginTrial();
  useSavedWork.subscribe(({ record }, before) => {
    if (record === before.record) return;
    if (before.record) writeMark(before.record, UNMARKED);
    mark();
  });
  document.addEventListener('visibilitychange', () => {
    leftShown = false;
    if (document.hidden) endTrial();
    else mark();
  });
  for (const type of ['pagehide', 'pageshow']) {
    addEventListener(type, () => {
      closed = type === 'pagehide';
      mark();
    });
  }
  addEventListener('storage', ({ newValue }) => newValue === ASKED && mark());
}
