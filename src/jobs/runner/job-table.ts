/**
 * Every function that one of these modules exports is a job, named "module.function". It takes
 * plain data and a `Report` callback, and returns plain data.
 */
export const JOB_MODULES = {
  flips: () => import('../flips.ts'),
  recall: () => import('../recall.ts'),
  energy: () => import('../energy.ts'),
  lessons: () => import('../lessons.ts'),
  robustness: () => import('../robustness.ts'),
  report: () => import('../report.ts'),
  patterns: () => import('../patterns.ts'),
  workspace: () => import('../workspace.ts'),
  incoming: () => import('../incoming.ts'),
  checking: () => import('../checking.ts'),
  teaching: () => import('../teaching.ts'),
  data: () => import('../data.ts'),
};

type Modules = { [M in keyof typeof JOB_MODULES]: Awaited<ReturnType<(typeof JOB_MODULES)[M]>> };

export type JobName = { [M in keyof Modules]: `${M}.${keyof Modules[M] & string}` }[keyof Modules];

type Job<Name> = Name extends `${infer M extends keyof Modules}.${infer F}`
  ? Modules[M][F & keyof Modules[M]]
  : never;

export type JobInput<Name> =
  Job<Name> extends (input: infer I, report: never) => unknown ? I : never;

export type JobOutput<Name> = Job<Name> extends (...args: never[]) => infer O ? Awaited<O> : never;

/** The interim result that a job reports, if it takes a `Report<Interim>`. */
export type JobInterim<Name> =
  Job<Name> extends (input: never, report: Report<infer I>) => unknown ? I : never;

/** Tells the page what share of a job is done, from 0 to 1. It can be called as often as is handy. */
export type Report<Interim = never> = (share: number, interim?: Interim) => void;
