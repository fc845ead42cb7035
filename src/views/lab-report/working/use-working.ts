import { create } from 'zustand';
import type { Part } from '../../../course/checking/question.ts';
import { changeLab } from '../../../course/edits.ts';
import { amend, edit, useWorkspace } from '../../../store/workspace-store.ts';
import { LAB_LIMITS, type Working } from '../../../workspace/lab-work.ts';

const BLANK: Working = { part: 'weights', test: 0, pass: 0, weights: '', net: '', state: '' };

/** A text that would crowd the memory out of the browser's storage lasts only as long as the page. */
const useLongTexts = create<Partial<Record<Part, string>>>(() => ({}));

/** The student's choices and numbers, which are part of the workspace. */
export function useWorking() {
  const working = useWorkspace(({ lab }) => lab.working) ?? BLANK;
  const long = useLongTexts();
  const changed = (change: Partial<Working>) => changeLab({ working: { ...working, ...change } });
  return {
    working,
    textOf: (part: Part) => working[part] || (long[part] ?? ''),
    /** Looking at another part or step is no step to undo. */
    choose: (choice: Partial<Working>) => amend(changed(choice)),
    type: (part: Part, typed: string) => {
      const fits = typed.length <= LAB_LIMITS.working;
      useLongTexts.setState({ [part]: fits ? undefined : typed });
      edit(changed({ [part]: fits ? typed : '' }), `working ${part}`);
    },
  };
}
