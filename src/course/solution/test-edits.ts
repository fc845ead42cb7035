import { firstCarrier } from '../../engine/index.ts';
import { painted, setInput } from '../../workspace/edits/input.ts';
import { LAB_LIMITS, type TestInput } from '../../workspace/lab-work.ts';
import { MAX_LABEL_LENGTH, type Edit, type Workspace } from '../../workspace/workspace.ts';
import { isUsable, listedTests } from './problem.ts';

const withTests = (workspace: Workspace, tests: readonly TestInput[]): Workspace => ({
  ...workspace,
  lab: { ...workspace.lab, tests },
});

/** How many more test inputs can be added. */
export const roomForTests = ({ lab }: Pick<Workspace, 'lab'>) =>
  LAB_LIMITS.tests - (lab.tests?.length ?? 0);

/** A label that no other test input has: x1, x2… for none, and "A (2)" for a second "A". */
function freeLabel({ label, side }: TestInput, others: readonly TestInput[]): string {
  const own = label.trim().slice(0, MAX_LABEL_LENGTH - 5);
  for (let count = 1; ; count++) {
    const numbered = `${side === 'image' ? 'x' : 'y'}${count}`;
    const tried = own === '' ? numbered : count === 1 ? own : `${own} (${count})`;
    if (others.every((other) => other.label !== tried)) return tried;
  }
}

/** Adds all of these, or none if there is no room for them all. */
export const addTests =
  (added: readonly TestInput[]): Edit =>
  (workspace) => {
    if (added.length === 0 || added.length > roomForTests(workspace)) return workspace;
    const tests = [...(workspace.lab.tests ?? [])];
    for (const test of added) tests.push({ ...test, label: freeLabel(test, tests) });
    return withTests(workspace, tests);
  };

export const removeTest =
  (at: number): Edit =>
  (workspace) =>
    withTests(workspace, listedTests(workspace).toSpliced(at, 1));

export const removeUnusableTests: Edit = (workspace) =>
  withTests(
    workspace,
    listedTests(workspace).filter((test) => isUsable(test, workspace)),
  );

export const paintTest =
  (at: number, neurons: readonly number[], value: number): Edit =>
  (workspace) => {
    const tests = listedTests(workspace);
    const probe = painted(tests[at].probe, neurons, value);
    return probe === tests[at].probe
      ? workspace
      : withTests(workspace, tests.with(at, { ...tests[at], probe }));
  };

/** Makes a test input the input of the Recall view. */
export const openTest =
  ({ side, probe, startCode, original }: TestInput): Edit =>
  (workspace) => {
    const index = firstCarrier(workspace.pairs, original ?? null, side);
    const opened = setInput(side, probe, index < 0 ? null : { kind: 'pair', index })(workspace);
    const both = startCode ? { code: startCode, withCode: true } : { withCode: undefined };
    return { ...opened, input: { ...opened.input, ...both } };
  };
