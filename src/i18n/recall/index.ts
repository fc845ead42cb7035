import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** The workbench. */
export const recallWords = { en, uk, ru };
