import { NETWORKS, readConventions, type Model, type NetworkKind } from '../../engine/index.ts';
import type { Language } from '../../i18n/language.ts';
import type { Explain, Explained } from './explained.ts';
import { explainHamming } from './hamming-explanation.ts';
import { explainBam, explainHopfield } from './linked-explanation.ts';

const EXPLANATIONS: Record<NetworkKind, Explain> = {
  bam: explainBam,
  hamming: explainHamming,
  hopfield: explainHopfield,
};

/** How a model works, under its own rule and conventions. */
export function explanationOf(language: Language, model: Model): Explained[] {
  const conventions = readConventions(model, NETWORKS[model.kind].conventions);
  return EXPLANATIONS[model.kind](language, model, conventions);
}
