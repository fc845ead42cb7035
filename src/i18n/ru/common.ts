import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';
import { rules } from './rules.ts';

const { num, quote } = grammar('ru');

const ofLayer = { image: 'образа', code: 'кода' };

export const common: Catalogue['common'] = {
  faults: {
    'empty-memory': () => 'Память пуста. Добавьте пару или выберите готовый набор.',
    'too-many-pairs': (f) =>
      `Память вмещает не более ${num(f.limit)} пар, а получилось бы ${num(f.count)}.`,
    'length-out-of-range': (f) =>
      `Длина ${ofLayer[f.layer]} — ${num(f.length)}, а должна быть от 1 до ${num(f.limit)}.`,
    'unequal-length': (f) =>
      `Длина ${ofLayer[f.layer]} в паре ${f.pair} — ${f.length}, а в первой паре — ${f.expected}.`,
    'value-not-bipolar': (f) =>
      `Значение ${f.position} ${ofLayer[f.layer]} в паре ${f.pair} равно ${f.value}; хранить можно только +1 и −1.`,
    'wrong-probe-length': (f) =>
      `Длина входного ${ofLayer[f.layer]} — ${f.length}, а нужна ${f.expected}.`,
    'invalid-probe-value': (f) =>
      `Значение ${f.position} на входе равно ${f.value}, а должно быть +1, −1 или 0.`,
    'probe-needs-image': () => 'Эта сеть распознаёт только по образу.',
    'probe-needs-image-or-code': () => 'На вход BAM подают либо образ, либо код.',
    'option-out-of-range': (f) =>
      `${f.option} = ${f.value} вне пределов: нужно значение от ${num(f.min, 3)} до ${num(f.max)}.`,
    'order-not-a-permutation': (f) =>
      `В порядке каждый нейрон от 1 до ${num(f.length)} должен встретиться один раз.`,
    'weights-missing': () => 'Веса ещё не заданы. Введите или вставьте матрицу.',
    'weights-ragged': (f) =>
      `Строка ${f.row} матрицы весов имеет длину ${f.length}, а строка 1 — длину ${f.expected}.`,
    'weights-value': (f) =>
      `Вес в строке ${f.row}, столбце ${f.column} равен ${f.value}. Нужно число от −${num(f.limit)} до ${num(f.limit)}.`,
    'weights-too-large': (f) =>
      `Матрица весов имеет размер ${f.rows} × ${f.columns}. Ввести можно не больше ${f.limit} × ${f.limit}.`,
    'weights-wrong-size': (f) =>
      `Матрица весов имеет размер ${f.rows} × ${f.columns}, а этой сети нужно ${f.neededRows} × ${f.neededColumns}.`,
    'activations-count': (f) =>
      `Для MAXNET нужно от 1 до ${num(f.limit)} активаций, а не ${num(f.count)}.`,
    'activation-value': (f) =>
      `Активация ${f.position} равна ${f.value}. Нужно число от −${num(f.limit)} до ${num(f.limit)}.`,
    'unknown-option': (f) =>
      `Неизвестное значение ${quote(f.value)} параметра ${f.option}. Возможны: ${f.choices}.`,
    'worker-crashed': () => 'Фоновое вычисление неожиданно остановилось. Ваша работа цела.',
    'not-loaded': () =>
      'Не удалось загрузить часть приложения: нет соединения или вышла новая версия. С вашей работой и файлами всё в порядке. Обновите страницу, когда появится соединение.',
    unexpected: (f) => `Что-то пошло не так (${f.message}). Ваша работа цела.`,
  },
  networks: { bam: 'BAM', hamming: 'Хэмминг', hopfield: 'Хопфилд' },
  rules,
  codings: {
    binary: 'Двоичные коды',
    'one-hot': 'Унитарные коды',
    orthogonal: 'Ортогональные коды',
  },
  fonts: { rounded: 'Округлый', block: 'Прямоугольный' },
  verdicts: {
    stable: 'Устойчивое состояние',
    stored: 'Сохранённая пара',
    tie: 'Ничья',
    inverse: 'Негатив',
    partial: 'Частичное совпадение',
    spurious: 'Ложное состояние',
    undecided: 'Не определено',
    cycle: 'Цикл',
  },
  outcomes: { hit: 'Верно', 'code-only': 'Только код', miss: 'Ошибка', neutral: 'Без оценки' },
  quote,
  pixel: (number) => `Пиксель ${number}`,
  bit: (number) => `Бит ${number}`,
  unknown: 'неизвестен',
  damaged: 'искажён',
  views: { recall: 'Распознавание', robustness: 'Устойчивость', report: 'Отчёт', data: 'Данные' },
  shell: {
    views: 'Разделы',
    undo: 'Отменить действие',
    redo: 'Повторить действие',
    language: 'Язык',
    noLanguage: (name) =>
      `Не удалось загрузить язык ${quote(name)}. Проверьте соединение и обновите страницу.`,
    appearance: 'Язык и тема',
    theme: 'Тема',
    themes: { light: 'Светлая', dark: 'Тёмная' },
    notLoaded:
      'Не удалось загрузить эту часть приложения: нет соединения или вышла новая версия. Ваша работа цела.',
    stillOffline: 'Соединения всё ещё нет. Остальное работает, а ваша работа цела.',
    crashed: 'Не удалось показать эту часть страницы. Ваша работа цела.',
  },
  close: 'Закрыть',
  cancel: 'Отмена',
  retry: 'Попробовать ещё раз',
  working: 'Вычисление…',
  loading: 'Загрузка…',
  cancelled: 'Вычисление остановлено.',
  openInRecall: 'Открыть в распознавании',
  wholeNumber: (min, max) => `Введите целое число от ${num(min)} до ${num(max)}.`,
  numberInRange: (min, max) => `Введите число от ${num(min, 4)} до ${num(max, 4)}.`,
  pager: {
    previous: 'Предыдущая страница',
    next: 'Следующая страница',
    range: (first, last, total) => `${num(first)}–${num(last)} из ${num(total)}`,
  },
  scale: (limit) =>
    `Шкала цветов: оранжевый — это −${num(limit)}, нейтральный — 0, синий — ${num(limit)}`,
  heatMap: {
    zoomIn: 'Увеличить',
    zoomOut: 'Уменьшить',
    role: 'тепловая карта; ячейку выбирают стрелками',
  },
  chart: {
    menu: 'Меню рисунка',
    showTable: 'Показать как таблицу',
    showChart: 'Показать как график',
    saveSvg: 'Сохранить как SVG',
    saveCsv: 'Сохранить как CSV',
  },
};
