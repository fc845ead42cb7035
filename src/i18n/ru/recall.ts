import type { Catalogue } from '../catalogue.ts';
import { grammar } from '../grammar.ts';

const { num, count, form, quote, names } = grammar('ru');

const subjects = { bam: 'BAM', hamming: 'Хэмминг', hopfield: 'Хопфилд' };
const passes = (steps: number) => count(steps, 'проход', 'прохода', 'проходов');
const sweeps = (steps: number) => count(steps, 'обход', 'обхода', 'обходов');

export const recall: Catalogue['recall'] = {
  lessons: 'Уроки',
  present: 'Показ',
  welcome:
    'Ассоциативная память находит сохранённый образ по искажённому. Меняйте пиксели входа и смотрите на ответы сетей.',
  inFull: {
    bam: 'Двунаправленная ассоциативная память',
    hamming: 'Сеть Хэмминга',
    hopfield: 'Сеть Хопфилда',
  },
  conventions: { button: 'Соглашения', reset: 'Сбросить' },
  diagram: {
    bam: 'BAM: нейроны образа соединены с нейронами кода',
    hamming: 'Сеть Хэмминга: по нейрону, оценивающему каждый сохранённый образ, и MAXNET',
    hopfield: 'Сеть Хопфилда: каждый нейрон соединён со всеми остальными',
    imageNeurons: (units) => `${count(units, 'нейрон', 'нейрона', 'нейронов')} образа`,
    codeNeurons: (units) => `${count(units, 'нейрон', 'нейрона', 'нейронов')} кода`,
    so: (side, threshold, state) =>
      `${['меньше', 'ровно', 'больше'][side + 1]} ${threshold}, итог ${state}`,
    now: 'Нейроны сейчас',
    hammingLayers: ['Вход', 'Оценки', 'MAXNET'],
    best: (shown, all) => `${shown} из ${all}`,
  },
  rule: 'Правило обучения',
  answer: {
    noSurvivor: 'Все выходы MAXNET упали до нуля.',
    nearer: (label, source) =>
      `Теперь вход ближе к ${quote(label)}, чем к ${quote(source)}, так что сеть справилась.`,
    none: 'Ответа нет. ',
    storedImage: 'Сохранённый образ',
    storedCode: 'Сохранённый код',
    blend: (images: number) =>
      `Он общий для ${count(images, 'образа', 'образов')}, поэтому возвращается их смесь.`,
    recalledImage: 'Восстановленный образ',
    firstPass: 'первый проход:',
    expected: (label) => `На входе было ${quote(label)}.`,
    otherPair: (labels) => `Сеть пришла к сохранённому ${names(labels)}.`,
    otherImage: 'Сеть пришла к другому сохранённому образу с этим кодом.',
    sharedImage: (labels) => `У ${names(labels)} один и тот же образ, поэтому единого кода нет.`,
    sharedCode: (drawings) => `Образов с одинаковым выходом: ${num(drawings)}, и у всех этот код.`,
    tie: (labels) => `У ${names(labels)} одинаковые выходы, поэтому MAXNET не может выбрать.`,
    inverse: (labels) => `Сеть пришла к негативу ${names(labels)}.`,
    imageOnly: (labels) => `Образ — как у ${names(labels)}, а код — нет.`,
    codeOnly: (labels) => `Код — как у ${names(labels)}, а образ — нет.`,
    spurious: 'Сеть пришла к образу, который не сохраняли.',
    spuriousPair: 'Ни этот образ, ни этот код не сохраняли.',
    undecided: (units) =>
      `${count(units, 'нейрон', 'нейрона', 'нейронов')} не ${form(units, 'определился', 'определились')}: взвешенная сумма равна порогу.`,
    wanders: (steps) =>
      `За ${count(steps, 'шаг', 'шага', 'шагов')} состояние не установилось и не повторилось, поэтому сеть остановлена.`,
    cycle: {
      pass: (period) => `Сеть не останавливается: состояния повторяются через ${passes(period)}.`,
      sweep: (period) => `Сеть не останавливается: состояния повторяются через ${sweeps(period)}.`,
    },
    settled: {
      pass: (steps) => `Состояние установилось за ${passes(steps)}.`,
      sweep: (steps) => `Состояние установилось за ${sweeps(steps)}.`,
    },
    distance: (distance) => `Расстояние от входа: ${num(distance)}.`,
    distances: (distance, next, further) =>
      `Расстояние ${num(distance)}; до следующего, ${quote(next)}, — ${num(further)}.`,
  },
  compare: {
    takeAsSource: (label) => `Считать оригиналом ${label}`,
    together: (networks, label) =>
      label === null
        ? 'Ни у одной сети нет ответа.'
        : `${networks > 2 ? 'Все три' : 'Обе'} сети отвечают ${label}.`,
    alone: (kind, label) =>
      `${subjects[kind]} ${label === null ? 'не даёт ответа' : `отвечает ${label}`}`,
    meant: (label) => `Верный ответ — ${label}.`,
    codeOnly: 'Код верен, но образ кое-где неточен.',
  },
  why: {
    button: 'Почему?',
    heading: 'Почему такой результат',
    ofStored: { image: 'BAM по сохранённому образу этой пары', code: 'BAM по коду этой пары' },
  },
  how: {
    bam: 'Как работает BAM',
    hamming: 'Как работает сеть Хэмминга',
    hopfield: 'Как работает сеть Хопфилда',
  },
  enterImage: 'Подать образ',
  weights: { label: 'Веса', all: (rows, cols) => `Все веса, ${rows} × ${cols}` },
  sum: {
    point: 'Выберите число, нейрон или связь.',
    so: ', поэтому',
    keeps: ', поэтому остаётся',
    sends: ' идёт по каждой связи, умноженное на её вес.',
    noSelf: ': нейрон не связан сам с собой.',
    extras: { bias: 'Смещение', external: 'Внешний вход' },
    terms: 'Сумма, слагаемое за слагаемым',
    allTerms: (terms) => `все слагаемые (${num(terms)})`,
    columns: ['Источник', 'Слагаемое', 'Накопленная сумма'],
  },
  steps: {
    all: 'Взвешенные суммы',
    title: {
      bam: (pass) => `Проход ${pass}`,
      hopfield: (sweep) => `Обход ${sweep}`,
      hamming: (iteration) => (iteration > 0 ? `Итерация ${iteration}` : 'Оценки'),
    },
    nets: { bam: (pass) => `Суммы прохода ${pass}`, hopfield: (sweep) => `Суммы обхода ${sweep}` },
    towards: { code: 'образ → код', image: 'код → образ' },
    state: 'Образ после этого шага',
    changed: (units) => `изменений: ${num(units)}`,
    settled: 'без изменений',
    repeats: (step) => (step > 0 ? `как после шага ${step}` : 'снова как на входе'),
    inCycle: 'цикл ↻',
  },
  hamming: {
    epsilon: 'Торможение ε',
    maxnet: 'Выходы по итерациям',
    withNets: 'Выходы; под нулём — сумма',
    iterations: 'Итерации',
    distance: 'расстояние',
    score: 'оценка',
    nearestFirst: 'Пары, от ближайшей',
  },
  playback: {
    label: 'Пошаговый просмотр',
    previous: 'Предыдущий шаг',
    play: 'Пуск',
    pause: 'Пауза',
    next: 'Следующий шаг',
    step: 'Шаг',
    place: (step, steps) => `шаг ${num(step)} из ${num(steps)}`,
  },
};
