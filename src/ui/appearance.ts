import { createContext, use } from 'react';
import { commonWords } from '../i18n/common/index.ts';
import type { Dictionary, Language } from '../i18n/language.ts';

export const Appearance = createContext<{ language: Language; theme: 'light' | 'dark' }>({
  language: 'en',
  theme: 'light',
});

export const useLanguage = () => use(Appearance).language;

/** A topic's words in the user's language. */
export function useWords<Words>(dictionary: Dictionary<Words>): Words {
  return dictionary[useLanguage()];
}

export const useCommonWords = () => useWords(commonWords);
