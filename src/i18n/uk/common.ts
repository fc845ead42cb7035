import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';
import { rules } from './rules.ts';

const { num, quote } = grammar('uk');

const ofLayer = { image: 'зразка', code: 'коду' };

export const common: Catalogue['common'] = {
  faults: {
    'empty-memory': () => 'Пам’ять порожня. Додайте пару або виберіть готовий набір.',
    'too-many-pairs': (f) =>
      `Пам’ять уміщує щонайбільше ${num(f.limit)} пар, а вийшло б ${num(f.count)}.`,
    'length-out-of-range': (f) =>
      `Довжина ${ofLayer[f.layer]} — ${num(f.length)}, а має бути від 1 до ${num(f.limit)}.`,
    'unequal-length': (f) =>
      `Довжина ${ofLayer[f.layer]} в парі ${f.pair} — ${f.length}, а в першій парі — ${f.expected}.`,
    'value-not-bipolar': (f) =>
      `Значення ${f.position} ${ofLayer[f.layer]} в парі ${f.pair} дорівнює ${f.value}; зберігати можна лише +1 і −1.`,
    'wrong-probe-length': (f) =>
      `Довжина вхідного ${ofLayer[f.layer]} — ${f.length}, а потрібна ${f.expected}.`,
    'invalid-probe-value': (f) =>
      `Значення ${f.position} на вході дорівнює ${f.value}, а має бути +1, −1 або 0.`,
    'probe-needs-image': () => 'Ця мережа розпізнає лише за зразком.',
    'probe-needs-image-or-code': () => 'На вхід BAM подають або зразок, або код.',
    'option-out-of-range': (f) =>
      `${f.option} = ${f.value} поза межами: потрібне значення від ${num(f.min, 3)} до ${num(f.max)}.`,
    'order-not-a-permutation': (f) =>
      `У порядку кожен нейрон від 1 до ${num(f.length)} має трапитися один раз.`,
    'weights-missing': () => 'Ваги ще не задано. Введіть або вставте матрицю.',
    'weights-ragged': (f) =>
      `Рядок ${f.row} матриці ваг має довжину ${f.length}, а рядок 1 — довжину ${f.expected}.`,
    'weights-value': (f) =>
      `Вага в рядку ${f.row}, стовпці ${f.column} дорівнює ${f.value}. Потрібне число від −${num(f.limit)} до ${num(f.limit)}.`,
    'weights-too-large': (f) =>
      `Матриця ваг має розмір ${f.rows} × ${f.columns}. Ввести можна щонайбільше ${f.limit} × ${f.limit}.`,
    'weights-wrong-size': (f) =>
      `Матриця ваг має розмір ${f.rows} × ${f.columns}, а цій мережі потрібно ${f.neededRows} × ${f.neededColumns}.`,
    'activations-count': (f) =>
      `Для MAXNET потрібно від 1 до ${num(f.limit)} активацій, а не ${num(f.count)}.`,
    'activation-value': (f) =>
      `Активація ${f.position} дорівнює ${f.value}. Потрібне число від −${num(f.limit)} до ${num(f.limit)}.`,
    'unknown-option': (f) =>
      `Невідоме значення ${quote(f.value)} параметра ${f.option}. Можливі: ${f.choices}.`,
    'worker-crashed': () => 'Фонове обчислення несподівано зупинилося. Ваша робота ціла.',
    'not-loaded': () =>
      'Не вдалося завантажити частину застосунку: немає з’єднання або вийшла нова версія. З вашою роботою та файлами все гаразд. Оновіть сторінку, коли буде з’єднання.',
    unexpected: (f) => `Щось пішло не так (${f.message}). Ваша робота ціла.`,
  },
  networks: { bam: 'BAM', hamming: 'Хеммінг', hopfield: 'Хопфілд' },
  rules,
  codings: { binary: 'Двійкові коди', 'one-hot': 'Унітарні коди', orthogonal: 'Ортогональні коди' },
  fonts: { rounded: 'Округлий', block: 'Прямокутний' },
  verdicts: {
    stable: 'Стійкий стан',
    stored: 'Збережена пара',
    tie: 'Нічия',
    inverse: 'Негатив',
    partial: 'Частковий збіг',
    spurious: 'Хибний стан',
    undecided: 'Не визначено',
    cycle: 'Цикл',
  },
  outcomes: { hit: 'Правильно', 'code-only': 'Лише код', miss: 'Помилка', neutral: 'Без оцінки' },
  quote,
  pixel: (number) => `Піксель ${number}`,
  bit: (number) => `Біт ${number}`,
  unknown: 'невідомий',
  damaged: 'спотворений',
  views: { recall: 'Розпізнавання', robustness: 'Стійкість', report: 'Звіт', data: 'Дані' },
  shell: {
    views: 'Розділи',
    undo: 'Скасувати дію',
    redo: 'Повторити дію',
    language: 'Мова',
    noLanguage: (name) =>
      `Не вдалося завантажити мову ${quote(name)}. Перевірте з’єднання й оновіть сторінку.`,
    appearance: 'Мова й тема',
    theme: 'Тема',
    themes: { light: 'Світла', dark: 'Темна' },
    notLoaded:
      'Не вдалося завантажити цю частину застосунку: немає з’єднання або вийшла нова версія. Ваша робота ціла.',
    stillOffline: 'З’єднання досі немає. Решта застосунку працює, а ваша робота ціла.',
    crashed: 'Не вдалося показати цю частину сторінки. Ваша робота ціла.',
  },
  close: 'Закрити',
  cancel: 'Скасувати',
  retry: 'Спробувати ще раз',
  working: 'Обчислення…',
  loading: 'Завантаження…',
  cancelled: 'Обчислення зупинено.',
  openInRecall: 'Відкрити в розпізнаванні',
  wholeNumber: (min, max) => `Введіть ціле число від ${num(min)} до ${num(max)}.`,
  numberInRange: (min, max) => `Введіть число від ${num(min, 4)} до ${num(max, 4)}.`,
  pager: {
    previous: 'Попередня сторінка',
    next: 'Наступна сторінка',
    range: (first, last, total) => `${num(first)}–${num(last)} із ${num(total)}`,
  },
  scale: (limit) =>
    `Шкала кольорів: помаранчевий — це −${num(limit)}, нейтральний — 0, синій — ${num(limit)}`,
  heatMap: {
    zoomIn: 'Збільшити',
    zoomOut: 'Зменшити',
    role: 'теплова карта; клітинку вибирають стрілками',
  },
  chart: {
    menu: 'Меню рисунка',
    showTable: 'Показати як таблицю',
    showChart: 'Показати як графік',
    saveSvg: 'Зберегти як SVG',
    saveCsv: 'Зберегти як CSV',
  },
};
