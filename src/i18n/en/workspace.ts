import type { WorkspaceFault } from '../../formats/workspace/faults.ts';
import type { FaultWords } from '../fault-words.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count, num, quote } = grammar('en');

const faults: FaultWords<
  | WorkspaceFault
  | { code: 'no-work-in-report' }
  | { code: 'report-damaged' }
  | { code: 'not-a-report' }
> = {
  'workspace-empty': () => 'The file is empty.',
  'not-a-workspace': () => 'This is not a file saved by Recall Lab.',
  'workspace-not-unicode': () =>
    'An editor has changed the encoding of this file, or it was not saved by Recall Lab. Open the original, or save it again as UTF-8.',
  'workspace-broken': (f) =>
    `The file is cut off or damaged: it is not valid JSON${f.line ? ` at line ${f.line}` : ''}.`,
  'newer-version': (f) =>
    `This was saved by a newer version of Recall Lab (format ${f.version}). Update the app to open it.`,
  'missing-field': (f) => `The saved work is damaged: ${quote(f.field)} is missing.`,
  'invalid-field': (f) =>
    `The saved work is damaged: ${quote(f.field)} has a value that is not allowed${f.expected ? `; expected ${f.expected}` : ''}.`,
  'invalid-vector': (f) =>
    `The saved work is damaged: ${quote(f.field)} must be ${count(f.rows, 'row', 'rows')} of ${count(f.length, 'sign', 'signs')} (# or 1, . or 0).`,
  'unknown-in-pair': (f) =>
    `The saved work is damaged: ${quote(f.field)} has a “?”, but a stored pair can have no unknown values.`,
  'not-a-link': () => 'This is not a link to a Recall Lab experiment.',
  'link-cut-off': () => 'The link is cut off. Copy all of it: it ends in “.end”.',
  'link-damaged': () =>
    'The link is damaged: some of its characters were changed or lost. Ask for it again, or for a file.',
  'link-too-large': () =>
    'The link is too large: it unpacks to more than the largest possible work.',
  'no-work-in-report': () =>
    'This document holds no Recall Lab work. Either it was not made here, or an editor has removed its properties. Open the Word file as it was downloaded.',
  'report-damaged': () =>
    'The report is cut off or damaged, so the work in it cannot be read. Try another copy of it.',
  'not-a-report': () =>
    'This kind of file cannot be opened. Choose a report in .docx or .odt, or a file made with “Save”. Unpack a ZIP first.',
};

/** Opening and sharing a workspace. */
export const workspaceWords = topic('workspace', {
  faults,
  unchanged: 'Nothing was changed.',
  openedFile: (name: string) => `Opened ${quote(name)}.`,
  openedLink: 'Opened the experiment from the link.',
  shortLived:
    'This browser deletes saved work after a week without a visit. Save your report as a file when you stop.',
  setAside: {
    damaged:
      'Your autosaved work is damaged, and could not be opened. It is kept as it is under “Open”.',
    newer:
      'Your autosaved work is from a newer version of Recall Lab, and could not be opened. It is kept as it is under “Open”.',
    frozen:
      'The page froze or crashed with your last work on screen, so the example is open instead. That work is kept under “Open”.',
    download: 'Download',
  },
  open: {
    chooseFile: 'Choose a file',
    orDrop: 'or drop one here: saved work, a Word report, patterns or a table',
    pasteLink: 'Paste a link',
    openLink: 'Open the link',
  },
  earlier: {
    title: 'Earlier work',
    about:
      'This work, and the work of your other tabs, is kept in this browser. A browser may delete it, so save a file of anything important.',
    none: 'Your work is saved in this browser automatically. When you open a preset, a file or a link, what you had before is kept here.',
    pages: 'Pages of earlier work',
    size: (pairs: number, rows: number, cols: number) =>
      `${count(pairs, 'pair', 'pairs')}, ${rows}×${cols}`,
    withConclusions: 'edited conclusions',
    empty: 'Empty memory',
    damaged: 'Damaged autosave',
    newer: 'Autosave from a newer version',
    open: 'Open',
    download: 'Download',
    delete: 'Delete',
    deleteForGood: 'Delete for good',
    deleteAll: 'Delete all',
    deleteAllForGood: (entries: number) => `Delete all ${num(entries)} for good`,
  },
  share: {
    link: 'Link',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'The browser did not allow copying. The link is selected: press Ctrl+C or ⌘C.',
    about:
      'The link itself holds the memory, the input, the settings and the lab’s distortions; nothing is uploaded. It has no title page, conclusions or data.',
    local:
      'This copy of Recall Lab runs on your computer. Others open the link by pasting it under “Open” in their own copy.',
    tooLarge: (length: number, limit: number) =>
      `This memory is too large for a link: it would take ${count(length, 'character', 'characters')}, and the limit is ${num(limit)}. Share it as a file.`,
    fileTitle: 'As a file',
    fileAbout: 'A memory of any size, without your title page and conclusions.',
    saveFile: 'Save a file to share',
    offline: 'Download the app for offline use',
    offlineTitle: 'The app itself',
    offlineAbout: 'One file, recall-lab.html, that opens with a double click and needs no network.',
    keptOffline:
      'This browser has also kept the app, so this address opens with no network. On a phone, choose “Add to Home screen” in the browser’s menu.',
  },
});
