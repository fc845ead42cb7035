import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, count } = grammar('ru');

const numbers = (number: number) => count(number, 'число', 'числа', 'чисел');
const lines = (number: number) => count(number, 'строка', 'строки', 'строк');

export const weights: Catalogue['weights'] = {
  matrix: {
    label: 'Матрица весов W',
    meaning:
      'Число в строке i и столбце j — это вес связи от нейрона i к нейрону j, то есть net = x·W. Если в вашем учебнике net = W·x, нажмите «Транспонировать».',
    layers: 'Каждая строка соответствует нейрону образа, а каждый столбец — нейрону кода.',
    notation: (side) =>
      `Введите или вставьте до ${side} × ${side} чисел, каждую строку матрицы отдельно. Можно писать дроби, например 2/3, и множитель, например 1/3 [ … ].`,
    preview: (rows, columns) => `Прочитанная матрица: ${rows} × ${columns}`,
    transpose: 'Транспонировать',
    use: 'Применить эти веса',
    useAlone: 'Применить без эталонных образов',
    rowLength: (row, length, expected) =>
      `В строке ${row} — ${numbers(length)}, а нужно ${num(expected)}.`,
    missingRow: (row, expected) => `Не хватает строки ${row}: в матрице нужно ${lines(expected)}.`,
    extraRow: (row, expected) => `Строка ${row} лишняя: в матрице нужно ${lines(expected)}.`,
    tooLarge: (row, side) =>
      `Строка ${row} выходит за предел: введённая матрица может иметь размер до ${side} × ${side}.`,
    tooBig: (row, limit) => `В строке ${row} есть число за пределами ±${num(limit)}.`,
    square: 'В матрице сети Хопфилда столько же строк, сколько столбцов.',
    stored: (rows, columns) => `Для образов в памяти нужна матрица ${rows} × ${columns}.`,
    removes: 'Если применить матрицу без них, они будут удалены. Это действие можно отменить.',
  },
  activations: {
    label: 'Начальные активации',
    meaning:
      'MAXNET начинает с этих чисел, по одному на нейрон, а не с оценок сходства с образами в памяти.',
    use: 'Начать с этих чисел',
    preview: 'Прочитанные активации',
    useScores: 'Начать с оценок',
    tooMany: (typed, limit) => `Введено ${numbers(typed)}, а предел — ${num(limit)}.`,
    tooBig: (position, limit) => `Число № ${position} лежит за пределами ±${num(limit)}.`,
  },
  noNumbers: 'В этом тексте не найдено чисел.',
};
