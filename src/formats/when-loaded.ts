import { Fault } from '../engine/index.ts';
import type { GeneralFault } from '../i18n/fault-words.ts';

/** Wraps an `import()`, so that code which does not arrive is not taken for a fault of the user's file. */
export const whenLoaded = <Module>(loading: Promise<Module>) =>
  loading.catch(() => {
    throw new Fault<GeneralFault>({ code: 'not-loaded' });
  });
