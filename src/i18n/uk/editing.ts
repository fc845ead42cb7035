import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, quote } = grammar('uk');

export const editing: Catalogue['editing'] = {
  presets: {
    lab: 'Варіанти лабораторної',
    textbook: 'Приклади з підручників',
    exercises: {
      kosko: 'BAM: пари Коско, стани 0 і 1',
      bothLayers: 'BAM: задано обидва шари',
      heteroassociator: 'BAM: гетероасоціація за один прохід',
      hagan: 'Хеммінг: апельсин і яблуко Хейгана',
      saturating: 'Хеммінг: вихід із насиченням',
      maxnet: 'Хеммінг: лише MAXNET',
      ucla: 'Хопфілд: порядок із курсу UCLA',
      external: 'Хопфілд: зовнішній вхід',
      autoassociator: 'Хопфілд: автоасоціація за один обхід',
      givenMatrix: 'Хопфілд: задана матриця ваг',
    },
    label: 'Готовий набір',
    again: 'Завантажити цей приклад знову',
    example: 'Приклад: 1 2 3',
    variant: (number, digits) => `Варіант ${number}: ${digits}`,
    digits: 'Усі десять цифр',
    handwriting: 'Рукописні цифри',
    letters: 'Літери A–Z, 7×5',
    pictures: 'Малюнки, 16×16',
    own: 'Власний набір',
  },
  memory: {
    settings: 'Шрифт, коди та сітка',
    title: 'Пам’ять',
    add: 'Додати пару',
    addImage: 'Додати зразок',
    settingsWithoutCodes: 'Шрифт і сітка',
    empty: 'Жодного зразка не збережено.',
    full: (limit) => `Пам’ять заповнена: вона вміщує щонайбільше ${limit} пар.`,
    pair: (number) => `Пара ${number}`,
    imageOf: (number) => `Зразок пари ${number}`,
    edit: (number) => `Редагувати пару ${number}`,
    startFrom: (number) => `Подати на вхід пару ${number}`,
    share: 'Внесок цієї пари в суму',
    staysAway: {
      image: 'BAM не відновлює цю пару за її зразком. Чому?',
      code: 'BAM не відновлює цю пару за її кодом. Чому?',
    },
    clash: {
      both: (a, b) => `Пари ${a} і ${b} однакові, тож ця пара входить у ваги двічі.`,
      image: (a, b) =>
        `Пари ${a} і ${b} мають однаковий зразок і різні коди: жодна мережа їх не розрізнить.`,
      code: (a, b) =>
        `Пари ${a} і ${b} мають однаковий код: він називає обидві, а відновити може лише один зразок.`,
    },
  },
  input: {
    more: 'Інші інструменти для входу',
    pad: 'Від руки',
    title: 'Вхід',
    code: 'Вхідний код',
    clear: 'Стерти',
    damage: 'Шум',
    store: 'Запам’ятати',
    aboutStore: 'Записати цей малюнок у пам’ять',
    drawByTouch: 'Малювати пальцем',
    unused:
      'MAXNET починає з активацій, уведених у її панелі, тож вхід і збережені зразки не використовуються.',
    caption: {
      own: { image: 'Ваш малюнок', code: 'Ваш код' },
      ownVector: 'Ваш вектор',
      sameAs: (label) => `Збігається зі збереженим ${quote(label)}`,
      blank: 'Порожньо: усі значення −1, і для мережі це звичайний зразок',
      allUnknown: 'Усі значення невідомі',
      from: (name, flips, unknown) =>
        `${name}, ${[flips > 0 && `інвертовано: ${num(flips)}`, unknown > 0 && `невідомо: ${num(unknown)}`].filter(Boolean).join(', ') || 'без спотворень'}`,
      notStored: '(немає в пам’яті)',
    },
  },
};
