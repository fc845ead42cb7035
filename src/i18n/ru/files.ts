import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, quote } = grammar('ru');

export const files: Catalogue['files'] = {
  faults: {
    'file-too-large': (f) =>
      `Файл ${quote(f.name)} занимает ${num(f.megabytes)} МБ, а можно не больше ${f.limit} МБ.`,
    'file-unreadable': (f) =>
      `Не удалось прочитать ${quote(f.name)}. Возможно, это папка либо файл перемещён или изменён.`,
    'file-not-text': (f) =>
      `${quote(f.name)} — не текстовый файл в UTF-8, UTF-16, Windows-1251 или Windows-1252. Сохраните его как обычный текст или CSV в UTF-8.`,
  },
  encoding: 'Кодировка',
  codePages: {
    'Windows-1251': 'Кириллица (Windows-1251)',
    'Windows-1252': 'Латиница (Windows-1252)',
  },
};
