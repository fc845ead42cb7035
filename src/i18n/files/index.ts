import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** What can be wrong with any file. */
export const fileWords = { en, uk, ru };
