import type * as en from '../../en/lessons/index.ts';
import { marksIn, phrasing, type End } from '../../lessons/phrasing.ts';

const { count, quote } = phrasing('ru');

/** It reads the same in the nominative and the accusative. */
export const ending = ({ kind, label }: End) =>
  ({
    stored: quote(label),
    inverse: `${quote(label)} в негативе`,
    other: 'образ, которого не сохраняли',
  })[kind];

export const onOff = (state: number) => (state > 0 ? 'включён' : 'выключен');

export const turns = (net: number) => (net > 0 ? 'включается' : 'выключается');

export const pixels = (value: number) => count(value, 'пиксель', 'пикселя', 'пикселей');

export const path: typeof en.path = {
  lessons: 'Все уроки',
  steps: 'Шаги',
  step: (number, all) => `Шаг ${number} из ${all}`,
  back: 'Назад',
  next: 'Далее',
  lesson: (number) => `Урок ${number}`,
  reveal: 'Показать',
  guess: 'Ваша догадка',
  verdict: (right) => (right ? 'Верно!' : 'Не совсем.'),
  marks: { right: 'Верный ответ', wrong: 'Ваша догадка' },
  yesNo: ['Да', 'Нет'],
  kinds: { stored: 'Цифра', inverse: 'Негатив', other: 'Что-то другое' },
  recap: 'Что стоит запомнить',
  reset: 'Сбросить',
  handwriting: 'Попробовать на своём почерке',
};

export const tiles: typeof en.tiles = {
  ...marksIn('ru'),
  input: 'Вход',
  negative: 'Негатив',
  stored: 'В памяти',
  answer: 'Ответ',
  weights: 'Веса',
  arrives: 'Приходит',
  sums: 'Суммы',
  neuron: (number) => `Нейрон ${number}`,
  pass: (number) => `Проход ${number}`,
  sweep: (number) => `Обход ${number}`,
};
