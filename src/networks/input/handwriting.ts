import { detailOf } from '../../engine/index.ts';
import { commonWords } from '../../i18n/en/common.ts';
import { wordFault } from '../../i18n/faults.ts';
import { runJob } from '../../jobs/runner/run-job.ts';
import { dismiss, notify } from '../../store/notices.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { setView } from '../view-state.ts';

const id = 'handwriting';

/** How many prototypes the preset's pipeline makes of the shipped digits. */
const PROTOTYPES = 253;

/** Tells the preset from other memories for the pad, without running its pipeline again. */
export const isHandwriting = (pairs: readonly unknown[]) => pairs.length === PROTOTYPES;

/** Opens the Handwriting preset with the pad shown. It never rejects: a notice says what went wrong. */
export async function openHandwriting(): Promise<void> {
  const { pairs } = useWorkspace.getState();
  notify({ id, tone: 'news', text: (language) => commonWords(language).loading });
  try {
    const [memory, { openMemory }] = await Promise.all([
      runJob('data.handwriting', null),
      import('../../store/data/open-memory.ts'),
    ]);
    dismiss(id);
    // The user has moved on to another memory meanwhile.
    if (useWorkspace.getState().pairs !== pairs) return;
    openMemory(memory);
    setView({ pad: true });
  } catch (error) {
    notify({ id, tone: 'problem', text: (language) => wordFault(language, detailOf(error)) });
  }
}
