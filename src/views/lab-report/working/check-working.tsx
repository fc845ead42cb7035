import { useMemo } from 'react';
import { labInput } from '../../../course/checking/question.ts';
import { CHECK_KINDS, testCount } from '../../../course/results.ts';
import { wordingOf } from '../../../course/wording.ts';
import type { Worksheet } from '../../../course/worksheet.ts';
import { range } from '../../../engine/index.ts';
import { workingWords } from '../../../i18n/en/working.ts';
import { useWorkspace } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { queryOf } from '../../../workspace/models.ts';
import { CheckForm } from './check-form.tsx';

/** Check my working in the BAM lab: its recalls, and the Recall view's input where that has the same memory. */
export function CheckWorking({ worksheet }: { worksheet: Worksheet }) {
  const language = useLanguage();
  const { ownInput } = useWords(workingWords).check;
  const { pairs, notation, model } = worksheet;
  const own = useWorkspace((workspace) => (workspace.pairs === pairs ? workspace.input : null));
  const inputs = useMemo(() => {
    const say = wordingOf(language, worksheet);
    const ofLab = CHECK_KINDS.flatMap((kind) =>
      range(testCount(worksheet, kind)).map((index) => ({
        name: say.subject({ kind, index }),
        input: labInput(worksheet, kind, index),
      })),
    );
    return own ? [...ofLab, { name: ownInput, input: queryOf(own) }] : ofLab;
  }, [language, worksheet, own, ownInput]);
  return <CheckForm {...{ pairs, notation, inputs }} models={[model]} />;
}
