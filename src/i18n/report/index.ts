import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** The report, the answer key and the scripts' comments. */
export const reportWords = { en, uk, ru };
