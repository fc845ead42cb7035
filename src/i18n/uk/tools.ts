import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { count, list, quote } = grammar('uk');

const owners = { bam: 'BAM', hamming: 'мережі Хеммінга', hopfield: 'мережі Хопфілда' };

const bits = (units: number) => count(units, 'біт', 'біти', 'бітів');

export const tools: Catalogue['tools'] = {
  font: 'Шрифт',
  codes: {
    shape: 'Вигляд коду',
    asRow: 'Рядок',
    asPicture: (rows, cols) => `Малюнок ${rows}×${cols}`,
    coding: 'Вид коду',
    width: 'Довжина коду',
    bits,
    own: 'Це ваші власні коди. Зі зміною довжини їхні біти збережуться: біти додаються або відкидаються зліва.',
    replacesOwn: 'Інший вид коду замінить коди, які задано зараз.',
    merges: (a, b, width) => `За довжини ${bits(width)} пари ${a} і ${b} матимуть однаковий код.`,
    confirm: 'Змінити коди',
    reassign: 'Призначити коди заново',
    about: {
      binary: 'Код цифри — її значення у двійковій системі, як у лабораторній роботі.',
      'one-hot': 'Кожна мітка має власний біт.',
      orthogonal:
        'Будь-які два коди збігаються рівно в половині бітів, тож не заважають один одному.',
    },
  },
  size: {
    label: 'Розмір сітки',
    rows: 'Рядки',
    cols: 'Стовпці',
    about: (side) =>
      `До ${side}×${side}. Зразки буде масштабовано; скасування дії поверне попередні.`,
    apply: (rows, cols) => `Змінити на ${rows}×${cols}`,
  },
  removeAll: 'Видалити все з пам’яті',
  random: {
    open: 'Випадкові зразки…',
    title: 'Випадкові зразки',
    count: 'Зразків',
    ink: 'Зафарбовано, %',
    about:
      'Кожен піксель зафарбовується з цією ймовірністю, а те саме зерно завжди дає ті самі зразки. Вони замінять пам’ять; скасування дії поверне її.',
    apply: 'Заповнити пам’ять',
  },
  fragile: {
    show: 'Показати вирішальні пікселі',
    key: 'Інверсія будь-якого одного позначеного пікселя змінює відповідь цієї мережі.',
    letters: { bam: 'B', hamming: 'Х', hopfield: 'Ф' },
    changes: (kinds) => `інверсія змінює відповідь ${list(kinds.map((kind) => owners[kind]))}`,
  },
  store: {
    submit: 'Записати в пам’ять',
    unknown:
      'У малюнку є невідомі пікселі. Зафарбуйте або зітріть кожен із них, а тоді запам’ятайте малюнок.',
    sameLabel: (label) =>
      `У пам’яті вже є ${quote(label)}. Малюнок стане ще одним зразком із тим самим кодом.`,
  },
  editor: {
    label: 'Мітка',
    layers: { image: 'Зразок', code: 'Код' },
    toInput: 'Подати на вхід',
    codeOf: (number) => `Код пари ${number}`,
    labelOf: (number) => `Мітка пари ${number}`,
    duplicate: (number) => `Дублювати пару ${number}`,
    remove: (number) => `Видалити пару ${number}`,
    tested: 'Перевірка в BAM',
    sides: { image: 'зразок', code: 'код' },
    comesBack: {
      image: 'BAM відновлює цю пару за її зразком',
      code: 'BAM відновлює цю пару за її кодом',
    },
  },
  input: {
    unknownBrush: 'Позначати пікселі як невідомі',
    side: 'Що подати на вхід',
    sides: { image: 'Зразок', code: 'Код', both: 'Обидва' },
    invert: 'Інверсія',
    restore: 'Відновити',
    flips: 'Інверсій',
    percent: 'або %',
    seed: 'Зерно',
    applyDamage: 'Спотворити з цим зерном',
    aboutDamage:
      'Шум додається до входу, який ви востаннє намалювали чи вибрали. Зерно — це число, яке задає випадковий вибір: те саме зерно інвертує ті самі місця.',
    startFrom: 'Почати з цифри',
    stored: 'Є в пам’яті',
    notStored: 'Немає в пам’яті',
  },
};
