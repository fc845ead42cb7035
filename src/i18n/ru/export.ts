import type { Catalogue } from '../catalogue.ts';

export const exporting: Catalogue['exporting'] = {
  subject: 'Что экспортировать',
  subjects: { patterns: 'Образы', weights: 'Веса', traces: 'Шаги' },
  about: {
    patterns: (withCodes) =>
      `${withCodes ? 'Все сохранённые пары: название, образ и код' : 'Все сохранённые образы с названиями'}. Этот файл можно снова импортировать, вместе с размером сетки.`,
    weights: () => 'Веса всех показанных сетей.',
    traces: () =>
      'Вход, а также взвешенные суммы и состояния каждой показанной сети, шаг за шагом.',
  },
  format: 'Формат',
  preview: 'Начало файла',
  copy: 'Копировать',
  download: (name) => `Скачать ${name}`,
  copied: 'Скопировано.',
  copiedCells: 'Скопировано как ячейки: можно вставлять в электронную таблицу.',
  notCopied: 'Браузер не разрешил копирование. Скачайте файл.',
  label: 'метка',
  titles: {
    images: ({ grid: { rows, cols, depth }, order }) =>
      `Образы, по одному в строке: сетка ${rows} x ${cols}, ${order === 'rows' ? 'по строкам' : 'по столбцам'}${depth > 1 ? `, битов на ячейку: ${depth}` : ''}`,
    codes: 'Коды, по одному в строке',
    conventions: (list) => `Соглашения. ${list}`,
    weights: 'веса',
    bias: 'смещение',
    noMatrix: 'у этого правила нет матрицы весов',
    needsImage: 'распознаёт только по образу',
    input: 'Вход',
    net: 'взвешенные суммы, по строке на шаг',
    state: 'состояния, по строке на шаг',
    layers: { image: 'образ', code: 'код' },
  },
  steps: {
    pass: (number) => `проход ${number}`,
    sweep: (number) => `обход ${number}`,
    iteration: (number) => `итерация ${number}`,
    scores: () => 'оценки',
    activations: () => 'активации',
  },
};
