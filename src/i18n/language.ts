export const LANGUAGES = ['en', 'uk', 'ru'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Each language under its own name, as a switch shows it. */
export const LANGUAGE_NAMES = { en: 'English', uk: 'Українська', ru: 'Русский' };

export const LANGUAGE_TAGS = { en: 'EN', uk: 'УКР', ru: 'РУС' };

/** One topic's words in every language. The English ones give the type. */
export type Dictionary<Words> = Readonly<Record<Language, Words>>;

/** The first of a browser's languages that the app speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) =>
    LANGUAGES.find((language) => tag.toLowerCase().split('-')[0] === language),
  );
  return spoken.find(Boolean) ?? 'en';
}
