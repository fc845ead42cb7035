import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** The data view, and what can be wrong with a table. */
export const dataWords = { en, uk, ru };
