import type { FaultDetail } from '../engine/index.ts';

/** A sentence for every code of a union of faults. */
export type FaultWords<Detail extends FaultDetail> = {
  readonly [Code in Detail['code']]: (detail: Extract<Detail, { code: Code }>) => string;
};

/** Faults that any part of the app can meet. */
export type GeneralFault = { code: 'unexpected'; message: string } | { code: 'worker-crashed' };
