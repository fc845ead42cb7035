import { workspaceWords } from '../../i18n/en/workspace.ts';
import type { Language } from '../../i18n/language.ts';
import { askToKeepStorage } from '../../store/eviction.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { isSigned } from '../../workspace/signing.ts';
import { saveAction } from './announce.ts';
import { saveFile } from './save-file.ts';

const text = (language: Language) => workspaceWords(language).shortLived;

/** Once a report is being written, the browser is asked to keep it. If it refuses, a file is offered. */
export function guardAgainstEviction(): void {
  useWorkspace.subscribe(({ personal, input }, before) => {
    // Opening other work changes the input too.
    if (personal === before.personal || input !== before.input || !isSigned(personal)) return;
    askToKeepStorage({ id: 'short-lived', tone: 'problem', text, action: saveAction(saveFile) });
  });
}
