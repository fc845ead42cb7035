import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { count, list } = grammar('uk');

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
  fragile: {
    show: 'Вирішальні інверсії',
    key: 'Одна інверсія в позначеному місці змінює відповідь.',
    letters: { bam: 'B', hamming: 'Х', hopfield: 'Ф' },
    changes: (kinds) => `інверсія змінює відповідь ${list(kinds.map((kind) => owners[kind]))}`,
  },
  editor: {
    label: 'Мітка',
    toInput: 'Подати на вхід',
    codeOf: (number) => `Код пари ${number}`,
    labelOf: (number) => `Мітка пари ${number}`,
    duplicate: (number) => `Дублювати пару ${number}`,
    remove: (number) => `Видалити пару ${number}`,
    tested: 'Перевірка в BAM',
    sides: { image: 'зразок', code: 'код' },
    comesBack: { image: 'Відновлюється за своїм зразком', code: 'Відновлюється за своїм кодом' },
  },
  input: {
    unknownBrush: 'Позначати пікселі як невідомі',
    typed: 'Вхід у вигляді вектора',
    needs: (length, binary) =>
      `Введіть ${count(length, 'значення', 'значення', 'значень')}: ${binary ? '1 або 0' : '1, −1 або 0 для невідомого'}.`,
    side: 'Що подати на вхід',
    sides: { image: 'Зразок', code: 'Код', both: 'Обидва' },
    invert: 'Інверсія',
    restore: 'Відновити',
    flips: 'Інверсій',
    seed: 'Зерно',
    applyDamage: 'Спотворити з цим зерном',
    damageSource:
      'Інверсії рахуються від неспотвореного оригіналу. Те саме зерно завжди вибирає ті самі місця.',
    damageDrawing: 'Цей малюнок не має оригіналу, тож кожне натискання спотворює його далі.',
    startFrom: 'Почати з цифри',
    stored: 'Є в пам’яті',
    notStored: 'Немає в пам’яті',
  },
};
