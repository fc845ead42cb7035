import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** The lab view. */
export const labWords = { en, uk, ru };
