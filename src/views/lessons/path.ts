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
import type { Step } from './step.ts';

/** The lessons in order. Each ends with a recap, under the figure of its key step, counted from 1. */
const SCRIPTS = {
  neurons: { steps: neurons, keyStep: 4 },
  storing: { steps: storing, keyStep: 5 },
  repair: { steps: repair, keyStep: 4 },
  energy: { steps: energy, keyStep: 3 },
  crosstalk: { steps: crosstalk, keyStep: 3 },
  hamming: { steps: hamming, keyStep: 4 },
  maxnet: { steps: maxnet, keyStep: 3 },
  hopfield: { steps: hopfield, keyStep: 1 },
  capacity: { steps: capacity, keyStep: 3 },
  attention: { steps: attention, keyStep: 7 },
};

export type LessonName = keyof typeof SCRIPTS;

export const LESSONS = Object.keys(SCRIPTS) as LessonName[];

function recapOf(lesson: LessonName): Step {
  const { steps, keyStep } = SCRIPTS[lesson];
  const key = steps[keyStep - 1];
  return {
    start: key.start,
    stops(scene) {
      const stops = key.stops(scene);
      const { figure, opens } = stops[stops.length - 1];
      const detail = scene.words[lesson].recap.map((line) => `• ${line}`).join('\n');
      return [{ title: scene.words.path.recap, detail, figure, opens }];
    },
  };
}

/** Every step of every lesson, in order. */
export const PATH = LESSONS.flatMap((lesson) =>
  [...SCRIPTS[lesson].steps, recapOf(lesson)].map((step, nth) => ({ lesson, nth, step })),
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

const nameOf = (at: number, stop: number) => `${PATH[at].lesson} ${PATH[at].nth} ${stop}`;

export const keepStep = (at: number) => writePreference('lesson', nameOf(at, 0));

/** The start of the step at which this browser left off, or else the beginning. */
export function keptStep(): LessonPosition {
  // Earlier releases kept the stop as well.
  const namesOf = (at: number) => range(LAST_STOP + 1).map((stop) => nameOf(at, stop));
  const at = range(PATH.length).find((step) => readPreference('lesson', namesOf(step)));
  return { at: at ?? 0, stop: 0 };
}
