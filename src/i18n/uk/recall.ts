import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, count } = grammar('uk');

export const recall: Catalogue['recall'] = {
  newHere: 'Уперше тут?',
  lessons: 'Уроки',
  present: 'Показ',
  variant: 'Знайти свій варіант',
  otherLab:
    'Якщо викладач надіслав посилання, відкрийте його. Для власної задачі натисніть «Імпорт».',
  welcome: {
    pad: 'Асоціативна пам’ять знаходить зразок, найсхожіший на вхід.\nНамалюйте щось від руки — і мережі розпізнають малюнок.',
    pairs:
      'Асоціативна пам’ять зберігає {pair|пари}: зразок і його {code|код}.\nЗмініть пікселі входу — і мережі відновлять зразок.',
    images:
      'Асоціативна пам’ять знаходить зразок за спотвореним.\nЗмініть пікселі входу — і мережа відновить зразок.',
  },
  inFull: {
    bam: 'Двонапрямлена асоціативна пам’ять',
    hamming: 'Мережа Хеммінга',
    hopfield: 'Мережа Хопфілда',
  },
  networks: { label: 'Мережі', last: 'Принаймні одну мережу показано завжди.' },
  conventions: { button: 'Домовленості', reset: 'Скинути' },
  diagram: {
    bam: 'BAM: нейрони зразка з’єднано з нейронами коду',
    hamming: 'Мережа Хеммінга: по нейрону, що оцінює кожен збережений зразок, і MAXNET',
    hopfield: 'Мережа Хопфілда: кожен нейрон з’єднано з усіма іншими',
    imageNeurons: (neurons) => `${count(neurons, 'нейрон', 'нейрони', 'нейронів')} зразка`,
    codeNeurons: (neurons) => `${count(neurons, 'нейрон', 'нейрони', 'нейронів')} коду`,
    so: (side, threshold, state) =>
      `${['менше', 'рівно', 'більше'][side + 1]} ${threshold}, тож ${state}`,
    now: 'Нейрони зараз',
    hammingLayers: ['Вхід', 'Оцінки', 'MAXNET'],
    some: (shown, all) => `${shown} із ${all}`,
    best: (shown, all) => `${shown} із ${all}`,
  },
  rule: 'Правило навчання',
  neuron: (number) => `Нейрон ${number}`,
  typing: { bam: 'Ваги BAM', hamming: 'Активації MAXNET', hopfield: 'Ваги мережі Хопфілда' },
  enterImage: 'Подати зразок',
  weights: {
    of: (network) => `Ваги: ${network}`,
    edit: 'Змінити ваги',
    type: 'Ввести ваги',
    negative: 'від’ємні',
    positive: 'додатні',
    label: 'Ваги',
    all: (rows, cols) => `Усі ваги, ${rows} × ${cols}`,
  },
  sum: {
    point: 'Виберіть число, щоб побачити суму.',
    so: ', тож',
    clipped: ', а це більше за межу виходу, тож',
    rounded: 'Доданки тут округлено. Суми обчислено за їхніми точними значеннями.',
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
    changed: (neurons) => `змін: ${num(neurons)}`,
    settled: 'без змін',
    repeats: (step) => (step > 0 ? `як після кроку ${step}` : 'знову як на вході'),
    stable: 'Усі стійкі стани',
    inCycle: 'цикл ↻',
  },
  hamming: {
    maxnet: 'сума → вихід',
    clip: (highest) => `Суму, більшу за межу виходу T = ${num(highest, 4)}, зменшено до T.`,
    iterations: 'Ітерації',
    distance: 'Відстань',
    highestFirst: 'Від найвищої оцінки',
    neurons: 'Нейрони',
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
