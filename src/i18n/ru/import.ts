import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, count, quote } = grammar('ru');

export const importing: Catalogue['importing'] = {
  faults: {
    'picture-unreadable': () =>
      'Этот рисунок повреждён или имеет формат, который этот браузер не открывает. Сохраните его как PNG или JPEG.',
    'picture-too-large': (f) =>
      `Размер этого рисунка — ${num(f.width)} × ${num(f.height)} пикселей, а предел — ${f.megapixels} мегапикселей. Сначала обрежьте или уменьшите его.`,
    'no-ink': () => 'Этот рисунок пуст.',
    'pbm-value': (f) => `В этом PBM есть ${quote(f.value)}, а могут быть только 0 и 1.`,
    'pbm-count': (f) =>
      `Пикселей в этом PBM — ${num(f.count)}, а по заголовку должно быть ${num(f.expected)}.`,
  },
  text: 'Вставьте или введите образы',
  choose: 'Выбрать файлы',
  formats: 'Или перетащите их сюда: программы, JSON, CSV, рисунки из знаков, фото и сканы.',
  files: (number) => count(number, 'файл', 'файла', 'файлов'),
  startAgain: 'Начать заново',
  reading: 'Чтение…',
  empty:
    'Здесь появится предпросмотр. Ничего не изменится, пока вы не выберете, куда поместить образы.',
  rows: 'Строк',
  cols: 'Столбцов',
  guessSize: 'Авто',
  ways: {
    label: 'Способы прочтения',
    orders: { columns: 'по столбцам', rows: 'по строкам' },
    inColumns: 'образ в каждом столбце',
    codes: { with: 'с кодами', without: 'без кодов' },
  },
  ink: 'Чернила',
  inks: { usual: '1 или тёмное', inverted: '−1, 0 или светлое' },
  crop: {
    toInk: 'Обрезать поля',
    frame: 'Рамка: перетащите её или её края. Стрелки двигают рамку, а с Shift меняют размер.',
    reset: 'Найти фигуру автоматически',
  },
  encoding: 'Кодировка',
  threshold: 'Порог',
  remarks: 'Замечания',
  place: (line, name) => (name ? `${name} (строка ${line})` : `строка ${line}`),
  passedOver: (places) => `Пропущено, так как это не образы: ${places}.`,
  found: (number, coded) =>
    `Найдено: ${count(number, 'образ', 'образа', 'образов')}${coded > 0 ? ` и ${count(coded, 'код', 'кода', 'кодов')}` : ''}`,
  code: (bits) => `Код ${bits}`,
  take: (label) => `Запомнить ${quote(label)}`,
  recoded: (bits) =>
    `В кодах памяти ${count(bits, 'бит', 'бита', 'бит')}, поэтому добавленные образы получат новые коды.`,
  patterns: 'Образы',
  label: (number) => `Метка образа ${number}`,
  toInput: 'Подать на вход',
  toInputOne: (label) => `Подать ${quote(label)} на вход`,
  add: 'Добавить в память',
  replace: 'Заменить память',
  replaceOn: (size) => `Заменить память, сетка ${size}`,
  resampled: (size) =>
    `Сетка памяти — ${size}. Образы, добавленные в неё или поданные на вход, будут перерисованы на этой сетке.`,
  notPictures:
    'Эта память создана из строк данных, которые не являются рисунками, поэтому эти образы могут только заменить её.',
  unknown:
    'Некоторые пиксели неизвестны (0 среди −1 или ?). Такой образ можно подать на вход, но нельзя запомнить.',
  added: (number) => `В память добавлено: ${count(number, 'образ', 'образа', 'образов')}.`,
  stages: {
    cropped: 'Обрезан',
    fitted: 'Вписан',
    result: 'Порог',
  },
};
