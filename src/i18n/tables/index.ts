import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** A table as it comes in: its preview, its columns, and what can be wrong with it. */
export const tableWords = { en, uk, ru };
