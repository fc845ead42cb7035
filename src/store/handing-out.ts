import { forClass } from '../course/setting/drafting.ts';
import { same } from '../jobs/runner/same.ts';
import type { Assignment, LecturerCopy } from '../workspace/classwork.ts';

/** The place of an assignment among the versions that were handed out; −1 if it is none of them. */
export const versionIn = ({ handedOut }: LecturerCopy, assignment: Assignment) =>
  handedOut.findLastIndex((version) => same(version.assignment, assignment));

/** The version that the draft equals; −1 if the draft has changes that no class was given. */
export const versionOfDraft = (copy: LecturerCopy) => versionIn(copy, forClass(copy.draft));

/** Adds the draft to the versions, unless it is one of them. */
export const withDraftHandedOut = (copy: LecturerCopy, time: number | null): LecturerCopy =>
  versionOfDraft(copy) >= 0
    ? copy
    : { ...copy, handedOut: [...copy.handedOut, { assignment: forClass(copy.draft), time }] };

/** Whether one copy has every version of another, and its draft. */
export const hasAllOf = (copy: LecturerCopy, other: LecturerCopy) =>
  other.handedOut.every(({ assignment }) => versionIn(copy, assignment) >= 0) &&
  (versionOfDraft(other) >= 0 || same(copy.draft, other.draft));

export const classSize = ({ students }: LecturerCopy, { variants }: Assignment) =>
  students ?? variants.length;
