import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** The field's terms, the shell, the shared controls and the engine's faults. */
export const commonWords = { en, uk, ru };
