import { topic } from '../topic.ts';

/** The header's file buttons and the autosave's notices, which the first screen needs. */
export const savedWorkWords = topic('savedWork', {
  open: 'Open',
  save: 'Save',
  share: 'Share',
  toExample: 'Open the worked example',
  drop: 'Drop a file to open it',
  hints: {
    open: 'Open a file, a link or earlier work',
    save: 'Save as a file',
    share: 'Share a link',
  },
  notices: {
    full: 'This browser’s storage is full, so changes are not being kept. Save a file, or delete earlier work under “Open”.',
    blocked:
      'This browser’s storage is blocked, so changes are not being kept. Save a file before you leave.',
    kept: 'Your earlier work is kept.',
    notKept:
      'Your earlier work could not be kept in this browser. Save it as a file, or undo to get it back.',
    linkNotLoaded: 'The link could not be opened. Check the connection.',
    fileNotLoaded: 'What you dropped or pasted could not be opened. Check the connection.',
    workNotLoaded: 'Your saved work could not be opened. It is intact: check the connection.',
    newRelease: 'A new version of Recall Lab is out. Reload the page to use it. Your work stays.',
    reload: 'Reload',
    saveAsFile: 'Save as a file',
    show: 'Show',
  },
});
