import { act, render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { builtInLab } from '../../src/course/built-in-lab.ts';
import { resetWorkspace } from '../../src/store/workspace-store.ts';
import { LabReportView } from '../../src/views/lab-report/lab-report-view.tsx';
import { CLASS_LIMITS } from '../../src/workspace/class-limits.ts';
import { begun } from '../support/class.ts';

test('every number of the largest class sees its own variant’s tasks', () => {
  // One pair keeps each page small. The digits go round, and no variant is the built-in lab's.
  const variants = Array.from({ length: CLASS_LIMITS.variants }, (_, at) => ({
    store: [String(at % 10)],
    distort: [String(at % 10)],
  }));
  const assignment = { ...builtInLab('rounded'), variants };
  render(<LabReportView />);
  for (let number = 1; number <= CLASS_LIMITS.students; number++) {
    act(() => resetWorkspace(begun(number, assignment)));
    const text = document.body.textContent;
    expect(text).not.toContain('could not be shown');
    expect(text).toMatch(new RegExp(`${number}\\D+variant ${number}\\D`, 'i'));
    expect(document.querySelector(`[aria-label='Original “${(number - 1) % 10}”']`)).not.toBeNull();
  }
}, 120_000);
