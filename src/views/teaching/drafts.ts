import { create } from 'zustand';
import { builtInLab } from '../../course/built-in-lab.ts';
import { forClass, type Revision } from '../../course/setting/drafting.ts';
import { same } from '../../jobs/runner/same.ts';
import {
  isDraftKey,
  listDrafts,
  putDraft,
  removeDraft,
  type Draft,
} from '../../storage/assignments.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import type { Assignment } from '../../workspace/classwork.ts';
import { drawSeed } from '../../lab/use-lab.ts';

export const STEPS = ['set', 'hand-out', 'mark'] as const;

export type Step = (typeof STEPS)[number];

interface Teaching {
  readonly step: Step;
  readonly draft: Draft;
  readonly others: readonly Draft[];
  readonly past: readonly Assignment[];
  readonly future: readonly Assignment[];
  /** The last change could not be kept in this browser. */
  readonly unsaved: boolean;
}

const UNDO_LIMIT = 200;

/** Earlier editions are kept up to this many characters: a hundred of a usual assignment. */
const EDITIONS_SIZE = 400_000;

/** It is stored at its first change, or when it is handed out. */
const newDraft = (assignment?: Assignment): Draft => ({
  id: `${Date.now()}:${drawSeed()}`,
  assignment: assignment ?? {
    ...builtInLab(useWorkspace.getState().settings.font),
    seed: drawSeed(),
  },
  editions: [],
  students: null,
  time: Date.now(),
});

const othersThan = ({ id }: Draft) => listDrafts().filter((draft) => draft.id !== id);

const showing = (draft: Draft) => ({
  draft,
  others: othersThan(draft),
  past: [],
  future: [],
  unsaved: false,
});

export const useTeaching = create<Teaching>(() => ({
  step: 'set',
  ...showing(listDrafts()[0] ?? newDraft()),
}));

const { getState, setState } = useTeaching;

let lastGesture: unknown;

function save(change: Partial<Draft>, history?: Pick<Teaching, 'past' | 'future'>): void {
  const draft = { ...getState().draft, ...change, time: Date.now() };
  setState({ draft, ...history, unsaved: !putDraft(draft) });
}

/** Applies a change as one undo step. Changes in a row with one `gesture` share a step. */
export function change(revision: Revision, gesture?: unknown): void {
  const { draft, past } = getState();
  const assignment = revision(draft.assignment);
  if (same(assignment, draft.assignment)) return;
  const continues = gesture !== undefined && gesture === lastGesture;
  lastGesture = gesture;
  save(
    { assignment },
    { past: continues ? past : [draft.assignment, ...past].slice(0, UNDO_LIMIT), future: [] },
  );
}

export function step(direction: 'undo' | 'redo'): void {
  const { draft, past, future } = getState();
  const [[assignment, ...from], to] = direction === 'undo' ? [past, future] : [future, past];
  if (!assignment) return;
  lastGesture = undefined;
  const left = [draft.assignment, ...to];
  save(
    { assignment },
    direction === 'undo' ? { past: from, future: left } : { past: left, future: from },
  );
}

export const setStudents = (students: number | null) => save({ students });

export const studentsOf = ({ students, assignment }: Draft) =>
  students ?? assignment.variants.length;

/** The assignment as it is, and then as it was handed out before. */
export function editionsOf({ assignment, editions }: Draft): Assignment[] {
  const latest = forClass(assignment);
  return [latest, ...editions.filter((edition) => !same(edition, latest))];
}

/** Remembers the assignment as its class may now get it. */
export function noteHandedOut(): void {
  let size = 0;
  const fits = (edition: Assignment, at: number) =>
    (size += JSON.stringify(edition).length) <= EDITIONS_SIZE || at < 2;
  save({ editions: editionsOf(getState().draft).filter(fits) });
}

export function showDraft(draft = newDraft()): void {
  lastGesture = undefined;
  setState(showing(draft));
  // A reload shows the latest, which should be this one.
  if (listDrafts().some(({ id }) => id === draft.id)) save({});
}

/** Opens an assignment from its link or file: the lecturer's own record of it, if there is one. */
export function openAssignment(assignment: Assignment): void {
  const own = listDrafts().find((draft) => editionsOf(draft).some((one) => same(one, assignment)));
  showDraft(own ?? newDraft(assignment));
  if (!own) noteHandedOut();
}

export function deleteDraft(): void {
  removeDraft(getState().draft);
  showDraft(listDrafts()[0]);
}

export function showStep(next: Step): void {
  setState({ step: next });
  scrollTo(0, 0);
}

// A second tab follows the first, so that neither writes over the other's changes.
addEventListener('storage', ({ key }) => {
  if (!isDraftKey(key)) return;
  const { draft, unsaved } = getState();
  const stored = unsaved ? undefined : listDrafts().find(({ id }) => id === draft.id);
  const moved = stored && !same(stored.assignment, draft.assignment);
  setState(
    moved
      ? showing(stored)
      : { others: othersThan(draft), draft: { ...draft, ...stored, assignment: draft.assignment } },
  );
});
