import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** "Check my working" and practice for the defence. */
export const workingWords = { en, uk, ru };
