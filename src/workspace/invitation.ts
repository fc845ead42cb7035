import type { Assignment, Classwork } from './classwork.ts';
import { FIRST_WORKSPACE } from './presets.ts';
import type { Workspace } from './workspace.ts';

const unclaimed = (assignment: Assignment): Classwork => ({
  assignment,
  number: null,
  onScreen: true,
  answers: {},
  finished: false,
});

/** What a class's link or file holds: the assignment, waiting for a student's number. */
export const invitationTo = (assignment: Assignment): Workspace => ({
  ...FIRST_WORKSPACE,
  settings: { ...FIRST_WORKSPACE.settings, conventions: assignment.conventions },
  lab: { ...FIRST_WORKSPACE.lab, classwork: unclaimed(assignment) },
});

/** An exercise's memory and input give one student's tasks away, so only its assignment is shared. */
export const sharesOnlyAssignment = (classwork: Classwork | null) =>
  classwork !== null && classwork.onScreen && classwork.assignment.exercise.length > 0;

/** A workspace fit to be shared: no list number, no answers, and nothing of one student's exercise. */
export function withoutAnswers(workspace: Workspace): Workspace {
  const { classwork } = workspace.lab;
  if (!classwork) return workspace;
  if (sharesOnlyAssignment(classwork)) return invitationTo(classwork.assignment);
  const shared = classwork.onScreen ? unclaimed(classwork.assignment) : null;
  return { ...workspace, lab: { ...workspace.lab, classwork: shared } };
}
