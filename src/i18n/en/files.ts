import type { FileFault } from '../../formats/file-size.ts';
import type { FaultWords } from '../fault-words.ts';
import { grammar } from '../grammar.ts';
import { topic } from '../topic.ts';

const { num, quote } = grammar('en');

const faults: FaultWords<FileFault> = {
  'file-too-large': (f) =>
    `${quote(f.name)} is ${num(f.megabytes)} MB; a file can be at most ${f.limit} MB.`,
  'file-unreadable': (f) =>
    `${quote(f.name)} could not be read. It may be a folder, or have been moved or changed.`,
  'file-not-text': (f) =>
    `${quote(f.name)} is not a text file in UTF-8, UTF-16, Windows-1251 or Windows-1252. Save it as plain text or CSV in UTF-8.`,
};

/** What can be wrong with any file, and how its text is read. */
export const fileWords = topic('files', {
  faults,
  encoding: 'Encoding',
  codePages: {
    'Windows-1251': 'Cyrillic (Windows-1251)',
    'Windows-1252': 'Western (Windows-1252)',
  },
});
