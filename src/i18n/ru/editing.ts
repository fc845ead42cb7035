import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, quote } = grammar('ru');

export const editing: Catalogue['editing'] = {
  presets: {
    lab: 'Варианты лабораторной',
    textbook: 'Примеры из учебников',
    exercises: {
      kosko: 'BAM: пары Коско, состояния 0 и 1',
      bothLayers: 'BAM: заданы оба слоя',
      heteroassociator: 'BAM: гетероассоциация за один проход',
      hagan: 'Хэмминг: апельсин и яблоко Хейгана',
      saturating: 'Хэмминг: выход с насыщением',
      maxnet: 'Хэмминг: только MAXNET',
      ucla: 'Хопфилд: порядок из курса UCLA',
      external: 'Хопфилд: внешний вход',
      autoassociator: 'Хопфилд: автоассоциация за один обход',
      givenMatrix: 'Хопфилд: заданная матрица весов',
    },
    label: 'Готовый набор',
    again: 'Загрузить этот пример заново',
    example: 'Пример: 1 2 3',
    variant: (number, digits) => `Вариант ${number}: ${digits}`,
    digits: 'Все десять цифр',
    handwriting: 'Рукописные цифры',
    letters: 'Буквы A–Z, 7×5',
    pictures: 'Рисунки, 16×16',
    own: 'Свой набор',
  },
  memory: {
    settings: 'Шрифт, коды и сетка',
    title: 'Память',
    add: 'Добавить пару',
    addImage: 'Добавить образ',
    settingsWithoutCodes: 'Шрифт и сетка',
    empty: 'Ни один образ не сохранён.',
    full: (limit) => `Память заполнена: она вмещает не больше ${limit} пар.`,
    pair: (number) => `Пара ${number}`,
    imageOf: (number) => `Образ пары ${number}`,
    edit: (number) => `Изменить пару ${number}`,
    startFrom: (number) => `Подать на вход пару ${number}`,
    share: 'Вклад этой пары в сумму',
    staysAway: {
      image: 'BAM не восстанавливает эту пару по её образу. Почему?',
      code: 'BAM не восстанавливает эту пару по её коду. Почему?',
    },
    clash: {
      both: (a, b) => `Пары ${a} и ${b} одинаковы, поэтому эта пара входит в веса дважды.`,
      image: (a, b) => `У пар ${a} и ${b} один образ и разные коды: ни одна сеть их не различит.`,
      code: (a, b) =>
        `У пар ${a} и ${b} один код: он называет обе, а восстановить может только один образ.`,
    },
  },
  input: {
    more: 'Другие инструменты для входа',
    pad: 'От руки',
    title: 'Вход',
    code: 'Входной код',
    clear: 'Стереть',
    damage: 'Шум',
    store: 'Запомнить',
    aboutStore: 'Записать этот рисунок в память',
    drawByTouch: 'Рисовать пальцем',
    unused:
      'MAXNET начинает с активаций, введённых в её панели, поэтому вход и сохранённые образы не используются.',
    caption: {
      own: { image: 'Ваш рисунок', code: 'Ваш код' },
      ownVector: 'Ваш вектор',
      sameAs: (label) => `Совпадает с сохранённым ${quote(label)}`,
      blank: 'Пусто: все значения −1, и для сети это обычный образ',
      allUnknown: 'Все значения неизвестны',
      from: (name, flips, unknown) =>
        `${name}, ${[flips > 0 && `инвертировано: ${num(flips)}`, unknown > 0 && `неизвестно: ${num(unknown)}`].filter(Boolean).join(', ') || 'без искажений'}`,
      notStored: '(нет в памяти)',
    },
  },
};
