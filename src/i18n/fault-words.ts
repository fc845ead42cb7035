import type { FaultDetail } from '../engine/index.ts';

/** A sentence for every code of a union of faults. */
export type FaultWords<Detail extends FaultDetail> = {
  readonly [Code in Detail['code']]: (detail: Extract<Detail, { code: Code }>) => string;
};

/** Faults that any part of the app can meet. */
export type GeneralFault =
  { code: 'unexpected'; message: string } | { code: 'worker-crashed' } | { code: 'not-loaded' };

/** Whether the app itself failed, so that the user's input is not to blame. */
export const isGeneralFault = ({ code }: FaultDetail) =>
  ['unexpected', 'worker-crashed', 'not-loaded'].includes(code);
