import type { FaultDetail } from '../../engine/index.ts';
import { wordFault } from '../faults.ts';
import { fileWords } from '../files/index.ts';
import type { Language } from '../language.ts';
import { en } from './en.ts';
import { ru } from './ru.ts';
import { uk } from './uk.ts';

/** Opening and sharing a workspace. */
export const workspaceWords = { en, uk, ru };

/** Why a file or a link did not open. */
export function wordOpenFault(language: Language, fault: FaultDetail): string {
  const { faults, unchanged } = workspaceWords[language];
  return `${wordFault(language, fault, faults, fileWords[language].faults)} ${unchanged}`;
}
