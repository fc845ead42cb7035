import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { count, list, quote } = grammar('ru');

const owners = { bam: 'BAM', hamming: 'сети Хэмминга', hopfield: 'сети Хопфилда' };

const bits = (units: number) => count(units, 'бит', 'бита', 'бит');

export const tools: Catalogue['tools'] = {
  font: 'Шрифт',
  codes: {
    shape: 'Показывать код как',
    asRow: 'Строку',
    asPicture: (rows, cols) => `Рисунок ${rows}×${cols}`,
    coding: 'Вид кода',
    width: 'Длина кода',
    bits,
    own: 'Это ваши собственные коды. При смене длины их биты сохранятся: биты добавляются или отбрасываются слева.',
    replacesOwn: 'Другой вид кода заменит коды, которые заданы сейчас.',
    merges: (a, b, width) => `При длине ${bits(width)} у пар ${a} и ${b} будет один и тот же код.`,
    confirm: 'Изменить коды',
    reassign: 'Назначить коды заново',
    about: {
      binary: 'Код цифры — её значение в двоичной системе, как в лабораторной работе.',
      'one-hot': 'У каждой метки свой бит.',
      orthogonal: 'Любые два кода совпадают ровно в половине битов и потому не мешают друг другу.',
    },
  },
  size: {
    label: 'Размер сетки',
    rows: 'Строки',
    cols: 'Столбцы',
    about: (side) =>
      `До ${side}×${side}. Образы будут масштабированы; отмена действия вернёт прежние.`,
    apply: (rows, cols) => `Изменить на ${rows}×${cols}`,
  },
  removeAll: 'Удалить всё из памяти',
  random: {
    open: 'Случайные образы…',
    title: 'Случайные образы',
    count: 'Образов',
    ink: 'Закрашено, %',
    about:
      'Каждый пиксель закрашивается с этой вероятностью, а одно и то же зерно всегда даёт одни и те же образы. Они заменят память; отмена действия вернёт её.',
    apply: 'Заполнить память',
  },
  fragile: {
    show: 'Решающие инверсии',
    key: 'Одна инверсия в отмеченном месте меняет ответ.',
    letters: { bam: 'B', hamming: 'Х', hopfield: 'Ф' },
    changes: (kinds) => `инверсия меняет ответ ${list(kinds.map((kind) => owners[kind]))}`,
  },
  store: {
    submit: 'Записать в память',
    unknown:
      'В рисунке есть неизвестные пиксели. Закрасьте или сотрите каждый из них, а затем запомните рисунок.',
    sameLabel: (label) =>
      `В памяти уже есть ${quote(label)}. Рисунок станет ещё одним образом с тем же кодом.`,
  },
  editor: {
    label: 'Метка',
    toInput: 'Подать на вход',
    codeOf: (number) => `Код пары ${number}`,
    labelOf: (number) => `Метка пары ${number}`,
    duplicate: (number) => `Дублировать пару ${number}`,
    remove: (number) => `Удалить пару ${number}`,
    tested: 'Проверка в BAM',
    sides: { image: 'образ', code: 'код' },
    comesBack: {
      image: 'Восстанавливается по своему образу',
      code: 'Восстанавливается по своему коду',
    },
  },
  input: {
    unknownBrush: 'Отмечать пиксели как неизвестные',
    side: 'Что подать на вход',
    sides: { image: 'Образ', code: 'Код', both: 'Оба' },
    invert: 'Инверсия',
    restore: 'Вернуть',
    flips: 'Инверсий',
    percent: 'или %',
    seed: 'Зерно',
    applyDamage: 'Исказить с этим зерном',
    aboutDamage:
      'Шум добавляется ко входу, который вы в последний раз нарисовали или выбрали. Одно и то же зерно всегда инвертирует одни и те же места.',
    startFrom: 'Начать с цифры',
    stored: 'Есть в памяти',
    notStored: 'Нет в памяти',
  },
};
