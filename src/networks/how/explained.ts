import type { Conventions, Model } from '../../engine/index.ts';
import type { Language } from '../../i18n/language.ts';

/** A step of a network, in words and in formulas as `Formula` takes them. */
export interface Explained {
  readonly text: string;
  readonly formulas: readonly string[];
}

export type Explain = (language: Language, model: Model, conventions: Conventions) => Explained[];
