import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** The one-click lessons. */
export const lessonWords = { en, uk, ru };
