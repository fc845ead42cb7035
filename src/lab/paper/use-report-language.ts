import { useEffect, useState } from 'react';
import type { Language } from '../../i18n/language.ts';
import { isLoaded } from '../../i18n/load.ts';
import { fetchLanguage } from '../../store/preferences.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useLanguage } from '../../ui/appearance.ts';

/** The report's language as chosen, unless its words could not be fetched, and the one that it has by now. */
export function useReportLanguages() {
  const own = useLanguage();
  const chosen = useWorkspace(({ personal }) => personal.language) ?? own;
  const [fetched, setFetched] = useState<{ language: Language }>();
  const loaded = isLoaded(chosen);
  useEffect(() => {
    if (!loaded) void fetchLanguage(chosen).then(() => setFetched({ language: chosen }));
  }, [chosen, loaded]);
  const current = loaded ? chosen : own;
  return { wanted: fetched?.language === chosen ? current : chosen, current };
}

export const useReportLanguage = () => useReportLanguages().current;
