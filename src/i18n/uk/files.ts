import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, quote } = grammar('uk');

export const files: Catalogue['files'] = {
  faults: {
    'file-too-large': (f) =>
      `Файл ${quote(f.name)} має ${num(f.megabytes)} МБ, а можна щонайбільше ${f.limit} МБ.`,
    'file-unreadable': (f) =>
      `Не вдалося прочитати ${quote(f.name)}. Можливо, це папка або файл переміщено чи змінено.`,
    'file-not-text': (f) =>
      `${quote(f.name)} — не текстовий файл у UTF-8, UTF-16, Windows-1251 чи Windows-1252. Збережіть його як звичайний текст або CSV в UTF-8.`,
  },
  encoding: 'Кодування',
  codePages: {
    'Windows-1251': 'Кирилиця (Windows-1251)',
    'Windows-1252': 'Латиниця (Windows-1252)',
  },
};
