import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, count, quote } = grammar('uk');

export const importing: Catalogue['importing'] = {
  faults: {
    'picture-unreadable': () =>
      'Цей малюнок пошкоджений або має формат, якого цей браузер не відкриває. Збережіть його як PNG або JPEG.',
    'picture-too-large': (f) =>
      `Розмір цього малюнка — ${num(f.width)} × ${num(f.height)} пікселів, а межа — ${f.megapixels} мегапікселів. Спершу обріжте або зменште його.`,
    'no-ink': () => 'Цей малюнок порожній.',
    'pbm-value': (f) => `У цьому PBM є ${quote(f.value)}, а можуть бути лише 0 і 1.`,
    'pbm-count': (f) =>
      `Пікселів у цьому PBM — ${num(f.count)}, а за заголовком має бути ${num(f.expected)}.`,
  },
  text: 'Вставте або введіть зразки',
  choose: 'Вибрати файли',
  formats: 'Або перетягніть їх сюди: програми, JSON, CSV, малюнки зі знаків, фото й скани.',
  files: (number) => count(number, 'файл', 'файли', 'файлів'),
  startAgain: 'Почати спочатку',
  reading: 'Читання…',
  empty:
    'Тут з’явиться попередній перегляд. Ніщо не зміниться, доки ви не виберете, куди помістити зразки.',
  rows: 'Рядків',
  cols: 'Стовпців',
  guessSize: 'Авто',
  ways: {
    label: 'Способи прочитання',
    orders: { columns: 'за стовпцями', rows: 'за рядками' },
    inColumns: 'зразок у кожному стовпці',
    codes: { with: 'з кодами', without: 'без кодів' },
  },
  ink: 'Чорнило',
  inks: { usual: '1 або темне', inverted: '−1, 0 або світле' },
  crop: {
    toInk: 'Обрізати поля',
    frame:
      'Рамка: перетягніть її або її краї. Стрілки пересувають рамку, а з Shift змінюють розмір.',
    reset: 'Знайти фігуру автоматично',
  },
  threshold: 'Поріг',
  remarks: 'Зауваження',
  place: (line, name) => (name ? `${name} (рядок ${line})` : `рядок ${line}`),
  passedOver: (places) => `Пропущено, бо це не зразки: ${places}.`,
  found: (number, coded) =>
    `Знайдено ${count(number, 'зразок', 'зразки', 'зразків')}${coded > 0 ? ` і ${count(coded, 'код', 'коди', 'кодів')}` : ''}`,
  code: (bits) => `Код ${bits}`,
  take: (label) => `Запам’ятати ${quote(label)}`,
  recoded: (bits) =>
    `Коди в пам’яті мають ${count(bits, 'біт', 'біти', 'бітів')}, тож додані зразки отримають нові коди.`,
  patterns: 'Зразки',
  label: (number) => `Мітка зразка ${number}`,
  toInput: 'Подати на вхід',
  toInputOne: (label) => `Подати ${quote(label)} на вхід`,
  add: 'Додати до пам’яті',
  replace: 'Замінити пам’ять',
  replaceOn: (size) => `Замінити пам’ять, сітка ${size}`,
  resampled: (size) =>
    `Сітка пам’яті — ${size}. Зразки, додані до неї або подані на вхід, буде перемальовано на цій сітці.`,
  notPictures:
    'Цю пам’ять створено з рядків даних, які не є малюнками, тож ці зразки можуть лише замінити її.',
  unknown:
    'Деякі пікселі невідомі (0 серед −1 або ?). Такий зразок можна подати на вхід, але не запам’ятати.',
  unknownCode: (label) =>
    `У коді зразка ${quote(label)} є невідомий біт (0 серед −1 або ?), тому цю пару не можна запам’ятати. Запишіть кожен біт як 1 або −1.`,
  showBinary: 'Показувати стани як 0 і 1, як у цьому тексті',
  added: (number) => `До пам’яті додано ${count(number, 'зразок', 'зразки', 'зразків')}.`,
  stages: {
    cropped: 'Обрізано',
    fitted: 'Вписано',
    result: 'Поріг',
  },
};
