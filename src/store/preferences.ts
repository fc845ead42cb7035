import { create } from 'zustand';
import { LANGUAGES, preferredLanguage, type Language } from '../i18n/language.ts';
import { readPreference, writePreference } from '../storage/preferences.ts';

const THEMES = ['light', 'dark'] as const;

interface Preferences {
  readonly language: Language;
  readonly theme: (typeof THEMES)[number];
}

const darkSystem = matchMedia('(prefers-color-scheme: dark)');

const currentTheme = () =>
  readPreference('theme', THEMES) ?? (darkSystem.matches ? 'dark' : 'light');

/** The browser's language and theme, until the user picks others. */
export const usePreferences = create<Preferences>(() => ({
  language: readPreference('language', LANGUAGES) ?? preferredLanguage(navigator.languages),
  theme: currentTheme(),
}));

darkSystem.addEventListener('change', () => usePreferences.setState({ theme: currentTheme() }));

export function prefer<Name extends keyof Preferences>(
  name: Name,
  choice: Preferences[Name],
): void {
  writePreference(name, choice);
  usePreferences.setState({ [name]: choice });
}
