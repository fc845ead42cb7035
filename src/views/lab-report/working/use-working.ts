import { create } from 'zustand';
import { changeLab } from '../../../course/edits.ts';
import { amend, edit, useWorkspace } from '../../../store/workspace-store.ts';
import { LAB_LIMITS, type Working } from '../../../workspace/lab-work.ts';

const BLANK: Working = { part: 'weights', test: 0, pass: 0, weights: '', net: '', state: '' };

/** A text that would crowd the memory out of the browser's storage lasts only as long as the page. */
const useLongTexts = create<Partial<Record<Working['part'], string>>>(() => ({}));

/** The student's numbers, which are part of the workspace. */
export function useWorking() {
  const working = useWorkspace(({ lab }) => lab.working) ?? BLANK;
  const { part } = working;
  const long = useLongTexts((texts) => texts[part]);
  const changed = (change: Partial<Working>) => changeLab({ working: { ...working, ...change } });
  const text = working[part] || (long ?? '');
  return {
    ...working,
    text,
    kept: text.length <= LAB_LIMITS.working,
    /** Looking at another part or pass is no step to undo. */
    choose: (choice: Partial<Working>) => amend(changed(choice)),
    type: (typed: string) => {
      const fits = typed.length <= LAB_LIMITS.working;
      useLongTexts.setState({ [part]: fits ? undefined : typed });
      edit(changed({ [part]: fits ? typed : '' }), `working ${part}`);
    },
  };
}
