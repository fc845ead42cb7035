import { tableWords } from '../tables/index.ts';
import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** The data view: the words for its steps, with those for its table. */
export const dataWords = {
  en: { ...tableWords.en, ...en },
  uk: { ...tableWords.uk, ...uk },
  ru: { ...tableWords.ru, ...ru },
};
