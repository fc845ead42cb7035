import { act, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { EarlierWork } from '../../src/app/saved-work/earlier-work.tsx';
import { useSavedWork } from '../../src/app/saved-work/state.ts';
import { writeAutosave } from '../../src/formats/workspace/write.ts';
import { newRecord, putRecord, removeRecords } from '../../src/storage/work-records.ts';
import { renamePair } from '../../src/workspace/edits/memory.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { answering, begun, LETTERS, numbersFor } from '../support/class.ts';

function keep(label) {
  const record = newRecord(writeAutosave(renamePair(0, label)(FIRST_WORKSPACE), false, false));
  putRecord(record);
  return record;
}

test('an autosave while the list is open does not make earlier work of the work on screen', () => {
  keep('earlier');
  const before = keep('on screen');
  useSavedWork.setState({ record: before });
  render(<EarlierWork />);
  const record = keep('edited');
  removeRecords([before]);
  act(() => useSavedWork.setState({ record }));
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
    expect.stringMatching(/^earlier, 2, 3/),
  ]);
});

test('work on an assignment is named by its title, its student and their progress', () => {
  localStorage.clear();
  const work = answering({ weights: numbersFor(LETTERS, 7).weights })(begun(7));
  putRecord(newRecord(writeAutosave(work, false)));
  render(<EarlierWork />);
  expect(screen.getByRole('listitem')).toHaveTextContent(
    /^Letters.*No. 7, tasks right: 1 of 4 · Student 7/,
  );
});
