import type { Catalogue } from '../catalogue.ts';

export const exporting: Catalogue['exporting'] = {
  subject: 'Що експортувати',
  subjects: { patterns: 'Зразки', weights: 'Ваги', traces: 'Кроки' },
  about: {
    patterns: (withCodes) =>
      `${withCodes ? 'Усі збережені пари: назва, зразок і код' : 'Усі збережені зразки з назвами'}. Цей файл можна знову імпортувати, разом із розміром сітки.`,
    weights: () => 'Ваги всіх показаних мереж.',
    traces: () => 'Вхід, а також зважені суми й стани кожної показаної мережі, крок за кроком.',
  },
  format: 'Формат',
  preview: 'Початок файлу',
  copy: 'Копіювати',
  download: (name) => `Завантажити ${name}`,
  copied: 'Скопійовано.',
  copiedCells: 'Скопійовано як клітинки: можна вставляти в електронну таблицю.',
  notCopied: 'Браузер не дозволив копіювання. Завантажте файл.',
  label: 'мітка',
  titles: {
    images: ({ grid: { rows, cols, depth }, order }) =>
      `Зразки, по одному в рядку: сітка ${rows} x ${cols}, ${order === 'rows' ? 'за рядками' : 'за стовпцями'}${depth > 1 ? `, бітів на клітинку: ${depth}` : ''}`,
    codes: 'Коди, по одному в рядку',
    conventions: (list) => `Домовленості. ${list}`,
    weights: 'ваги',
    bias: 'зміщення',
    noMatrix: 'це правило не має матриці ваг',
    needsImage: 'розпізнає лише за зразком',
    input: 'Вхід',
    net: 'зважені суми, по рядку на крок',
    state: 'стани, по рядку на крок',
    layers: { image: 'зразок', code: 'код' },
  },
  steps: {
    pass: (number) => `прохід ${number}`,
    sweep: (number) => `обхід ${number}`,
    iteration: (number) => `ітерація ${number}`,
    scores: () => 'оцінки',
    activations: () => 'активації',
  },
};
