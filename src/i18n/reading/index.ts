import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** What can be wrong with typed or pasted numbers and patterns. */
export const readingWords = { en, uk, ru };
