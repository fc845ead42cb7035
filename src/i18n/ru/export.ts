import type { Catalogue } from '../catalogue.ts';

export const exporting: Catalogue['exporting'] = {
  subject: 'Что',
  subjects: { patterns: 'Образы', weights: 'Веса', traces: 'Шаги' },
  about: {
    patterns:
      'Все пары из памяти: метка, образ и код. Импорт прочитает всё это обратно вместе с сеткой.',
    weights: 'Веса всех показанных сетей.',
    traces: 'Вход, а также взвешенные суммы и состояния каждой показанной сети, шаг за шагом.',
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
    bam: (number) => `проход ${number}`,
    hamming: (number) => (number === 0 ? 'оценки' : `итерация ${number}`),
    hopfield: (number) => `обход ${number}`,
  },
};
