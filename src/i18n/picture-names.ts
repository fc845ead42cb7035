/** The labels of the 16 × 16 preset. */
export const pictureNames = {
  en: { heart: 'Heart', house: 'House', cat: 'Cat', moon: 'Moon', anchor: 'Anchor', note: 'Notes' },
  uk: { heart: 'Серце', house: 'Дім', cat: 'Кіт', moon: 'Місяць', anchor: 'Якір', note: 'Ноти' },
  ru: { heart: 'Сердце', house: 'Дом', cat: 'Кот', moon: 'Луна', anchor: 'Якорь', note: 'Ноты' },
};
