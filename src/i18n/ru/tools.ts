import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { count, list } = grammar('ru');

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
  fragile: {
    show: 'Решающие инверсии',
    key: 'Одна инверсия в отмеченном месте меняет ответ.',
    letters: { bam: 'B', hamming: 'Х', hopfield: 'Ф' },
    changes: (kinds) => `инверсия меняет ответ ${list(kinds.map((kind) => owners[kind]))}`,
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
    typed: 'Вход в виде вектора',
    needs: (length, binary) =>
      `Введите ${count(length, 'значение', 'значения', 'значений')}: ${binary ? '1 или 0' : '1, −1 или 0 для неизвестного'}.`,
    side: 'Что подать на вход',
    sides: { image: 'Образ', code: 'Код', both: 'Оба' },
    invert: 'Инверсия',
    restore: 'Вернуть',
    flips: 'Инверсий',
    seed: 'Зерно',
    applyDamage: 'Исказить с этим зерном',
    damageSource:
      'Инверсии считаются от неискажённого оригинала. Одно и то же зерно всегда выбирает одни и те же места.',
    damageDrawing: 'У этого рисунка нет оригинала, поэтому каждое нажатие искажает его дальше.',
    startFrom: 'Начать с цифры',
    stored: 'Есть в памяти',
    notStored: 'Нет в памяти',
  },
};
