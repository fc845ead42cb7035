import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** The import dialog and the pad. */
export const bringInWords = { en, uk, ru };
