import { range } from '../../engine/index.ts';
import { readPreference, writePreference } from '../../storage/preferences.ts';
import { attention } from './scripts/attention.tsx';
import { capacity } from './scripts/capacity.tsx';
import { crosstalk } from './scripts/crosstalk.tsx';
import { energy } from './scripts/energy.tsx';
import { hamming } from './scripts/hamming.tsx';
import { hopfield } from './scripts/hopfield.tsx';
import { maxnet } from './scripts/maxnet.tsx';
import { neurons } from './scripts/neurons.tsx';
import { repair } from './scripts/repair.tsx';
import { storing } from './scripts/storing.tsx';

const SCRIPTS = {
  neurons,
  storing,
  repair,
  energy,
  crosstalk,
  hamming,
  maxnet,
  hopfield,
  capacity,
  attention,
};

export type LessonName = keyof typeof SCRIPTS;

export const LESSONS = Object.keys(SCRIPTS) as LessonName[];

/** Every step of every lesson, in order. */
export const PATH = LESSONS.flatMap((lesson) =>
  SCRIPTS[lesson].map((step, nth) => ({ lesson, nth, step })),
);

/** A step of the path, and one of its stops. A stop past the last is the last. */
export interface LessonPosition {
  readonly at: number;
  readonly stop: number;
}

/** A lesson's steps, as places on the path. */
export const stepsOf = (lesson: LessonName) =>
  range(PATH.length).filter((at) => PATH[at].lesson === lesson);

/** A step's last stop, however many it has: none has more than this. */
export const LAST_STOP = 15;

const nameOf = ({ at, stop }: LessonPosition) => `${PATH[at].lesson} ${PATH[at].nth} ${stop}`;

export const keepPosition = (place: LessonPosition) => writePreference('lesson', nameOf(place));

/** Where this browser left off, or else the beginning. */
export function keptPosition(): LessonPosition {
  const places = range(PATH.length).flatMap((at) =>
    range(LAST_STOP + 1).map((stop) => ({ at, stop })),
  );
  const names = places.map(nameOf);
  return places[names.indexOf(readPreference('lesson', names) ?? names[0])];
}
