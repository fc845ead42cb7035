import { create } from 'zustand';
import { builtInLab } from '../course/built-in-lab.ts';
import type { DraftFault, Revision } from '../course/setting/drafting.ts';
import { Fault } from '../engine/index.ts';
import { readLecturerCopy, servesLecturer } from '../formats/lecturer-copy.ts';
import { readBytes } from '../formats/read-file.ts';
import { teachingWords } from '../i18n/en/teaching.ts';
import { same } from '../jobs/runner/same.ts';
import {
  getCopy,
  isAssignmentKey,
  isRemovalOf,
  listCopies,
  putCopy,
  removeCopy,
} from '../storage/assignments.ts';
import type { Assignment, LecturerCopy } from '../workspace/classwork.ts';
import { askToKeepStorage } from './eviction.ts';
import { hasAllOf, versionIn, versionOfDraft, withDraftHandedOut } from './handing-out.ts';
import { goTo } from './navigation.ts';
import { useWorkspace } from './workspace-store.ts';
import { randomSeed } from './random-seed.ts';

export const STEPS = ['set', 'hand-out', 'mark'] as const;

export type Step = (typeof STEPS)[number];

/** Set shows the draft of `copy`. Hand out and Mark show one of its handed-out versions. */
interface Teaching {
  readonly step: Step;
  readonly copy: LecturerCopy;
  readonly others: readonly LecturerCopy[];
  /** A place in `copy.handedOut`; `null` is the latest. */
  readonly version: number | null;
  /** The copies that this browser could not store. They last as long as the page. */
  readonly unsaved: readonly LecturerCopy[];
  readonly past: readonly Assignment[];
  readonly future: readonly Assignment[];
}

const UNDO_LIMIT = 200;

const newId = () => `${Date.now()}:${randomSeed()}`;

/** It is stored at its first change, or when it is handed out. */
const newCopy = (draft?: Assignment): LecturerCopy => ({
  id: newId(),
  draft: draft ?? { ...builtInLab(useWorkspace.getState().settings.font), seed: randomSeed() },
  handedOut: [],
  students: null,
  time: Date.now(),
});

const NO_HISTORY = { past: [], future: [] };

export const useTeaching = create<Teaching>(() => {
  const [copy = newCopy(), ...others] = listCopies();
  return { step: 'set', copy, others, version: null, unsaved: [], ...NO_HISTORY };
});

const { getState, setState } = useTeaching;

let lastGesture: unknown;

const without = (copies: readonly LecturerCopy[], id: string) =>
  copies.filter((copy) => copy.id !== id);

/** All of the lecturer's assignments, stored or not. */
function allCopies(): LecturerCopy[] {
  const { unsaved } = getState();
  return [...unsaved, ...listCopies().filter(({ id }) => unsaved.every((one) => one.id !== id))];
}

/** The shown copy as it is stored, since another tab may have changed it. */
function latestCopy(): LecturerCopy {
  const { copy, unsaved } = getState();
  return unsaved.find(({ id }) => id === copy.id) ?? getCopy(copy.id) ?? copy;
}

function save(changed: LecturerCopy): void {
  const copy = { ...changed, time: Date.now() };
  const others = without(getState().unsaved, copy.id);
  setState({ copy, unsaved: putCopy(copy) ? others : [copy, ...others] });
  askToKeepStorage({
    id: 'short-lived-assignment',
    tone: 'problem',
    text: (language) => teachingWords(language).shortLived,
  });
}

/** Changes the draft, as one undo step. Changes in a row with one `gesture` share a step. */
export function changeDraft(revision: Revision, gesture?: unknown): void {
  const { copy, past } = getState();
  const draft = revision(copy.draft);
  if (same(draft, copy.draft)) return;
  const continues = gesture !== undefined && gesture === lastGesture;
  lastGesture = gesture;
  save({ ...latestCopy(), draft });
  setState({ past: continues ? past : [copy.draft, ...past].slice(0, UNDO_LIMIT), future: [] });
}

export function undoOrRedo(direction: 'undo' | 'redo'): void {
  const { copy, past, future } = getState();
  const [[draft, ...from], to] = direction === 'undo' ? [past, future] : [future, past];
  if (!draft) return;
  lastGesture = undefined;
  const left = [copy.draft, ...to];
  save({ ...latestCopy(), draft });
  setState(direction === 'undo' ? { past: from, future: left } : { past: left, future: from });
}

export const setStudents = (students: number | null) => save({ ...latestCopy(), students });

export function showStep(next: Step): void {
  lastGesture = undefined;
  setState({ step: next });
  scrollTo(0, 0);
}

export const showVersion = (version: number) => setState({ version });

/** Fixes the draft as a version for the class, and shows that. Nothing else adds a version. */
export function handOut(): void {
  save(withDraftHandedOut(latestCopy(), Date.now()));
  showVersion(versionOfDraft(getState().copy));
  showStep('hand-out');
}

function switchTo(copy: LecturerCopy): void {
  lastGesture = undefined;
  setState({ copy, others: without(allCopies(), copy.id), version: null, ...NO_HISTORY });
}

/** Saving dates a copy, so a reload shows it again. */
export function showCopy(copy: LecturerCopy): void {
  switchTo(copy);
  save(latestCopy());
}

export function startAssignment(): void {
  switchTo(newCopy());
  showStep('set');
}

export function deleteAssignment(): void {
  const { copy, unsaved } = getState();
  removeCopy(copy.id);
  setState({ unsaved: without(unsaved, copy.id) });
  const [next] = allCopies();
  if (next) showCopy(next);
  else startAssignment();
}

/** Shows the version that a class's link or file holds. It takes the lecturer's own copy of that. */
export function openHandedOut(assignment: Assignment, formatVersion: number): void {
  const own = allCopies().find((copy) => versionIn(copy, assignment) >= 0);
  if (!own && !servesLecturer(formatVersion)) throw new Fault<DraftFault>({ code: 'for-students' });
  showCopy(own ?? withDraftHandedOut(newCopy(assignment), null));
  showVersion(versionIn(getState().copy, assignment));
  if (getState().step === 'set') showStep('hand-out');
}

/** A file that has something new becomes an assignment of its own, so that it replaces nothing. */
export async function openLecturerFile(file: File): Promise<void> {
  const opened = readLecturerCopy(new TextDecoder().decode(await readBytes(file)));
  showCopy(allCopies().find((own) => hasAllOf(own, opened)) ?? { ...opened, id: newId() });
  if (getState().step === 'set' && opened.handedOut.length > 0) showStep('hand-out');
  goTo('teaching');
}

/** A tab writes only what its user does, and follows what the others write. */
function followOtherTabs(): void {
  const { copy } = getState();
  const latest = latestCopy();
  const history = same(latest.draft, copy.draft) ? {} : NO_HISTORY;
  setState({ copy: latest, others: without(allCopies(), copy.id), ...history });
}

/** Another tab has deleted the assignment that this one shows. */
function followDeletion(): void {
  const [next] = allCopies();
  switchTo(next ?? newCopy());
  if (!next) setState({ step: 'set' });
}

addEventListener('storage', (event) => {
  if (isRemovalOf(getState().copy.id, event)) followDeletion();
  else if (isAssignmentKey(event.key)) followOtherTabs();
});
// A page that comes back from the browser's cache has missed those events.
addEventListener('pageshow', followOtherTabs);
addEventListener(
  'beforeunload',
  (event) => getState().unsaved.length > 0 && event.preventDefault(),
);
