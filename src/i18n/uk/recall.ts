import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, count, form, quote, names } = grammar('uk');

const subjects = { bam: 'BAM', hamming: 'Хеммінг', hopfield: 'Хопфілд' };
const passes = (steps: number) => count(steps, 'прохід', 'проходи', 'проходів');
const sweeps = (steps: number) => count(steps, 'обхід', 'обходи', 'обходів');

export const recall: Catalogue['recall'] = {
  lessons: 'Уроки',
  present: 'Показ',
  welcome:
    'Асоціативна пам’ять знаходить збережений зразок за спотвореним. Змінюйте пікселі входу й дивіться на відповіді мереж.',
  inFull: {
    bam: 'Двонапрямлена асоціативна пам’ять',
    hamming: 'Мережа Хеммінга',
    hopfield: 'Мережа Хопфілда',
  },
  conventions: { button: 'Домовленості', reset: 'Скинути' },
  diagram: {
    bam: 'BAM: нейрони зразка з’єднано з нейронами коду',
    hamming: 'Мережа Хеммінга: по нейрону, що оцінює кожен збережений зразок, і MAXNET',
    hopfield: 'Мережа Хопфілда: кожен нейрон з’єднано з усіма іншими',
    imageNeurons: (units) => `${count(units, 'нейрон', 'нейрони', 'нейронів')} зразка`,
    codeNeurons: (units) => `${count(units, 'нейрон', 'нейрони', 'нейронів')} коду`,
    so: (side, threshold, state) =>
      `${['менше', 'рівно', 'більше'][side + 1]} ${threshold}, тож ${state}`,
    now: 'Нейрони зараз',
    hammingLayers: ['Вхід', 'Оцінки', 'MAXNET'],
    best: (shown, all) => `${shown} із ${all}`,
  },
  rule: 'Правило навчання',
  answer: {
    noSurvivor: 'Усі виходи MAXNET впали до нуля.',
    nearer: (label, source) =>
      `Тепер вхід ближчий до ${quote(label)}, ніж до ${quote(source)}, тож мережа впоралася.`,
    none: 'Відповіді немає. ',
    storedImage: 'Збережений зразок',
    storedCode: 'Збережений код',
    blend: (images: number) =>
      `Він спільний для ${count(images, 'зразка', 'зразків')}, тож повертається їхня суміш.`,
    recalledImage: 'Відновлений зразок',
    firstPass: 'перший прохід:',
    expected: (label) => `На вході було ${quote(label)}.`,
    otherPair: (labels) => `Мережа прийшла до збереженого ${names(labels)}.`,
    otherImage: 'Мережа прийшла до іншого збереженого зразка з цим кодом.',
    sharedImage: (labels) => `${names(labels)} мають цей самий зразок, тож єдиного коду немає.`,
    sharedCode: (drawings) => `Зразків з однаковим виходом: ${num(drawings)}, і всі мають цей код.`,
    tie: (labels) => `${names(labels)} мають однакові виходи, тож MAXNET не може вибрати.`,
    inverse: (labels) => `Мережа прийшла до негатива ${names(labels)}.`,
    imageOnly: (labels) => `Зразок — як у ${names(labels)}, а код — ні.`,
    codeOnly: (labels) => `Код — як у ${names(labels)}, а зразок — ні.`,
    spurious: 'Мережа прийшла до зразка, якого не зберігали.',
    spuriousPair: 'Ні цього зразка, ні цього коду не зберігали.',
    undecided: (units) =>
      `${count(units, 'нейрон', 'нейрони', 'нейронів')} не ${form(units, 'визначився', 'визначилися')}: зважена сума дорівнює порогу.`,
    wanders: (steps) =>
      `За ${count(steps, 'крок', 'кроки', 'кроків')} стан не усталився й не повторився, тож мережу зупинено.`,
    cycle: {
      pass: (period) => `Мережа не зупиняється: стани повторюються через ${passes(period)}.`,
      sweep: (period) => `Мережа не зупиняється: стани повторюються через ${sweeps(period)}.`,
    },
    settled: {
      pass: (steps) => `Стан усталився за ${passes(steps)}.`,
      sweep: (steps) => `Стан усталився за ${sweeps(steps)}.`,
    },
    distance: (distance) => `Відстань від входу: ${num(distance)}.`,
    distances: (distance, next, further) =>
      `Відстань ${num(distance)}; до наступного, ${quote(next)}, — ${num(further)}.`,
  },
  compare: {
    takeAsSource: (label) => `Вважати оригіналом ${label}`,
    together: (networks, label) =>
      label === null
        ? 'Жодна мережа не має відповіді.'
        : `${networks > 2 ? 'Усі три' : 'Обидві'} мережі відповідають ${label}.`,
    alone: (kind, label) =>
      `${subjects[kind]} ${label === null ? 'не має відповіді' : `відповідає ${label}`}`,
    meant: (label) => `Правильна відповідь — ${label}.`,
    codeOnly: 'Код правильний, але зразок подекуди неточний.',
  },
  why: {
    button: 'Чому?',
    heading: 'Чому такий результат',
    ofStored: { image: 'BAM за збереженим зразком цієї пари', code: 'BAM за кодом цієї пари' },
  },
  how: {
    bam: 'Як працює BAM',
    hamming: 'Як працює мережа Хеммінга',
    hopfield: 'Як працює мережа Хопфілда',
  },
  enterImage: 'Подати зразок',
  weights: { label: 'Ваги', all: (rows, cols) => `Усі ваги, ${rows} × ${cols}` },
  sum: {
    point: 'Виберіть число, нейрон або зв’язок.',
    so: ', тож',
    keeps: ', тож лишається',
    sends: ' іде кожним зв’язком, помножене на його вагу.',
    noSelf: ': нейрон не пов’язаний сам із собою.',
    extras: { bias: 'Зміщення', external: 'Зовнішній вхід' },
    terms: 'Сума, доданок за доданком',
    allTerms: (terms) => `усі доданки (${num(terms)})`,
    columns: ['Джерело', 'Доданок', 'Накопичена сума'],
  },
  steps: {
    all: 'Зважені суми',
    title: {
      bam: (pass) => `Прохід ${pass}`,
      hopfield: (sweep) => `Обхід ${sweep}`,
      hamming: (iteration) => (iteration > 0 ? `Ітерація ${iteration}` : 'Оцінки'),
    },
    nets: { bam: (pass) => `Суми проходу ${pass}`, hopfield: (sweep) => `Суми обходу ${sweep}` },
    towards: { code: 'зразок → код', image: 'код → зразок' },
    state: 'Зразок після цього кроку',
    changed: (units) => `змін: ${num(units)}`,
    settled: 'без змін',
    repeats: (step) => (step > 0 ? `як після кроку ${step}` : 'знову як на вході'),
    inCycle: 'цикл ↻',
  },
  hamming: {
    epsilon: 'Гальмування ε',
    maxnet: 'Виходи за ітераціями',
    withNets: 'Виходи; під нулем — сума',
    iterations: 'Ітерації',
    distance: 'відстань',
    score: 'оцінка',
    nearestFirst: 'Пари, від найближчої',
  },
  playback: {
    label: 'Покроковий перегляд',
    previous: 'Попередній крок',
    play: 'Пуск',
    pause: 'Пауза',
    next: 'Наступний крок',
    step: 'Крок',
    place: (step, steps) => `крок ${num(step)} із ${num(steps)}`,
  },
};
