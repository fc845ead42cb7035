import type * as en from '../../en/lessons/index.ts';
import { marksIn, phrasing, type End } from '../../lessons/phrasing.ts';

const { count, quote } = phrasing('uk');

/** It reads the same in the nominative and the accusative. */
export const ending = ({ kind, label }: End) =>
  ({
    stored: quote(label),
    inverse: `${quote(label)} у негативі`,
    other: 'зразок, якого не зберігали',
  })[kind];

export const onOff = (state: number) => (state > 0 ? 'увімкнений' : 'вимкнений');

export const turns = (net: number) => (net > 0 ? 'вмикається' : 'вимикається');

export const pixels = (value: number) => count(value, 'піксель', 'пікселі', 'пікселів');

export const path: typeof en.path = {
  lessons: 'Усі уроки',
  steps: 'Кроки',
  step: (number, all) => `Крок ${number} із ${all}`,
  back: 'Назад',
  next: 'Далі',
  lesson: (number) => `Урок ${number}`,
  reveal: 'Показати',
  guess: 'Ваш здогад',
  verdict: (right) => (right ? 'Правильно!' : 'Не зовсім.'),
  marks: { right: 'Правильна відповідь', wrong: 'Ваш здогад' },
  yesNo: ['Так', 'Ні'],
  kinds: { stored: 'Цифра', inverse: 'Негатив', other: 'Щось інше' },
  recap: 'Що варто запам’ятати',
  reset: 'Скинути',
  handwriting: 'Спробувати на власному почерку',
};

export const tiles: typeof en.tiles = {
  ...marksIn('uk'),
  input: 'Вхід',
  negative: 'Негатив',
  stored: 'У пам’яті',
  answer: 'Відповідь',
  weights: 'Ваги',
  arrives: 'Надходить',
  sums: 'Суми',
  neuron: (number) => `Нейрон ${number}`,
  pass: (number) => `Прохід ${number}`,
  sweep: (number) => `Обхід ${number}`,
};
