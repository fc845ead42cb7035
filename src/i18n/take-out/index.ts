import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** The export dialog, and the titles in what it writes. */
export const takeOutWords = { en, uk, ru };
