import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** How each network works. */
export const howWords = { en, uk, ru };
