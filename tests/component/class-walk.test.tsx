import { act, render } from '@testing-library/react';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { worksheetFor } from '../../src/course/assignment.ts';
import { builtInLab } from '../../src/course/built-in-lab.ts';
import { attempt, enter, finish } from '../../src/course/class-edits.ts';
import { loadVariant, showClasswork, takeAsOwnMemory } from '../../src/course/edits.ts';
import { markClass } from '../../src/course/marking.ts';
import * as draft from '../../src/course/setting/drafting.ts';
import { CODINGS, seededRandom } from '../../src/engine/index.ts';
import { assignmentSchema } from '../../src/formats/workspace/assignment-schema.ts';
import { readWorkspace } from '../../src/formats/workspace/read.ts';
import { writeAutosave } from '../../src/formats/workspace/write.ts';
import { listCopies } from '../../src/storage/assignments.ts';
import { openWorkspace } from '../../src/store/open-workspace.ts';
import { edit, redo, resetWorkspace, undo, useWorkspace } from '../../src/store/workspace-store.ts';
import { commit } from '../../src/views/lab-report/exercise/commit.ts';
import { LabReportView } from '../../src/views/lab-report/lab-report-view.tsx';
import { changeDraft, undoOrRedo, useTeaching } from '../../src/store/assignments.ts';
import { TeachingView } from '../../src/views/teaching/teaching-view.tsx';
import { TABS, useLabView } from '../../src/views/lab-report/view-state.ts';
import { TASKS } from '../../src/workspace/class-limits.ts';
import * as memory from '../../src/workspace/edits/memory.ts';
import { setFont } from '../../src/workspace/edits/rewrite.ts';
import { changeConventions } from '../../src/workspace/edits/settings.ts';
import { begun, numbersFor, typing, variantsOf } from '../support/class.ts';
import { variantWorkspace } from '../support/variants.ts';

const now = () => useWorkspace.getState();
const BROKEN = /NaN|Infinity|undefined|could not be shown/;

test('a lecturer’s mixed actions: every draft is valid and kept, and undo is exact', () => {
  const random = seededRandom(3);
  const pick = (list) => list[random.below(list.length)];
  const current = () => useTeaching.getState().copy.draft;
  const label = () => pick(current().glyphs).label;
  const revisions = [
    () => draft.fromTable(variantsOf(pick(['KOT', '135', 'ЇЖА']), pick(['2B4', '789']))),
    () => draft.fromBuiltInLab(pick(['rounded', 'block'])),
    () => draft.fromMemory(variantWorkspace(1 + random.below(11))),
    () => draft.changeGrid({ rows: pick([1, 5, 7, 12]), cols: pick([3, 5, 9]), depth: 1 }),
    () => draft.paintGlyph(label(), [random.below(current().grid.rows)], pick([1, -1])),
    () => draft.addGlyph(pick(['K', 'a b', '<b>', '__proto__'])),
    () => pick([draft.removeGlyph, draft.resetGlyph])(label()),
    () => draft.revise({ coding: pick([...CODINGS, 'own']), flips: pick([null, 0, 9]) }),
    () => draft.revise({ exercise: TASKS.slice(random.below(5)) }),
  ];
  render(<TeachingView />);
  for (let action = 0; action < 60; action++) {
    const before = current();
    act(() => changeDraft(pick(revisions)()));
    const after = current();
    if (after === before) continue;
    expect(v.parse(assignmentSchema, draft.forClass(after))).toEqual(draft.forClass(after));
    expect(listCopies().map((copy) => copy.draft)).toEqual([after]);
    expect(document.body.innerHTML).not.toMatch(BROKEN);
    if (random.below(5) > 0) continue;
    act(() => undoOrRedo('undo'));
    expect(current()).toEqual(before);
    act(() => undoOrRedo('redo'));
    expect(current()).toEqual(after);
  }
}, 300_000);

test('a student’s mixed actions: no result shows early, no attempt is lost, and the marks are true', async () => {
  const assignment = { ...builtInLab('rounded'), seed: 9, exercise: ['weights', 'distorted'] };
  const { pairs } = worksheetFor(assignment, 3);
  const right = numbersFor(assignment, 3);
  const random = seededRandom(11);
  const pick = (list) => list[random.below(list.length)];
  const task = () => pick(assignment.exercise);
  const actions = [
    () => edit(((one) => typing(one, right[one]))(task())),
    () => edit(enter(task(), new Map([[random.below(12), pick(['', '7', '-1', 'x'])]]))),
    () => edit(enter(task(), new Map([[random.below(12), '7']]))),
    () => commit(attempt(task())),
    () => commit(pick([finish, attempt(task())])),
    () => edit(pick([memory.addPair, setFont('block'), takeAsOwnMemory, showClasswork])),
    () => edit(memory.paintPair(0, 'image', [random.below(15)], pick([1, -1]))),
    () => edit(changeConventions({ numbering: pick(['rows', 'columns']) })),
    () => openWorkspace(pick([loadVariant(1), loadVariant(3), showClasswork])),
    () => useLabView.setState({ tab: pick(TABS.filter((tab) => tab !== 'report')) }),
    () => pick([undo, undo, redo])(),
    () => resetWorkspace(readWorkspace(writeAutosave(now(), false)).workspace),
  ];
  const attemptsOf = ({ answers }) =>
    Object.values(answers).reduce((sum, one) => sum + one.attempts, 0);
  const endings = new Set();
  resetWorkspace(begun(3, assignment));
  const view = render(<LabReportView />);
  await view.findByRole('region', { name: '1. Weights' }, { timeout: 60_000 });

  for (let action = 0; action < 400; action++) {
    const before = now().lab.classwork;
    act(() => void pick(actions)());
    const { classwork } = now().lab;
    expect(attemptsOf(classwork)).toBeGreaterThanOrEqual(attemptsOf(before));
    if (before.finished)
      expect(classwork).toMatchObject({ finished: true, answers: before.answers });
    const shown = classwork.onScreen ? pairs : now().pairs;
    const isOwn = String(shown.map(({ label }) => label)) === '1,5,7';
    if (isOwn && !classwork.finished) {
      expect(document.body.textContent).not.toMatch(/Outer product|net = |Your numbers|Question/);
    }
    expect(document.body.innerHTML).not.toMatch(BROKEN);
    if (!classwork.finished || random.below(8) > 0) continue;
    const [{ tasks }] = markClass({ versions: [assignment], students: 3, works: [{ classwork }] });
    for (const { task: one, verdict } of tasks) {
      expect(verdict).toBe(
        String(classwork.answers[one].typed) === String(right[one]) ? 'right' : 'wrong',
      );
      endings.add(verdict);
    }
    act(() => resetWorkspace(begun(3, assignment)));
  }
  expect(endings).toEqual(new Set(['right', 'wrong']));
}, 300_000);
