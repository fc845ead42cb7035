import { expect, test } from 'vitest';
import { findCures } from '../../../src/engine/cures/index.ts';
import { diagnose } from '../../../src/engine/diagnosis/index.ts';
import { buildNetwork, Fault, seededRandom } from '../../../src/engine/index.ts';
import { wordCause, wordCure } from '../../../src/i18n/diagnosis/index.ts';
import { inputSubject, obstacleTo } from '../../../src/networks/why/subject.ts';
import { applyCure } from '../../../src/workspace/edits/cure.ts';
import { modelOf } from '../../../src/workspace/models.ts';
import { FIRST_WORKSPACE } from '../../../src/workspace/presets.ts';
import { randomEdits } from '../../support/random-edits.ts';

/** `null` where the network has no result, as with given weights of another size. */
function diagnosisOf(workspace, kind) {
  if (obstacleTo(workspace, kind)) return null;
  try {
    return diagnose(
      buildNetwork(workspace.pairs, modelOf(workspace, kind)),
      inputSubject(workspace, kind),
    );
  } catch (error) {
    if (error instanceof Fault && error.detail.code.startsWith('weights-')) return null;
    throw error;
  }
}

test('after any edits, a miss is explained in words, and each cure makes it a hit once applied', () => {
  const randomEdit = randomEdits(seededRandom(3));
  const rules = new Set();
  let workspace = FIRST_WORKSPACE;
  for (let step = 0; step < 700; step++) {
    workspace = randomEdit(workspace);
    const { pairs, settings } = workspace;
    const kind = settings.networks[step % settings.networks.length];
    const diagnosis = diagnosisOf(workspace, kind);
    if (!diagnosis) continue;
    for (const cause of diagnosis.causes) {
      expect(wordCause('en', cause, pairs)).not.toMatch(/undefined|NaN/);
    }
    if (diagnosis.outcome !== 'miss') continue;
    const [model, subject] = [modelOf(workspace, kind), inputSubject(workspace, kind)];
    const options = {
      subject,
      byImage: subject.byImage,
      keepImages: pairs.length * subject.probe.length > 24,
    };
    for (const cure of findCures(pairs, model, options).cures) {
      const told = `step ${step}: ${wordCure('en', cure)}`;
      expect(diagnosisOf(applyCure(cure)(workspace), kind).outcome, told).toBe('hit');
      rules.add(model.rule);
    }
  }
  expect([...rules]).toEqual(expect.arrayContaining(['hebb', 'hebb01', 'given']));
});
