import type { Catalogue } from '../catalogue.ts';
import { grammar, lowered } from '../grammar.ts';
import { digitsToTell } from '../lessons/digits-to-tell.ts';

const { num, form, quote, list, names } = grammar('uk');

function compared({ net, side, threshold }: Record<'net' | 'side' | 'threshold', number>): string {
  const where =
    side === 0 ? 'лежить точно на порозі' : `${side > 0 ? 'більша' : 'менша'} за ${num(threshold)}`;
  return `${num(net, digitsToTell(net, threshold))} ${where}`;
}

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
  underDiagram: 'Сума або відповідь',
  save: 'Зберегти цей кадр як SVG',
  fullScreen: 'На весь екран',
  leave: 'Вийти (Esc)',
  stored: (shown, all) => (shown < all ? `У пам’яті ${all}, показано ${shown}` : 'У пам’яті'),
  toStore: { pairs: 'Пари', images: 'Зразки' },
  captions: {
    start: {
      pixels: 'Вхід задає стани нейронів: по одному на піксель.',
      shades: (levels) =>
        `Вхід задає стани нейронів: по ${num(levels)} на піксель, і разом вони дають його відтінок.`,
      vector: 'Вхід задає стани нейронів: по одному на кожне значення.',
      code: 'Вхід задає стани нейронів коду: по одному на біт.',
      both: 'Вхід задає обидва шари.',
    },
    source: (label, wrong, all) =>
      wrong === 0
        ? `На вході ${quote(label)} без спотворень.`
        : `На вході ${quote(label)}, спотворено значень: ${num(wrong)} із ${num(all)}.`,
    question: 'Що відповість мережа?',
    pass: (pass, way) => `Прохід ${pass}. ${way}`,
    ways: {
      forward: 'Кожен нейрон коду додає сигнали зразка, помножені на ваги.',
      fromCode: 'Кожен нейрон зразка додає сигнали коду, помножені на ваги.',
      back: 'Код повертається через ті самі ваги й задає зразок.',
      backAlone: 'Код повертається через другий набір ваг і задає зразок.',
      votesForCode: 'Кожна пара голосує за свій код. Найближчий зразок має найсильніший голос.',
      votesForImage: 'Кожна пара голосує за свій зразок. Найближчий код має найсильніший голос.',
    },
    closest: (neuron) =>
      `Найближче до порога нейрон ${neuron.number}: його сума ${compared(neuron)}.`,
    changed: {
      pixels: changed('піксель', 'пікселі', 'пікселів'),
      neurons: changed('нейрон', 'нейрони', 'нейронів'),
      bits: changed('біт', 'біти', 'бітів'),
    },
    repaired: (repaired, all) =>
      repaired === all
        ? 'Це виправлення.'
        : repaired === 0
          ? 'Це віддаляє від оригіналу.'
          : `Виправлень серед цих змін: ${num(repaired)}.`,
    settled: 'Нічого не змінюється, тож мережа зупиняється.',
    repeats: 'Мережа вже була в цьому стані, тож повторюватиме ті самі кроки без кінця.',
    stopped: 'Стан не усталився й не повторився, тож мережу зупинено.',
    skipped: {
      pass: (first, last) => `Проходи ${first}–${last} відбуваються так само.`,
      sweep: (first, last) => `Обходи ${first}–${last} відбуваються так само.`,
    },
    atLast: (ending) => `В останньому з них ${lowered(ending)}`,
    update: (sweep, neuron, weighted, external) =>
      `Обхід ${sweep}. Нейрон ${neuron} додає ${weighted ? 'свої входи, помножені на ваги' : 'голоси збережених зразків'}${external ? ', і зовнішній вхід' : ''}.`,
    neuron: (neuron, state, changes) =>
      `Його сума ${compared(neuron)}, тож він ${(changes ? ['вимикається', 'стає невизначеним', 'вмикається'] : ['лишається вимкненим', 'лишається невизначеним', 'лишається ввімкненим'])[state + 1]}.`,
    meanwhile: (others) =>
      `Перед ним ${form(others, 'змінився', 'змінилися', 'змінилося')} ще ${num(others)} ${form(others, 'нейрон', 'нейрони', 'нейронів')}.`,
    sweepOver: (changes) => `За весь обхід ${lowered(changes)}`,
    wholeSweep: (sweep) => `Обхід ${sweep}. Усі нейрони оновлюються по черзі.`,
    lastTurn: (neuron) => `Нейрон ${neuron} — останній.`,
    allAtOnce: (sweep) => `Обхід ${sweep}. Усі нейрони оновлюються разом, за тим самим станом.`,
    scores: 'Кожен збережений зразок має нейрон, який оцінює збіг входу з цим зразком.',
    topScore: (labels, score) => `Найвища оцінка, ${num(score)}, — у ${names(labels)}.`,
    clipped: (limit) => `Виходи обмежено рівнем ${num(limit)}.`,
    iteration: (first, last) =>
      `${first < last ? `Ітерації ${first}–${last}` : `Ітерація ${last}`}. Кожен нейрон зменшує інші на свій вихід, помножений на ε.`,
    fallen: (labels) => `${names(labels)} ${labels.length === 1 ? 'падає' : 'падають'} до нуля.`,
    someFallen: (fallen) => `Нейронів, що впали до нуля: ${num(fallen)}.`,
    left: (active) =>
      active === 0
        ? 'Не лишилося жодного нейрона.'
        : active === 1
          ? 'Лишився тільки один нейрон.'
          : `Нейронів із додатним виходом: ${num(active)}.`,
    tied: (active) =>
      `Лишилося нейронів: ${num(active)}. Їхні виходи рівні, тож жоден не переможе.`,
    activations: 'MAXNET починає з уведених активацій: по одній на нейрон.',
    largest: (activation) => `Найбільша дорівнює ${num(activation, 4)}.`,
    negativesCut: 'Від’ємна активація дає вихід 0.',
    neuronsFallen: (numbers) =>
      numbers.length === 1
        ? `Нейрон ${numbers[0]} падає до нуля.`
        : `Нейрони ${list(numbers.map(String))} падають до нуля.`,
    winner: (neuron) =>
      neuron === null ? 'У MAXNET немає переможця.' : `Перемагає нейрон ${neuron}.`,
    stable: 'Мережа дійшла до стійкого стану.',
    answer: (label) =>
      label === null ? 'Мережа не має відповіді.' : `Відповідь мережі — ${quote(label)}.`,
  },
  storing: {
    empty: (network) => `${network}: поки що нічого не збережено.`,
    before: {
      counted: 'Спочатку всі ваги нульові.',
      added: 'Спочатку всі ваги нульові.',
      refitted: 'Спочатку всі ваги нульові.',
      kept: 'Це правило не має матриці ваг: воно зберігає самі зразки без змін.',
      ownNeuron: 'Кожен зразок дістане власний нейрон.',
    },
    stored: {
      counted: (label) => `${quote(label)} додає свій зовнішній добуток, де замість −1 стоїть 0.`,
      added: (label) => `${quote(label)} додає до ваг свій зовнішній добуток.`,
      refitted: (label) => `${quote(label)} збережено, і ваги перераховано.`,
      kept: (label) => `Зразок ${quote(label)} зберігається без змін.`,
      ownNeuron: (label) => `Зразок ${quote(label)} дістає власний нейрон.`,
    },
    how: {
      counted: 'Вага зростає на 1, якщо обидва її нейрони ввімкнені. Інші ваги не змінюються.',
      added: 'Вага зростає на 1, якщо стани двох її нейронів однакові, і спадає на 1, якщо різні.',
      refitted: 'За цього правила зміна залежить від того, що збережено раніше.',
      kept: 'Під час розпізнавання він голосуватиме за себе: що ближчий він до входу, то сильніший голос.',
      ownNeuron:
        'Ваги цього нейрона повторюють зразок: додатні для зафарбованих пікселів, від’ємні для порожніх.',
    },
    given: (network) => `${network}: ваги задано, тож навчання не потрібне.`,
    onlyCompared: 'Збережені зразки не змінюють ваг. Вони лише дають назву відповіді.',
    noPairs: 'Жодного зразка не збережено. Де мережа зупиниться, визначають самі ваги.',
    zeroDiagonal: 'Діагональ лишається нульовою.',
    theRest: (more) => `Решту (${num(more)}) зберігають так само.`,
    inAll: (all) => `Тепер у пам’яті всі зразки: ${num(all)}.`,
    divided: (by) => `Наостанок усі ваги ділять на ${num(by)}.`,
    sameSigns: 'Знаки ваг і співвідношення між ними не змінюються.',
    figure: 'Ваги під час навчання',
    change: 'Що додається',
    soFar: 'W тепер',
  },
  energy: {
    title: 'Енергія',
    none: {
      given:
        'Для енергії потрібна симетрична W без від’ємних чисел на діагоналі. Ця W не така, тому енергії немає.',
      noWeights: 'Це правило не має матриці ваг, тому енергії тут немає.',
      notSymmetric:
        'Для енергії потрібні однакові ваги в обох напрямках. За цього правила вони різні, тому енергії немає.',
    },
    exact: 'Кожна клітинка — це кілька зразків. Темніша містить зразок із нижчою енергією.',
    found: 'Кожна клітинка — це багато зразків. У темнішій знайдено зразок із нижчою енергією.',
    noMap: 'Для карти потрібні два різні збережені зразки.',
    map: 'Карта енергії. Стрілки вибирають клітинку, а Enter подає на вхід її зразок із найнижчою енергією.',
    corners: { first: 'Зразок угорі ліворуч', second: 'Зразок угорі праворуч' },
    across: (name) => `ближче до ${name}`,
    down: 'далі від обох',
    negativeOf: (name) => `негатив ${name}`,
    lowest: (energy) => `Найнижча енергія в цій клітинці: E = ${energy}`,
    key: '− позначає негатив, × хибний стан.',
    pick: 'Натисніть клітинку, щоб почати з неї.',
    now: (energy) => `Зараз E = ${energy}`,
    curve: (energies) => `Енергія крок за кроком: ${energies.join('; ')}`,
  },
};
