import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, form, quote, list, names } = grammar('uk');

const compared = ({ side, threshold }: Record<'side' | 'threshold', number>) =>
  side === 0 ? 'лежить точно на порозі' : `${side > 0 ? 'більша' : 'менша'} за ${num(threshold)}`;

const changed = (one: string, many: string, ofMany: string) => (numbers: readonly number[]) =>
  numbers.length === 0
    ? 'Нічого не змінюється.'
    : numbers.length > 4
      ? `Змінено ${ofMany}: ${num(numbers.length)}.`
      : `${numbers.length === 1 ? `Змінюється ${one}` : `Змінюються ${many}`} ${list(numbers.map(String))}.`;

export const present: Catalogue['present'] = {
  network: 'Мережа',
  mode: 'Що показувати',
  modes: { store: 'Навчання', recall: 'Розпізнавання' },
  numbers: 'Числа',
  save: 'Зберегти цей кадр як SVG',
  fullScreen: 'На весь екран',
  leave: 'Вийти (Esc)',
  stored: (shown, all) => (shown < all ? `У пам’яті ${all}, показано ${shown}` : 'У пам’яті'),
  toStore: { pairs: 'Пари', images: 'Зразки' },
  captions: {
    start: {
      image: 'Вхід задає стани нейронів: по одному на піксель.',
      code: 'Вхід задає стани нейронів коду: по одному на біт.',
      both: 'Вхід задає обидва шари.',
    },
    source: (label, wrong, all) =>
      wrong === 0
        ? `Це ${quote(label)} без спотворень.`
        : `Це ${quote(label)}, спотворено значень: ${num(wrong)} із ${num(all)}. Що відповість мережа?`,
    noSource: 'Що відповість мережа?',
    pass: (pass, way) => `Прохід ${pass}. ${way}`,
    ways: {
      forward: 'Кожен нейрон коду додає пікселі, помножені на ваги.',
      back: 'Код повертається тими самими вагами й задає пікселі.',
      backAlone: 'Код повертається власними вагами й задає пікселі.',
      votes: 'Кожна пара голосує за себе: що ближча вона, то сильніший голос.',
    },
    closest: (neuron) =>
      `Найменший запас у нейрона ${neuron.number}: його сума ${num(neuron.net)} ${compared(neuron)}.`,
    changed: {
      image: changed('піксель', 'пікселі', 'пікселів'),
      code: changed('біт', 'біти', 'бітів'),
    },
    mended: (mended, all) =>
      mended === all
        ? 'Це виправлення.'
        : mended === 0
          ? 'Це віддаляє від оригіналу.'
          : `Виправлень серед цих змін лише ${num(mended)}.`,
    settled: 'Нічого не змінюється, тож мережа зупиняється.',
    repeats: 'У цьому стані мережа вже була, тож ходитиме по колу без кінця.',
    stopped: 'Стан не усталився й не повторився, тож мережу зупинено.',
    update: (sweep, neuron, weighted) =>
      `Обхід ${sweep}. Нейрон ${neuron} додає ${weighted ? 'свої входи, помножені на ваги' : 'голоси пар'}.`,
    neuron: (neuron, state, changes) =>
      `Його сума ${num(neuron.net)} ${compared(neuron)}, тож він ${(changes ? ['вимикається', 'стає невизначеним', 'вмикається'] : ['лишається вимкненим', 'лишається невизначеним', 'лишається ввімкненим'])[state + 1]}.`,
    meanwhile: (others) =>
      `Перед ним ${form(others, 'змінився', 'змінилися', 'змінилося')} ще ${num(others)}.`,
    sweepOver: (outcome) => `За весь обхід ${outcome[0].toLowerCase()}${outcome.slice(1)}`,
    quietSweep: (sweep) => `Обхід ${sweep}. Усі нейрони оновлюються по черзі.`,
    lastTurn: (neuron) => `Нейрон ${neuron} — останній.`,
    allAtOnce: (sweep) => `Обхід ${sweep}. Усі нейрони оновлюються разом, за тим самим станом.`,
    scores: 'Кожен збережений зразок має нейрон, який оцінює його збіг із входом.',
    topScore: (labels, score) => `Найвища оцінка, ${num(score)}, — у ${names(labels)}.`,
    clipped: (limit) => `Виходи обмежено рівнем ${num(limit)}.`,
    iteration: (first, last) =>
      `${first < last ? `Ітерації ${first}–${last}` : `Ітерація ${last}`}. Кожен нейрон гальмує інші на частку ε свого виходу.`,
    fallen: (labels) => `${names(labels)} ${labels.length === 1 ? 'падає' : 'падають'} до нуля.`,
    someFallen: (fallen) => `Вибуло нейронів: ${num(fallen)}.`,
    left: (alive) =>
      alive === 0
        ? 'Не лишилося жодного.'
        : alive === 1
          ? 'Лишився тільки один.'
          : `Нейронів, що ще змагаються: ${num(alive)}.`,
    answer: (label) =>
      label === null ? 'Мережа не має відповіді.' : `Відповідь мережі — ${quote(label)}.`,
  },
  storing: {
    empty: 'Поки що нічого не збережено.',
    before: {
      added: 'Спочатку всі ваги нульові.',
      refitted: 'Спочатку всі ваги нульові.',
      kept: 'Це правило не має матриці ваг: воно зберігатиме самі пари.',
      unit: 'Кожна пара дістане власний нейрон.',
    },
    stored: {
      added: (label) => `${quote(label)} додає до ваг свій зовнішній добуток.`,
      refitted: (label) => `${quote(label)} збережено, і ваги перераховано.`,
      kept: (label) => `Пара ${quote(label)} зберігається як є.`,
      unit: (label) => `Пара ${quote(label)} дістає власний нейрон.`,
    },
    how: {
      added: 'Вага зростає на 1, якщо два її нейрони збігаються, і спадає на 1, якщо різняться.',
      refitted: 'За цього правила зміна залежить від пар, збережених раніше.',
      kept: 'Під час розпізнавання вона голосуватиме за себе.',
      unit: 'Його ваги повторюють зразок: додатні для зафарбованих пікселів, від’ємні для порожніх.',
    },
    divided: (by) => `Наостанок усі ваги ділять на ${num(by)}.`,
    sameSigns: 'Знаки ваг і співвідношення між ними не змінюються.',
    figure: 'Ваги під час навчання',
    change: 'Внесок',
    soFar: 'W тепер',
  },
  energy: {
    title: 'Енергія',
    exact: (images) => `Усі зразки (${num(images)}). Темніше — нижче.`,
    found: 'Найнижча знайдена. Темніше — нижче.',
    noMap: 'Для карти потрібні два різні збережені зразки.',
    map: 'Карта енергії. Стрілки вибирають клітинку, а Enter відкриває її зразок із найнижчою енергією.',
    corners: { first: 'Зразок угорі ліворуч', second: 'Зразок угорі праворуч' },
    negativeOf: (name) => `негатив ${name}`,
    lowest: (energy) => `Найнижча тут: E = ${energy}`,
    key: '− негатив, × хибний стан. Натисніть клітинку, щоб подати її зразок на вхід.',
    now: (energy) => `Зараз E = ${energy}`,
    curve: (energies) => `Енергія крок за кроком: ${energies.join('; ')}`,
  },
};
