import { workspaceWords } from '../../i18n/en/workspace.ts';
import type { Language } from '../../i18n/language.ts';
import { notify } from '../../store/notices.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { isSigned } from '../../workspace/signing.ts';
import { saveAction } from './announce.ts';
import { saveFile } from './save-file.ts';

const text = (language: Language) => workspaceWords(language).shortLived;

const announceShortLived = () =>
  notify({ id: 'short-lived', tone: 'problem', text, action: saveAction(saveFile) });

/**
 * Safari, and every browser on an iPhone, deletes a site's storage after seven days of use without a
 * visit. Once a report is being written, it is asked not to; if it refuses, a file is offered.
 */
export function guardAgainstEviction(): void {
  const stop = useWorkspace.subscribe(({ personal, input }, before) => {
    // Opening other work changes the input too.
    if (personal === before.personal || input !== before.input || !isSigned(personal)) return;
    stop();
    // A page served over plain HTTP has no `storage`.
    void Promise.resolve(navigator.storage?.persist())
      .catch(() => false)
      .then((granted) => granted || announceShortLived());
  });
}
