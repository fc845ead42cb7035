import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, count } = grammar('uk');

const numbers = (number: number) => count(number, 'число', 'числа', 'чисел');
const lines = (number: number) => count(number, 'рядок', 'рядки', 'рядків');

export const weights: Catalogue['weights'] = {
  matrix: {
    label: 'Матриця ваг W',
    meaning:
      'Число в рядку i та стовпці j — це вага зв’язку від нейрона i до нейрона j, тобто net = x·W. Якщо у вашому підручнику net = W·x, натисніть «Транспонувати».',
    layers: 'Кожен рядок відповідає нейрону зразка, а кожен стовпець — нейрону коду.',
    notation: (side) =>
      `Введіть або вставте до ${side} × ${side} чисел, кожен рядок матриці окремо. Можна писати дроби, як-от 2/3, і множник, як-от 1/3 [ … ].`,
    preview: (rows, columns) => `Прочитана матриця: ${rows} × ${columns}`,
    transpose: 'Транспонувати',
    use: 'Застосувати ці ваги',
    useAlone: 'Застосувати без еталонних зразків',
    rowLength: (row, length, expected) =>
      `У рядку ${row} — ${numbers(length)}, а потрібно ${num(expected)}.`,
    missingRow: (row, expected) => `Бракує рядка ${row}: матриця повинна мати ${lines(expected)}.`,
    extraRow: (row, expected) => `Рядок ${row} зайвий: матриця повинна мати ${lines(expected)}.`,
    tooLarge: (row, side) =>
      `Рядок ${row} виходить за межу: введена матриця може мати розмір до ${side} × ${side}.`,
    tooBig: (row, limit) => `У рядку ${row} є число поза межами ±${num(limit)}.`,
    square: 'Матриця мережі Хопфілда має стільки ж рядків, скільки стовпців.',
    stored: (rows, columns) => `Для зразків у пам’яті потрібна матриця ${rows} × ${columns}.`,
    removes: 'Якщо застосувати матрицю без них, їх буде вилучено. Цю дію можна скасувати.',
  },
  activations: {
    label: 'Початкові активації',
    meaning:
      'MAXNET починає з цих чисел, по одному на нейрон, а не з оцінок схожості зі зразками в пам’яті.',
    use: 'Почати з цих чисел',
    preview: 'Прочитані активації',
    useScores: 'Почати з оцінок',
    tooMany: (typed, limit) => `Введено ${numbers(typed)}, а межа — ${num(limit)}.`,
    tooBig: (position, limit) => `Число № ${position} лежить поза межами ±${num(limit)}.`,
  },
  noNumbers: 'У цьому тексті не знайдено чисел.',
};
