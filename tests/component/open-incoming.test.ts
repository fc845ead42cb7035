import { beforeEach, expect, test } from 'vitest';
import { openDropped } from '../../src/app/saved-work/open-incoming.ts';
import { writeFile } from '../../src/formats/workspace/write.ts';
import { goTo, useView } from '../../src/store/navigation.ts';
import { useNotices } from '../../src/store/notices.ts';
import { resetWorkspace, useWorkspace } from '../../src/store/workspace-store.ts';
import { renamePair } from '../../src/workspace/edits/memory.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';

const SAVED = writeFile(renamePair(0, 'ґ')(FIRST_WORKSPACE));

beforeEach(() => {
  resetWorkspace(FIRST_WORKSPACE);
  goTo('report');
});

test.each([
  ['Lab 1 is due on 10 May...', 'report'],
  ['1, −1, 1, 1', 'recall'],
  ['.#.\n##.', 'recall'],
])('%j, pasted on the report, leads to the view %s', async (text, view) => {
  await openDropped({ text }, false);
  expect(useView.getState()).toBe(view);
});

test.each([
  ['pasted', { text: SAVED }],
  ['in UTF-16', { files: [new File([Buffer.from(`\ufeff${SAVED}`, 'utf16le')], 'work.txt')] }],
  ['with its format far down', { files: [new File([' '.repeat(5000), SAVED], 'work.json')] }],
])('saved work opens: %s', async (_, incoming) => {
  await openDropped(incoming, false);
  expect(useWorkspace.getState().pairs[0].label).toBe('ґ');
});

test.each([
  ['report.pdf', '%PDF-1.7', 'Choose a report in .docx'],
  ['report.docx', 'PK\x03\x04 cut off', 'cut off or damaged'],
])('%s is refused by its cause, and nothing changes', async (name, text, cause) => {
  await openDropped({ files: [new File([text], name)] }, false);
  expect(useNotices.getState().at(-1).text('en')).toContain(cause);
  expect(useWorkspace.getState().pairs).toBe(FIRST_WORKSPACE.pairs);
});

test('a document among pictures does not keep them from Import', async () => {
  await openDropped({ files: ['a.png', 'notes.pdf'].map((name) => new File(['x'], name)) }, false);
  expect(useView.getState()).toBe('recall');
});
