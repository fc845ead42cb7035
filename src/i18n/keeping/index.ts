import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** The header's file buttons and the autosave's notices, which the first screen needs. */
export const keepingWords = { en, uk, ru };
